{# `measures` as name -> specification. An aggregate given without a name is named by its own text. #}
{% macro as_measures(value) %}
    {% set accepts = 'a mapping from a name to an aggregate, such as {sacks: sum(sacks)}' %}
    {% set items = [] %}
    {% for item in tieout.as_expressions(value) %}
        {% do items.append({item: item} if item is string else item) %}
    {% endfor %}
    {% set measures = tieout.as_mapping('measures', items, accepts) %}
    {% if not measures %}
        {% do tieout.bad_argument('measures', accepts, value) %}
    {% endif %}
    {{ return(measures) }}
{% endmacro %}


{# The SQL of an aggregate over a table. #}
{% macro aggregate(table, argument, value) %}
    {% set accepts = 'an aggregate such as sum(net_kg), in quotes if it holds a comma' %}
    {% set sql = tieout.as_sql(argument, value, accepts) %}
    {% if '(' not in sql %}
        {% do tieout.bad_argument(argument, accepts, value) %}
    {% endif %}
    {% if 'select' in sql | lower %}
        {{ return(sql) }}
    {% endif %}

    {# What stands alone in the brackets may spell a column that SQL cannot write bare, or be misspelt. #}
    {% set parts = modules.re.split("(?i)(\\b(?:sum|avg|min|max|count) *[(] *(?:distinct +)?)([^()'*]+)(?=[)])", sql) %}
    {% set written = [] %}
    {% for part in parts %}
        {% set is_name = loop.index % 3 == 0 and tieout.term_is_a_name(table, part | trim) %}
        {% do written.append(tieout.column(table, argument, part | trim).sql if is_name else part) %}
    {% endfor %}
    {{ return(written | join) }}
{% endmacro %}


{# In an aggregate, `debit-credit` and `v order by v` are SQL unless the table is known to have such a column. #}
{% macro term_is_a_name(table, text) %}
    {% if tieout.find_name(table, text) is not none %}
        {{ return(true) }}
    {% endif %}
    {% set is_constant = tieout.plain_number(text) or text | lower in ['null', 'true', 'false', 'current_date'] %}
    {% set may_be_sql = ' ' in text or ('-' in text and not text.replace('-', '').isdigit()) %}
    {{ return(text and not is_constant and not may_be_sql and tieout.name_by_spelling(text)) }}
{% endmacro %}


{#
  An aggregate taken apart:
    calls       its sums, averages and counts, each as {function, term, filter}
    between     the text around them
    is_linear   whether it only adds, subtracts and scales them, as `coalesce(sum(a), 0) - sum(b) / 60` does
#}
{% macro aggregate_parts(aggregate) %}
    {% set plain = "'[^']*'|[^()']" %}
    {% set balanced = '(?:#|[(](?:#|[(](?:#)*[)])*[)])*'.replace('#', plain) %}
    {% set call = '(?i)\\b(sum|avg|count|count_?if)\\s*[(](#)[)]((?:\\s*filter\\s*[(]#[)])?)'.replace('#', balanced) %}
    {% set parts = modules.re.split(call, aggregate) %}
    {% set calls = [] %}
    {% for start in range(1, parts | length, 4) %}
        {% do calls.append({'function': parts[start] | lower, 'term': parts[start + 1], 'filter': parts[start + 2]}) %}
    {% endfor %}
    {% set between = parts[::4] | list %}
    {% set linear = '(?i)(?:[-+()#\\s]|coalesce|,\\s*0(?:[.]0*)?\\s*[)]|[*/]\\s*[0-9.]+)*$' %}
    {{ return({
        'calls': calls,
        'between': between,
        'is_linear': calls | length > 0 and modules.re.match(linear, between | join('#')) is not none
    }) }}
{% endmacro %}


{# Whether the measure of a whole is the sum of those of its parts. #}
{% macro is_additive(aggregate) %}
    {% set parts = tieout.aggregate_parts(aggregate) %}
    {{ return(parts.is_linear and 'avg' not in parts.calls | map(attribute='function') | list) }}
{% endmacro %}


{# The column `<prefix>_<n>` of the row's measure. All measures share it, so it has a type for all `types`. #}
{% macro of_this_measure(measures, prefix, types) %}
    {% set columns = tieout.numbered(prefix, measures) %}
    {% set type = none if measures | length == 1 else tieout.evidence_type(types) %}
    {% set values = [] %}
    {% for column in columns %}
        {% do values.append('cast(' ~ column ~ ' as ' ~ type ~ ')' if type else column) %}
    {% endfor %}
    {{ return(tieout.pick('measure_number', values)) }}
{% endmacro %}


{# None where the warehouse's own choice rounds nothing. #}
{% macro evidence_type(types) %}
    {% set kinds = types | map(attribute='kind') | list %}
    {% set places = [] %}
    {% for type in types %}
        {% do places.append((tieout.digits_of(type) or [none, none])[1]) %}
    {% endfor %}
    {% if 'float' in kinds or 'unknown' in kinds %}
        {{ return(tieout.type_name('double')) }}
    {% elif none in places or places | unique | list | length == 1 %}
        {{ return(none) }}
    {% endif %}
    {# More than 10 places would leave too few digits for a large total. #}
    {{ return(tieout.type_name('double') if places | max > 10 else 'decimal(38, ' ~ places | max ~ ')') }}
{% endmacro %}
