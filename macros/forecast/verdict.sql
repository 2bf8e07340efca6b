{# From `bands` to `failures`. #}
{% macro verdict_ctes(watched, clock, keys, band) %}
{% set names = [] %}
{% for measure in watched.measures %}{% do names.append(tieout.text_literal(measure.name)) %}{% endfor %}
{% set shown = {'count': 'round(greatest(#, 0) * 100) / 100', 'percent': 'round(greatest(least(#, 100), 0) * 100) / 100', 'number': '#'}[watched.kind] %}
{% set retired_before = tieout.retired_before(clock, clock.current) if clock.retire_after else none %}

verdicts as (
    select
        *,
        case
            when not {{ tieout.is_finite('actual') }} then 'not_a_number'
            when not is_old_enough or (abs(actual) < abs(expected) and not coalesce(can_fall, false)) then null
            {%- if band.direction != 'rise' %}
            when actual < lower_bound then 'drop'
            {%- endif %}
            {%- if band.direction != 'drop' %}
            when actual > upper_bound then 'rise'
            {%- endif %}
        end as problem
    from bands
    {%- if clock.retire_after %}
    cross join (select max(last_seen) as newest from bands) whole_model
    where not {{ tieout.is_retired('last_seen', 'newest', retired_before, clock.current - retired_before) }}
    {%- endif %}
),

failures as (
    select
        problem,
        {{ tieout.carry_keys(keys) }}
        {{ tieout.period_start(clock, 'period') }} as period_start,
        {{ tieout.pick('measure', names) }} as measure,
        {%- for column in ['actual', 'expected', 'lower_bound', 'upper_bound'] %}
        {{ shown.replace('#', column) }} as {{ column }},
        {%- endfor %}
        round((actual - expected){{ ' / nullif(abs(expected), 0) * 100' if watched.kind != 'percent' }} * 100) / 100 as change_percent
    from {{ tieout.fenced('verdicts') }}
    where problem is not null

    union all

    select case when found = 0 then 'no_rows' else 'not_enough_history' end {{ tieout.nulls(keys | length + 7) }}
    from (select count(*) as found, count(case when is_old_enough then 1 end) as judged from verdicts) counted
    where judged = 0
)
{%- endmacro %}
