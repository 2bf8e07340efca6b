{# Each `as_` macro takes an argument as people type it, and returns it clean or stops that one test. #}

{% macro refuse(message) %}
    {% do exceptions.raise_compiler_error('tieout: ' ~ message) %}
{% endmacro %}


{% macro bad_argument(name, accepts, value=none) %}
    {% set given = 'it is missing' if value is none else "got '" ~ value | string | truncate(200) ~ "'" %}
    {% do tieout.refuse('`' ~ name ~ '` must be ' ~ accepts ~ ', but ' ~ given ~ '.') %}
{% endmacro %}


{% macro reject_unknown_names(owner, given, accepted) %}
    {% for name in given if name not in accepted %}
        {% set advice = tieout.advice_on_argument(name, accepted) or 'It accepts: ' ~ accepted | join(', ') ~ '.' %}
        {% do tieout.refuse('`' ~ owner ~ '` does not know `' ~ name ~ '`. ' ~ advice) %}
    {% endfor %}
{% endmacro %}


{% macro as_list(value) %}
    {% if value is none %}
        {{ return([]) }}
    {% elif value is string or value is mapping or value is not iterable %}
        {{ return([value]) }}
    {% endif %}
    {{ return(value | list) }}
{% endmacro %}


{# A list of words or dates, which people also write as one string with commas. #}
{% macro as_items(value) %}
    {{ return(value.split(',') | map('trim') | select | list if value is string else tieout.as_list(value)) }}
{% endmacro %}


{# Entries of a mapping, which people also write as a YAML list of one-entry mappings. #}
{% macro as_mapping(name, value, accepts) %}
    {% set entries = {} %}
    {% for item in tieout.as_list(value) %}
        {% if item is not mapping %}
            {% do tieout.bad_argument(name, accepts, value) %}
        {% endif %}
        {% for key in item %}
            {% set is_cut_off = (key | string).count(')') > (key | string).count('(') and item[key] is none %}
            {% if is_cut_off %}
                {% set remedy = ', with quotes around a value that holds a comma, which YAML would cut' %}
                {% do tieout.bad_argument(name, accepts ~ remedy, item) %}
            {% elif key in entries %}
                {% do tieout.bad_argument(name, accepts ~ ', with each name once', key) %}
            {% endif %}
            {% do entries.update({key: item[key]}) %}
        {% endfor %}
    {% endfor %}
    {{ return(entries) }}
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


{% macro as_integer(name, value, minimum=0, maximum=none) %}
    {% set number = tieout.plain_number(value) %}
    {% if number is none or '.' in number or number | int < minimum or number | int > (maximum or 10 ** 18) %}
        {% set end = ' to ' ~ maximum if maximum else ' up' %}
        {% do tieout.bad_argument(name, 'a whole number from ' ~ minimum ~ end, value) %}
    {% endif %}
    {{ return(number | int) }}
{% endmacro %}


{# Returns text, because a float would lose digits. A `_percent` may end in `%`. #}
{% macro as_number(name, value, maximum=none) %}
    {% set text = value | string | trim %}
    {% set number = tieout.plain_number(text.rstrip('%') if '_percent' in name else text) %}
    {% if number is none or number.startswith('-') or (maximum and number | float > maximum) %}
        {% set end = 'to ' ~ maximum if maximum else 'up' %}
        {% do tieout.bad_argument(name, 'a number from 0 ' ~ end ~ ', with a point for decimals (0.5)', value) %}
    {% endif %}
    {{ return(number) }}
{% endmacro %}


{# A SQL fragment, made safe to embed: a trailing comment or semicolon would swallow what follows it. #}
{% macro as_sql(name, value, accepts='a SQL expression') %}
    {% if value is not string or not value | trim %}
        {% do tieout.bad_argument(name, accepts, value) %}
    {% endif %}
    {% set sql = (value | trim).rstrip(';') %}
    {{ return(sql ~ '\n' if '--' in sql else sql) }}
{% endmacro %}


{# Splits at the commas that SQL would: `a, b` is two, and `[coalesce(a, b)]`, which YAML cuts in half, is one. #}
{% macro as_expressions(value) %}
    {% set items = tieout.as_list(value) %}
    {% set whole = items | join %}
    {% if items | reject('string') | list or (',' not in whole and '(' not in whole) %}
        {{ return(items) }}
    {% endif %}
    {{ return(tieout.split_at_commas(items)) }}
{% endmacro %}


{% macro split_at_commas(items) %}
    {# Quoted text and comments are single tokens, so that their commas and brackets do not count. #}
    {% set token_pattern = "'[^']*'|\"[^\"]*\"|`[^`]*`|--[^\\n]*|[^'\"`,()\\[\\]-]+|." %}
    {% set expressions = [] %}
    {% set open = namespace(depth=0, text='') %}
    {% for item in items %}
        {% for token in modules.re.findall(token_pattern, item) + [','] %}
            {% if token == ',' and open.depth <= 0 %}
                {% do expressions.append(open.text) %}
                {% set open.text = '' %}
            {% else %}
                {% set open.depth = open.depth + {'(': 1, '[': 1, ')': -1, ']': -1}.get(token, 0) %}
                {% set open.text = open.text ~ token %}
            {% endif %}
        {% endfor %}
    {% endfor %}
    {{ return((expressions + [open.text]) | map('trim') | select | list) }}
{% endmacro %}
