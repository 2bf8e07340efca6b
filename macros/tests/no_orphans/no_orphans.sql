{% test no_orphans(model, to=none, keys=none, to_where=none, valid_at=none, allow_nulls=false,
                   warn_above_percent=none, error_above_percent=none, column_name=none) %}
{% if not execute %}{{ return(tieout.declare('no_orphans')) }}{% endif %}
{% do tieout.reject_unknown_arguments('no_orphans', kwargs) %}

{% set sides = tieout.join_sides(model, to, column_name if keys is none else keys, to_where, valid_at) %}
{% set keys = sides.key_columns %}
{% set total_rows = '(select count(*) from ' ~ tieout.rows_of(model) ~ ')' %}

with unmatched as (
    select {{ tieout.carry_keys(keys) }} count(*) as row_count
    {{ tieout.from_unmatched(sides.model, sides.to, sides.matches) }}
        {% if tieout.as_boolean('allow_nulls', allow_nulls) %} and not {{ tieout.any_key_is_null(keys) }} {% endif %}
    group by {{ tieout.key_list(keys) }}
),

levelled as (
    select bad_rows, {{ tieout.budget_level(warn_above_percent, error_above_percent, 'bad_rows', 'total_rows') }} as level
    from (
        select sum(row_count) as bad_rows
            {%- if warn_above_percent is not none or error_above_percent is not none %}, {{ total_rows }} as total_rows{% endif %}
        from unmatched
        having count(*) > 0
    ) totals
),

failures as (
    select case when {{ tieout.any_key_is_null(keys) }} then 'null_key' else 'orphan' end as problem, unmatched.*, bad_rows, level
    from unmatched
    cross join levelled
    where level is not null
)

{{ tieout.failing_rows('no_orphans', keys) }}
{% endtest %}
