{#
  The time arguments, settled. Moments are seconds since 1970: `utc` ones count real time, and `wall`
  ones read the clock on the wall of `zone`. A period is a whole number; see calendar.sql.
    rows, column        where the date is read
    zone, column_zone   the latter is none while a zoneless timestamp would be ambiguous
    now_utc, now_wall   the clock
    current, last       the unfinished period, and the last one to judge (open or not)
    first               the first period to judge, or none without `lookback`
    closed_weekdays     0 is Monday
    closed_days         as days since 1970
    retire_after        seconds, or none
#}
{% macro clock(relation, date_column, as_of, timezone, column_timezone, closed_weekdays, closed_dates, retire_after,
               period='day', delay=0, lookback=none) %}
    {% set zone = tieout.as_zone(*tieout.argument_or_var('timezone', timezone)) or 'UTC' %}
    {% set column_zone = tieout.as_zone(*tieout.argument_or_var('column_timezone', column_timezone)) %}

    {% set as_of_name, as_of = tieout.argument_or_var('as_of', as_of) %}
    {% set now = tieout.as_moment(as_of_name, as_of or run_started_at.isoformat(), zone) %}

    {% set clock = {
        'rows': tieout.rows_of(relation),
        'column': tieout.as_column('date_column', date_column or tieout.event_time()).sql,
        'zone': zone,
        'column_zone': column_zone or ('UTC' if zone == 'UTC' else none),
        'now_utc': now.utc,
        'now_wall': now.wall,
        'is_live': not as_of,
        'period': tieout.as_word('period', period or 'day', ['hour', 'day', 'week', 'month']),
        'hour_shift': (now.wall - now.utc) % 3600,
        'closed_weekdays': tieout.as_weekdays(*tieout.argument_or_var('closed_weekdays', closed_weekdays)),
        'closed_days': tieout.as_days(*tieout.argument_or_var('closed_dates', closed_dates)),
        'retire_after': tieout.as_duration('retire_after', retire_after) if retire_after is not none else none
    } %}
    {% set current = tieout.period_at(clock, now) %}
    {% set last = current - 1 - (tieout.as_integer('delay', delay, 0, 10000) if delay else 0) %}
    {% do clock.update({'current': current, 'last': last, 'first': none}) %}
    {% if lookback is not none %}
        {% do clock.update({'first': tieout.count_back(clock, last, tieout.as_lookback(lookback))}) %}
    {% endif %}
    {{ return(clock) }}
{% endmacro %}


{# (name, value) of an argument, or of the var that stands in for it. #}
{% macro argument_or_var(name, value) %}
    {{ return((name, value) if value is not none else ('tieout_' ~ name, var('tieout_' ~ name, none))) }}
{% endmacro %}


{% macro event_time() %}
    {% set node = tieout.tested_node(model) %}
    {% set column = node and node.config.get('event_time') %}
    {% if not column %}
        {% do tieout.bad_argument('date_column', 'a date or timestamp column, unless the model has an `event_time` config') %}
    {% endif %}
    {{ return(column) }}
{% endmacro %}
