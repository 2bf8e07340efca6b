{#
  From `learned` to `reaches`: for each judged period a forecast, and how far its band reaches on either side.
  All but `expected` is on the scale of `scaled`. The constants were fitted on the series of docs/statistics.md.
#}
{% macro band_ctes(plan, watched) -%}
{{ tieout.widths_cte(plan, watched) }},

{{ tieout.forecasts_cte(plan, watched) }},

{{ tieout.reaches_cte(plan, watched) }}
{%- endmacro %}


{% macro widths_cte(plan, watched) -%}
    {%- set is_total = tieout.of_measure(watched, 'is_total', 'false') %}

    {#- Calm weeks understate the odd day, so a margin is added. A very steady series gets one in proportion. #}
    {%- set margin, most_per_noise = 0.08, 2.5 %}

    {#- Per unit of level; enough for growth of 4% a day. Each new comparable makes a young series' usual older. #}
    {%- set doubt, doubt_if_young = 0.15, 0.5 %}

    {#- Two swings that differ by less than this share of their sum are a run. #}
    {%- set run_likeness = 0.17 -%}

-- The width is how far an ordinary period may lie from its forecast.
-- A group is judged only if it is regular, or each order of an occasional buyer would be news.
widths as (
    select
        *,
        {{ is_total }} as is_total,
        sum(row_count) over (partition by {{ plan.whole }}, period) as period_rows,
        case
            when abs(swing_1 - swing_2) >= {{ run_likeness }} * abs(swing_1 + swing_2) then 0
            when abs(swing_1) < abs(swing_2) then swing_1
            else swing_2
        end as run,
        least(jitter + scatter + {{ margin }}, {{ most_per_noise }} * (jitter + scatter))
            * {{ plan.sensitivity.width }}
            -- An average of fewer rows than usual is less certain.
            * case when not {{ is_total }} and row_count < usual_rows then sqrt(usual_rows / row_count) else 1 end
            -- So is a level far from the usual value, as in fast growth.
            + least(abs(level), 1) * case when is_young then {{ doubt_if_young }} else {{ doubt }} end
            {%- if watched.kind == 'number' %}
            -- A number that is mostly 0 has no everyday noise, so the size of its rare values counts.
            + 2 * coalesce(rare_size, 0)
            {%- endif %} as width,
        case
            {%- if plan.groups or watched.by_value %}
            when was_regular = 0 and held_at is null then false
            {%- else %}
            when was_regular = 0 and was_empty = 0 and usual is null then false
            {%- endif %}
            when {{ is_total }} or was_empty = 1 then comparable_periods >= 4
            else comparable_values >= 4
        end as is_judged
    from learned
    where period >= {{ plan.clock.first }}
    {{- plan.evaluate_once }}
)
{%- endmacro %}


{% macro forecasts_cte(plan, watched) -%}
    {#- Most of the last step's swing off the level carries over to the next. That of a fault must not. #}
    {%- set carry_over, largest_swing = 0.85, 0.5 %}

    {#- A run of this many widths is a fault in the making, and narrows the band on its side. #}
    {%- set run_size, narrowing = 0.37, 0.5 -%}

-- A run is not followed, and its next step needs less to be reported.
-- The series share the test's false alarms by their rows: each gets one part in `shared_among`.
forecasts as (
    select
        *,
        case
            when usual is null then 0
            when held_at is not null then held_at
            when abs(run) > {{ run_size }} * width then usual + level
            else usual + level
                + {{ carry_over }} * greatest(-width, -{{ largest_swing }}, least(swing_1, width, {{ largest_swing }}))
        end as forecast,
        {%- if plan.normal_from is none %}
        coalesce(held_at, latest, usual + level, 0) as recovered,
        {%- else %}
        -- The latest comparables count again once most of them are from `normal_from` on.
        case
            when period between {{ plan.normal_from }} and {{ plan.normal_from + 2 * plan.past.cycle - 1 }}
                then coalesce(usual + level, 0)
            else coalesce(held_at, latest, usual + level, 0)
        end as recovered,
        {%- endif %}
        case when run < -{{ run_size }} * width then {{ narrowing }} * width else width end as width_below,
        case when run > {{ run_size }} * width then {{ narrowing }} * width else width end as width_above,
        {%- if plan.has_many %}
        case when not is_judged then 1 else least(
            count(case when is_judged then 1 end) over (partition by period),
            coalesce(sum(case when is_judged then usual_rows end) over (partition by period) / usual_rows, 1e9)
        ) end as shared_among,
        {%- endif %}
        case
            when measured is not null then measured
            {%- if watched.by_value %}
            when period_rows is null then null
            {%- endif %}
            {%- if plan.clock.period == 'hour' %}
            when {{ tieout.is_shadowed_hour(plan.clock, 'period') }} then null
            {%- endif %}
            when is_total then 0
        end as actual
    from widths
    {{- plan.evaluate_once }}
)
{%- endmacro %}


{% macro reaches_cte(plan, watched) -%}
    {#- Room beyond the latest comparables, in widths, so that a recovery is quiet. Most odd spells are dips. #}
    {%- set recovery_below, recovery_above = 0.15, 0.8 %}
    {%- set down_to_recovery %}forecast - recovered + {{ recovery_below }} * width_below{% endset %}
    {%- set up_to_recovery %}recovered - forecast + {{ recovery_above }} * width_above{% endset %}

    {#- A holiday is never quite the same twice. #}
    {%- set holiday_factor = 1.5 %}

    {#- Neither noise nor a holiday excuses a count that falls to a seventh. #}
    {%- set deepest_fall = 1.9 %}
    {%- set floor -%}
        greatest(forecast - coalesce(usual, 0), 0) + {{ deepest_fall }} * {{ plan.sensitivity.width }}
    {%- endset %}

    {#- Noise does not excuse a count that is 57% up, and this many widths above nine in ten recent ones. #}
    {%- set highest_rise, above_recent_high = 0.45, 0.32 %}
    {%- set ceiling -%}
                greatest(
                    {{ highest_rise }} * {{ plan.sensitivity.width }},
                    coalesce(held_at, recent_high, recovered) - forecast + {{ above_recent_high }} * width_above
                )
    {%- endset %}

    {%- set room_for_length = tieout.room_for_length(plan.clock) -%}

-- The band covers the width, a return to the latest comparables, and last year's holidays.
reaches as (
    select
        *,
        case when usual is null then 0 else {{ tieout.off_scale(watched, 'forecast') }} end as expected,
        greatest(
            {%- if watched.kind == 'count' %}
            least(width_below, {{ floor }}),
            {%- else %}
            width_below,
            {%- endif %}
            {{ down_to_recovery }},
            least(-{{ holiday_factor }} * last_years_dip, {{ deepest_fall }})
        ){{ room_for_length }} as reach_below,
        greatest(
            {%- if watched.kind == 'count' %}
            least(
                greatest(width_above, {{ up_to_recovery }}),
                {{ ceiling }}
            ),
            {%- else %}
            width_above,
            {{ up_to_recovery }},
            {%- endif %}
            least({{ holiday_factor }} * last_years_peak, {{ deepest_fall }})
        ){{ room_for_length }} as reach_above
    from forecasts
    {{- plan.evaluate_once }}
)
{%- endmacro %}


{# What the reach of a total gains in a period of another length than usual. #}
{% macro room_for_length(clock) -%}
    {%- set lengths = tieout.odd_lengths(clock) %}
    {%- if lengths %} + case
            when not is_total then 0
            {%- for period, length in lengths.items() %}
            when period = {{ period }} then abs(ln({{ length }})) + 0.05
            {%- endfor %}
            else 0
        end
    {%- elif clock.period == 'hour' and clock.local_zone not in [none, 'UTC'] %} + case
            -- The column writes two hours alike when the clocks go back.
            when {{ tieout.is_shadowed_hour(clock, '(period - 1)') }} then ln(2) + 0.05
            when {{ tieout.is_shadowed_hour(clock, '(period + 1)') }} then ln(2) + 0.05
            else 0
        end
    {%- endif %}
{%- endmacro %}
