{% test mix(model, columns=none, column_name=none) %}
{%- set about = tieout.about_mix() %}
{%- if not execute %}{{ return(tieout.declare(about)) }}{% endif %}

{%- set plan = tieout.forecast_plan(about, model, kwargs) %}
{%- set columns = tieout.columns(plan.table, 'columns', column_name if columns is none else columns, required=true) %}
{%- do tieout.refuse_too_many_values(plan, columns) %}

{#- A share varies less than a count as it nears 100%. #}
{%- set one_row = '100 / period_rows * greatest(1 - expected / 100, least(4 / period_rows, 1))' %}
{%- set measures, texts = [], [] %}
{%- for column in columns %}
    {%- set name = column.text if column.is_expression else column.name %}
    {%- do measures.append({'name': name, 'is_total': 'true', 'one_row': one_row}) %}
    {%- do texts.append(tieout.as_text(column)) %}
{%- endfor %}

{%- set shares -%}
counted as (
    select
        {{- tieout.select_keys(plan.groups) }}
        tieout_column as measure,
        {{ tieout.pick('tieout_column', texts) }} as value,
        {{ tieout.period_of(plan.clock, plan.clock.column) }} as period,
        {{ tieout.to_double('count(*)') }} as row_count
    from {{ tieout.scanned(plan, texts) }}
    cross join {{ tieout.numbers_of(columns, 'tieout_column') }}
    {{ tieout.rows_of_past(plan) }}
    {{ tieout.group_by_first(plan.groups | length + 3) }}
    {{- plan.evaluate_once }}
),

measurements as (
    select
        *,
        100 * row_count / sum(row_count) over (partition by
            {%- for key in plan.groups %} {{ key.alias }},{% endfor %} measure, period) as measured
    from counted
    where {{ tieout.is_read(plan) }}
)
{%- endset -%}

{{ tieout.forecast(about, plan, {
    'kind': 'percent',
    'measures': measures,
    'by_value': shares,
    'cushion': 0.1,
    'min_change': 2,
    'drastic_factor': 10,
    'newcomer': {'problem': 'new_value', 'rows': 1, 'share': 0}
}) }}
{% endtest %}


{% macro about_mix() %}
    {% set about = tieout.forecast_about('mix', 'validity', ['columns']) %}
    {{ return(dict(about, evidence=['value'] + about.evidence, reveals=dict(about.reveals, value='columns'))) }}
{% endmacro %}


{# Each value is a series of its own, so a column of ids would make a huge query that says nothing. #}
{% macro refuse_too_many_values(plan, columns) %}
    {% set limit = 1000 %}
    {% if plan.table.types is none or tieout.is_only_compiling() or plan.for_chart %}
        {{ return(none) }}
    {% endif %}
    {% set query %}
        select
            {%- for column in columns %}
            count(distinct {{ tieout.as_text(column) }}) as values_{{ loop.index }}{{ ',' if not loop.last }}
            {%- endfor %}
        from {{ plan.clock.rows }}
        {{ tieout.rows_of_past(plan) }}
    {% endset %}
    {% set counts = adapter.execute(query, fetch=true)[1].rows[0] %}
    {% for column in columns %}
        {% if counts[loop.index0] | int > limit %}
            {% do tieout.refuse(
                '`mix` watches up to ' ~ limit ~ ' values of a column, but `' ~ column.text ~ '` has '
                ~ counts[loop.index0] | int ~ '. Group them in an expression, or use `cardinality`.'
            ) %}
        {% endif %}
    {% endfor %}
{% endmacro %}
