{#
  Where nothing can be asked: an ephemeral model, or `dbt compile` before a build. Names then go by their
  spelling and every type is `unknown`. A date is read through its text; see time/reading.sql.
#}

{% macro unknown_type() %}
    {{ return({'spelling': 'unknown', 'base': 'unknown', 'sizes': [], 'kind': 'unknown'}) }}
{% endmacro %}


{# The column that a text seems to name, or none if it is an expression. `a-b` is a name, and `a - b` is not. #}
{% macro name_by_spelling(text) %}
    {% if tieout.unquoted(text) != text %}
        {{ return(tieout.unquoted(text)) }}
    {% elif '' in text.replace(' ', '-').split('-') or not tieout.is_only_words(text.replace('-', '_')) %}
        {{ return(none) }}
    {% endif %}
    {# A name that SQL cannot write bare was created in quotes, and so kept its case. #}
    {% set is_bare = ' ' not in text and '-' not in text and text[0] not in '0123456789' %}
    {{ return(tieout.fold_name(text) if is_bare else text) }}
{% endmacro %}


{# A constant in the type of `value`. Planners fold it, so it costs nothing for each row. #}
{% macro typed_like(value, constant) -%}
    (case when false then {{ value }} else {{ constant }} end)
{%- endmacro %}


{# `tieout.by_float_bits` in SQL. A float is a type too short to tell these integers apart. #}
{% macro by_unknown_float_bits(number, choices) -%}
    case
            {%- for bits, longest in [(32, 2 ** 24), (64, 2 ** 53)] %}
            when {{ tieout.typed_like(number, longest + 1) }} = {{ tieout.typed_like(number, longest) }}
                then {{ choices[bits] }}
            {%- endfor %}
            else {{ choices[0] }}
        end
{%- endmacro %}


{# A number with at least the decimals of another table's column, so that a union of the two rounds neither. #}
{% macro with_places_of(number, other, other_rows) -%}
    ({{ number }} + (select coalesce(min({{ other }}), 0) from {{ other_rows }} where false))
{%- endmacro %}
