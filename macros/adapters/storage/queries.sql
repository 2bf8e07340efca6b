{# How the hooks read from a warehouse. Any error in a hook turns a green run red, so they must outlive one. #}

{#
  What `macro(*arguments)` returns, or none if it raises. Jinja has no `try`, but its test `sequence` asks a loop for
  its length, which runs the loop's filter, and takes any error for a no. dbt's Rust engine lets the error through.
#}
{% macro attempt(macro, arguments) %}
    {% set returned = [] %}
    {% for step in ['start', 'call'] if step == 'start' or returned.append(macro(*arguments)) %}
        {% do loop is sequence %}
    {% endfor %}
    {{ return(returned[0] if returned else none) }}
{% endmacro %}


{# The rows of a select, each as {column: text or none}. #}
{% macro text_rows(sql) %}
    {% set table = run_query(sql) %}
    {% set rows = [] %}
    {% for values in table.rows %}
        {% set row = {} %}
        {% for name in table.column_names %}
            {% set value = values[loop.index0] %}
            {% do row.update({name: none if value is none else value | string}) %}
        {% endfor %}
        {% do rows.append(row) %}
    {% endfor %}
    {{ return(rows) }}
{% endmacro %}


{# The same, or none if the select cannot run. #}
{% macro try_query(sql) %}
    {{ return(adapter.dispatch('try_query', 'tieout')(sql)) }}
{% endmacro %}

{% macro default__try_query(sql) %}
    {{ return(tieout.attempt(tieout.text_rows, [sql])) }}
{% endmacro %}

{# The cast keeps values that Python cannot hold, such as infinite dates. #}
{% macro duckdb__try_query(sql) %}
    {{ return(tieout.default__try_query('select cast(columns(*) as varchar) from (' ~ sql ~ ')')) }}
{% endmacro %}

{# Postgres catches the error itself, so the value that it quotes stays out of dbt's log file too. #}
{% macro postgres__try_query(sql) %}
    {% set as_json %}
        select coalesce(json_agg((select json_object_agg(key, value) from json_each_text(to_json(found.*)))), '[]')
        from ({{ sql }}) found
    {% endset %}
    {% set body %}execute {{ tieout.text_literal(as_json) }} into outcome;{% endset %}
    {{ return(fromjson(tieout.postgres_block(body, on_error="'null'"))) }}
{% endmacro %}

{% macro redshift__try_query(sql) %}
    {{ return(tieout.default__try_query(sql)) }}
{% endmacro %}


{# The outcome leaves the block in a setting, because a read-only connection could not create a table for it. #}
{% macro postgres_block(body, on_error) %}
    {% set block %}
        declare outcome text := '';
        begin
            begin
                {{ body }}
            exception when others or query_canceled then
                outcome := {{ on_error }};
            end;
            perform set_config('tieout.outcome', outcome, true);
        end
    {% endset %}
    {% call statement('block', fetch_result=true) %}
        do {{ tieout.text_literal(block) }};
        select current_setting('tieout.outcome')
    {% endcall %}
    {% do adapter.commit() %}
    {{ return(load_result('block').table[0][0]) }}
{% endmacro %}


{# A select of many steps, for a warehouse that would spend longer compiling it to machine code than running it. #}
{% macro without_compiling(sql) %}
    {{ return(adapter.dispatch('without_compiling', 'tieout')(sql)) }}
{% endmacro %}

{% macro default__without_compiling(sql) %}{{ sql }}{% endmacro %}
{% macro postgres__without_compiling(sql) %}set local jit = off; {{ sql }}{% endmacro %}
{% macro redshift__without_compiling(sql) %}{{ sql }}{% endmacro %}


{# Today's date in UTC, whatever the zone of the connection. #}
{% macro utc_today() %}
    {{ return(adapter.dispatch('utc_today', 'tieout')()) }}
{% endmacro %}

{% macro default__utc_today() %}cast(current_timestamp at time zone 'UTC' as date){% endmacro %}
{% macro bigquery__utc_today() %}current_date('UTC'){% endmacro %}
{% macro snowflake__utc_today() %}cast(convert_timezone('UTC', current_timestamp) as date){% endmacro %}
{% macro spark__utc_today() %}date_from_unix_date(int(unix_timestamp() / 86400)){% endmacro %}
