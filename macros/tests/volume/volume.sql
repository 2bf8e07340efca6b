{% test volume(model, count=none, column_name=none) %}
{%- set about = tieout.about_volume() %}
{%- if not execute %}{{ return(tieout.declare(about)) }}{% endif %}

{%- set plan = tieout.forecast_plan(about, model, kwargs, column_name) %}
{%- set count = 'count(*)' if count is none else tieout.aggregate(plan.table, 'count', count) -%}

{{ tieout.forecast(about, plan, {
    'kind': 'count',
    'measures': [{'name': 'rows', 'aggregate': count, 'is_total': 'true', 'one_row': '1'}],
    'row_count': count,
    'min_change': 10,
    'drastic_factor': 4,
    'newcomer': {'problem': 'new_group', 'rows': 100, 'share': 0.05} if plan.groups else none,
    'pools': plan.groups | length > 0
}) }}
{% endtest %}


{% macro about_volume() %}
    {{ return(tieout.forecast_about('volume', 'volume', ['count'], measured='count')) }}
{% endmacro %}
