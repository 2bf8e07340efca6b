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


{% macro as_aggregate(name, value) %}
    {% set accepts = 'an aggregate such as sum(net_kg), in quotes if it holds a comma' %}
    {% set aggregate = tieout.as_sql(name, value, accepts) %}
    {% if '(' not in aggregate %}
        {% do tieout.bad_argument(name, accepts, value) %}
    {% endif %}
    {{ return(aggregate) }}
{% endmacro %}


{#
  An aggregate that only adds, subtracts and scales sums, counts and averages, such as `coalesce(sum(a), 0) - sum(b) / 60`,
  as its `calls` (each {function, term, filter}) and the text `between` them. None for any other aggregate.
#}
{% macro linear_aggregate(aggregate) %}
    {% set balanced = '(?:#|[(](?:#|[(](?:#)*[)])*[)])*'.replace('#', "'[^']*'|[^()']") %}
    {% set parts = modules.re.split('(?i)\\b(sum|avg|count|count_?if)\\s*[(](' ~ balanced ~ ')[)]((?:\\s*filter\\s*[(]' ~ balanced ~ '[)])?)', aggregate) %}
    {% set between, calls = parts[::4] | list, [] %}
    {% if not modules.re.match('(?i)(?:[-+()#\\s]|coalesce|,\\s*0(?:[.]0*)?\\s*[)]|[*/]\\s*[0-9.]+)*$', between | join('#')) or between | length == 1 %}
        {{ return(none) }}
    {% endif %}
    {% for start in range(1, parts | length, 4) %}
        {% do calls.append({'function': parts[start] | lower, 'term': parts[start + 1], 'filter': parts[start + 2]}) %}
    {% endfor %}
    {{ return({'calls': calls, 'between': between}) }}
{% endmacro %}


{# The measures of two relations, each as {name, model, to, tolerance}. #}
{% macro paired_measures(value, tolerance, tolerance_percent) %}
    {% set shared_tolerance = tieout.as_tolerance(tolerance, tolerance_percent) %}
    {% set given = tieout.as_measures(value) if value is not none else {'rows': 'count(*)'} %}
    {% set measures = [] %}
    {% for name in given %}
        {% set owner, measure = 'measures.' ~ name, given[name] %}
        {% if measure is mapping %}
            {% set measure = tieout.as_mapping(owner, measure, 'a mapping such as {model: sum(sacks), to: sum(net_kg) / 60.0}') %}
            {% do tieout.reject_unknown_names(owner, measure, ['model', 'to', 'tolerance', 'tolerance_percent']) %}
            {% do measures.append({
                'name': name,
                'model': tieout.as_aggregate(owner ~ '.model', measure.get('model')),
                'to': tieout.as_aggregate(owner ~ '.to', measure.get('to')),
                'tolerance': tieout.as_tolerance(
                    measure.get('tolerance', tolerance), measure.get('tolerance_percent', tolerance_percent), owner ~ '.')}) %}
        {% else %}
            {% set aggregate = tieout.as_aggregate(owner, measure) %}
            {% do measures.append({'name': name, 'model': aggregate, 'to': aggregate, 'tolerance': shared_tolerance}) %}
        {% endif %}
    {% endfor %}
    {{ return(measures) }}
{% endmacro %}


{# Picks the current row's from one SQL expression for each measure. The column `measure` numbers them from 1. #}
{% macro for_measure(expressions) %}
    {{ return(tieout.pick('measure', expressions)) }}
{% endmacro %}


{# The columns `prefix_1`, `prefix_2` and so on, one for each measure. #}
{% macro measure_columns(measures, prefix) %}
    {% set columns = [] %}
    {% for measure in measures %}{% do columns.append(prefix ~ '_' ~ loop.index) %}{% endfor %}
    {{ return(columns) }}
{% endmacro %}
