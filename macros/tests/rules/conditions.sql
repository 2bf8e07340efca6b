{# SQL that is true for a value that breaks one rule. #}
{% macro breaks_rule(name, column, kind, value) -%}
    {%- set breaking_side = {'min': '<', 'max': '>', 'above': '<=', 'below': '>='} %}
    {%- if kind == 'required' -%}
        {{ column.sql }} is null
    {%- elif kind == 'not_blank' -%}
        {{ column.sql }} is null or {{ tieout.is_blank(tieout.as_text(column)) }}
    {%- elif kind in breaking_side -%}
        {{ tieout.breaks_bound(name, column, breaking_side[kind], value) }}
    {%- elif kind == 'values' -%}
        not {{ tieout.is_one_of(name, column, value) }}
    {%- elif kind == 'not_values' -%}
        {{ tieout.is_one_of(name, column, value) }}
    {%- elif kind == 'pattern' -%}
        {%- if value is not string or not value %}
            {%- do tieout.bad_argument(name, 'a regular expression in quotes', value) %}
        {%- endif -%}
        not {{ tieout.matches_whole(tieout.as_text(column), value) }}
    {%- else -%}
        {%- set operator = '<' if kind == 'min_length' else '>' -%}
        length({{ tieout.as_text(column) }}) {{ operator }} {{ tieout.as_integer(name, value) }}
    {%- endif %}
{%- endmacro %}


{# NULL for NULL. Each item is read in the column's type, since YAML cannot tell `1` from `'1'`, and none is rounded. #}
{% macro is_one_of(name, column, value) -%}
    {%- set items = tieout.as_values(name, value) %}
    {%- set kind = tieout.kind_of_values(column, items) %}
    {%- set literals, comparisons = [], [] %}
    {%- for item in items %}
        {%- set number = tieout.plain_number(item) %}
        {%- if kind == 'boolean' %}
            {%- do literals.append(tieout.as_boolean(name, item) | lower) %}
        {%- elif kind == 'number' and number is none %}
            {%- do tieout.refuse_value(name, column, item) %}
        {%- elif kind == 'number' and '.' in number %}
            {%- do comparisons.append(tieout.compare_to_number(column, '=', number)) %}
        {%- elif kind == 'number' %}
            {%- do literals.append(number) %}
        {%- elif kind == 'time' %}
            {%- do comparisons.append(tieout.compare_to_time(name, column, '=', item)) %}
        {%- elif column.type.kind == 'unknown' and ('.' in (number or '') or ':' in item | string) %}
            {%- do comparisons.append(tieout.equals_unrounded(name, column, item)) %}
        {%- else %}
            {%- do literals.append(tieout.text_literal(item)) %}
        {%- endif %}
    {%- endfor %}

    {%- if literals %}
        {#- A cast of the items to an enum would fail on one that it lacks. #}
        {%- set is_enum = column.type.kind == 'other' and column.type.base not in ['uuid', 'time', 'citext'] %}
        {%- set tested = tieout.to_text(column.sql) if is_enum else column.sql %}
        {%- do comparisons.append(tested ~ ' in (' ~ literals | join(', ') ~ ')') %}
    {%- endif -%}
    ({{ comparisons | join(' or ') }})
{%- endmacro %}


{# Text takes the type of the column that it meets, which may round a fraction or drop a time. #}
{% macro equals_unrounded(name, column, item) -%}
    {%- set number = tieout.plain_number(item) -%}
    case when {{ column.sql }} = {{ tieout.text_literal(item) }} then
        {%- if number %} {{ tieout.to_double(tieout.to_text(column.sql)) }} = {{ number }}
        {%- elif modules.re.match(tieout.iso_patterns().timestamp ~ '$', item | string) %}
            {{ tieout.compare_to_time(name, column, '=', item) }}
        {%- else %} true
        {%- endif %} when {{ column.sql }} is not null then false end
{%- endmacro %}


{% macro as_values(name, value) %}
    {% set items = tieout.as_list(value) | reject('none') | list %}
    {% set booleans = items | select('boolean') | list %}
    {% if not items or items | select('mapping') | list or (booleans and booleans != items) %}
        {% set accepts = 'a list of values, with quotes around those that YAML reads as booleans (NO, yes, on)' %}
        {% do tieout.bad_argument(name, accepts, value) %}
    {% endif %}
    {{ return(items) }}
{% endmacro %}


{# boolean, number, time or text. Where the column's type is unknown, YAML's types of the items decide. #}
{% macro kind_of_values(column, items) %}
    {% set are_booleans = items | select('boolean') | list == items %}
    {% if column.type.kind == 'unknown' %}
        {% set has_fractions = items | select('float') | list and items | select('number') | list == items %}
        {{ return('boolean' if are_booleans else 'number' if has_fractions else 'text') }}
    {% elif are_booleans and column.type.kind != 'boolean' %}
        {% set accepts = 'a list with quotes around the values that YAML reads as booleans (NO, yes, on)' %}
        {% do tieout.bad_argument(column.text ~ '.values', accepts, items) %}
    {% elif tieout.is_number(column.type) %}
        {{ return('number') }}
    {% endif %}
    {{ return('time' if tieout.is_time(column.type) else 'boolean' if column.type.kind == 'boolean' else 'text') }}
{% endmacro %}
