{% test drift(model, measures=none, column_name=none) %}
{%- set about = tieout.about_drift() %}
{%- if not execute %}{{ return(tieout.declare(about)) }}{% endif %}

{%- set plan = tieout.forecast_plan(about, model, kwargs, column_name) %}
{%- set given = tieout.as_measures(measures) %}
{%- set measures = [] %}
{%- for name in given %}
    {%- set aggregate = tieout.aggregate(plan.table, 'measures.' ~ name, given[name]) %}
    {%- do measures.append({
        'name': name,
        'aggregate': aggregate,
        'is_total': 'true' if tieout.is_additive(aggregate) else none,
        'one_row': '1' if tieout.counts_rows(aggregate) else none
    }) %}
{%- endfor -%}

{#- A factor of 2 is below the smallest common change of unit, from kilos to pounds. -#}
{{ tieout.forecast(about, plan, {'kind': 'number', 'measures': measures, 'min_change': 10, 'drastic_factor': 2}) }}
{% endtest %}


{% macro about_drift() %}
    {{ return(tieout.forecast_about('drift', 'validity', ['measures'], measured='measures')) }}
{% endmacro %}


{# Whether an aggregate is a count, or a sum of counts, and so has their sampling noise. #}
{% macro counts_rows(aggregate) %}
    {% set parts = tieout.aggregate_parts(aggregate) %}
    {% set sums = parts.calls | selectattr('function', 'in', ['sum', 'avg']) | list %}
    {{ return(parts.is_linear and not sums and not modules.re.search('[-*/]', parts.between | join)) }}
{% endmacro %}
