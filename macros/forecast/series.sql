{#
  One scan of the model, ending in `series`: a row for each series and open period, from the series' first row on.
    actual       the measure
    scaled       the measure where ratios are differences; NULL if there is nothing to learn from
    polarity     1 or -1 for a series that is compared by ratio, and 0 by difference
    seen         the last period with rows, up to this one
#}
{% macro series_ctes(watched, clock, keys, history) %}
{% set series = tieout.carry_keys(keys) ~ 'measure' %}
{% set numbers, totals, windows = [], [], [] %}
{% for measure in watched.measures %}
    {% do numbers.append([loop.index]) %}
    {% do totals.append('true' if measure.is_total else 'false') %}
{% endfor %}
{% for first, last in history.ranges %}{% do windows.append('(' ~ tieout.near_periods(clock, first, last) ~ ')') %}{% endfor %}

{# The last three steps may be a fault, so they have no say in how a series is compared. #}
{% set known = 'case when period <= ' ~ (history.last - 3 * history.step) ~ ' and ' ~ tieout.is_finite('measured') ~ ' then measured end' %}

aggregated as (
    select
        {{ tieout.select_keys(keys) }}
        {{ tieout.period_of(clock, clock.column) }} as period,
        {%- for measure in watched.measures %}
        {{ tieout.to_double('(' ~ measure.aggregate ~ ')') }} as value_{{ loop.index }},
        {%- endfor %}
        {{ watched.row_count or 'count(*)' }} as row_count
    from {{ clock.rows }}
    where ({{ windows | join(' or ') }})
        {%- if clock.period in ['week', 'month'] %}
        and {{ tieout.is_open_day(clock, tieout.period_of(dict(clock, period='day'), clock.column)) }}
        {%- endif %}
    {{ tieout.group_by_first(keys | length + 1) }}
    {{ tieout.evaluate_once() }}
),

unpivoted as (
    select {{ series }}, period, {{ tieout.pick('measure', tieout.numbered('value', watched.measures)) }} as measured, row_count
    from aggregated
    cross join ({{ tieout.constant_rows(['measure'], numbers) }}) measure_numbers
    where {{ tieout.is_read(history) }} and {{ tieout.is_open(clock, 'period') }}
),

sightings as (
    select
        {{ series }}, period as seen, measured, row_count,
        lead(period, 1, {{ history.last + 1 }}) over (partition by {{ series }} order by period) as next_seen,
        min(period) over (partition by {{ series }}) as first_seen,
        max(period) over (partition by {{ series }}) as last_seen,
        {%- if watched.kind == 'number' %}
        case
            when min({{ known }}) over (partition by {{ series }}) > 0 then 1
            when max({{ known }}) over (partition by {{ series }}) < 0 then -1
            else 0
        end
        {%- else %} {{ 1 if watched.kind == 'count' else 0 }} {%- endif %} as polarity
    from unpivoted
    where measured {{ '> 0' if watched.kind == 'count' else 'is not null' }}
),

scaled_sightings as (
    select
        *,
        case
            when not {{ tieout.is_finite('measured') }} then null
            when polarity = 0 then measured
            when polarity * measured > 0 then polarity * ln(abs(measured))
        end as last_scaled
    from sightings
),

series as (
    select
        {{ series }}, period, seen, first_seen, last_seen, polarity, last_scaled,
        {{ history.slot }} as slot,
        {{ history.lane }} as lane,
        {{ tieout.pick('measure', totals) }} as is_total,
        case
            when period = seen then measured
            when {{ tieout.pick('measure', totals) }} and not {{ tieout.is_shadowed_hour(clock, 'period') }} then 0
        end as actual,
        case when period = seen then last_scaled end as scaled,
        case when period = seen then row_count end as row_count
    from ({{ tieout.for_each_integer('scaled_sightings', 'seen', 'next_seen - 1', 'period') }}) every_period
    where {{ tieout.is_read(history) }} and {{ tieout.is_open(clock, 'period') }}
        {%- if history.lanes %} and {{ history.lane }} in ({{ history.lanes | join(', ') }}) {%- endif %}
)
{%- endmacro %}
