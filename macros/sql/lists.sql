{# `key_1, key_2`, after a clause such as `group by`. Nothing without keys. #}
{% macro key_list(keys, clause=none) -%}
    {% if keys and clause %}{{ clause }} {% endif %}{{ keys | map(attribute='alias') | join(', ') }}
{%- endmacro %}


{# The lines `a as key_1,` that open a select list. #}
{% macro select_keys(keys) -%}
    {%- for key in keys %}
        {{ key.sql }} as {{ key.alias }},
    {%- endfor %}
{%- endmacro %}


{# The lines `key_1,` that open a later select list. #}
{% macro carry_keys(keys) -%}
    {%- for key in keys %}
        {{ key.alias }},
    {%- endfor %}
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
    {% for key in keys %}{{ ' and ' if not loop.first }}{{ left }}.{{ key.alias }} = {{ right }}.{{ key.alias }}
    {%- endfor %}
{%- endmacro %}


{# Pads a row that has only a problem to tell. #}
{% macro nulls(count) -%}
    {{ ', null' * count }}
{%- endmacro %}


{# The columns `prefix_1`, `prefix_2` and so on, one for each of `items`. #}
{% macro numbered(prefix, items) %}
    {% set names = [] %}
    {% for item in items %}
        {% do names.append(prefix ~ '_' ~ loop.index) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}


{# The one of `expressions` at `position`, which is SQL and counts from 1. #}
{% macro pick(position, expressions) -%}
    {%- if expressions | unique(case_sensitive=true) | list | length == 1 -%}
        {{ expressions[0] }}
    {%- else -%}
        case {{ position }}
            {%- for expression in expressions %}
            when {{ loop.index }} then {{ expression }}
            {%- endfor %}
        end
    {%- endif %}
{%- endmacro %}


{# Rows of literals, for a warehouse whose `values` cannot stand as a table. #}
{% macro unioned_rows(names, rows) -%}
    select * from (
        select {{ zip(rows[0], names) | map('join', ' as ') | join(', ') }}
        {%- for row in rows[1:] %}
        union all select {{ row | join(', ') }}
        {%- endfor %}
    ) constants
{%- endmacro %}
