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
{% macro for_measure(expressions) -%}
    {% if expressions | unique(case_sensitive=true) | list | length == 1 %}{{ expressions[0] }}
    {%- else %}case measure {% for expression in expressions %}when {{ loop.index }} then {{ expression }} {% endfor %}end{% endif %}
{%- endmacro %}


{# `for_measure` among the columns `prefix_1`, `prefix_2` and so on. #}
{% macro measure_column(measures, prefix) %}
    {% set columns = [] %}
    {% for measure in measures %}{% do columns.append(prefix ~ '_' ~ loop.index) %}{% endfor %}
    {{ return(tieout.for_measure(columns)) }}
{% endmacro %}
