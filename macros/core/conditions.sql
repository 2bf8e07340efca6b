{# The SQL of conditions on a table's rows, from argument -> text. Some warehouses take any number for true. #}
{% macro conditions(table, by_argument) %}
    {% set accepts = 'a condition such as `amount > 0`' %}
    {% set written = [] %}
    {% for argument, given in by_argument | items %}
        {% set sql = tieout.as_sql(argument, given, accepts) %}
        {% set is_constant = sql | lower in ['true', 'false'] %}
        {% set is_name = tieout.find_name(table, sql) is not none or (tieout.is_only_words(sql) and not is_constant) %}
        {% do written.append(tieout.column(table, argument, sql).sql if is_name else '(' ~ sql ~ ')') %}
    {% endfor %}

    {% set conditions = [] %}
    {% for argument, sql, type in zip(by_argument | list, written, tieout.types_of(table, written)) %}
        {% if type.kind not in ['boolean', 'unknown'] %}
            {% do tieout.bad_argument(argument, accepts, by_argument[argument]) %}
        {% endif %}
        {% do conditions.append('(' ~ sql ~ ' = true)' if type.kind == 'unknown' else sql) %}
    {% endfor %}
    {{ return(conditions) }}
{% endmacro %}
