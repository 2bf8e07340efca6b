{% macro as_zone(name, value) %}
    {% set wanted = (value if value is not none else '') | string | trim | replace(' ', '_') %}
    {% if not wanted %}
        {{ return(none) }}
    {% elif wanted | lower in ['utc', 'etc/utc', 'gmt', 'etc/gmt', 'z'] %}
        {{ return('UTC') }}
    {% elif not modules.pytz.all_timezones %}
        {# dbt's Rust engine has no list, and refuses an unknown name itself. #}
        {{ return(modules.pytz.timezone(wanted) | string) }}
    {% endif %}
    {% for zone in modules.pytz.all_timezones if zone.lower() == wanted.lower() %}
        {{ return(zone) }}
    {% endfor %}
    {% do tieout.bad_argument(name, 'an IANA time zone such as America/Sao_Paulo', value) %}
{% endmacro %}


{# An ISO date or timestamp, read in `zone` unless it has an offset, as {utc, wall, is_date}. #}
{% macro as_moment(name, value, zone='UTC') %}
    {% set parts = modules.re.match(
        '([12][0-9]{3})-([0-9]{1,2})-([0-9]{1,2})(?:[T ]+([0-9]{1,2}):([0-5][0-9])(?::([0-5][0-9])(?:[.][0-9]+)?)?'
        ~ ' *(Z|UTC|([+-])([01][0-9]):?([0-5][0-9])?)?)?$', value | string | trim | upper) %}
    {% set year, month, day, hour, minute, second = parts.groups()[:6] | map('int') | list if parts else [0] * 6 %}
    {% set is_leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0) %}
    {% if 0 in [month, day] or month > 12 or hour > 23 or day > [31, 29 if is_leap else 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] %}
        {% do tieout.bad_argument(name, 'an ISO date or timestamp such as 2024-03-11 or 2024-03-11 14:00', value) %}
    {% endif %}
    {% set seconds = tieout.day_number(year, month, day) * 86400 + hour * 3600 + minute * 60 + second %}
    {% if parts.group(7) %}
        {% set offset = (parts.group(9) | int * 3600 + parts.group(10) | int * 60) * (-1 if parts.group(8) == '-' else 1) %}
        {{ return(tieout.moment_at_utc(seconds - offset, zone)) }}
    {% endif %}
    {{ return(dict(tieout.moment_at_wall(seconds, zone), is_date=parts.group(4) is none)) }}
{% endmacro %}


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
