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

{# The rows leave the block in a setting, because a read-only connection could not create a table. #}
{% macro postgres__try_query(sql, relations) %}
    {% set block %}
        begin
            perform set_config('tieout.rows', (
                select coalesce(json_agg((select json_object_agg(key, value) from json_each_text(to_json(tieout_row.*)))), '[]')::text
                from ({{ sql }}) tieout_row
            ), true);
        exception when others or query_canceled then
            perform set_config('tieout.rows', 'null', true);
        end
    {% endset %}
    {{ return(fromjson(run_query('do ' ~ tieout.text_literal(block) ~ "; select current_setting('tieout.rows')")[0][0])) }}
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
