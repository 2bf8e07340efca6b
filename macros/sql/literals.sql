{# Text in quotes, where a backslash is an ordinary character. #}
{% macro standard_literal(text) %}
    {{ return("'" ~ text.replace("'", "''") ~ "'") }}
{% endmacro %}


{# Text in quotes, where a backslash escapes. #}
{% macro backslashed_literal(text) %}
    {% set escaped = text.replace('\\', '\\\\').replace("'", "\\'") %}
    {{ return("'" ~ escaped.replace('\n', '\\n').replace('\r', '\\r') ~ "'") }}
{% endmacro %}


{# `1e-6` as `0.000001`, since warehouses read an exponent as a float. None if it is no number. #}
{% macro plain_number(value) %}
    {% set pattern = '([+-]?)([0-9]*)[.]?([0-9]*)(?:[eE]([+-]?[0-9]{1,2}))?$' %}
    {% set parts = modules.re.match(pattern, value | string | trim) %}
    {% if not parts or not (parts.group(2) or parts.group(3)) %}
        {{ return(none) }}
    {% endif %}
    {% set sign, whole, fraction, exponent = parts.groups() %}

    {# The zeros give the point room to move by any exponent of two digits. #}
    {% set digits = '0' * 100 ~ whole ~ fraction ~ '0' * 100 %}
    {% set point = 100 + whole | length + (exponent or 0) | int %}
    {% set whole = digits[:point].lstrip('0') or '0' %}
    {% set fraction = digits[point:].rstrip('0') %}
    {% set number = whole ~ '.' ~ fraction if fraction else whole %}
    {{ return('-' ~ number if sign == '-' and number != '0' else number) }}
{% endmacro %}
