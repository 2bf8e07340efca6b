{# Reads a date, zoneless or zoned `value` as seconds since 1970, whatever the connection's time zone. #}

{% macro wall_seconds(clock, value) %}
    {% set stored = tieout.epoch_seconds(value) %}
    {% set column_zone = clock.column_zone or clock.zone %}
    {{ return(tieout.by_time_type(value,
        date=stored,
        zoneless=stored if column_zone == clock.zone else tieout.utc_to_wall(tieout.wall_to_utc(stored, column_zone), clock.zone),
        zoned=tieout.utc_to_wall(stored, clock.zone))) }}
{% endmacro %}


{% macro utc_seconds(clock, value) %}
    {% set stored = tieout.epoch_seconds(value) %}
    {{ return(tieout.by_time_type(value,
        date=tieout.wall_to_utc(stored, clock.zone),
        zoneless=tieout.wall_to_utc(stored, clock.column_zone or clock.zone),
        zoned=stored)) }}
{% endmacro %}


{# Branches in SQL, because asking for the type would cost a query and fail on an ephemeral model. #}
{% macro by_time_type(value, date, zoneless, zoned) %}
    {% if date == zoneless and zoneless == zoned %}
        {{ return(date) }}
    {% endif %}
    {{ return('case ' ~ tieout.time_type(value) ~ " when 'date' then " ~ date
              ~ " when 'zoneless' then " ~ zoneless ~ ' else ' ~ zoned ~ ' end') }}
{% endmacro %}


{# Reads no rows. #}
{% macro is_zoneless(clock) %}
    {{ return('(select ' ~ tieout.time_type('nothing') ~ " = 'zoneless' from (select min(" ~ clock.column ~ ') as nothing from '
              ~ clock.rows ~ ' where false) typed)') }}
{% endmacro %}


{% macro utc_to_wall(seconds, zone) %}
    {{ return(seconds if zone == 'UTC' else tieout.add_zone_offset(seconds, zone)) }}
{% endmacro %}


{% macro wall_to_utc(seconds, zone) %}
    {{ return(seconds if zone == 'UTC' else tieout.remove_zone_offset(seconds, zone)) }}
{% endmacro %}


{# Compares a date or timestamp column with the constant for its type: ISO text for `date` and `zoneless`, seconds for `utc`. #}
{% macro compare_time(column, operator, date, zoneless, utc) %}
    {% set local = tieout.as_time_type(column, 'zoneless') ~ ' ' ~ operator %}
    {{ return(tieout.by_time_type(column,
        date=local ~ " '" ~ date ~ "'",
        zoneless=local ~ " '" ~ zoneless ~ "'",
        zoned=tieout.as_time_type(column, 'zoned') ~ ' ' ~ operator ~ " '" ~ tieout.datetime_at(utc).isoformat(' ') ~ "+00:00'")) }}
{% endmacro %}


{# Whether the clock's column is at or before a moment, as a comparison of the bare column with a constant. #}
{% macro is_up_to(clock, utc) %}
    {% set day = tieout.datetime_at(tieout.moment_at_utc(utc, clock.zone).wall).date() %}
    {% set local = tieout.datetime_at(tieout.moment_at_utc(utc, clock.column_zone or clock.zone).wall) %}
    {{ return(tieout.compare_time(clock.column, '<=', day.isoformat(), local.isoformat(' '), utc)) }}
{% endmacro %}
