{# Each `as_` macro takes an argument as people type it, and returns it clean or stops that one test. #}

{% macro bad_argument(name, accepts, value=none) %}
    {% set given = ', but it is missing.' if value is none else ", but got '" ~ value | string | truncate(200) ~ "'." %}
    {% do exceptions.raise_compiler_error('tieout: `' ~ name ~ '` must be ' ~ accepts ~ given) %}
{% endmacro %}


{% macro reject_unknown_arguments(test_name, unknown) %}
    {% if unknown %}
        {% do tieout.reject_unknown_names('tieout.' ~ test_name, unknown, tieout.catalog(test_name).arguments.split(', ')) %}
    {% endif %}
{% endmacro %}


{% macro reject_unknown_names(owner, given, accepted) %}
    {% for name in given if name not in accepted %}
        {% do exceptions.raise_compiler_error(
            'tieout: `' ~ owner ~ '` does not know `' ~ name ~ '`. It accepts: ' ~ accepted | join(', ') ~ '.') %}
    {% endfor %}
{% endmacro %}


{% macro as_list(value) %}
    {% if value is none %}
        {{ return([]) }}
    {% endif %}
    {{ return(value | list if value is iterable and value is not string and value is not mapping else [value]) }}
{% endmacro %}


{# A list of words or dates, which people also write as one string with commas. #}
{% macro as_items(value) %}
    {{ return(value.split(',') | map('trim') | select | list if value is string else tieout.as_list(value)) }}
{% endmacro %}


{% macro as_word(name, value, words) %}
    {% set word = value | string | trim | lower %}
    {% if word not in words %}
        {% do tieout.bad_argument(name, 'one of ' ~ words | join(', '), value) %}
    {% endif %}
    {{ return(word) }}
{% endmacro %}


{% macro as_boolean(name, value) %}
    {% set word = value | string | trim | lower %}
    {% if word not in ['true', 'yes', '1', 'false', 'no', '0', 'none'] %}
        {% do tieout.bad_argument(name, 'true or false', value) %}
    {% endif %}
    {{ return(word in ['true', 'yes', '1']) }}
{% endmacro %}


{% macro as_integer(name, value, minimum=0, maximum=10 ** 18) %}
    {% set number = tieout.plain_number(value) %}
    {% if number is none or '.' in number or number | int < minimum or number | int > maximum %}
        {% do tieout.bad_argument(name, 'a whole number from ' ~ minimum ~ (' to ' ~ maximum if maximum < 10 ** 18 else ' up'), value) %}
    {% endif %}
    {{ return(number | int) }}
{% endmacro %}


{# Returns the text of a decimal literal, because a float would lose digits. A `_percent` may end in `%`. #}
{% macro as_number(name, value, maximum=none) %}
    {% set number = tieout.plain_number((value | string | trim).rstrip('%') if '_percent' in name else value) %}
    {% if number is none or number.startswith('-') or (maximum is not none and number | float > maximum) %}
        {% do tieout.bad_argument(name, 'a number from 0 ' ~ ('up' if maximum is none else 'to ' ~ maximum)
                                        ~ ', with a point for decimals (0.5)', value) %}
    {% endif %}
    {{ return(number) }}
{% endmacro %}


{# `1e-6` becomes `0.000001`, since warehouses read an exponent as a float. None if it is no number. #}
{% macro plain_number(value) %}
    {% set parts = modules.re.match('([+-]?)([0-9]*)[.]?([0-9]*)(?:[eE]([+-]?[0-9]{1,2}))?$', value | string | trim) %}
    {% if not parts or not parts.group(2) ~ parts.group(3) %}
        {{ return(none) }}
    {% endif %}
    {% set digits = '0' * 100 ~ parts.group(2) ~ parts.group(3) ~ '0' * 100 %}
    {% set point = 100 + parts.group(2) | length + (parts.group(4) or 0) | int %}
    {% set number = ((digits[:point].lstrip('0') or '0') ~ '.' ~ digits[point:].rstrip('0')).rstrip('.') %}
    {{ return('-' ~ number if parts.group(1) == '-' and number != '0' else number) }}
{% endmacro %}


{# Seconds, from `6 hours`, `90min` or dbt's own `{count: 6, period: hour}`. #}
{% macro as_duration(name, value) %}
    {% set text = value.get('count') ~ ' ' ~ value.get('period') if value is mapping else value | string %}
    {% set parts = modules.re.match('([0-9]{1,7}(?:[.][0-9]+)?) *(minute|min|hour|hr|h|day|d|week|w)s?$', text | trim | lower) %}
    {% set seconds = parts and (parts.group(1) | float * {'m': 60, 'h': 3600, 'd': 86400, 'w': 604800}[parts.group(2)[0]]) | round | int %}
    {% if not seconds or seconds > 36500 * 86400 %}
        {% do tieout.bad_argument(name, 'a length of time in minutes, hours or days (6 hours), above 0 and under 100 years', value) %}
    {% endif %}
    {{ return(seconds) }}
{% endmacro %}


{# A SQL fragment, made safe to embed: a trailing comment or semicolon would swallow what follows it. #}
{% macro as_sql(name, value, accepts='a SQL expression') %}
    {% if value is not string or not value | trim %}
        {% do tieout.bad_argument(name, accepts, value) %}
    {% endif %}
    {{ return((value | trim).rstrip(';') ~ ('\n' if '--' in value else '')) }}
{% endmacro %}


{# Entries of a mapping, which people also write as a YAML list of one-entry mappings. #}
{% macro as_mapping(name, value, accepts) %}
    {% set entries = {} %}
    {% for item in tieout.as_list(value) %}
        {% if item is not mapping %}
            {% do tieout.bad_argument(name, accepts, value) %}
        {% endif %}
        {% for key in item %}
            {% if (key | string).count(')') > (key | string).count('(') and item[key] is none %}
                {% do tieout.bad_argument(name, accepts ~ ', with quotes around a value that holds a comma, which YAML would cut', item) %}
            {% elif key in entries %}
                {% do tieout.bad_argument(name, accepts ~ ', with each name once', key) %}
            {% endif %}
            {% do entries.update({key: item[key]}) %}
        {% endfor %}
    {% endfor %}
    {{ return(entries) }}
{% endmacro %}
