{#
  The time arguments, settled. A period is a whole number, counted from 1970; see calendar.sql.
    rows, column, kind, ...   how the date is read; see reading.sql
    zone                      the zone in which days begin and end
    now_utc, now_wall         the clock, and `is_live` unless `as_of` set it
    period, seconds, months   the length of a period; see `as_period`
    hour_shift                the seconds by which the zone's hours start before those of UTC
    current, last             the unfinished period, and the last one to judge (open or not)
    first                     the first period to judge, or none without `lookback`
    closed_weekdays           0 is Monday
    closed_days               as days since 1970
    retire_after              seconds, or none
#}
{% macro clock(table, date_column, as_of, timezone, column_timezone, closed_weekdays, closed_dates, retire_after,
               period='day', delay=0, lookback=none, takes_minutes=false) %}
    {% set zone = tieout.as_zone(*tieout.argument_or_var('timezone', timezone)) or 'UTC' %}
    {% set column_zone = tieout.as_zone(*tieout.argument_or_var('column_timezone', column_timezone)) %}
    {% set as_of_name, as_of = tieout.argument_or_var('as_of', as_of) %}
    {% set started = run_started_at.timestamp() | int %}
    {% set now = tieout.as_moment(as_of_name, as_of, zone) if as_of else tieout.moment_at_utc(started, zone) %}
    {% set weekdays_name, weekdays = tieout.argument_or_var('closed_weekdays', closed_weekdays) %}
    {% set dates_name, dates = tieout.argument_or_var('closed_dates', closed_dates) %}
    {% set clock = {
        'zone': zone,
        'now_utc': now.utc,
        'now_wall': now.wall,
        'is_live': not as_of,
        'hour_shift': (now.wall - now.utc) % 3600,
        'closed_weekdays': [] if weekdays is none else tieout.as_weekdays(weekdays_name, weekdays),
        'closed_days': [] if dates is none else tieout.as_days(dates_name, dates),
        'retire_after': none if retire_after is none else tieout.as_duration('retire_after', retire_after)
    } %}
    {% do clock.update(tieout.as_period(period, takes_minutes)) %}

    {% set current = tieout.period_at(clock, now) %}
    {% set last = current - 1 - (tieout.as_integer('delay', delay, 0, 10000) if delay else 0) %}
    {% set first = none if lookback is none else tieout.count_back(clock, last, tieout.as_lookback(lookback)) %}
    {% do clock.update(current=current, last=last, first=first) %}

    {% set column = tieout.column(table, 'date_column', date_column or tieout.event_time()) %}
    {% do clock.update(tieout.date_reading(table, column, zone, column_zone)) %}
    {{ return(clock) }}
{% endmacro %}


{% macro event_time() %}
    {% set node = tieout.tested_node(model) %}
    {% set column = node and node.config.get('event_time') %}
    {% if not column %}
        {% set accepts = 'a date or timestamp column, unless the model has an `event_time` config' %}
        {% do tieout.bad_argument('date_column', accepts) %}
    {% endif %}
    {{ return(column) }}
{% endmacro %}


{# The real time, whatever `as_of` says, in seconds since 1970. #}
{% macro real_now() %}
    {{ return(modules.datetime.datetime.now(modules.pytz.utc).timestamp() | int) }}
{% endmacro %}
