{#
  Periods as whole numbers counted from 1970, in Jinja; calendar_sql.sql does the same in SQL.
  Days, weeks and months follow the wall clock. Hours follow real time, so that a change of the
  clocks neither drops one nor merges two.
#}

{% macro period_at(clock, moment) %}
    {% if clock.period == 'hour' %}
        {{ return((moment.utc + clock.hour_shift) // 3600) }}
    {% elif clock.period == 'day' %}
        {{ return(moment.wall // 86400) }}
    {% elif clock.period == 'week' %}
        {{ return((moment.wall // 86400 + 3) // 7) }}
    {% endif %}
    {% set local = tieout.datetime_at(moment.wall) %}
    {{ return((local.year - 1970) * 12 + local.month - 1) }}
{% endmacro %}


{# The day, counted from 1970, on which a period starts. #}
{% macro first_day_of(clock, period) %}
    {% if clock.period == 'hour' %}
        {{ return(tieout.moment_at_utc(period * 3600 - clock.hour_shift, clock.zone).wall // 86400) }}
    {% elif clock.period == 'month' %}
        {{ return(tieout.day_number([1970 + period // 12, 2] | max, period % 12 + 1, 1)) }}
    {% endif %}
    {{ return(period * 7 - 3 if clock.period == 'week' else period) }}
{% endmacro %}


{# A week or month is closed only if all of its days are. #}
{% macro period_is_open(clock, period) %}
    {% set first_day = tieout.first_day_of(clock, period) %}
    {% set next_day = tieout.first_day_of(clock, period + 1) if clock.period in ['week', 'month'] else first_day + 1 %}
    {% for day in range(first_day, next_day) if (day + 3) % 7 not in clock.closed_weekdays and day not in clock.closed_days %}
        {{ return(true) }}
    {% endfor %}
    {{ return(false) }}
{% endmacro %}


{# The earliest of the `count` open periods that end with `last`. #}
{% macro count_back(clock, last, count) %}
    {% if not clock.closed_weekdays and not clock.closed_days %}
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
    {% set seconds = until * 3600 - clock.hour_shift if clock.period == 'hour' else tieout.first_day_of(clock, until) * 86400 %}
    {{ return(tieout.period_at(clock, {'utc': seconds - clock.retire_after, 'wall': seconds - clock.retire_after})) }}
{% endmacro %}
