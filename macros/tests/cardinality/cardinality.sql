{% test cardinality(model, columns=none, column_name=none) %}
{%- set about = tieout.about_cardinality() %}
{%- if not execute %}{{ return(tieout.declare(about)) }}{% endif %}

{%- set plan = tieout.forecast_plan(about, model, kwargs) %}
{%- set columns = tieout.columns(plan.table, 'columns', column_name if columns is none else columns, required=true) %}

{#- Five values among a thousand rows are as certain as the thousand. #}
{%- set one_row = 'case when expected > 0 and row_count > expected then expected / row_count else 1 end' %}
{%- set measures = [] %}
{%- for column in columns %}
    {%- set name = column.text if column.is_expression else column.name %}
    {%- set distinct_values = 'count(distinct ' ~ tieout.comparable(column.sql, column.type) ~ ')' %}
    {%- set rows_per_value = tieout.to_double('count(' ~ column.sql ~ ')') ~ ' / nullif(' ~ distinct_values ~ ', 0)' %}
    {%- do measures.extend([
        {'name': name ~ '.distinct_values', 'aggregate': distinct_values, 'one_row': one_row, 'is_total': 'true'},
        {'name': name ~ '.rows_per_value', 'aggregate': rows_per_value, 'one_row': one_row}
    ]) %}
{%- endfor -%}

{{ tieout.forecast(about, plan, {'kind': 'count', 'measures': measures, 'min_change': 10, 'drastic_factor': 4}) }}
{% endtest %}


{% macro about_cardinality() %}
    {{ return(tieout.forecast_about('cardinality', 'uniqueness', ['columns'])) }}
{% endmacro %}
