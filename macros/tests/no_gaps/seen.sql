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
    select *
    from seen_periods
    where period {{ 'is not null' if window.ends_at_last_row else '<= ' ~ window.read_through }}

    {%- if tieout.is_shadowed_hour(clock, 'period') != 'false' %}
    {%- set hour = 3600 // clock.seconds %}

    union all

    -- When the clocks go back, two hours are written alike, and a row counts for both.
    select
        {{- tieout.carry_keys(keys) }}
        period + shift
    from seen_periods
    cross join (select -{{ hour }} as shift union all select {{ hour }}) shifts
    where {{ tieout.is_shadowed_hour(clock, 'period + shift') }}
    {%- endif %}

    {%- if window.has_start or (window.read_from is not none and not keys) %}

    union all

    -- A series that began before the window is expected all through it.
    select {{ 'null, ' * keys | length }}{{ window.first - 1 }}
    from (
        select 1 as one
        from {{ clock.rows }}
        {%- if window.has_start %}
        where {{ clock.column }} is not null
        {%- else %}
        {%- set first_read = tieout.first_day_of(clock, window.first) - tieout.zone_padding(clock) %}
        where {{ clock.column }} < {{ tieout.day_literal(first_read, clock.kind) }}
        {%- endif %}
            {%- if keys %}
            and not exists (select 1 from seen_periods where period <= {{ window.last }})
            {%- endif %}
        limit 1
    ) earlier_row
    {%- endif %}
)
{%- endmacro %}


{# SQL that is equal only within one period, or none where a row's period is cheap. Offsets are whole quarter hours. #}
{% macro slice_of_period(clock) -%}
    {%- set is_short = clock.period in ['hour', 'minute'] %}
    {%- set stored_in = 'UTC' if clock.kind == 'timestamptz' else clock.column_zone %}
    {%- if clock.kind != 'date' and stored_in != ('UTC' if is_short else clock.zone) -%}
        floor({{ tieout.epoch_seconds('moment', clock.kind) }} / {{ 60 if clock.period == 'minute' else 900 }})
    {%- endif %}
{%- endmacro %}
