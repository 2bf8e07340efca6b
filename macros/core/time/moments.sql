{# A moment is {utc, wall}, in seconds since 1970. `utc` counts real time, and `wall` reads the clocks of a zone. #}

{% macro day_number(year, month, day) %}
    {{ return((modules.datetime.date(year, month, day) - modules.datetime.date(1970, 1, 1)).days) }}
{% endmacro %}


{# Held within the years 1 to 9999, which are all that Python has. #}
{% macro datetime_at(seconds) %}
    {% set first, last = -62135596800, 253402300799 %}
    {% set held = [first, seconds, last] | sort %}
    {{ return(modules.datetime.datetime(1970, 1, 1) + modules.datetime.timedelta(seconds=held[1])) }}
{% endmacro %}


{# How many seconds the clocks of a zone are ahead of UTC. At the ends of the calendar, a conversion would leave it. #}
{% macro zone_offset(utc, zone) %}
    {% set year_2, year_9998 = -62104060800, 253339228800 %}
    {% set held = [year_2, utc, year_9998] | sort %}
    {% set local = modules.pytz.utc.localize(tieout.datetime_at(held[1])).astimezone(modules.pytz.timezone(zone)) %}
    {{ return(local.utcoffset().total_seconds() | int) }}
{% endmacro %}


{% macro moment_at_utc(utc, zone) %}
    {{ return({'utc': utc, 'wall': utc if zone == 'UTC' else utc + tieout.zone_offset(utc, zone)}) }}
{% endmacro %}


{# A time that the clocks repeat is read as the later one, and one that they skip with the offset from before. #}
{% macro moment_at_wall(wall, zone) %}
    {% if zone == 'UTC' %}
        {{ return({'utc': wall, 'wall': wall}) }}
    {% endif %}
    {% set guess = wall - tieout.zone_offset(wall + 86400, zone) %}
    {{ return({'utc': wall - tieout.zone_offset(guess, zone), 'wall': wall}) }}
{% endmacro %}


{# A moment as a SQL constant for a column of this kind. #}
{% macro moment_literal(moment, kind) %}
    {% set local = tieout.datetime_at(moment.wall).isoformat(' ') ~ (moment.fraction or '') %}
    {% if kind != 'timestamptz' %}
        {{ return(tieout.time_literal(local[:10] if kind == 'date' else local, kind)) }}
    {% endif %}
    {% set minutes = (moment.wall - moment.utc) | abs // 60 %}
    {% set offset = '%s%02d:%02d' | format('-' if moment.wall < moment.utc else '+', minutes // 60, minutes % 60) %}
    {{ return(tieout.time_literal(local ~ offset, kind)) }}
{% endmacro %}


{# The start of a day, counted from 1970, as a SQL constant. #}
{% macro day_literal(day, kind='date') %}
    {{ return(tieout.moment_literal({'utc': day * 86400, 'wall': day * 86400}, kind)) }}
{% endmacro %}
