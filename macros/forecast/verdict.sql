{# From `bands` to `verdicts`: the `problem` of each series and period, or NULL. #}
{% macro verdict_ctes(plan, watched) -%}
    {%- set clock, accepted = plan.clock, plan.normal_from %}
    {%- set is_sizeable = 'is_judged and expected_rows >= ' ~ tieout.plenty_of_rows() %}

    {#- Chance puts about one series in seventy outside its own band. A tenth of them, and three, is an incident. #}
    {%- set crowd_share, smallest_crowd = 0.1, 3 -%}

-- Where many series leave their own bands together, those bands hold. Otherwise a series must leave its wide band.
in_context as (
    select
        *,
        {%- if plan.has_many %}
        count(case when {{ is_sizeable }} and {{ tieout.is_outside('own') }} then 1 end)
            over (partition by period) < greatest(
                {{ smallest_crowd }},
                {{ crowd_share }} * count(case when {{ is_sizeable }} then 1 end) over (partition by period)
            ) as is_alone,
        {%- endif %}
        {%- if watched.newcomer %}
        count(case when is_judged then 1 end) over (partition by {{ plan.whole }}, period) as judged_series,
        coalesce(sum(average_rows * (1 - was_due)) over (partition by {{ plan.whole }}, period), 0) as rare_rows,
        {%- endif %}
        {%- if clock.retire_after %}
        max(last_seen) over (partition by {{ plan.series }}) as newest_of_series,
        max(last_seen) over () as newest_of_model,
        {%- endif %}
        max(last_seen) over (partition by measure, period) as last_seen_in_any_group
    from {{ tieout.fenced('bands') }}
),

verdicts as (
    select
        *,
        {%- for side in ['lower', 'upper'] %}
        {%- if plan.has_many %}
        case when is_alone then wide_{{ side }} else own_{{ side }} end as {{ side }}_bound,
        {%- else %}
        own_{{ side }} as {{ side }}_bound,
        {%- endif %}
        {%- endfor %}
        case
            {%- if watched.kind == 'number' %}
            when not {{ tieout.is_finite('actual') }} then 'not_a_number'
            {%- endif %}
            {%- if watched.kind != 'percent' %}
            when measured is null and row_count > 0 and not (is_total and was_due = 1)
                and coalesce(period - last_seen_in_any_group >= {{ plan.past.long_silence }}, true) then 'no_value'
            {%- endif %}
            {%- if clock.retire_after %}
            {%- set cutoff = tieout.retired_before(clock, clock.current) %}
            -- The group is retired.
            when {{ tieout.is_retired('newest_of_series', 'newest_of_model', cutoff, clock.current - cutoff) }}
                then null
            {%- endif %}
            {%- if accepted is not none %}
            {%- set settled = accepted + (3 + clock.closed_weekdays | length) * plan.past.step %}
            -- What stopped before `normal_from` is accepted, and so are the three steps that set the new level.
            when period >= {{ accepted }} and last_seen < {{ accepted }} then null
            when period >= {{ accepted }} and period < {{ settled }} and was_empty = 0 then null
            {%- endif %}
            {%- if watched.newcomer and plan.direction != 'drop' %}
            {%- set enough = tieout.rows_of_a_newcomer(plan, watched.newcomer) %}
            when comparable_periods <= 1 and judged_series > 0
                and row_count >= {{ enough }}
                and coalesce(most_rows_before, 0) < {{ enough }}
                then '{{ watched.newcomer.problem }}'
            {%- endif %}
            -- The series is too young, or too sparse.
            when not is_judged then null
            {%- if watched.kind == 'number' %}
            when actual is null and row_count > 0 and was_due = 1 and was_regular = 1 then 'no_value'
            {%- endif %}
            {%- if plan.has_many %}
            -- Among this many series, chance explains it.
            when is_alone and not {{ tieout.is_outside('wide') }} then null
            {%- endif %}
            {%- for problem, operator in [('drop', '<'), ('rise', '>')] if plan.direction in ['both', problem] %}
            when actual {{ operator }} expected and {{ tieout.is_outside('own') }} then '{{ problem }}'
            {%- endfor %}
        end as problem
    from in_context
)
{%- endmacro %}


{# Whether a period lies outside the `own` or the `wide` band. #}
{% macro is_outside(band) -%}
    case
                when was_empty = 1 then actual = 0 and coalesce({{ band }}_misses_rows, false)
                else actual not between {{ band }}_lower and {{ band }}_upper
            end
{%- endmacro %}


{# Where rare series come and go, a new one is news only if it stands out among them. #}
{% macro rows_of_a_newcomer(plan, newcomer) -%}
    {%- set share = newcomer.share if plan.min_change is none else plan.min_change / 100 -%}
    greatest({{ newcomer.rows }}, {{ share }} * period_rows, rare_rows / 2, own_sigmas * sqrt(rare_rows))
{%- endmacro %}
