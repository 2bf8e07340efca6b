{#
  Periods as whole numbers counted from 1970, in Jinja; calendar_sql.sql does the same in SQL.
  Days and longer periods follow the wall clock. Hours and minutes follow real time, so that a change of the
  clocks neither drops one nor merges two. 1 January 1970 was a Thursday, 3 days after a Monday.
#}

{% macro period_at(clock, moment) %}
    {% if clock.period in ['hour', 'minute'] %}
        {{ return((moment.utc + clock.hour_shift) // clock.seconds) }}
    {% elif clock.period == 'day' %}
        {{ return(moment.wall // 86400) }}
    {% elif clock.period == 'week' %}
        {{ return((moment.wall // 86400 + 3) // 7) }}
    {% endif %}
    {% set local = tieout.datetime_at(moment.wall) %}
    {{ return(((local.year - 1970) * 12 + local.month - 1) // clock.months) }}
{% endmacro %}


{# The day, counted from 1970, on which a period starts. #}
{% macro first_day_of(clock, period) %}
    {% if clock.period in ['hour', 'minute'] %}
        {{ return(tieout.moment_at_utc(period * clock.seconds - clock.hour_shift, clock.zone).wall // 86400) }}
    {% elif clock.period == 'day' %}
        {{ return(period) }}
    {% elif clock.period == 'week' %}
        {{ return(period * 7 - 3) }}
    {% endif %}
    {% set month = period * clock.months %}
    {% set year = [2, 1970 + month // 12, 9999] | sort %}
    {{ return(tieout.day_number(year[1], month % 12 + 1, 1)) }}
{% endmacro %}


{% macro has_closed_days(clock) %}
    {{ return(clock.closed_weekdays | length + clock.closed_days | length > 0) }}
{% endmacro %}


{# A period of several days is closed only if all of them are. #}
{% macro period_is_open(clock, period) %}
    {% set first_day = tieout.first_day_of(clock, period) %}
    {% set is_short = clock.period in ['day', 'hour', 'minute'] %}
    {% set next_day = first_day + 1 if is_short else tieout.first_day_of(clock, period + 1) %}
    {% for day in range(first_day, next_day) %}
        {% if (day + 3) % 7 not in clock.closed_weekdays and day not in clock.closed_days %}
            {{ return(true) }}
        {% endif %}
    {% endfor %}
    {{ return(false) }}
{% endmacro %}


{# The earliest of the `count` open periods that end with `last`. #}
{% macro count_back(clock, last, count) %}
    {% if not tieout.has_closed_days(clock) %}
        {{ return(last - count + 1) }}
    {% endif %}
    {% set found = namespace(count=0) %}
    {# Not a filter on the loop, which dbt's Rust engine would run on every period first. #}
    {% for period in range(last, last - 100000, -1) %}
        {% set found.count = found.count + (1 if tieout.period_is_open(clock, period) else 0) %}
        {% if found.count == count %}
            {{ return(period) }}
        {% endif %}
    {% endfor %}
    {% do tieout.bad_argument('lookback', 'a number of open periods that fits in 100,000 periods', count) %}
{% endmacro %}


{# A group whose last row lies before this period has been silent for `retire_after` when `until` starts. #}
{% macro retired_before(clock, until) %}
    {% if clock.period in ['hour', 'minute'] %}
        {% set start = until * clock.seconds - clock.hour_shift %}
    {% else %}
        {% set start = tieout.first_day_of(clock, until) * 86400 %}
    {% endif %}
    {{ return(tieout.period_at(clock, {'utc': start - clock.retire_after, 'wall': start - clock.retire_after})) }}
{% endmacro %}
