{#
  A type, from the warehouse's `spelling` of it, such as `Character Varying(10)`:
    base    the one name for all its aliases, such as `text`
    sizes   such as [10]
    kind    integer, decimal, float, boolean, text, date, timestamp, timestamptz or other
#}
{% macro parse_type(spelling, aliases) %}
    {# A domain is spelt `its_name over its_base_type`. #}
    {% set text = (spelling | lower).split() | join(' ') %}
    {% set text = text.split(' collate ')[0].split(' over ')[-1] %}

    {% set parts = modules.re.match('([^(\\[]*)(?:[(]([0-9, -]*)[)])?([^(\\[]*)((?:\\[[0-9]*\\])*)$', text) %}
    {% if not parts %}
        {% set base = text.replace(' ', '').replace('"', '') %}
        {{ return({'spelling': spelling, 'base': base, 'sizes': [], 'kind': 'other'}) }}
    {% endif %}
    {% set before, sizes, after, brackets = parts.groups() %}
    {% set name = (before | trim ~ ' ' ~ after | trim) | trim %}
    {% set base = aliases.get(name, name) ~ brackets %}

    {% set kinds = {
        'tinyint': 'integer', 'smallint': 'integer', 'integer': 'integer', 'bigint': 'integer', 'hugeint': 'integer',
        'utinyint': 'integer', 'usmallint': 'integer', 'uinteger': 'integer', 'ubigint': 'integer',
        'uhugeint': 'integer', 'decimal': 'decimal', 'real': 'float', 'double': 'float',
        'boolean': 'boolean', 'text': 'text', 'char': 'text',
        'date': 'date', 'timestamp': 'timestamp', 'timestamp_ns': 'timestamp', 'timestamptz': 'timestamptz'
    } %}
    {{ return({
        'spelling': spelling,
        'base': base,
        'sizes': (sizes or '').split(',') | map('trim') | select | map('int') | list,
        'kind': kinds.get(base, 'other')
    }) }}
{% endmacro %}


{% macro is_number(type) %}
    {{ return(type.kind in ['integer', 'decimal', 'float']) }}
{% endmacro %}


{% macro is_time(type) %}
    {{ return(type.kind in ['date', 'timestamp', 'timestamptz']) }}
{% endmacro %}


{# The digits of an integer or decimal as (before the point, after it). None where the type does not say. #}
{% macro digits_of(type) %}
    {% if type.kind == 'integer' %}
        {{ return((38 if 'huge' in type.base else 20 if 'big' in type.base else 10, 0)) }}
    {% elif type.kind == 'decimal' and type.sizes | length == 2 %}
        {{ return((type.sizes[0] - type.sizes[1], type.sizes[1])) }}
    {% endif %}
    {{ return(none) }}
{% endmacro %}


{# The entry of `choices` for a number's type: 0 for an exact one, else 32 or 64, the bits of its float. #}
{% macro by_float_bits(number, type, choices) %}
    {% if type.kind == 'unknown' %}
        {{ return(tieout.by_unknown_float_bits(number, choices)) }}
    {% endif %}
    {{ return(choices[{'real': 32, 'double': 64}.get(type.base, 0)]) }}
{% endmacro %}


{# False for NaN and the infinities, which alone differ from themselves by something other than zero. #}
{% macro is_finite(number) -%}
    ({{ number }} - {{ number }} = 0)
{%- endmacro %}


{# Not every warehouse casts a boolean. #}
{% macro as_text(column) -%}
    {%- if column.type.kind == 'boolean' -%}
        case {{ column.sql }} when true then 'true' when false then 'false' end
    {%- else -%}
        {{ column.sql if column.type.base == 'text' else tieout.to_text(column.sql) }}
    {%- endif %}
{%- endmacro %}
