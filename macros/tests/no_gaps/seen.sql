{#
  The one scan of the model. It ends in two CTEs of keys and `period`:
    seen_periods    those with rows; NULL for rows without a date or dated in the future
    known_periods   those from which a gap is counted
#}
{% macro seen_periods(clock, keys, window) -%}
{%- set dated_rows %}
    select
        {{- tieout.select_keys(keys) }}
        {%- if window.reads_every_row %}
        {%- set present = tieout.period_at(clock, tieout.moment_at_utc(tieout.real_now(), clock.zone)) %}
        {%- set through = none if window.ends_at_last_row else [present, clock.current] | max %}
        case when {{ tieout.near_periods(clock, none, through) }} then {{ clock.column }} end as moment
    from {{ clock.rows }}
        {%- else %}
        {{ clock.column }} as moment
    from {{ clock.rows }}
    where {{ tieout.near_periods(clock, window.read_from, window.read_through) }}
        {%- endif %}
{%- endset %}
{%- set slice = tieout.slice_of_period(clock) -%}

dated_rows as (
    {{- tieout.for_few_groups(dated_rows) }}
),

{%- if slice %}

-- Zone conversions are slow, so one row stands for each slice of time.
slices as (
    select
        {{- tieout.carry_keys(keys) }}
        min(moment) as moment
    from dated_rows
    group by {% for key in keys %}{{ key.alias }}, {% endfor %}{{ slice }}
),
{%- endif %}

seen_periods as (
    select
        {{- tieout.carry_keys(keys) }}
        {{ tieout.period_of(clock, 'moment') }} as period
    from {{ 'slices' if slice else 'dated_rows' }}
    {{ tieout.group_by_first(keys | length + 1) }}
),

known_periods as (
    {%- set is_known = 'period is not null' if window.ends_at_last_row else 'period <= ' ~ window.read_through %}
    {%- if tieout.is_shadowed_hour(clock, 'period') == 'false' %}
    select *
    from seen_periods
    where {{ is_known }}
    {%- else %}
    {%- set hour = 3600 // clock.seconds %}
    -- When the clocks go back, two hours are written alike, and a row counts for both.
    select
        {{- tieout.carry_keys(keys) }}
        period + shift as period
    from seen_periods
    cross join (select 0 as shift union all select -{{ hour }} union all select {{ hour }}) shifts
    where case when shift = 0 then {{ is_known }} else {{ tieout.is_shadowed_hour(clock, 'period + shift') }} end
    {%- endif %}

    {%- if window.has_start or (window.read_from is not none and not keys) %}

    union all

    -- A series that began before the window is expected all through it.
    select {{ 'null, ' * keys | length }}{{ window.first - 1 }}
    from (
        select 1 as one
        from {{ clock.rows }}
        where {{ tieout.shows_that_series_began(clock, window) }}
            {%- if keys %}
            and not exists (select 1 from seen_periods where period <= {{ window.last }})
            {%- endif %}
        limit 1
    ) earlier_row
    {%- endif %}
)
{%- endmacro %}


{# The condition for such a row: any with a date under a `start`, and else one before those that are read. #}
{% macro shows_that_series_began(clock, window) %}
    {% set first_read = tieout.first_day_of(clock, window.first) - tieout.zone_padding(clock) %}
    {% set until = tieout.day_literal(first_read, clock.kind) %}
    {% set since = tieout.day_literal(first_read - 31 * (clock.months or 1), clock.kind) %}
    {% set anywhere %}{{ clock.column }} {{ 'is not null' if window.has_start else '< ' ~ until }}{% endset %}
    {% set nearby %}{{ anywhere }} and {{ clock.column }} >= {{ since }}{% endset %}
    {{ return(nearby if tieout.finds_a_row(clock, nearby) else anywhere) }}
{% endmacro %}


{# SQL that is equal only within one period, or none where a row's period is cheap. Offsets are whole quarter hours. #}
{% macro slice_of_period(clock) -%}
    {%- set is_short = clock.period in ['hour', 'minute'] %}
    {%- set stored_in = 'UTC' if clock.kind == 'timestamptz' else clock.column_zone %}
    {%- if clock.kind != 'date' and stored_in != ('UTC' if is_short else clock.zone) -%}
        floor({{ tieout.epoch_seconds('moment', clock.kind) }} / {{ 60 if clock.period == 'minute' else 900 }})
    {%- endif %}
{%- endmacro %}
