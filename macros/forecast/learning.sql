{#
  What each period's past says about it, on the scale of `scaled`, ending in `learned`: the judged rows of `series`.
    usual        the median of the last eight comparable periods, and `latest` that of the last three
    excess       a period's own value less its `usual`
    level        the median excess of the last seven steps, and `scatter` their median distance from it
    miss         how far a period was from its forecast
#}
{% macro learning_ctes(watched, keys, history) %}
{% set series = tieout.carry_keys(keys) ~ 'measure' %}
{% set carried = series ~ ', lane, period, seen, first_seen, last_seen, polarity, is_total, actual, row_count' %}
{% set of_comparables = 'usual, latest, usual_scatter, comparables, comparable_values, comparable_rows, fewest_rows, is_often_empty' %}
{% set is_judged = 'period >= ' ~ history.first %}
{% set is_last_year = 'period between ' ~ (history.first - history.last_year[-1][0]) ~ ' and ' ~ history.ranges[1][1] if history.last_year else 'false' %}

{% set same_slot = 'over (partition by ' ~ series ~ ', lane, slot order by' %}
{% set last_eight = same_slot ~ ' turn range between ' ~ 8 * history.rows ~ ' preceding and 1 preceding)' %}
{% set last_three = same_slot ~ ' turn range between ' ~ history.latest[0] * history.rows ~ ' preceding and ' ~ history.latest[1] * history.rows ~ ' preceding)' %}
{% set in_order = 'over (partition by ' ~ series ~ ', lane order by period' %}
{% set last_seven = in_order ~ ' rows between ' ~ 7 * history.rows ~ ' preceding and 1 preceding)' %}

{# The last two steps are left out, so that a fault cannot widen its own band by its third. #}
{% set settled = in_order ~ ' rows between ' ~ history.misses * history.rows ~ ' preceding and ' ~ 3 * history.rows ~ ' preceding)' %}

{# Turns stop with the series' last row, so the silence of a source that stopped never becomes its history. #}
with_turns as (
    select *, count(case when period <= last_seen then 1 end) {{ same_slot }} period rows between unbounded preceding and 1 preceding) as turn
    from series
),

with_comparables as (
    select
        {{ carried }}, scaled, last_scaled,
        array_agg(scaled) {{ last_eight }} as last_eight,
        array_agg(scaled) {{ last_three }} as last_three,
        count(*) {{ last_eight }} as comparables,
        count(scaled) {{ last_eight }} as comparable_values,
        avg(row_count) {{ last_eight }} as comparable_rows,
        min(row_count) {{ last_eight }} as fewest_rows,
        {#- Empty periods of one silence share their `seen`. #}
        coalesce(min(nullif(seen, period)) {{ last_eight }} < max(nullif(seen, period)) {{ last_eight }}, false)
            and count(scaled) {{ last_eight }} < 0.9 * count(*) {{ last_eight }} as is_often_empty
    from with_turns
),

with_usual as (
    select
        *,
        case when comparables = 0 and period > last_seen then last_scaled else {{ tieout.quantile('last_eight') }} end as usual,
        case when {{ is_judged }} or {{ is_last_year }} then {{ tieout.quantile('last_three') }} end as latest
    from with_comparables
    where period >= {{ history.levels_from }} or {{ is_last_year }}
    {{ tieout.evaluate_once() }}
),

with_excess as (
    select
        {{ carried }}, usual, latest, comparables, comparable_values, comparable_rows, fewest_rows, is_often_empty,
        case when {{ is_judged }} then {{ tieout.quantile('last_eight', of='abs(item - usual)') }} end as usual_scatter,
        scaled - usual as excess,
        scaled - latest as surprise,
        case when period > seen and latest is not null then 1 else 0 end as was_empty
    from with_usual
    {{ tieout.evaluate_once() }}
),

with_last_week as (
    select
        {{ carried }}, {{ of_comparables }}, excess,
        array_agg(excess) {{ last_seven }} as last_seven,
        count(excess) {{ last_seven }} >= 5 as has_level,
        lag(excess) {{ in_order }}) as excess_1,
        lag(excess, 2) {{ in_order }}) as excess_2,
        {%- for name, pick, aggregate in [('last_year_low', 'least', 'min(surprise)'), ('last_year_high', 'greatest', 'max(surprise)'),
                                          ('last_year_empty', 'greatest', 'max(was_empty)')] %}
        {{ pick }}(0{% for far, near in history.last_year %},
            coalesce({{ aggregate }} {{ in_order }} range between {{ far }} preceding and {{ near }} preceding), 0)
            {%- else %}, 0{% endfor %}) as {{ name }}{{ ',' if not loop.last }}
        {%- endfor %}
    from with_excess
),

with_level as (
    select *, case when has_level then {{ tieout.quantile('last_seven') }} else 0 end as level
    from with_last_week
    where period >= {{ history.misses_from }}
    {{ tieout.evaluate_once() }}
),

with_misses as (
    {% set miss = 'excess - level - 0.7 * coalesce(excess_1 - level, 0)' %}
    select
        *,
        array_agg({{ miss }}) {{ settled }} as misses,
        count(excess) {{ settled }} >= 8 as has_misses,
        avg(row_count) {{ settled }} as usual_rows
    from with_level
),

learned as (
    select
        {{ carried }}, {{ of_comparables }}, level, usual_rows, last_year_low, last_year_high, last_year_empty,
        has_level and has_misses as is_settled,
        coalesce(excess_1 - level, 0) as lead_1,
        coalesce(excess_2 - level, 0) as lead_2,
        case when has_level then {{ tieout.quantile('last_seven', of='abs(item - level)') }} else 0 end as scatter,
        {{ tieout.large_miss(watched, '-item') }} as miss_below,
        {{ tieout.large_miss(watched, 'item') }} as miss_above
    from with_misses
    where {{ is_judged }}
    {{ tieout.evaluate_once() }}
)
{%- endmacro %}


{# A number that is usually exactly 0 has no everyday noise, so there the second largest miss counts. #}
{% macro large_miss(watched, of) -%}
    greatest(0, coalesce(
        {%- if watched.kind == 'number' %}case when polarity = 0 and usual = 0 then {{ tieout.quantile('misses', 0.97, of) }} end, {% endif -%}
        {{ tieout.quantile('misses', 0.85, of) }}, 0))
{%- endmacro %}
