{# Conversions between seconds since 1970 and the calendar, in Jinja. #}

{% macro day_number(year, month, day) %}
    {{ return((modules.datetime.date(year, month, day) - modules.datetime.date(1970, 1, 1)).days) }}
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


{# A time that the clocks repeat is read as the later one, and one that they skip with the offset from before. #}
{% macro moment_at_wall(wall, zone) %}
    {% if zone == 'UTC' %}
        {{ return({'utc': wall, 'wall': wall}) }}
    {% endif %}
    {% set after = tieout.moment_at_utc(wall + 86400, zone) %}
    {% set guess = tieout.moment_at_utc(wall - after.wall + after.utc, zone) %}
    {{ return({'utc': wall - guess.wall + guess.utc, 'wall': wall}) }}
{% endmacro %}
