{% test has_columns(model, columns=none, allow_extra=false, column_name=none) %}
{% if not execute %}{{ return(tieout.declare('has_columns')) }}{% endif %}
{% do tieout.reject_unknown_arguments('has_columns', kwargs) %}

{% set expected = tieout.as_contract(columns) %}
{% set allow_extra = tieout.as_boolean('allow_extra', allow_extra) %}
{% if not tieout.can_list_columns() %}{{ return(tieout.columns_not_listed()) }}{% endif %}

{% set aliases = tieout.type_aliases() %}
{% set problems = [] %}
{% for column in tieout.columns_of(model) %}
    {% set wanted = expected.pop(column.name | lower, none) %}
    {% if not wanted %}
        {% do problems.append(['extra_column', column.name, none, column.type]) if not allow_extra %}
    {% elif wanted.type and not tieout.type_satisfies(column.type, wanted.type, aliases) %}
        {% do problems.append(['wrong_type', column.name, wanted.type, column.type]) %}
    {% endif %}
{% endfor %}
{% for wanted in expected.values() %}
    {% do problems.append(['missing_column', wanted.name, wanted.type, none]) %}
{% endfor %}

with failures as (
    {{ tieout.rows_of_text(['problem', 'column_name', 'expected_type', 'actual_type'], problems) }}
)

{{ tieout.failing_rows('has_columns') }}
{% endtest %}


{# Lower-case name -> {name, type}, from names, a mapping of name to type, or a list of both. #}
{% macro as_contract(columns) %}
    {% set accepts = 'a list of column names, or a mapping from name to type such as {net_kg: "decimal(12,2)"}' %}
    {% set items = [] %}
    {% for item in tieout.as_items(columns) %}
        {% do items.append(item if item is mapping else {item: none}) %}
    {% endfor %}
    {% set given = tieout.as_mapping('columns', items, accepts) or tieout.bad_argument('columns', accepts, columns) %}
    {% set contract = {} %}
    {% for typed in given %}
        {% set type = given.get(typed) %}
        {% set name = modules.re.sub('^["`](.*)["`]$', '\\1', typed | string | trim) %}
        {% if typed is boolean or name | lower in contract or (type is not none and type is not string) %}
            {% do tieout.bad_argument('columns', accepts ~ ', with each name once and in quotes if YAML reads it as a boolean', {typed: type}) %}
        {% endif %}
        {% do contract.update({name | lower: {'name': name, 'type': type}}) %}
    {% endfor %}
    {{ return(contract) }}
{% endmacro %}


{# Sizes count only where they are declared and the warehouse keeps them. So do the parts of a type such as `struct`. #}
{% macro type_satisfies(actual, declared, aliases) %}
    {% if declared | trim | lower in [actual | lower, modules.re.sub('(?s)^(struct|map|enum|array)[(<].*[)>]$', '\\1', actual | lower)] %}
        {{ return(true) }}
    {% endif %}
    {# Where an integer is a decimal by another name, it still has no fraction. #}
    {% set is_integer = modules.re.search('(?i)int(eger|[0-9]*) *$', declared) %}
    {% set actual, declared = tieout.contract_type(actual, aliases), tieout.contract_type(declared, aliases) %}
    {{ return(actual.base == declared.base and not (is_integer and actual.sizes[1:] | sum) and (
        not declared.sizes or (declared.sizes + [0])[:2] == (actual.sizes + [0])[:2]
        or not actual.sizes and not tieout.keeps_size(declared.base.rstrip('[]'), declared.sizes))) }}
{% endmacro %}


{# `tieout.parse_type`, with one spelling for arrays, and with aliases resolved inside a struct or map too. #}
{% macro contract_type(text, aliases) %}
    {% set text = modules.re.sub('^array<([^<]*)>$', '\\1[]', text | trim | lower) %}
    {% if not modules.re.match('(struct|map|union|array) *[(<]', text) %}
        {{ return(tieout.parse_type(text, aliases)) }}
    {% endif %}
    {% set words = [] %}
    {% for word in modules.re.findall('\\w+(?: with(?:out)? time zone| precision| varying)?|[^\\w\\s:"`]', text) %}
        {% do words.append(aliases.get(word, word)) %}
    {% endfor %}
    {{ return({'base': words | join(' '), 'sizes': []}) }}
{% endmacro %}
