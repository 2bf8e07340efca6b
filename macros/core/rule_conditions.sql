{# The arguments of `rules` as a list of {name, broken}. A condition is true for a row that breaks the rule, else false or NULL. #}
{% macro as_rules(columns, checks) %}
    {% set rules = [] %}
    {% set columns = tieout.as_mapping('columns', columns, 'a mapping from a column to its rules, such as {net_kg: {above: 0}}') %}
    {% for column in columns %}
        {% do rules.extend(tieout.column_rules(tieout.as_column('columns', column), columns[column])) %}
    {% endfor %}
    {% set checks = tieout.as_mapping('checks', checks, 'a mapping from a name to a SQL condition') %}
    {% for name in checks %}
        {% set condition = tieout.as_sql('checks.' ~ name, checks[name], 'a SQL condition') %}
        {% do rules.append({'name': name | string, 'broken': '(not coalesce((' ~ condition ~ '), false))'}) %}
    {% endfor %}
    {% if not rules or rules | length > 2000 %}
        {% do tieout.bad_argument('columns', 'given, or `checks`, with 1 to 2,000 rules in all', rules | length ~ ' rules') %}
    {% endif %}
    {{ return(rules) }}
{% endmacro %}


{% macro column_rules(column, given) %}
    {% set label = column.text[1:-1] if column.text[0] in '"`' and not column.is_expression else column.text | trim %}
    {% set accepts = 'a mapping of rules such as {required: true, min: 0}' %}
    {% set items = [] %}
    {% for item in tieout.as_items(given) %}
        {% if item is mapping %}
            {% for kind in item %}{% do items.append({kind | string | trim | lower: item.get(kind)}) %}{% endfor %}
        {% else %}
            {% do items.append({item | trim | lower: true} if item is string else item) %}
        {% endif %}
    {% endfor %}
    {% set given = tieout.as_mapping('columns.' ~ label, items, accepts) or tieout.bad_argument('columns.' ~ label, accepts) %}
    {% set bounds = {'min': '>=', 'max': '<=', 'above': '>', 'below': '<'} %}
    {% do tieout.reject_unknown_names('columns.' ~ label, given,
        ['required', 'not_blank'] + bounds | list + ['values', 'pattern', 'min_length', 'max_length']) %}

    {% for low, high in [('min', 'max'), ('min', 'below'), ('above', 'max'), ('above', 'below'), ('min_length', 'max_length')]
           if low in given and high in given %}
        {% set lowest, highest = tieout.plain_number(given[low]), tieout.plain_number(given[high]) %}
        {% if lowest and highest and lowest | float > highest | float %}
            {% do tieout.bad_argument(label ~ '.' ~ low, 'no more than `' ~ high ~ '`, or every row would break a rule', given[low]) %}
        {% endif %}
    {% endfor %}

    {% set rules = [] %}
    {% for kind in given %}
        {% set name, value = label ~ '.' ~ kind, given.get(kind) %}
        {% if kind == 'required' %}
            {% set broken = tieout.as_boolean(name, value) and column.sql ~ ' is null' %}
        {% elif kind == 'not_blank' %}
            {% set broken = tieout.as_boolean(name, value) and column.sql ~ ' is null or ' ~ tieout.is_blank(column.sql) %}
        {% elif kind in bounds %}
            {% set broken = tieout.breaks_bound(name, column.sql, bounds[kind], value) %}
        {% elif kind == 'values' %}
            {% set broken = tieout.is_none_of(name, column.sql, value) %}
        {% elif kind == 'pattern' %}
            {% do tieout.bad_argument(name, 'a regular expression in quotes', value) if value is not string or not value %}
            {% set broken = 'not ' ~ tieout.matches_whole(tieout.to_text(column.sql), value) %}
        {% else %}
            {% set broken = 'length(' ~ tieout.to_text(column.sql) ~ (') < ' if kind == 'min_length' else ') > ') ~ tieout.as_integer(name, value) %}
        {% endif %}
        {% do rules.append({'name': name, 'broken': '(' ~ broken ~ ')'}) if broken %}
    {% endfor %}
    {{ return(rules) }}
{% endmacro %}


{% macro breaks_bound(name, column, operator, bound) %}
    {% set number, text = tieout.plain_number(bound), bound | string | trim %}
    {% set outside = 'not ' ~ column ~ ' ' ~ operator ~ ' ' %}
    {% if number is not none %}
        {# Where NaN sorts highest, it would pass a lower bound. #}
        {{ return(('not ' ~ tieout.compare_to_fractions(column, operator, [number]) if '.' in number else outside ~ number)
                  ~ (' or ' ~ tieout.is_nan(column) if operator[0] == '>' else '')) }}
    {% elif modules.re.match('[0-9]{4}-[0-9]+-', text) %}
        {% set moment = tieout.as_moment(name, bound, tieout.as_zone('tieout_timezone', var('tieout_timezone', none)) or 'UTC') %}
        {% set local = tieout.datetime_at(moment.wall).isoformat(' ')[:10 if moment.is_date else 19] %}
        {{ return('not ' ~ tieout.compare_time(column, operator, local, local, moment.utc)) }}
    {% elif bound is not string or not modules.re.match('[^\\W\\d]|[0-9]{2}:[0-9]{2}', text) %}
        {% do tieout.bad_argument(name, 'a number with a point for decimals (0.5), an ISO date (2024-03-11) or a word', bound) %}
    {% endif %}
    {{ return(outside ~ tieout.text_literal(bound)) }}
{% endmacro %}


{% macro is_none_of(name, column, value) %}
    {% set items = tieout.as_list(value) | reject('none') | list %}
    {% set booleans = items | select('boolean') | list %}
    {% if not items or items | select('mapping') | list or (booleans and booleans != items) %}
        {% do tieout.bad_argument(name, 'a list of values, with quotes around those that YAML reads as booleans (NO, yes, on)', value) %}
    {% endif %}
    {% set are_fractions = items | select('float') | list and items | select('number') | list == items %}
    {% set literals = [] %}
    {% for item in items %}
        {% do literals.append(
            item | lower if booleans
            else tieout.plain_number(item) or tieout.bad_argument(name, 'finite numbers', item) if are_fractions
            else tieout.text_literal(item)) %}
    {% endfor %}
    {{ return(tieout.compare_to_fractions(column, 'not in', literals) if are_fractions
              else column ~ ' not in (' ~ literals | join(', ') ~ ')' if booleans else tieout.is_not_among(column, literals)) }}
{% endmacro %}
