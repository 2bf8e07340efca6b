{# The hook that prints why tests failed. It returns nothing, because dbt runs what a hook returns as SQL. #}
{% macro explain(results, rows=5) %}
    {% set count = tieout.as_integer('rows', rows, 1, 1000) %}
    {% set hidden_keys, queries = [], [] %}
    {% for result in (results if execute else []) if result.status in ['fail', 'warn'] %}
        {% if result.node.resource_type == 'test' %}
            {% set check = tieout.check_of(graph.nodes[result.node.unique_id]) %}
            {% set found = tieout.failures_of(check, result, count + 1) %}
            {% do log(tieout.explanation(check, result, found, count), info=true) if check.about %}
            {% do hidden_keys.extend(found.hidden_keys) %}
            {% set query = tieout.rows_query(check, result, found) %}
            {% do queries.append('-- ' ~ tieout.printable(check.name) ~ '\n' ~ query ~ '\n;\n') if query %}
        {% endif %}
    {% endfor %}

    {% if hidden_keys %}
        {% do log("Keys are hidden. To see them, add --vars '{tieout_show_keys: true}'.", info=true) %}
    {% endif %}
    {# Too long for a log. `write` fills the one file that dbt keeps for this hook. #}
    {% if queries %}
        {% do write(queries | join('\n')) %}
        {% set folder = invocation_args_dict.get('target_path') or 'target' %}
        {% set path = [folder, 'run', model.package_name, 'dbt_project.yml', 'hooks', model.name ~ '.sql'] %}
        {% do log('Queries that list the offending rows: ' ~ path | join('/'), info=true) %}
    {% endif %}
    {{ return('') }}
{% endmacro %}


{% macro explanation(check, result, found, count) %}
    {% set owner = tieout.owner_of(check) %}
    {% set heading -%}
        {{ 'FAIL' if result.status == 'fail' else 'WARN' }} {{ check.type }} on {{ tieout.name_of(check.subject) }}
        {{- ': ' }}{{ tieout.counted(found.failures, 'failure') }}{{ ', owner ' ~ owner if owner else '' }}
    {%- endset %}
    {% set lines = [tieout.printable(heading), tieout.printable(check.name)] %}
    {% if found.rows %}
        {% do lines.extend(tieout.aligned_lines(tieout.display_columns(check.about, found.rows[:count]))) %}
        {% do lines.append('... and more') if found.rows | length > count %}
        {% do lines.append(tieout.printable('Hidden keys: ' ~ found.hidden_keys | join(', '))) if found.hidden_keys %}
    {% else %}
        {% do lines.append('The failing rows can no longer be read.') %}
    {% endif %}
    {{ return(lines | join('\n    ') ~ '\n') }}
{% endmacro %}


{% macro aligned_lines(columns) %}
    {% set lines = [] %}
    {% for column in columns %}
        {% set texts = [] %}
        {% for cell in [column.name] + column.cells %}
            {% do texts.append(tieout.printable(cell)) %}
        {% endfor %}
        {% set width = texts | map('length') | max %}
        {% for text in texts %}
            {% set padding = ' ' * (width - text | length) %}
            {% do lines.append([]) if lines | length < loop.index %}
            {% do lines[loop.index0].append(padding ~ text if column.is_number else text ~ padding) %}
        {% endfor %}
    {% endfor %}
    {% set joined = [] %}
    {% for cells in lines %}
        {% do joined.append((cells | join('  ')).rstrip()) %}
    {% endfor %}
    {{ return(joined) }}
{% endmacro %}
