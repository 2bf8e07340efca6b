{% test has_columns(model, columns=none, allow_extra=false, column_name=none) %}
{%- set about = tieout.about_has_columns() %}
{%- if not execute %}{{ return(tieout.declare(about)) }}{% endif %}
{%- do tieout.reject_unknown_arguments(about, kwargs) %}

{%- set contract = tieout.as_contract(columns) %}
{%- set allow_extra = tieout.as_boolean('allow_extra', allow_extra) %}

{#- Only the relation itself shows sizes, and a `where` changes no column. #}
{%- set table = tieout.table(tieout.tested_relation() if model is string else model) %}
{%- if not tieout.can_list_columns(table) %}{{ return(tieout.columns_not_listed()) }}{% endif %}

{%- set problems, found = [], [] %}
{%- for typed, wanted_type in contract | items %}
    {%- set name = tieout.contracted_name(table, typed) %}
    {%- if name is none %}
        {%- do problems.append(['missing_column', tieout.unquoted(typed), wanted_type, none]) %}
    {%- elif name in found %}
        {%- do tieout.bad_argument('columns', 'a list or mapping with each name once', typed) %}
    {%- elif wanted_type and not tieout.type_satisfies(table.types[name], wanted_type, table.aliases) %}
        {%- do problems.append(['wrong_type', name, wanted_type, table.types[name]]) %}
    {%- endif %}
    {%- do found.append(name) %}
{%- endfor %}
{%- for name in table.types if name not in found and not allow_extra %}
    {%- do problems.append(['extra_column', name, none, table.types[name]]) %}
{%- endfor -%}

with failures as (
    {{ tieout.rows_of_text(['problem'] + about.evidence, problems) }}
)

{{ tieout.failing_rows(about) }}
{% endtest %}


{% macro about_has_columns() %}
    {{ return({
        'name': 'has_columns',
        'arguments': ['columns', 'allow_extra'],
        'evidence': ['column_name', 'expected_type', 'actual_type'],
        'worst_first': 'column_name',
        'dimension': 'validity',
        'any_data': true
    }) }}
{% endmacro %}
