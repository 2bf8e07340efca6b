{% test fresh(model, date_column=none, max_age=none, group_by=none, as_of=none, timezone=none, column_timezone=none,
              closed_weekdays=none, closed_dates=none, retire_after=none, column_name=none) %}
{% if not execute %}{{ return(tieout.declare('fresh')) }}{% endif %}
{% do tieout.reject_unknown_arguments('fresh', kwargs) %}

{% set clock = tieout.clock(model, date_column or column_name, as_of, timezone, column_timezone, closed_weekdays,
                            closed_dates, retire_after) %}
{% set max_age = tieout.as_duration('max_age', max_age) %}
{% if clock.retire_after and clock.retire_after <= max_age %}
    {% do tieout.bad_argument('retire_after', 'longer than `max_age`, or no group could be stale', retire_after) %}
{% endif %}
{% set keys = tieout.as_keys('group_by', group_by) %}
{% set carried = tieout.carry_keys(keys) %}
{% set today = clock.now_wall // 86400 %}
{% set is_open = tieout.is_open_day(clock, 'day_number') %}

{# A long run writes rows after its start. Those count, and so does an hour of clock skew. #}
{% set horizon = 3600 + (modules.datetime.datetime.now(modules.pytz.utc).timestamp() | int if clock.is_live else clock.now_utc) %}
{% set is_not_future = tieout.is_up_to(clock, horizon) %}

with maxima as (
    {% if keys %}
    select {{ tieout.select_keys(keys) }} max(case when {{ is_not_future }} then {{ clock.column }} end) as moment
    from {{ clock.rows }}
    {{ tieout.group_by_first(keys | length) }}
    {% else %}
    {{ tieout.select_latest(clock.rows, clock.column, is_not_future) }}
    {% endif %}
),

{# Minus infinity has no age. #}
latest as (
    select {{ carried }} case when moment >= {{ tieout.end_of_time('moment', -1) }} then moment end as moment
    from maxima
),

{# A DATE ages in whole days: from the end of its day to the end of today. #}
silences as (
    select
        {{ carried }}
        {{ tieout.wall_seconds(clock, 'moment') }} as newest_wall,
        {{ tieout.time_type('moment') }} = 'date' as is_date,
        case {{ tieout.time_type('moment') }}
            when 'date' then {{ tieout.epoch_seconds('moment') }} + 86400
            else {{ tieout.utc_seconds(clock, 'moment') }}
        end as silent_from,
        case {{ tieout.time_type('moment') }} when 'date' then {{ (today + 1) * 86400 }} else {{ clock.now_utc }} end as silent_until
    from latest
    where moment is not null
),

overdue as (
    select *, cast(floor(newest_wall / 86400) as integer) as newest_day
    from silences
    where silent_until - silent_from > {{ max_age }}
        {% if clock.retire_after %}
        and not {{ tieout.is_retired('silent_from', '(select max(silent_from) from silences)',
                                     'silent_until - ' ~ clock.retire_after, clock.retire_after) }}
        {% endif %}
),

aged as (
    {% if is_open == 'true' %}
    select {{ carried }} newest_wall, silent_until - silent_from as age
    from overdue
    {% else %}
    select
        {{ carried }} newest_wall,
        sum(least(silent_until, {{ tieout.midnight(clock, 'day_number + 1') }}) - greatest(silent_from, {{ tieout.midnight(clock, 'day_number') }})) as age
    from ({{ tieout.for_each_integer('overdue', 'newest_day', today, 'day_number') }}) silent_days
    where {{ is_open }}
    group by {{ carried }} newest_wall
    {% endif %}
),

failures as (
    select 'stale' as problem, {{ carried }} {{ tieout.timestamp_at('newest_wall') }} as newest, {{ tieout.to_double('age') }} / 3600 as age_hours
    from aged
    where age > {{ max_age }}

    union all

    {% if keys %}
    select 'no_timestamps', {{ carried }} null, null from latest where moment is null
    union all
    select 'no_rows' {{ tieout.nulls(keys | length + 2) }} from (select count(*) as found from latest) counted where found = 0
    {% else %}
    select case when exists (select 1 from {{ clock.rows }}) then 'no_timestamps' else 'no_rows' end, null, null
    from latest
    where moment is null
    {% endif %}
)

{{ tieout.failing_rows('fresh', keys, clock) }}
{% endtest %}


{# When a day starts, on the scale of `silent_from`. #}
{% macro midnight(clock, day) -%}
    {%- set wall = tieout.period_wall_seconds(clock, day) -%}
    case when is_date then {{ wall }} else {{ tieout.wall_to_utc(wall, clock.zone) }} end
{%- endmacro %}
