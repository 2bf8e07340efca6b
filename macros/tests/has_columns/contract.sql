{# Name as typed -> type or none, from names, a mapping of name to type, or a list of both. #}
{% macro as_contract(columns) %}
    {% set accepts = 'a list of column names, or a mapping from name to type such as {net_kg: "decimal(12,2)"}' %}
    {% set entries = [] %}
    {% for item in tieout.as_items(columns) %}
        {% do entries.append(item if item is mapping else {item: none}) %}
    {% endfor %}
    {% set given = tieout.as_mapping('columns', entries, accepts) or tieout.bad_argument('columns', accepts, columns) %}

    {% set contract = {} %}
    {% for name, type in given | items %}
        {% if name is boolean or (type is not none and type is not string) %}
            {% do tieout.bad_argument('columns', accepts ~ ', in quotes where YAML reads a boolean', {name: type}) %}
        {% endif %}
        {% do contract.update({name | string | trim: type}) %}
    {% endfor %}
    {{ return(contract) }}
{% endmacro %}


{# Where case tells columns apart, a rename by case breaks every query, so a name must be the column's or fold to it. #}
{% macro contracted_name(table, typed) %}
    {% if not tieout.traits().is_case_sensitive %}
        {{ return(tieout.find_name(table, typed)) }}
    {% endif %}
    {% set name = tieout.unquoted(typed) %}
    {% set spellings = [name, tieout.fold_name(name)] if name == typed else [name] %}
    {{ return((spellings | select('in', table.types) | list + [none])[0]) }}
{% endmacro %}


{# Sizes count only where they are declared and the warehouse keeps them. So do the parts of a type such as `struct`. #}
{% macro type_satisfies(spelling, declared, aliases) %}
    {% set spelling, declared = spelling | lower, declared | trim | lower %}
    {% set without_parts = modules.re.sub('(?s)^(struct|row|map|enum|array)[(<].*[)>]$', '\\1', spelling) %}
    {% set domain = spelling.split(' over ')[0] %}
    {% if declared in [spelling, without_parts, domain] %}
        {{ return(true) }}
    {% endif %}

    {% set actual, wanted = tieout.contract_type(spelling, aliases), tieout.contract_type(declared, aliases) %}
    {# Where an integer is a decimal by another name, it still has no fraction. #}
    {% set wants_integer = declared.rstrip('0123456789').endswith('int') or declared.endswith('integer') %}
    {% if actual.base != wanted.base or (wants_integer and actual.sizes[1:] | sum) %}
        {{ return(false) }}
    {% elif not wanted.sizes %}
        {{ return(true) }}
    {% elif not actual.sizes %}
        {{ return(not tieout.keeps_size(wanted.base.rstrip('[]'), wanted.sizes)) }}
    {% endif %}
    {{ return((wanted.sizes + [0])[:2] == (actual.sizes + [0])[:2]) }}
{% endmacro %}


{# `tieout.parse_type`, with one spelling for arrays, and with aliases resolved inside a struct or map too. #}
{% macro contract_type(spelling, aliases) %}
    {% set text = modules.re.sub('^array[<(]((?!array|row|map)[^<]*)[>)]$', '\\1[]', spelling) %}
    {% if not modules.re.match('(struct|row|map|union|array) *[(<]', text) %}
        {{ return(tieout.parse_type(text, aliases)) }}
    {% endif %}
    {% set words = [] %}
    {% for word in modules.re.findall('\\w+(?: with(?:out)? time zone| precision| varying)?|[^\\w\\s:"`]', text) %}
        {% do words.append(aliases.get(word, word)) %}
    {% endfor %}
    {{ return({'base': words | join(' '), 'sizes': []}) }}
{% endmacro %}
