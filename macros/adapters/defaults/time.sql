{# A `kind` is `date`, `timestamp` (without a zone) or `timestamptz`. No answer may depend on the connection's zone. #}

{# From ISO text, which has an offset if the kind has a zone. #}
{% macro time_literal(text, kind) %}{{ return(adapter.dispatch('time_literal', 'tieout')(text, kind)) }}{% endmacro %}
{% macro default__time_literal(text, kind) %}cast('{{ text }}' as {{ tieout.type_name(kind) }}){% endmacro %}


{# The same from a SQL value that has the shape of ISO. NULL for a day that no calendar has. #}
{% macro try_time(text, kind) %}{{ return(adapter.dispatch('try_time', 'tieout')(text, kind)) }}{% endmacro %}
{% macro default__try_time(text, kind) %}try_cast({{ text }} as {{ tieout.type_name(kind) }}){% endmacro %}


{% macro days_between(first_date, last_date) %}
    {{ return(adapter.dispatch('days_between', 'tieout')(first_date, last_date)) }}
{% endmacro %}
{% macro default__days_between(first_date, last_date) -%}
    {{ dbt.datediff(first_date, last_date, 'day') | trim }}
{%- endmacro %}


{# The date that lies a number of days after 1 January 1970. #}
{% macro date_at(days) %}{{ return(adapter.dispatch('date_at', 'tieout')(days)) }}{% endmacro %}
{% macro default__date_at(days) -%}
    cast({{ tieout.timestamp_at('cast(' ~ days ~ ' as bigint) * 86400') }} as date)
{%- endmacro %}


{# Seconds since 1970 as a float, with their fraction. A timestamp without a zone is read as UTC. #}
{% macro epoch_seconds(value, kind='timestamp') %}
    {{ return(adapter.dispatch('epoch_seconds', 'tieout')(value, kind)) }}
{% endmacro %}
{% macro default__epoch_seconds(value, kind) %}{% do tieout.not_implemented('epoch_seconds') %}{% endmacro %}


{# The timestamp without a zone that `epoch_seconds` reads as these whole seconds. #}
{% macro timestamp_at(seconds) %}{{ return(adapter.dispatch('timestamp_at', 'tieout')(seconds)) }}{% endmacro %}
{% macro default__timestamp_at(seconds) %}{% do tieout.not_implemented('timestamp_at') %}{% endmacro %}


{# A timestamp with a zone as one without: what the clocks of `zone` show then. #}
{% macro in_zone(value, zone) %}{{ return(adapter.dispatch('in_zone', 'tieout')(value, zone)) }}{% endmacro %}
{% macro default__in_zone(value, zone) %}{% do tieout.not_implemented('in_zone') %}{% endmacro %}


{# A timestamp without a zone, from the clocks of one zone to those of another. #}
{% macro convert_zone(value, from_zone, to_zone) %}
    {% if from_zone == to_zone %}{{ return(value) }}{% endif %}
    {{ return(adapter.dispatch('convert_zone', 'tieout')(value, from_zone, to_zone)) }}
{% endmacro %}
{% macro default__convert_zone(value, from_zone, to_zone) %}
    {% do tieout.not_implemented('convert_zone') %}
{% endmacro %}


{# A value of any type as text, in which a date is ISO and a timestamp with a zone has its offset. #}
{% macro iso_text(value) %}{{ return(adapter.dispatch('iso_text', 'tieout')(value)) }}{% endmacro %}
{% macro default__iso_text(value) %}{{ tieout.to_text(value) }}{% endmacro %}
