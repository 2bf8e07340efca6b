{# What the hooks, the history and the baselines need from a warehouse. #}

{#
  The rows of a select, each as {column: text or none}; or none if it cannot run. Jinja cannot catch an
  error, and one in a hook fails the whole run. `relations` are those that the select reads.
#}
{% macro try_query(sql, relations) %}{{ return(adapter.dispatch('try_query', 'tieout')(sql, relations)) }}{% endmacro %}

{% macro default__try_query(sql, relations) %}
    {% for relation in relations if not adapter.get_columns_in_relation(relation) %}
        {{ return(none) }}
    {% endfor %}
    {{ return(tieout.text_rows(sql)) }}
{% endmacro %}

{# json_serialize_plan returns the error that planning would raise. #}
{% macro duckdb__try_query(sql, relations) %}
    {% set error = run_query('select json_serialize_plan(' ~ tieout.text_literal(sql) ~ ") ->> 'error_type'")[0][0] %}
    {{ return(tieout.text_rows('select cast(columns(*) as varchar) from (' ~ sql ~ ')')
              if error in [none, 'serialization', 'not implemented'] else none) }}
{% endmacro %}

{% macro postgres__try_query(sql, relations) %}
    {% set as_json %}
        select coalesce(json_agg((select json_object_agg(key, value) from json_each_text(to_json(tieout_row.*)))), '[]')
        from ({{ sql }}) tieout_row
    {% endset %}
    {{ return(fromjson(tieout.postgres_block('execute ' ~ tieout.text_literal(as_json) ~ ' into outcome;', on_error="'null'"))) }}
{% endmacro %}

{# The outcome leaves the block in a setting, because a read-only connection could not create a table for it. #}
{% macro postgres_block(body, on_error) %}
    {% set block %}
        declare outcome text := '';
        begin
            begin {{ body }} exception when others or query_canceled then outcome := {{ on_error }}; end;
            perform set_config('tieout.outcome', outcome, true);
        end
    {% endset %}
    {% call statement('block', fetch_result=true) %}do {{ tieout.text_literal(block) }}; select current_setting('tieout.outcome'){% endcall %}
    {% do adapter.commit() %}
    {{ return(load_result('block').table[0][0]) }}
{% endmacro %}

{% macro text_rows(sql) %}
    {% set table, rows = run_query(sql), [] %}
    {% for values in table.rows %}
        {% set row = {} %}
        {% for name in table.column_names %}
            {% do row.update({name: none if values[loop.index0] is none else values[loop.index0] | string}) %}
        {% endfor %}
        {% do rows.append(row) %}
    {% endfor %}
    {{ return(rows) }}
{% endmacro %}


{#
  Runs and commits statements that change `relation`: as one transaction and one writer at a time, where
  the warehouse can. Returns none, or the warehouse's reason where it can refuse without raising.
#}
{% macro try_write(relation, statements) %}{{ return(adapter.dispatch('try_write', 'tieout')(relation, statements)) }}{% endmacro %}

{% macro default__try_write(relation, statements) %}
    {% for sql in statements %}
        {% call statement() %}{{ sql }}{% endcall %}
    {% endfor %}
    {% do adapter.commit() %}
    {{ return(none) }}
{% endmacro %}

{% macro duckdb__try_write(relation, statements) %}
    {% if run_query('select 1 from duckdb_databases() where readonly and database_name = ' ~ tieout.text_literal(relation.database)) %}
        {{ return('the database is read-only') }}
    {% endif %}
    {{ return(tieout.default__try_write(relation, statements)) }}
{% endmacro %}

{# `if not exists` fails in a race, hence the lock. Reading the catalog shows the session what was created while it waited. #}
{% macro postgres__try_write(relation, statements) %}
    {% set body %}
        perform pg_advisory_xact_lock(hashtext({{ tieout.text_literal(relation) }}));
        perform from pg_namespace limit 1;
        {% for sql in statements %}execute {{ tieout.text_literal(sql) }};{% endfor %}
    {% endset %}
    {{ return(tieout.postgres_block(body, on_error='sqlerrm') or none) }}
{% endmacro %}


{% macro create_schema_sql(schema) %}{{ return(adapter.dispatch('create_schema_sql', 'tieout')(schema)) }}{% endmacro %}
{% macro default__create_schema_sql(schema) %}{{ return('create schema if not exists ' ~ schema) }}{% endmacro %}
{% macro postgres__create_schema_sql(schema) %}{{ return('create schema if not exists ' ~ schema.include(database=false)) }}{% endmacro %}

{# `columns` maps a name to a type. #}
{% macro create_table_sql(relation, columns) %}{{ return(adapter.dispatch('create_table_sql', 'tieout')(relation, columns)) }}{% endmacro %}
{% macro default__create_table_sql(relation, columns) -%}
    create table if not exists {{ relation }} ({{ columns.items() | map('join', ' ') | join(', ') }})
{%- endmacro %}

{# The statements that delete the rows which meet a condition that is never NULL. #}
{% macro delete_statements(relation, condition) %}{{ return(adapter.dispatch('delete_statements', 'tieout')(relation, condition)) }}{% endmacro %}
{% macro default__delete_statements(relation, condition) %}{{ return(['delete from ' ~ relation ~ ' where ' ~ condition]) }}{% endmacro %}


{#
  A value as the text that fingerprints are made of, given its type as `tieout.parse_type` names it.
  Stored baselines depend on every character: see docs/tests/unchanged.md.
#}
{% macro stable_text(value, type) %}{{ return(adapter.dispatch('stable_text', 'tieout')(value, type)) }}{% endmacro %}
{% macro default__stable_text(value, type) %}{% do tieout.not_implemented('stable_text') %}{% endmacro %}

{# Adding 0 turns -0.0 into 0.0, and .5 into 0.5. #}
{% macro duckdb__stable_text(value, type) -%}
    {%- if type in ['real', 'double'] -%}
        case when isnan({{ value }}) then 'nan' else printf('%.11e', cast({{ value }} as double) + 0) end
    {%- elif type == 'decimal' -%}
        case when typeof({{ value }}) like '%,0)' then cast({{ value }} as varchar) else rtrim(rtrim(cast({{ value }} + 0 as varchar), '0'), '.') end
    {%- else -%}
        cast({{ "timezone('UTC', " ~ value ~ ')' if type == 'timestamptz' else value }} as varchar)
    {%- endif -%}
{%- endmacro %}

{% macro postgres__stable_text(value, type) -%}
    {%- if type in ['real', 'double'] -%}
        case {{ value }} when 'NaN' then 'nan' when 'Infinity' then 'inf' when '-Infinity' then '-inf'
            else ltrim(to_char({{ value }}::float8 + 0, '9.99999999999EEEE')) end
    {%- else -%}
        cast({{ "timezone('UTC', " ~ value ~ ')' if type == 'timestamptz' else 'trim_scale(' ~ value ~ ')' if type == 'decimal' else value }} as text)
    {%- endif -%}
{%- endmacro %}

{# The first 15 hex digits of the MD5 of UTF-8 `text`, as a number that `sum` adds up exactly. #}
{% macro md5_number(text) %}{{ return(adapter.dispatch('md5_number', 'tieout')(text)) }}{% endmacro %}
{% macro default__md5_number(text) %}{% do tieout.not_implemented('md5_number') %}{% endmacro %}
{% macro duckdb__md5_number(text) %}{{ return("cast('0x' || md5(" ~ text ~ ')[:15] as bigint)') }}{% endmacro %}
{% macro postgres__md5_number(text) %}{{ return("('x' || md5(" ~ text ~ '))::bit(60)::bigint') }}{% endmacro %}
