{#
  A user's column name or expression, as:
    sql   to be read from `tieout.rows_of(...)`
    name  what a failing row calls it
    text  as typed
#}
{% macro as_column(argument, value) %}
    {% set text = tieout.as_sql(argument, value, 'a column name or SQL expression (in quotes, if YAML reads it as a number or boolean)') %}
    {% if modules.re.match('[^\\W\\d][\\w$]*$', text) %}
        {% set name = tieout.fold_name(text) %}
    {% elif modules.re.match('("([^"]|"")+"|`[^`]+`)$', text) %}
        {% set name = text[1:-1].replace('""', '"') %}
    {% elif modules.re.match("([0-9.]+|'[^']*'|[*])$", text) %}
        {% do tieout.bad_argument(argument, 'a column name or an expression that reads one', value) %}
    {% else %}
        {% set words = modules.re.sub('[^a-z0-9]+', '_', text | lower).strip('_')[:50] or 'expression' %}
        {{ return({'sql': '(' ~ text ~ ')', 'name': tieout.fold_name(words), 'text': text, 'is_expression': true}) }}
    {% endif %}
    {# Qualified, so that a missing column named `user` is an error and never the function. #}
    {{ return({'sql': 'tieout_rows.' ~ tieout.quote_name(name), 'name': name, 'text': text}) }}
{% endmacro %}


{# Columns that also carry an `alias` (key_1, key_2, ...), so that no user's name meets one of ours. #}
{% macro as_keys(argument, value, required=false) %}
    {% set keys = [] %}
    {% for text in tieout.as_expressions(value) %}
        {% set key = tieout.as_column(argument, text) %}
        {% if key.sql not in keys | map(attribute='sql') | list %}
            {% do keys.append(dict(key, alias='key_' ~ (keys | length + 1))) %}
        {% endif %}
    {% endfor %}
    {% if required and not keys %}
        {% do tieout.bad_argument(argument, 'one or more column names or SQL expressions', value) %}
    {% endif %}
    {{ return(keys) }}
{% endmacro %}


{# The keys of two relations that meet, as (model's, to's). A name serves both; a mapping pairs two. #}
{% macro as_key_pairs(argument, value, required=false) %}
    {% set items = tieout.as_list(value) %}
    {% if not items | select('mapping') | select | list %}
        {% set keys = tieout.as_keys(argument, items | reject('mapping') | list or none, required) %}
        {{ return((keys, keys)) }}
    {% endif %}
    {% set model_keys, to_keys = [], [] %}
    {% for item in items %}
        {% set pairs = item if item is mapping else {item | string: item} %}
        {% for own in pairs %}
            {% set alias = 'key_' ~ (model_keys | length + 1) %}
            {% do model_keys.append(dict(tieout.as_column(argument, own), alias=alias)) %}
            {% do to_keys.append(dict(tieout.as_column(argument, pairs[own]), alias=alias)) %}
        {% endfor %}
    {% endfor %}
    {{ return((model_keys, to_keys)) }}
{% endmacro %}


{# Splits at the commas that SQL would: `a, b` is two, and `[coalesce(a, b)]`, which YAML cuts in half, is one. #}
{% macro as_expressions(value) %}
    {% set items = tieout.as_list(value) %}
    {% if items | reject('string') | list or not modules.re.search('[,(]', items | join) %}
        {{ return(items) }}
    {% endif %}
    {% set expressions = [] %}
    {% set open = namespace(depth=0, text='') %}
    {% for item in items %}
        {% for token in modules.re.findall("'[^']*'|\"[^\"]*\"|`[^`]*`|--[^\\n]*|[^'\"`,()\\[\\]-]+|.", item) + [','] %}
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


{# `a as key_1, b as key_2, ` to open a select list; nothing without keys. #}
{% macro select_keys(keys) -%}
    {% for key in keys %}{{ key.sql }} as {{ key.alias }}, {% endfor %}
{%- endmacro %}


{# `key_1, key_2, ` to open a later select list; nothing without keys. #}
{% macro carry_keys(keys) -%}
    {% for key in keys %}{{ key.alias }}, {% endfor %}
{%- endmacro %}


{# `key_1, key_2`, after a clause such as `group by`; nothing without keys. #}
{% macro key_list(keys, clause='') -%}
    {% if keys %}{{ clause }} {{ keys | map(attribute='alias') | join(', ') }}{% endif %}
{%- endmacro %}


{# By position, because a user's column may be named like an alias. #}
{% macro group_by_first(count) -%}
    {% if count %}group by {{ range(1, count + 1) | join(', ') }}{% endif %}
{%- endmacro %}


{% macro any_key_is_null(keys) -%}
    ({{ keys | map(attribute='alias') | join(' is null or ') }} is null)
{%- endmacro %}


{# A real join's condition, in which NULL matches nothing. #}
{% macro keys_match(keys, left, right) -%}
    {% for key in keys %}{{ left }}.{{ key.alias }} = {{ right }}.{{ key.alias }}{{ ' and ' if not loop.last }}{% endfor %}
{%- endmacro %}
