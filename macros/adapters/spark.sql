{# Spark 3.4 and later, which Databricks inherits. Its `timestamp` is zoned, and `timestamp_ntz` is not. #}

{% macro spark__quote_name(name) %}{{ return('`' ~ name.replace('`', '``') ~ '`') }}{% endmacro %}

{# Spark would replace `${name}` even inside a literal. #}
{% macro spark__text_literal(text) %}{{ return(tieout.backslashed_literal(text).replace('${', '$\\{')) }}{% endmacro %}

{% macro spark__to_double(number) %}{{ return('cast(' ~ number ~ ' as double)') }}{% endmacro %}

{% macro spark__float_bits(number) -%}
    case typeof({{ number }}) when 'float' then 32 when 'double' then 64 else 0 end
{%- endmacro %}

{# Spark widens a float that meets a decimal, and a 32-bit 0.1 then exceeds 0.1. #}
{% macro spark__compare_to_fractions(column, operator, numbers) -%}
    if(typeof({{ column }}) = 'float', {{ column }} {{ operator }} (float({{ numbers | join('), float(') }})), {{ tieout.spark_compare(column, operator, numbers) }})
{%- endmacro %}

{% macro spark__is_at_most(number, limit) %}{{ return(tieout.spark_compare(number, '<=', [limit])) }}{% endmacro %}

{# A decimal of 38 digits rounds the other side to its scale. That can only make two numbers equal, so their doubles break the tie. #}
{% macro spark_compare(number, operator, others) -%}
    ({{ number }} {{ operator }} ({{ others | join(', ') }}) {{ 'and' if '=' in operator else 'or' }} double({{ number }}) {{ operator }} (double({{ others | join('), double(') }})))
{%- endmacro %}

{# `sequence` would count down to a smaller `last`. #}
{% macro spark__for_each_integer(rows, first, last, name) -%}
    select *, explode(if({{ first }} <= {{ last }}, sequence(int({{ first }}), int({{ last }})), null)) as {{ name }} from {{ rows }}
{%- endmacro %}

{% macro spark__time_type(value) -%}
    case typeof({{ value }}) when 'date' then 'date' when 'timestamp' then 'zoned' else 'zoneless' end
{%- endmacro %}

{# Spark would also read text as a timestamp, and drop its offset. #}
{% macro spark__epoch_seconds(value) -%}
    case typeof({{ value }}) when 'timestamp' then unix_micros(timestamp({{ value }})) / 1e6
        when 'string' then raise_error('tieout: cast the text to a date or timestamp')
        else {{ tieout.spark_seconds('cast(' ~ value ~ ' as timestamp_ntz)') }} end
{%- endmacro %}

{# Spark's own functions for this go through the session's zone. #}
{% macro spark_seconds(zoneless) -%}
    double(cast({{ zoneless }} - timestamp_ntz '1970-01-01' as decimal(18, 6)))
{%- endmacro %}

{% macro spark__timestamp_at(seconds) -%}
    (timestamp_ntz '1970-01-01' + make_dt_interval(0, 0, 0, cast({{ seconds }} as decimal(18, 6))))
{%- endmacro %}

{% macro spark__add_zone_offset(seconds, zone) %}
    {{ return(tieout.spark_seconds("convert_timezone('UTC', '" ~ zone ~ "', " ~ tieout.timestamp_at(seconds) ~ ')')) }}
{% endmacro %}

{% macro spark__remove_zone_offset(seconds, zone) %}
    {{ return(tieout.spark_seconds("convert_timezone('" ~ zone ~ "', 'UTC', " ~ tieout.timestamp_at(seconds) ~ ')')) }}
{% endmacro %}

{# Unlike a query, a table shows the length of a varchar. Its partitioning follows the columns. #}
{% macro spark__describe(relation) %}
    {% set rows = tieout.named_rows(run_query('describe table ' ~ tieout.table_in(relation))) %}
    {% for row in rows if not row.type %}{{ return(rows[:rows.index(row)]) }}{% endfor %}
    {{ return(rows) }}
{% endmacro %}

{% macro spark__type_of(expression, rows) %}{{ return(run_query('describe query select ' ~ expression ~ ' from ' ~ rows)[0][1]) }}{% endmacro %}

{% macro spark__type_aliases() %}
    {{ return(dict(tieout.default__type_aliases(), float='real', char='text', character='text', byte='tinyint', short='smallint',
                   timestamp='timestamptz', timestamp_ltz='timestamptz')) }}
{% endmacro %}

{% macro spark__trim_leading(text, characters) %}{{ return('trim(leading ' ~ characters ~ ' from ' ~ text ~ ')') }}{% endmacro %}

{# Java's `$` also matches before a last newline. #}
{% macro spark__matches_whole(text, pattern) -%}
    ({{ text }} rlike {{ tieout.text_literal('(?s)\\A(?:' ~ pattern ~ ')\\z') }})
{%- endmacro %}

{% macro spark__is_nan(number) %}{{ return('isnan(double(' ~ number ~ '))') }}{% endmacro %}

{# The hash passes over a NULL, so that (1, NULL) would equal (NULL, 1). A decimal's sum cannot overflow. #}
{% macro spark__row_hash(columns) -%}
    cast(xxhash64({% for column in columns %}{{ column.alias }}, {{ column.alias }} is null{{ ', ' if not loop.last }}{% endfor %}) as decimal(20, 0))
{%- endmacro %}

{% macro spark__hash_bucket(keys) %}{{ return('(hash(' ~ tieout.key_list(keys) ~ ') & 4095)') }}{% endmacro %}

{% macro spark__quantile(items, fraction, of) -%}
    element_at(transform(array(array_sort(array_compact(transform({{ items }}, item -> {{ of }})))), sorted ->
        {{ tieout.interpolated('get(sorted, int(#))', 'size(sorted)', fraction) }}), 1)
{%- endmacro %}

{% macro spark__zoneless_type() %}{{ return('timestamp_ntz') }}{% endmacro %}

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

{# A sample of every row, which is the one step that no filter moves below and that gathers nothing. #}
{% macro spark__fenced(rows) %}{{ return(rows ~ ' tablesample (100 percent)') }}{% endmacro %}

{# Spark resolves a CTE in about five passes, and gives up after 100. A Databricks SQL warehouse refuses the setting. #}
{% macro spark__allow_deep_query() %}{% do run_query('set spark.sql.analyzer.maxIterations = 1000') if tieout.can_list_columns() %}{% endmacro %}
{% macro databricks__allow_deep_query() %}{% endmacro %}

{% macro spark__try_query(sql, relations) %}
    {% do tieout.allow_deep_query() %}
    {{ return(tieout.default__try_query(sql, relations)) }}
{% endmacro %}
