{# (name, value) of an argument, or of the var that stands in for it. #}
{% macro argument_or_var(name, value) %}
    {{ return((name, value) if value is not none else ('tieout_' ~ name, tieout.setting('tieout_' ~ name, none))) }}
{% endmacro %}


{% macro as_zone(name, value) %}
    {% set wanted = (value if value is not none else '') | string | trim | replace(' ', '_') %}
    {% if not wanted %}
        {{ return(none) }}
    {% elif wanted | lower in ['utc', 'etc/utc', 'gmt', 'etc/gmt', 'z'] %}
        {{ return('UTC') }}
    {% endif %}
    {% set accepts = 'an IANA time zone such as America/Sao_Paulo' %}
    {{ return(tieout.find_zone(wanted) or tieout.bad_argument(name, accepts, value)) }}
{% endmacro %}


{# The zone's own spelling of a name in any case, or none. #}
{% macro find_zone(wanted) %}
    {% if not modules.pytz.all_timezones %}
        {# dbt's Rust engine has no list, and refuses an unknown name itself. #}
        {{ return(modules.pytz.timezone(wanted) | string) }}
    {% elif wanted in modules.pytz.all_timezones %}
        {{ return(wanted) }}
    {% endif %}
    {% for zone in modules.pytz.all_timezones if zone.lower() == wanted.lower() %}
        {{ return(zone) }}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}


{# An ISO date or timestamp, read in `zone` unless it has an offset, as a moment with `is_date` and `fraction`. #}
{% macro as_moment(name, value, zone='UTC') %}
    {% set date = '([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})' %}
    {% set time = '[T ]+([01]?[0-9]|2[0-3]):([0-5][0-9])(?::([0-5][0-9])([.][0-9]+)?)?' %}
    {% set offset = ' *(Z|UTC|([+-])([01][0-9]):?([0-5][0-9])?)' %}
    {% set parts = modules.re.match(date ~ '(?:' ~ time ~ '(?:' ~ offset ~ ')?)?$', value | string | trim | upper) %}
    {% set year, month, day, hour, minute, second = parts.groups()[:6] | map('int') | list if parts else [0] * 6 %}
    {% if not tieout.is_a_day(year, month, day) %}
        {% do tieout.bad_argument(name, 'an ISO date or timestamp such as 2024-03-11 or 2024-03-11 14:00', value) %}
    {% endif %}

    {% set seconds = tieout.day_number(year, month, day) * 86400 + hour * 3600 + minute * 60 + second %}
    {% set fraction, has_offset, sign, offset_hours, offset_minutes = parts.groups()[6:] %}
    {% set ahead = (offset_hours | int * 3600 + offset_minutes | int * 60) * (-1 if sign == '-' else 1) %}
    {% if has_offset %}
        {% set moment = tieout.moment_at_utc(seconds - ahead, zone) %}
    {% else %}
        {% set moment = tieout.moment_at_wall(seconds, zone) %}
    {% endif %}
    {{ return(dict(moment, is_date=parts.group(4) is none, fraction=fraction or '')) }}
{% endmacro %}


{% macro is_a_day(year, month, day) %}
    {% if 0 in [year, month, day] or month > 12 %}
        {{ return(false) }}
    {% endif %}
    {% set is_leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0) %}
    {{ return(day <= [31, 29 if is_leap else 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1]) }}
{% endmacro %}


{# Seconds, from `6 hours`, `90min` or dbt's own `{count: 6, period: hour}`. #}
{% macro as_duration(name, value) %}
    {% set text = value.get('count') ~ ' ' ~ value.get('period') if value is mapping else value | string %}
    {% set pattern = '([0-9]{1,7}(?:[.][0-9]+)?) *(minute|min|hour|hr|h|day|d|week|w)s?$' %}
    {% set parts = modules.re.match(pattern, text | trim | lower) %}
    {% set units = {'m': 60, 'h': 3600, 'd': 86400, 'w': 604800} %}
    {% set seconds = parts and (parts.group(1) | float * units[parts.group(2)[0]]) | round | int %}
    {% if not seconds or seconds > 36500 * 86400 %}
        {% set accepts = 'a length of time in minutes, hours or days (6 hours), above 0 and under 100 years' %}
        {% do tieout.bad_argument(name, accepts, value) %}
    {% endif %}
    {{ return(seconds) }}
{% endmacro %}


{# {period, seconds, months}: the word, and the length of a period shorter than a day or of a month and longer. #}
{% macro as_period(value, takes_minutes) %}
    {% set text = (value or 'day') | string | trim | lower %}
    {% set words = ['hour', 'day', 'week', 'month', 'quarter', 'year'] %}
    {% if text not in words %}
        {{ return(tieout.as_minutes(value, takes_minutes, words)) }}
    {% endif %}
    {{ return({
        'period': text,
        'seconds': 3600 if text == 'hour' else none,
        'months': {'month': 1, 'quarter': 3, 'year': 12}.get(text)
    }) }}
{% endmacro %}


{# A period that is none of the `words`. #}
{% macro as_minutes(value, takes_minutes, words) %}
    {% set parts = modules.re.match('([1-9][0-9]?)? *min(?:ute)?s?$', value | string | trim | lower) %}
    {% set minutes = takes_minutes and parts and (parts.group(1) or 1) | int %}
    {% if not minutes or 60 % minutes != 0 %}
        {% set more = ', or minutes that divide an hour (5 minutes)' if takes_minutes else '' %}
        {% do tieout.bad_argument('period', 'one of ' ~ words | join(', ') ~ more, value) %}
    {% endif %}
    {{ return({'period': 'minute', 'seconds': minutes * 60, 'months': none}) }}
{% endmacro %}


{# 0 is Monday. #}
{% macro as_weekdays(name, value) %}
    {% set names = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'] %}
    {% set weekdays = [] %}
    {% for item in tieout.as_items(value) %}
        {% set word = (item | string | trim | lower).rstrip('s') %}
        {% for weekday in names if word | length >= 3 and weekday.startswith(word) %}
            {% do weekdays.append(names.index(weekday)) %}
        {% else %}
            {% do tieout.bad_argument(name, 'a list of weekdays such as [saturday, sunday]', item) %}
        {% endfor %}
    {% endfor %}
    {% if weekdays | unique | list | length == 7 %}
        {% do tieout.bad_argument(name, 'a list that leaves a weekday open', value) %}
    {% endif %}
    {{ return(weekdays | unique | sort) }}
{% endmacro %}


{# As days since 1970. #}
{% macro as_days(name, value) %}
    {% set days = [] %}
    {% for item in tieout.as_items(value) %}
        {% do days.append(tieout.as_moment(name, item).wall // 86400) %}
    {% endfor %}
    {{ return(days | unique | sort) }}
{% endmacro %}


{% macro as_lookback(value) %}
    {{ return(tieout.as_integer('lookback', value, 1, 10000)) }}
{% endmacro %}
