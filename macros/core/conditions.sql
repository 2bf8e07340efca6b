{# The SQL of conditions on a table's rows, from argument -> text. #}
{% macro conditions(table, by_argument) %}
    {% set written, doubtful = {}, {} %}
    {% for argument, given in by_argument | items %}
        {% set sql = tieout.as_sql(argument, given, 'a condition such as `amount > 0`') %}
        {% do written.update({argument: '(' ~ sql ~ ')'}) %}
        {% if not tieout.is_comparison(sql) or tieout.find_name(table, sql) is not none %}
            {% do doubtful.update({argument: sql}) %}
        {% endif %}
    {% endfor %}
    {% do written.update(tieout.typed_conditions(table, doubtful)) if doubtful %}
    {{ return(written.values() | list) }}
{% endmacro %}


{# A name, a comparison, and arithmetic. That is true or false on any warehouse, so its type need not be asked for. #}
{% macro is_comparison(sql) %}
    {{ return(modules.re.match("\\w+ +(<=|>=|<>|!=|=|<|>) +[\\w.' +*/-]+$", sql) is not none) }}
{% endmacro %}


{# Argument -> SQL, for text that may be a column's name, or no condition. Some warehouses take any number for true. #}
{% macro typed_conditions(table, by_argument) %}
    {% set written = [] %}
    {% for argument, sql in by_argument | items %}
        {% set is_constant = sql | lower in ['true', 'false'] %}
        {% set is_name = tieout.find_name(table, sql) is not none or (tieout.is_only_words(sql) and not is_constant) %}
        {% do written.append(tieout.column(table, argument, sql).sql if is_name else '(' ~ sql ~ ')') %}
    {% endfor %}

    {% set conditions = {} %}
    {% for argument, sql, type in zip(by_argument | list, written, tieout.types_of(table, written)) %}
        {% if type.kind not in ['boolean', 'unknown'] %}
            {% do tieout.bad_argument(argument, 'a condition such as `amount > 0`', by_argument[argument]) %}
        {% endif %}
        {% do conditions.update({argument: '(' ~ sql ~ ' = true)' if type.kind == 'unknown' else sql}) %}
    {% endfor %}
    {{ return(conditions) }}
{% endmacro %}
