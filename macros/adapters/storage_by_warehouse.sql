{% macro spark__opaque_text(value) %}{{ return("to_json(named_struct('v', " ~ value ~ "), map('timeZone', 'UTC'))") }}{% endmacro %}

{% macro spark__stable_text(value, type) -%}
    {%- if type in ['real', 'double'] -%} if({{ value }} is null, null, lower(format_string('%.11e', double({{ value }}) + 0)))
    {%- elif type == 'decimal' -%} regexp_replace(string({{ value }}), '[.]0+$|([.][0-9]*[1-9])0+$', '$1')
    {%- elif type == 'timestamptz' -%} string({{ tieout.timestamp_at('unix_micros(' ~ value ~ ') * 0.000001') }})
    {%- elif type == 'binary' or tieout.type_family(type) == 'opaque' -%} {{ tieout.opaque_text(value) }}
    {%- else -%} string({{ value }})
    {%- endif -%}
{%- endmacro %}

{% macro spark__md5_number(text) %}{{ return('cast(conv(left(md5(' ~ text ~ '), 15), 16, 10) as decimal(28, 0))') }}{% endmacro %}

{# Spark 3 would make a table of text files, in which a newline splits a row. #}
{% macro spark__create_table_sql(relation, columns) %}{{ return(tieout.default__create_table_sql(relation, columns) ~ ' using parquet') }}{% endmacro %}

{# Parquet has no `delete`. The old table goes last, so that every row exists somewhere if a step fails. #}
{% macro spark__delete_statements(relation, condition) %}
    {% set kept = relation.replace_path(identifier=relation.identifier ~ '_kept_' ~ invocation_id[:8]) %}
    {% set old = relation.replace_path(identifier=relation.identifier ~ '_old_' ~ invocation_id[:8]) %}
    {{ return([
        'create table ' ~ kept ~ ' using parquet as select * from ' ~ relation ~ ' where not (' ~ condition ~ ')',
        'alter table ' ~ relation ~ ' rename to ' ~ old, 'alter table ' ~ kept ~ ' rename to ' ~ relation, 'drop table ' ~ old]) }}
{% endmacro %}

{# A Databricks table is Delta, which can delete. #}
{% macro databricks__create_table_sql(relation, columns) %}{{ return(tieout.default__create_table_sql(relation, columns)) }}{% endmacro %}

{% macro databricks__delete_statements(relation, condition) %}{{ return(tieout.default__delete_statements(relation, condition)) }}{% endmacro %}

{% macro spark__try_query(sql, relations) %}
    {% do tieout.allow_deep_query() %}
    {{ return(tieout.default__try_query(sql, relations)) }}
{% endmacro %}

{% macro snowflake__opaque_text(value) %}{{ return('to_json(cast(' ~ value ~ ' as variant))') }}{% endmacro %}

{# Formats are spelt out, because the defaults are settings of the session. #}
{% macro snowflake__stable_text(value, type) -%}
    {%- set format = {'double': '9.99999999999EEEE', 'date': 'YYYY-MM-DD', 'time': 'HH24:MI:SS.FF9', 'binary': 'HEX',
                      'timestamp': 'YYYY-MM-DD HH24:MI:SS.FF9', 'timestamptz': 'YYYY-MM-DD HH24:MI:SS.FF9'}.get(type) -%}
    {%- if format -%} to_char({{ {'double': value ~ ' + 0', 'timestamptz': "convert_timezone('UTC', " ~ value ~ ')'}.get(type, value) }}, '{{ format }}')
    {%- elif type == 'decimal' -%} iff(contains({{ tieout.to_text(value) }}, '.'), rtrim(rtrim({{ tieout.to_text(value) }}, '0'), '.'), {{ tieout.to_text(value) }})
    {%- else -%} {{ tieout.opaque_text(value) if tieout.type_family(type) == 'opaque' else tieout.to_text(value) }}
    {%- endif -%}
{%- endmacro %}

{% macro snowflake__md5_number(text) %}{{ return('to_number(left(md5(' ~ text ~ "), 15), 'XXXXXXXXXXXXXXX')") }}{% endmacro %}

{% macro bigquery__opaque_text(value) %}{{ return('to_json_string(' ~ value ~ ')') }}{% endmacro %}

{% macro bigquery__stable_text(value, type) -%}
    {%- if type == 'double' -%} format('%.11e', {{ value }} + 0)
    {%- elif type == 'binary' or tieout.type_family(type) == 'opaque' -%} {{ tieout.opaque_text(value) }}
    {%- else -%} {{ tieout.to_text('datetime(' ~ value ~ ", 'UTC')" if type == 'timestamptz' else value) }}
    {%- endif -%}
{%- endmacro %}

{% macro bigquery__md5_number(text) -%}
    cast(cast(concat('0x', substr(to_hex(md5({{ text }})), 1, 15)) as int64) as numeric)
{%- endmacro %}

{% macro redshift__try_query(sql, relations) %}{{ return(tieout.default__try_query(sql, relations)) }}{% endmacro %}

{% macro redshift__try_write(relation, statements) %}{{ return(tieout.default__try_write(relation, statements)) }}{% endmacro %}

{% macro redshift__stable_text(value, type) %}{{ return(tieout.default__stable_text(value, type)) }}{% endmacro %}

{% macro redshift__md5_number(text) %}{{ return(tieout.default__md5_number(text)) }}{% endmacro %}

{# A value of a type that has no equality, as text that differs wherever the value does. #}
{% macro opaque_text(value) %}{{ return(adapter.dispatch('opaque_text', 'tieout')(value)) }}{% endmacro %}

{% macro default__opaque_text(value) %}{{ return(tieout.to_text(value)) }}{% endmacro %}

{# Types of one family compare with each other. An `opaque` one has no equality, so it is compared as text. #}
{% macro type_family(base) %}
    {% if modules.re.match('(u?(tiny|small|big|huge)int|u?integer|decimal|real|double)$', base) %}
        {{ return('number') }}
    {% elif modules.re.match('(date|timestamp\\w*)$', base) %}
        {{ return('time') }}
    {% elif modules.re.match('(json|xml|point|polygon|geometry|geography|variant|object|array|money|bit|varbit|tsvector)(\\[|$)|\\w+<', base) %}
        {{ return('opaque') }}
    {% endif %}
    {{ return('array' if base.endswith(']') else 'text' if base == 'char' else base) }}
{% endmacro %}

