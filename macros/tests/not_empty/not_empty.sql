{% test not_empty(model, min_rows=1, column_name=none) %}
{%- set about = tieout.about_not_empty() %}
{%- if not execute %}{{ return(tieout.declare(about)) }}{% endif %}
{%- do tieout.reject_unknown_arguments(about, kwargs) %}

{%- set min_rows = tieout.as_integer('min_rows', min_rows, minimum=1) -%}

with first_rows as (
    select 1 as one
    from {{ model }}
    limit {{ min_rows }}
),

failures as (
    select {{ tieout.word('too_few_rows') }} as problem, count(*) as row_count
    from first_rows
    having count(*) < {{ min_rows }}
)

{{ tieout.failing_rows(about) }}
{% endtest %}


{% macro about_not_empty() %}
    {{ return({
        'name': 'not_empty',
        'arguments': ['min_rows'],
        'evidence': ['row_count'],
        'worst_first': 'row_count',
        'unchecked': ['too_few_rows'],
        'dimension': 'completeness'
    }) }}
{% endmacro %}
