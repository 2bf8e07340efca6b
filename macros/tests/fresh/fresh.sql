{% test fresh(model, date_column=none, max_age=none, group_by=none, as_of=none, timezone=none, column_timezone=none,
              closed_weekdays=none, closed_dates=none, retire_after=none, column_name=none) %}
{%- set about = tieout.about_fresh() %}
{%- if not execute %}{{ return(tieout.declare(about)) }}{% endif %}
{%- do tieout.reject_unknown_arguments(about, kwargs) %}

{%- set max_age = tieout.as_duration('max_age', max_age) %}
{%- set table = tieout.table(model) %}
{%- set keys = tieout.columns(table, 'group_by', group_by) %}
{%- set clock = tieout.clock(
    table, date_column or column_name, as_of, timezone, column_timezone, closed_weekdays, closed_dates, retire_after) %}
{%- if clock.retire_after and clock.retire_after <= max_age %}
    {%- do tieout.bad_argument('retire_after', 'longer than `max_age`, or no group could be stale', retire_after) %}
{%- endif %}

{%- set scan = tieout.fresh_scan(clock, keys, max_age) %}
{%- set has_closed_days = tieout.has_closed_days(clock) %}
{%- set is_adjusted = has_closed_days or clock.retire_after %}
{%- set age = 'open_seconds' if is_adjusted else 'silent_seconds' -%}

with latest as (
    select
        {{- tieout.select_keys(keys) }}
        {%- if clock.has_no_time %}
        count(case when not {{ clock.has_no_time }} then 1 end) = 0 as has_only_dates,
        {%- endif %}
        {%- if keys %}
        max(case when {{ scan.is_dated }} then {{ clock.column }} end) as newest
    from {{ clock.rows }}
            {%- if scan.is_bounded %}
    where {{ scan.is_dated }}
            {%- endif %}
    {{ tieout.group_by_first(keys | length) }}
        {%- else %}
        max({{ clock.column }}) as newest
    from {{ clock.rows }}
    where {{ scan.is_dated }}
        {%- endif %}
),

silences as (
    select
        *,
        {{ tieout.silent_seconds(clock) }} as silent_seconds
    from latest
),

{%- if has_closed_days %}

{{ tieout.closed_time(clock) }},
{%- endif %}

{%- if is_adjusted %}

aged as (
    select
        silences.*,
        {%- if clock.retire_after %}
        min(silent_seconds) over () as shortest_silence,
        {%- endif %}
        {%- if has_closed_days %}
        silent_seconds - coalesce({{ tieout.closed_seconds(clock) }}, 0) as open_seconds
    from silences
    left join closed_time on closed_time.day_number = {{ tieout.day_of(clock, 'newest') }}
        {%- else %}
        silent_seconds as open_seconds
    from silences
        {%- endif %}
),
{%- endif %}

failures as (
    select
        case
            when newest is not null then 'stale'
            {%- if keys %}
            else 'no_timestamps'
            {%- else %}
            when exists (
                select 1
                from {{ table.rows }}
                {%- if tieout.traits().bills_by_scan and not clock.unreadable %}
                where {{ scan.is_undated }}
                {%- endif %}
            ) then 'no_timestamps'
            else 'no_rows'
            {%- endif %}
        end as problem,
        {{- tieout.carry_keys(keys) }}
        {{ tieout.local_time(clock, 'newest') }} as newest,
        {{ age }} / 3600 as age_hours
    from {{ 'aged' if is_adjusted else 'silences' }}
    where newest is null or {{ age }} > {{ max_age }}
        {%- if clock.retire_after %}
        and not {{ tieout.is_retired('-silent_seconds', '-shortest_silence', -clock.retire_after, clock.retire_after) }}
        {%- endif %}
    {%- if keys %}

    union all

    select 'no_rows'{{ tieout.nulls(keys | length + 2) }}
    from (select count(*) as group_count from latest) counted
    where group_count = 0
    {%- endif %}
)

{{ tieout.failing_rows(about, keys, clock) }}
{% endtest %}


{% macro about_fresh() %}
    {{ return({
        'name': 'fresh',
        'arguments': [
            'max_age', 'date_column', 'group_by', 'as_of', 'timezone', 'column_timezone',
            'closed_weekdays', 'closed_dates', 'retire_after'
        ],
        'keys': 'group_by',
        'evidence': ['newest', 'age_hours'],
        'reveals': {'newest': 'date_column', 'age_hours': 'date_column'},
        'worst_first': 'age_hours desc',
        'unchecked': ['no_rows', 'no_timestamps', 'not_a_date', 'ambiguous_timezone'],
        'dimension': 'timeliness'
    }) }}
{% endmacro %}
