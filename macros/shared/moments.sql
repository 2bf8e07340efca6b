{# Conversions between seconds since 1970 and the calendar, in Jinja. #}

{% macro day_number(year, month, day) %}
    {{ return(modules.datetime.date(year, month, day).toordinal() - 719163) }}
{% endmacro %}


{% macro datetime_at(seconds) %}
    {{ return(modules.datetime.datetime(1970, 1, 1) + modules.datetime.timedelta(seconds=seconds)) }}
{% endmacro %}


{% macro moment_at_utc(utc, zone) %}
    {% if zone == 'UTC' %}
        {{ return({'utc': utc, 'wall': utc}) }}
    {% endif %}
    {% set local = modules.pytz.utc.localize(tieout.datetime_at(utc)).astimezone(modules.pytz.timezone(zone)) %}
    {{ return({'utc': utc, 'wall': utc + local.utcoffset().total_seconds() | int}) }}
{% endmacro %}


{% macro moment_at_wall(wall, zone) %}
    {% if zone == 'UTC' %}
        {{ return({'utc': wall, 'wall': wall}) }}
    {% endif %}
    {% set local = modules.pytz.timezone(zone).localize(tieout.datetime_at(wall)) %}
    {{ return({'utc': wall - local.utcoffset().total_seconds() | int, 'wall': wall}) }}
{% endmacro %}
