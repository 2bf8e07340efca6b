{# The calendar in SQL. `value` is a date or timestamp of the same type as the clock's column; `period` is a whole number. #}

{# A filter on the bare column, so that partitions are pruned. It is padded for any zone: filter by period afterwards. #}
{% macro near_periods(clock, first=none, last=none) %}
    {{ return(clock.column ~ ' >= ' ~ tieout.window_edge(clock, first, -1)
              ~ ' and ' ~ clock.column ~ ' < ' ~ tieout.window_edge(clock, last if last is none else last + 1, 1)) }}
{% endmacro %}


{# Untyped, so that it takes the column's type. With no period it only keeps the infinities out. #}
{% macro window_edge(clock, period, direction) %}
    {% if period is none %}
        {{ return(tieout.end_of_time(clock.column, direction)) }}
    {% endif %}
    {% set day = tieout.first_day_of(clock, period) + (3 if direction > 0 else -2) %}
    {{ return("'" ~ tieout.datetime_at(day * 86400).date().isoformat() ~ "'") }}
{% endmacro %}


{% macro period_of(clock, value) %}
    {% if clock.period == 'hour' %}
        {{ return('cast(floor((' ~ tieout.utc_seconds(clock, value) ~ ' + ' ~ clock.hour_shift ~ ') / 3600) as integer)') }}
    {% endif %}
    {% set day = tieout.epoch_days(value) if tieout.is_all_utc(clock)
                 else 'cast(floor(' ~ tieout.wall_seconds(clock, value) ~ ' / 86400) as integer)' %}
    {% if clock.period == 'month' %}
        {% set local = tieout.period_start({'period': 'day'}, day) %}
        {{ return('cast((extract(year from ' ~ local ~ ') - 1970) * 12 + extract(month from ' ~ local ~ ') - 1 as integer)') }}
    {% endif %}
    {{ return('cast(floor((' ~ day ~ ' + 3) / ' ~ tieout.to_double(7) ~ ') as integer)' if clock.period == 'week' else day) }}
{% endmacro %}


{% macro is_all_utc(clock) %}
    {{ return(clock.zone == 'UTC' and clock.column_zone == 'UTC') }}
{% endmacro %}


{# A period as a failing row shows it: a zoneless timestamp for an hour, else a date. #}
{% macro period_start(clock, period) %}
    {% if clock.period == 'month' %}
        {{ return('cast(' ~ dbt.dateadd('month', period, "cast('1970-01-01' as date)") | trim ~ ' as date)') }}
    {% endif %}
    {% set start = tieout.timestamp_at(tieout.period_wall_seconds(clock, period)) %}
    {{ return(start if clock.period == 'hour' else 'cast(' ~ start ~ ' as date)') }}
{% endmacro %}


{# The start of an hour, day or week on the wall clock. #}
{% macro period_wall_seconds(clock, period) %}
    {% set period = 'cast(' ~ period ~ ' as bigint)' %}
    {% if clock.period == 'hour' %}
        {{ return(tieout.utc_to_wall('(' ~ period ~ ' * 3600 - ' ~ clock.hour_shift ~ ')', clock.zone)) }}
    {% endif %}
    {{ return('(' ~ period ~ (' * 604800 - 259200)' if clock.period == 'week' else ' * 86400)')) }}
{% endmacro %}


{# The text `true` where no period is closed. #}
{% macro is_open(clock, period) %}
    {% if clock.period == 'day' %}
        {{ return(tieout.is_open_day(clock, period)) }}
    {% elif clock.period == 'hour' %}
        {{ return(tieout.is_open_day(clock, 'cast(floor(' ~ tieout.period_wall_seconds(clock, period) ~ ' / 86400.0) as integer)')) }}
    {% endif %}
    {% set closed = [] %}
    {% for day in clock.closed_days %}
        {% set candidate = tieout.period_at(clock, {'wall': day * 86400}) %}
        {% do closed.append(candidate) if not tieout.period_is_open(clock, candidate) %}
    {% endfor %}
    {{ return('(' ~ period ~ ' not in (' ~ closed | unique | join(', ') ~ '))' if closed else 'true') }}
{% endmacro %}


{% macro is_open_day(clock, day) %}
    {% set conditions = [] %}
    {% if clock.closed_weekdays %}
        {# 1 January 1970 was a Thursday, and the whole weeks keep earlier days positive. #}
        {% do conditions.append('mod(' ~ day ~ ' + 3 + 7 * 110000, 7) not in (' ~ clock.closed_weekdays | join(', ') ~ ')') %}
    {% endif %}
    {% if clock.closed_days %}
        {% do conditions.append(day ~ ' not in (' ~ clock.closed_days | join(', ') ~ ')') %}
    {% endif %}
    {{ return('(' ~ conditions | join(' and ') ~ ')' if conditions else 'true') }}
{% endmacro %}


{#
  When the clocks go back, a zoneless local column writes two hours alike, and the warehouse reads
  both as one of them. True for the other one; the text `false` where this cannot happen.
#}
{% macro is_shadowed_hour(clock, period) %}
    {% if clock.period != 'hour' or clock.column_zone in [none, 'UTC'] %}
        {{ return('false') }}
    {% endif %}
    {% set start = '(cast(' ~ period ~ ' as bigint) * 3600 - ' ~ clock.hour_shift ~ ')' %}
    {% set read_back = tieout.wall_to_utc(tieout.utc_to_wall(start, clock.column_zone), clock.column_zone) %}
    {{ return('(' ~ tieout.is_zoneless(clock) ~ ' and ' ~ read_back ~ ' <> ' ~ start ~ ')') }}
{% endmacro %}


{# Equal only for rows of one period, and free of zone conversions, which are slow for each row. Every offset in use is whole quarter hours. #}
{% macro slice_of_period(clock) %}
    {% if tieout.is_all_utc(clock) and clock.period != 'hour' %}
        {{ return(tieout.epoch_days(clock.column)) }}
    {% endif %}
    {{ return('floor(' ~ tieout.epoch_seconds(clock.column) ~ ' / ' ~ (3600 if tieout.is_all_utc(clock) else 900) ~ ')') }}
{% endmacro %}


{#
  Whether a group last seen before `cutoff` is no longer expected. If the `newest` group is that old
  too, the whole source has stopped, which must not pass: then the `span` of silence ends with it.
#}
{% macro is_retired(last_seen, newest, cutoff, span) -%}
    ({{ last_seen }} < case when {{ newest }} >= {{ cutoff }} then {{ cutoff }} else {{ newest }} + 1 - {{ span }} end)
{%- endmacro %}
