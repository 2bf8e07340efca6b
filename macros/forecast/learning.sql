{#
  From `series` to `learned`: what each period's past says about it, on the scale of `scaled`.
  Flags that are summed or carried through windows are 1 or 0, and their names begin with `was` or a verb.
#}
{% macro learning_ctes(plan, watched) -%}
    {%- set same_slot = 'partition by ' ~ plan.series ~ ', lane, slot order by period' %}
    {%- set same_lane = 'partition by ' ~ plan.series ~ ', lane order by period' -%}
{{ tieout.usual_ctes(plan, same_slot) }},

{{ tieout.excess_cte(plan, watched, same_lane) }},

{{ tieout.level_cte(plan, watched, same_lane, same_slot) }},

{{ tieout.learned_cte(plan, watched) }}
{%- endmacro %}


{% macro usual_ctes(plan, same_slot) -%}
    {%- set past = plan.past %}
    {%- set count = past.comparables * past.rows %}
    {%- set over_comparables = tieout.over_last(same_slot, count) -%}
with_comparables as (
    select
        *,
        {{ tieout.last_values('scaled', same_slot, count) }} as comparables,
        {{ tieout.last_values('scaled', same_slot, past.latest[0] * past.rows, past.latest[1] * past.rows) }}
            as latest_three,
        count(*){{ over_comparables }} as comparable_periods,
        count(*){{ tieout.over_last(same_slot, count + 1) }} <= {{ count }} as is_young,
        count(scaled){{ over_comparables }} as comparable_values,
        avg(row_count){{ over_comparables }} as usual_rows
    from series
),

-- The usual value is the median of the comparables. A value is due if at least half of them had one.
with_usual as (
    select
        *,
        {{ tieout.quantile('comparables') }} as usual,
        {{ tieout.quantile('latest_three') }} as latest,
        case when comparable_values > 0 and 2 * comparable_values >= comparable_periods then 1 else 0 end as was_due,
        case
            when comparable_periods = 0 then 0
            when 2 * comparable_values >= comparable_periods then was_empty
            else 1 - was_empty
        end as broke_schedule
    from with_comparables
    {{- plan.evaluate_once }}
)
{%- endmacro %}


{% macro excess_cte(plan, watched, same_lane) -%}
    {%- set past = plan.past %}
    {%- set drastic_change = tieout.drastic_change(watched) %}

    {#- Five steps outvote a fault of two, and follow a new level after three. Seven show a restless week. #}
    {%- set rows_of_level, rows_of_week = 5 * past.rows, 7 * past.rows %}

    {#- Rows that come in batches swing widely by themselves, so a drastic change must also be this many spreads. #}
    {%- set spreads = 2.5 %}
    {%- set second_lowest = tieout.quantile('comparables', 0.143) %}
    {%- set second_highest = tieout.quantile('comparables', 0.857) -%}

-- A period's excess is its value less the usual one.
-- A drastic change lies far beyond all of its comparables, or all but one.
-- A lapse is the start of a silence where values were due, or of values where none were.
with_excess as (
    select
        *,
        scaled - usual as excess,
        lag(scaled - usual) over ({{ same_lane }}) as excess_1,
        lag(scaled - usual, 2) over ({{ same_lane }}) as excess_2,
        {{ tieout.last_values('scaled - usual', same_lane, rows_of_level) }} as excesses_of_level,
        {{ tieout.last_values('scaled - usual', same_lane, rows_of_week) }} as excesses_of_week,
        count(scaled - usual){{ tieout.over_last(same_lane, rows_of_level) }} >= 3 as has_level,
        broke_schedule * case
            when was_empty = 1 then 1 - lag(broke_schedule * was_empty) over ({{ same_lane }})
            else lag(was_empty) over ({{ same_lane }})
        end as lapsed,
        {%- for name, extreme in [('dip', 'least'), ('peak', 'greatest')] if past.year %}
        {{ extreme }}(
            coalesce(scaled - latest, 0),
            {%- for steps in past.holidays %}
            coalesce(lag(scaled - latest, {{ steps }}) over ({{ same_lane }}), 0),
            {%- endfor %}
            0
        ) as {{ name }},
        {%- endfor %}
        case
            {%- if plan.normal_from is not none and plan.normal_from <= plan.clock.last %}
            when period < {{ plan.normal_from + 2 * past.cycle }} then null
            {%- endif %}
            when comparable_values < 4 or 3 * comparable_values < 2 * comparable_periods then null
            when abs(scaled - usual) < {{ drastic_change }} then null
            {#- A column that begins to be filled is no fault, and one that is gone is one however noisy it was. #}
            {%- if not watched.counts_nulls %}
            when abs(scaled - usual) < {{ spreads }} * ({{ second_highest }}
                - {{ second_lowest }}) then null
            when scaled + {{ drastic_change }} < {{ second_lowest }} then 'fall'
            {%- endif %}
            when scaled - {{ drastic_change }} > {{ second_highest }} then 'rise'
        end as drastic_move
    from with_usual
    {{- plan.evaluate_once }}
)
{%- endmacro %}


{% macro level_cte(plan, watched, same_lane, same_slot) -%}
    {%- set past, rows = plan.past, plan.past.rows %}
    {%- set over_recent = tieout.over_last(same_lane, past.recent * rows) %}
    {%- set over_memory = tieout.over_last(same_slot, past.memory * rows, 0) %}
    {%- set steps_of_memory = (past.memory + 2) * past.cycle // past.step -%}

-- The level is the median excess of late, which follows growth and seasons.
-- The jitter is how far the excess moves in a step. Averaging its root keeps one incident from weighing much.
with_level as (
    select
        *,
        case when has_level then {{ tieout.quantile('excesses_of_level') }} else 0 end as level,
        {{ tieout.quantile('excesses_of_week') }} as level_of_week,
        avg(sqrt(abs(excess - coalesce(excess_1, 0)))){{ over_recent }} as root_of_jitter,
        count(excess){{ over_recent }} as values_of_jitter,
        sum(was_due * (1 - was_empty)){{ over_recent }} as times_on_schedule,
        sum(lapsed){{ over_recent }} as lapses,
        {%- if not watched.by_value %}
        {{ tieout.last_values('scaled', same_lane, (past.recent + 2) * rows, 3 * rows) }} as recent_values,
        {%- endif %}
        {%- for name in ['dip', 'peak'] if past.year %}
        lag({{ name }})
            over (partition by {{ plan.series }}, lane, mod(step_number, {{ past.year }}) order by period)
            as old_{{ name }},
        {%- endfor %}
        max(abs(excess - coalesce(excess_2, 0)))
            {{- tieout.over_last(same_lane, steps_of_memory * rows) }} as largest_jump,
        max(case when drastic_move = 'fall' then usual end){{ over_memory }} as fell_from,
        min(case when drastic_move = 'rise' then usual end){{ over_memory }} as rose_from
    from with_excess
    {{- plan.evaluate_once }}
)
{%- endmacro %}


{% macro learned_cte(plan, watched) -%}
    {%- set drastic_change = tieout.drastic_change(watched) %}

    {#- With these weights, about one ordinary day in seventy falls outside the band. #}
    {%- set weight_of_jitter, weight_of_scatter = 3.1, 2.1 %}

    {#- The periods of one silence share their `last_seen`; any other period is alone in its partition. #}
    {%- set as_silence_began %}
            over (partition by {{ plan.series }}, lane, slot, last_seen, was_empty order by period
                rows between unbounded preceding and current row)
    {%- endset -%}

-- A series that jumped by a drastic change, and has not come back, is held where it was.
-- A silence is never learned: its periods keep what was known as it began.
-- A swing is how far the excess of one or two steps back lies off the level. A jitter from few values is less certain.
learned as (
    select
        {{ plan.series }}, period, sighted, last_seen, was_empty, row_count, measured,
        comparable_periods, is_young, latest, level,
        case
            when largest_jump < {{ drastic_change }} then null
            when abs(usual + level - fell_from) < {{ drastic_change }} then null
            when abs(usual + level - rose_from) < {{ drastic_change }} then null
            when usual + level < fell_from then fell_from
            when usual + level > rose_from then rose_from
        end as held_at,
        {%- if watched.kind == 'number' %}
        polarity, unit,
        case when polarity = 0 and usual = 0
            then {{ tieout.quantile('recent_values', 0.97, 'abs(item)', plan.past.recent * plan.past.rows) }}
            end as rare_size,
        {%- elif not watched.by_value %}
        {{ tieout.quantile('recent_values', 0.9) }} as recent_high,
        {%- endif %}
        {%- if watched.newcomer %}
        most_rows_before,
        usual_rows * comparable_values / nullif(comparable_periods, 0) as average_rows,
        {{ tieout.to_double('comparable_values') }} / nullif(comparable_periods, 0) as attendance,
        {%- endif %}
        {{ 'coalesce(old_dip, 0)' if plan.past.year else 0 }} as last_years_dip,
        {{ 'coalesce(old_peak, 0)' if plan.past.year else 0 }} as last_years_peak,
        coalesce(excess_1 - level, 0) as swing_1,
        coalesce(excess_2 - level, 0) as swing_2,
        {{ weight_of_scatter }} * case when has_level
            then {{ tieout.quantile('excesses_of_week', 0.5, 'abs(item - level_of_week)', 7 * plan.past.rows) }}
            else 0 end as scatter,
        {{ weight_of_jitter }} * first_value(
            coalesce(power(root_of_jitter, 2) * (1 + {{ tieout.to_double(2) }} / nullif(values_of_jitter, 0)), 0)
        ){{ as_silence_began }} as jitter,
        {%- for name in ['usual', 'usual_rows', 'comparable_values', 'was_due'] %}
        first_value({{ name }}){{ as_silence_began }} as {{ name }},
        {%- endfor %}
        -- Four times on schedule earn a first lapse, as a weekly load needs, and each further ten another.
        first_value(case when times_on_schedule > 0 and 10 * (lapses - 1) <= times_on_schedule - 4 then 1 else 0 end)
            {{- as_silence_began }} as was_regular
    from with_level
    where period >= {{ plan.clock.first }} or was_empty = 1
    {{- plan.evaluate_once }}
)
{%- endmacro %}


{# The test's `drastic_factor`, on the scale. #}
{% macro drastic_change(watched) -%}
    ln({{ watched.drastic_factor }})
{%- endmacro %}
