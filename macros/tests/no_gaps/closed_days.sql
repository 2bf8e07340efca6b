{#
  CTEs from `silences` to `gaps`, which leave the closed periods out. They look both ends of each silence up in one
  calendar, so that a silence of centuries costs no more for a thousand groups than for one.
  A step of the calendar is a period or, for hours and minutes, a day of them.
#}
{% macro open_gaps(clock, keys, window) -%}
{%- set by_day = clock.period in ['hour', 'minute'] %}
{%- set so_far = 'rows between unbounded preceding and current row' -%}
spans as (
    select
        *,
        {{ tieout.day_of_period(clock, 'first_missing') if by_day else 'first_missing' }} as first_step,
        {{ tieout.day_of_period(clock, 'last_missing') if by_day else 'last_missing' }} as last_step
    from silences
    where first_missing <= last_missing
),

extent as (
    {%- if window.first is none or window.ends_at_last_row %}
    select min(first_step) as first_step, max(last_step) as last_step
    from spans
    {%- else %}
    select
        {{ tieout.first_day_of(clock, window.first) if by_day else window.first }} as first_step,
        {{ tieout.first_day_of(clock, window.last) if by_day else window.last }} as last_step
    {%- endif %}
),

steps as (
    select
        step,
        {%- if by_day %}
        {{ tieout.is_open_day(clock, 'step') }} as is_open,
        {{ tieout.period_of_seconds(clock, tieout.midnight(clock, 'step')) }} as first_period,
        {{ tieout.period_of_seconds(clock, tieout.midnight(clock, 'step + 1')) }} - 1 as last_period
        {%- else %}
        {{ tieout.is_open(clock, 'step') }} as is_open,
        step as first_period,
        step as last_period
        {%- endif %}
    from ({{ tieout.for_each_integer('extent', 'first_step', 'last_step', 'step') }}) every_step
),

calendar as (
    select
        *,
        min(case when is_open then first_period end) over (order by step desc {{ so_far }}) as next_open,
        max(case when is_open then last_period end) over (order by step {{ so_far }}) as previous_open,
        sum(case when is_open then last_period - first_period + 1 else 0 end) over (order by step {{ so_far }})
            as open_so_far
    from steps
),

trimmed as (
    select
        {{- tieout.carry_keys(keys) }}
        greatest(first_missing, opening.next_open) as first_missing,
        least(last_missing, closing.previous_open) as last_missing,
        closing.open_so_far - opening.open_so_far
            + case when opening.is_open then opening.last_period - first_missing + 1 else 0 end
            - case when closing.is_open then closing.last_period - last_missing else 0 end as missing_periods
    from spans
    inner join calendar opening on opening.step = spans.first_step
    inner join calendar closing on closing.step = spans.last_step
),

gaps as (
    select *
    from trimmed
    where missing_periods > 0
)
{%- endmacro %}
