{# The one scan of the model, ending in `measurements`: a row for each series and period that has rows. #}
{% macro measured_ctes(plan, watched) -%}
aggregated as (
    select
        {{- tieout.select_keys(plan.groups) }}
        {{ tieout.period_of(plan.clock, plan.clock.column) }} as period,
        {%- for measure in watched.measures %}
        {{ tieout.to_double(measure.aggregate) }} as measure_{{ loop.index }},
        {%- endfor %}
        {{ tieout.to_double(watched.row_count or 'count(*)') }} as row_count
    from {{ tieout.scanned(plan, watched.measures | map(attribute='aggregate') | list) }}
    {{ tieout.rows_of_past(plan) }}
    {{ tieout.group_by_first(plan.groups | length + 1) }}
    {{- plan.evaluate_once }}
),

measurements as (
    select
        {{- tieout.carry_keys(plan.groups) }}
        measure,
        period,
        row_count,
        {{ tieout.pick('measure', tieout.numbered('measure', watched.measures)) }} as measured
    from aggregated
    cross join {{ tieout.numbers_of(watched.measures, 'measure') }}
    where row_count > 0
        and {{ tieout.is_read(plan) }}
)
{%- endmacro %}


{# A table with one column, which counts the `items` from 1. #}
{% macro numbers_of(items, name) -%}
    (
        {{ tieout.constant_rows([name], range(1, items | length + 1) | batch(1) | list) | indent(4) }}
    ) numbers
{%- endmacro %}


{# A property of the row's measure, in SQL. #}
{% macro of_measure(watched, property, otherwise) %}
    {% set values = [] %}
    {% for measure in watched.measures %}
        {% do values.append(measure.get(property) or otherwise) %}
    {% endfor %}
    {{ return(tieout.pick('measure', values)) }}
{% endmacro %}


{# From `measurements` to `series`, which adds the empty periods from each series' first row on. #}
{% macro series_ctes(plan, watched) -%}
    {%- set clock, past = plan.clock, plan.past %}
    {%- set has_value = 'measured > 0' if watched.kind == 'count' else 'measured is not null' %}
    {%- set in_order = 'partition by ' ~ plan.series ~ ' order by period' %}
    {%- set day = tieout.day_of_period(clock, 'period') if clock.period == 'hour' else 'period' %}
    {%- set hour = 'extract(hour from ' ~ tieout.period_start(clock, 'period') ~ ')' if past.has_lanes else none -%}

-- The periods with rows. `last_seen` is the last one so far that had a value.
sightings as (
    select
        {{ plan.series }},
        measured,
        row_count,
        period as sighted,
        coalesce(lead(period) over ({{ in_order }}), {{ clock.last + 1 }}) as next_sighted,
        {%- if watched.kind == 'number' %}
        {#- The last three steps may be a fault, so they have no say in how a series is compared. #}
        {%- set settled = clock.last - 3 * past.step %}
        {%- set known -%}
            case when period <= {{ settled }} and {{ tieout.is_finite('measured') }} then measured end
        {%- endset %}
        case
            when min({{ known }})
                over (partition by {{ plan.series }}) > 0 then 1
            when max({{ known }})
                over (partition by {{ plan.series }}) < 0 then -1
            else 0
        end as polarity,
        coalesce(nullif(avg(abs({{ known }}))
            over (partition by {{ plan.series }}), 0), 1) as unit,
        {%- endif %}
        {%- if watched.newcomer %}
        max(row_count)
            over ({{ in_order }} rows between unbounded preceding and 1 preceding) as most_rows_before,
        {%- endif %}
        max(case when {{ has_value }} then period end)
            over ({{ in_order }} rows between unbounded preceding and current row) as last_seen
    from measurements
),

-- A row for every open period. Periods of one lane and slot are comparable.
series as (
    select
        {{ plan.series }},
        period,
        sighted,
        last_seen,
        {{ day }} as step_number,
        {{ hour or 0 }} as lane,
        {{ tieout.slot_of(day, past.seasonality) }} as slot,
        {%- if watched.kind == 'number' %}
        polarity,
        unit,
        {%- endif %}
        {%- if watched.newcomer %}
        most_rows_before,
        {%- endif %}
        case when period = last_seen then 0 else 1 end as was_empty,
        case when period = sighted then row_count end as row_count,
        case when period = sighted then measured end as measured,
        case when period = last_seen then {{ tieout.on_scale(watched) }} end as scaled
    from (
        {{ tieout.for_each_integer('sightings', 'sighted', 'next_sighted - 1', 'period') | indent(4) }}
    ) every_period
    where {{ tieout.is_read(plan) }}
    {%- if past.has_lanes and clock.last - clock.first < 23 %}
        and {{ hour }} in (
            {%- for period in range(clock.first, clock.last + 1) -%}
            {{ tieout.moment_at_utc(period * 3600 - clock.hour_shift, clock.zone).wall // 3600 % 24 }}
            {{- ', ' if not loop.last }}
            {%- endfor -%}
        )
    {%- endif %}
)
{%- endmacro %}


{#
  The forecast works on a scale where 0.1 is a change of about a tenth, whatever the measure's size:
    count     its logarithm
    percent   the logarithm of its odds, with a `cushion` of points that keeps 0% and 100% finite
    number    its logarithm while the series keeps one sign (its `polarity`), and else multiples of its average size
#}
{% macro on_scale(watched) -%}
    {%- if watched.kind == 'count' -%}
        ln(measured)
    {%- elif watched.kind == 'percent' -%}
        ln((measured + {{ watched.cushion }}) / ({{ 100 + watched.cushion }} - measured))
    {%- else -%}
        case
            when not {{ tieout.is_finite('measured') }} then null
            when polarity = 0 then measured / unit
            when polarity * measured > 0 then polarity * ln(abs(measured))
        end
    {%- endif %}
{%- endmacro %}


{# Back to the measure's own units. Warehouses raise an error where `exp` leaves the floats. #}
{% macro off_scale(watched, scaled) -%}
    {%- if watched.kind == 'count' -%}
        exp(greatest(-600, least({{ scaled }}, 600)))
    {%- elif watched.kind == 'percent' -%}
        {{ 100 + watched.cushion }} - {{ 100 + 2 * watched.cushion }}
                / (1 + exp(greatest(-600, least({{ scaled }}, 600))))
    {%- else -%}
        case
                when polarity = 0 then unit * ({{ scaled }})
                else polarity * exp(polarity * greatest(-600, least({{ scaled }}, 600)))
            end
    {%- endif %}
{%- endmacro %}
