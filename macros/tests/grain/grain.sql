{% test grain(model, columns=none, allow_nulls=false, recent=none, column_name=none) %}
{%- set about = tieout.about_grain() %}
{%- if not execute %}{{ return(tieout.declare(about)) }}{% endif %}
{%- do tieout.reject_unknown_arguments(about, kwargs) %}

{%- set allow_nulls = tieout.as_boolean('allow_nulls', allow_nulls) %}
{%- set table = tieout.table(model) %}
{%- set recent = none if recent is none else tieout.conditions(table, {'recent': recent})[0] %}
{%- set keys = tieout.columns(table, 'columns', column_name if columns is none else columns, required=true) %}
{%- set is_null_key = 'false' if allow_nulls else tieout.any_key_is_null(keys) -%}

with keyed {{ tieout.as_inlined() if recent else tieout.as_keyed(model, table) }} (
    select
        {%- for key in keys %}
        {{ key.sql }} as {{ key.alias }}{{ ',' if recent or not loop.last }}
        {%- endfor %}
        {%- if recent %}
        {{ recent }} as is_recent
        {%- endif %}
    from {{ table.rows }}
),

{%- set suspects = tieout.rows_of_recent_keys(keys) if recent
                   else tieout.rows_that_may_repeat(table, keys, is_null_key) %}
{%- if suspects %}

suspects as (
    {{ suspects }}
),
{%- endif %}

failures as (
    select
        {%- if allow_nulls %}
        {{ tieout.word('duplicate') }} as problem,
        {%- else %}
        case when {{ is_null_key }} then 'null_key' else 'duplicate' end as problem,
        {%- endif %}
        {{- tieout.carry_keys(keys) }}
        count(*) as row_count
    from {{ 'suspects' if suspects else 'keyed' }}
    group by {{ tieout.key_list(keys) }}
    having (count(*) > 1{% if not allow_nulls %} or {{ is_null_key }}{% endif %})
        {%- if recent %}
        and count(case when is_recent then 1 end) > 0
        {%- endif %}
)

{{ tieout.failing_rows(about, keys) }}
{% endtest %}


{% macro about_grain() %}
    {{ return({
        'name': 'grain',
        'arguments': ['columns', 'allow_nulls', 'recent'],
        'keys': 'columns',
        'evidence': ['row_count'],
        'worst_first': 'row_count desc',
        'dimension': 'uniqueness',
        'any_data': true
    }) }}
{% endmacro %}


{# A join matches no NULL, so the rows with one are added apart. #}
{% macro rows_of_recent_keys(keys) -%}
    select *
    from keyed
    where exists (
        select 1
        from keyed recent_rows
        where recent_rows.is_recent and {{ tieout.keys_match(keys, 'recent_rows', 'keyed') }}
    )

    union all

    select *
    from keyed
    where {{ tieout.any_key_is_null(keys) }}
{%- endmacro %}
