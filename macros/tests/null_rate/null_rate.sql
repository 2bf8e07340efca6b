{% test null_rate(model, columns=none, blank_is_null=false, column_name=none) %}
{%- set about = tieout.about_null_rate() %}
{%- if not execute %}{{ return(tieout.declare(about)) }}{% endif %}

{%- set plan = tieout.forecast_plan(about, model, kwargs) %}
{%- set blank_is_null = tieout.as_boolean('blank_is_null', blank_is_null) %}
{%- set named = column_name if columns is none else columns %}
{%- if named is none and not tieout.can_list_columns(plan.table, ', or give `columns`') %}
    {{- return(tieout.columns_not_listed()) }}
{%- endif %}

{%- set watched_columns = [] if named is none else tieout.columns(plan.table, 'columns', named, required=true) %}
{%- for name in (plan.table.types if named is none else []) %}
    {%- do watched_columns.append(tieout.named_column(plan.table, name)) %}
{%- endfor %}

{#- A share varies less than a count as it nears 100%. #}
{%- set one_row = '100 / row_count * greatest(1 - expected / 100, least(4 / row_count, 1))' %}
{%- set measures = [] %}
{%- for column in watched_columns %}
    {%- set filled = column.sql %}
    {%- if blank_is_null and column.type.kind in ['text', 'unknown'] %}
        {%- set filled = 'case when not ' ~ tieout.is_blank(tieout.as_text(column)) ~ ' then 1 end' %}
    {%- endif %}
    {%- do measures.append({
        'name': column.text if column.is_expression else column.name,
        'aggregate': '100 - 100 * ' ~ tieout.to_double('count(' ~ filled ~ ')') ~ ' / count(*)',
        'one_row': one_row
    }) %}
{%- endfor -%}

{{ tieout.forecast(about, plan, {
    'kind': 'percent',
    'measures': measures,
    'cushion': 1,
    'counts_nulls': true,
    'min_change': 1,
    'drastic_factor': 10
}) }}
{% endtest %}


{% macro about_null_rate() %}
    {{ return(tieout.forecast_about('null_rate', 'completeness', ['columns', 'blank_is_null'])) }}
{% endmacro %}
