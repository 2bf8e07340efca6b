{% test no_orphans(model, to=none, keys=none, to_where=none, valid_at=none, allow_nulls=false,
                   warn_above_percent=none, error_above_percent=none, measures=none, column_name=none) %}
{%- set about = tieout.about_no_orphans() %}
{%- set has_budget = warn_above_percent is not none or error_above_percent is not none %}
{%- if not execute %}{{ return(tieout.declare(about, has_budget)) }}{% endif %}
{%- do tieout.reject_unknown_arguments(about, kwargs) %}

{%- set allow_nulls = tieout.as_boolean('allow_nulls', allow_nulls) %}
{%- set budget = tieout.as_budget(warn_above_percent, error_above_percent) if has_budget else none %}
{%- set join = tieout.as_join(model, to, column_name if keys is none else keys, to_where, valid_at) %}
{%- set amounts = tieout.as_amounts(join.model, measures, about.amounts) %}
{%- set keys = join.key_pairs -%}

with {{ tieout.join_sides(join, amounts) }},

unmatched as (
    select
        {{- tieout.carry_keys(keys) }}
        {%- for aggregate in amounts.aggregates %}
        {{ aggregate }} as amount_{{ loop.index }},
        {%- endfor %}
        count(*) as row_count
    {{ tieout.from_unmatched('model_rows', 'to_rows', tieout.join_condition(join, 'model_rows', 'to_rows')) }}
    group by {{ tieout.key_list(keys) }}
    {%- if allow_nulls %}
    having not {{ tieout.any_key_is_null(keys) }}
    {%- endif %}
),

counted as (
    select
        *,
        {%- if budget %}
        (select count(*) from model_rows) as total_rows,
        {%- endif %}
        sum(row_count) over () as bad_rows
    from unmatched
),

failures as (
    select
        case when {{ tieout.any_key_is_null(keys) }} then 'null_key' else 'orphan' end as problem,
        counted.*,
        {{ tieout.budget_level(budget) }} as level
    from counted
)

{{ tieout.failing_rows(about, keys, amounts=amounts.names) }}
{% endtest %}


{% macro about_no_orphans() %}
    {{ return({
        'name': 'no_orphans',
        'arguments': [
            'to', 'keys', 'to_where', 'valid_at', 'allow_nulls', 'measures', 'warn_above_percent', 'error_above_percent'
        ],
        'keys': 'keys',
        'evidence': ['row_count', 'bad_rows', 'level'],
        'amounts': 'dropped_',
        'worst_first': 'row_count desc',
        'dimension': 'completeness'
    }) }}
{% endmacro %}
