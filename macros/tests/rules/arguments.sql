{#
  The rules in a test's `arguments`, each as {name, broken, has_window}. `broken` is SQL that is true for a row
  that breaks the rule, and else false or NULL. Under a column, that column's rules may stand among the arguments.
#}
{% macro as_rules(about, table, arguments, column_name) %}
    {% set direct = {} %}
    {% for name, value in arguments | items if name not in about.arguments %}
        {% do direct.update({name: value}) %}
    {% endfor %}
    {% do tieout.reject_unknown_arguments(about, direct) if column_name is none %}

    {% set accepts = 'a mapping from a column to its rules, such as {net_kg: {above: 0}}' %}
    {% set by_column = tieout.as_mapping('columns', arguments.get('columns'), accepts) | items | list %}
    {% set checks = tieout.as_mapping('checks', arguments.get('checks'), 'a mapping from a name to a SQL condition') %}
    {% set most = tieout.traits().most_columns or 2000 %}

    {% set rules = [] %}
    {% for text, given in ([(column_name, direct)] if direct else []) + by_column %}
        {% do rules.extend(tieout.column_rules(tieout.column(table, 'columns', text), given)) %}
    {% endfor %}
    {% set count = rules | length + checks | length %}
    {% if count == 0 or count > most %}
        {% set accepts = 'given, or `checks`, with 1 to ' ~ '{:,}'.format(most) ~ ' rules in all' %}
        {% do tieout.bad_argument('columns', accepts, count ~ ' rules') %}
    {% endif %}
    {{ return(rules + (tieout.check_rules(table, checks) if checks else [])) }}
{% endmacro %}


{% macro check_rules(table, checks) %}
    {% set by_argument = {} %}
    {% for name, given in checks | items %}
        {% if given is string and tieout.has_aggregate(given) %}
            {% set accepts = 'a condition on one row (for bounds on an aggregate, use `tieout.totals`)' %}
            {% do tieout.bad_argument('checks.' ~ name, accepts, given) %}
        {% endif %}
        {% do by_argument.update({'checks.' ~ name: given}) %}
    {% endfor %}

    {% set rules = [] %}
    {% for name, condition in zip(checks | list, tieout.conditions(table, by_argument)) %}
        {% do rules.append({
            'name': name | string,
            'broken': '(not coalesce(' ~ condition ~ ', false))',
            'has_window': 'over' in tieout.words_in(condition)
        }) %}
    {% endfor %}
    {{ return(rules) }}
{% endmacro %}


{# Not one in a window or a subquery, which give each row a value. #}
{% macro has_aggregate(condition) %}
    {% set words = tieout.words_in(condition) %}
    {% set functions = 'sum|avg|min|max|count|count_?if|median|variance|stddev|(stddev|var|percentile|bool)_\\w+' %}
    {% set call = '(?i)\\b(' ~ functions ~ ') *[(]' %}
    {% set code = modules.re.sub("'[^']*'|--.*", '', condition) %}
    {{ return('over' not in words and 'select' not in words and modules.re.search(call, code) is not none) }}
{% endmacro %}


{% macro column_rules(column, given) %}
    {% set label = column.text | trim if column.is_expression else tieout.unquoted(column.text | trim) %}
    {% set given = tieout.as_column_rules('columns.' ~ label, given) %}

    {% set ranges = [
        ('min', 'max'), ('min', 'below'), ('above', 'max'), ('above', 'below'), ('min_length', 'max_length')
    ] %}
    {% for low, high in ranges if low in given and high in given %}
        {% set lowest, highest = tieout.plain_number(given[low]), tieout.plain_number(given[high]) %}
        {% if lowest and highest and lowest | float > highest | float %}
            {% set accepts = 'no more than `' ~ high ~ '`, or every row would break a rule' %}
            {% do tieout.bad_argument(label ~ '.' ~ low, accepts, given[low]) %}
        {% endif %}
    {% endfor %}

    {% set rules = [] %}
    {% for kind, value in given | items %}
        {% set name = label ~ '.' ~ kind %}
        {% if kind not in ['required', 'not_blank'] or tieout.as_boolean(name, value) %}
            {% do rules.append({'name': name, 'broken': '(' ~ tieout.breaks_rule(name, column, kind, value) ~ ')'}) %}
        {% endif %}
    {% endfor %}
    {{ return(rules) }}
{% endmacro %}


{# Kind of rule -> its value, from a mapping or from a list such as [required, {min: 0}]. #}
{% macro as_column_rules(argument, given) %}
    {% set accepts = 'a mapping of rules such as {required: true, min: 0}' %}
    {% set entries = [] %}
    {% for item in tieout.as_items(given) %}
        {% if item is mapping %}
            {% for kind, value in item | items %}
                {% do entries.append({kind | string | trim | lower: value}) %}
            {% endfor %}
        {% else %}
            {% do entries.append({item | trim | lower: true} if item is string else item) %}
        {% endif %}
    {% endfor %}
    {% set rules = tieout.as_mapping(argument, entries, accepts) or tieout.bad_argument(argument, accepts) %}
    {% do tieout.reject_unknown_names(argument, rules, [
        'required', 'not_blank', 'min', 'max', 'above', 'below', 'values', 'not_values',
        'pattern', 'min_length', 'max_length'
    ]) %}
    {{ return(rules) }}
{% endmacro %}
