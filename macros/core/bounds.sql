{# SQL that is true for a value beyond a bound, which is a number, a date or a word. #}
{% macro breaks_bound(name, column, operator, bound) -%}
    {%- set number, text = tieout.plain_number(bound), bound | string | trim %}
    {%- set kind = column.type.kind %}
    {%- set is_date = modules.re.match('[0-9]{4}-[0-9]+-', text) %}
    {%- set is_word = bound is string and modules.re.match('[^\\W\\d]|[0-9]{2}:[0-9]{2}', text) %}

    {%- if number is not none and (tieout.is_number(column.type) or kind == 'unknown') -%}
        {{ tieout.compare_to_number(column, operator, number) }}
        {#- NaN breaks every bound, but where it sorts highest it would pass a lower one. #}
        {%- if kind == 'unknown' %} or lower({{ tieout.to_text(column.sql) }}) = 'nan'
        {%- elif kind == 'float' %} or {{ tieout.is_nan(column.sql) }}
        {%- elif kind == 'decimal' and tieout.traits().decimals_hold_nan %} or {{ column.sql }} = 'NaN'
        {%- endif %}
    {%- elif is_date -%}
        {{ tieout.compare_to_time(name, column, operator, bound) }}
    {%- elif is_word and kind in ['text', 'other', 'unknown'] -%}
        {{ column.sql }} {{ operator }} {{ tieout.text_literal(bound) }}
    {%- elif number is not none or is_word -%}
        {%- do tieout.refuse_value(name, column, bound) %}
    {%- else -%}
        {%- set accepts = 'a number with a point for decimals (0.5), an ISO date (2024-03-11) or a word' %}
        {%- do tieout.bad_argument(name, accepts, bound) %}
    {%- endif %}
{%- endmacro %}


{% macro refuse_value(name, column, value) %}
    {% set cast = 'cast(' ~ column.text ~ ' as ...)' %}
    {% set accepts = 'of the type of its column, ' ~ column.type.spelling ~ ' (or give the rule to `' ~ cast ~ '`)' %}
    {% do tieout.bad_argument(name, accepts, value) %}
{% endmacro %}


{# Against a 32-bit float the number takes that type, because its 0.1 is not the decimal 0.1. #}
{% macro compare_to_number(column, operator, number) -%}
    {%- if '.' not in number or column.type.base == 'double' -%}
        {{ column.sql }} {{ operator }} {{ number }}
    {%- elif column.type.kind in ['float', 'unknown'] -%}
        {%- set as_written = column.sql ~ ' ' ~ operator ~ ' ' ~ number %}
        {%- set in_its_type = column.sql ~ ' ' ~ operator ~ ' ' ~ tieout.short_float(column, number) -%}
        {{ tieout.by_float_bits(column.sql, column.type, {0: as_written, 32: in_its_type, 64: as_written}) }}
    {%- else -%}
        {{ tieout.compare_exactly(column.sql, operator, tieout.decimal_literal(number)) }}
    {%- endif %}
{%- endmacro %}


{% macro short_float(column, number) -%}
    {%- if column.type.kind == 'unknown' -%}
        {{ tieout.typed_like(column.sql, number) }}
    {%- else -%}
        cast({{ number }} as {{ tieout.type_name('real') }})
    {%- endif %}
{%- endmacro %}


{# Where dates are held as text or integers, a value that is no date breaks a bound, and equals no date. #}
{% macro compare_to_time(name, column, operator, value) -%}
    {%- set zone = tieout.as_zone('tieout_timezone', tieout.setting('tieout_timezone', none)) or 'UTC' %}
    {%- set moment = tieout.as_moment(name, value, zone) %}
    {%- set time = tieout.as_time(column, zone, zone) or tieout.refuse_value(name, column, value) %}
    {%- set moment = dict(moment, wall=moment.utc) if time.text else moment %}
    {%- set kind = 'timestamp' if time.kind == 'date' and not moment.is_date else time.kind %}
    {%- set comparison = time.sql ~ ' ' ~ operator ~ ' ' ~ tieout.moment_literal(moment, kind) %}
    {%- if tieout.is_time(column.type) -%}
        {{ comparison }}
    {%- else -%}
        {%- set for_no_date = 'false' if operator == '=' else 'true' -%}
        case when {{ column.sql }} is not null then coalesce({{ comparison }}, {{ for_no_date }}) end
    {%- endif %}
{%- endmacro %}


{# The condition that a column is NaN, or none if its type has no such value. #}
{% macro holds_nan(column) %}
    {% if column.type.kind == 'float' %}
        {{ return(tieout.is_nan(column.sql)) }}
    {% elif column.type.kind == 'unknown' or (column.type.kind == 'decimal' and tieout.traits().decimals_hold_nan) %}
        {{ return('lower(' ~ tieout.to_text(column.sql) ~ ") in ('nan', '-nan')") }}
    {% endif %}
    {{ return(none) }}
{% endmacro %}
