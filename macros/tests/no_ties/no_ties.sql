{% test no_ties(model, partition_by=none, order_by=none, column_name=none) %}
{%- set about = tieout.about_no_ties() %}
{%- if not execute %}{{ return(tieout.declare(about)) }}{% endif %}
{%- do tieout.reject_unknown_arguments(about, kwargs) %}

{%- set table = tieout.table(model) %}
{%- set partition_by = column_name if partition_by is none else partition_by %}
{%- set keys = tieout.columns(table, 'partition_by', partition_by, required=true) -%}

with ranked as (
    select
        {{- tieout.select_keys(keys) }}
        rank() over (
            partition by {{ keys | map(attribute='sql') | join(', ') }}
            order by {{ tieout.as_ordering(table, order_by) | join(', ') }}
        ) as place
    from {{ table.rows }}
),

failures as (
    select
        {{ tieout.word('tie') }} as problem,
        {{- tieout.carry_keys(keys) }}
        count(*) as row_count
    from ranked
    where place = 1
    group by {{ tieout.key_list(keys) }}
    having count(*) > 1
)

{{ tieout.failing_rows(about, keys) }}
{% endtest %}


{% macro about_no_ties() %}
    {{ return({
        'name': 'no_ties',
        'arguments': ['partition_by', 'order_by'],
        'keys': 'partition_by',
        'evidence': ['row_count'],
        'worst_first': 'row_count desc',
        'dimension': 'uniqueness',
        'any_data': true
    }) }}
{% endmacro %}


{# The terms of an `order by`, from such as `version desc nulls last` or `{version: desc}`. #}
{% macro as_ordering(table, order_by) %}
    {% set accepts = 'one or more columns, each with an optional asc or desc, such as [version desc, loaded_at desc]' %}
    {% set direction_pattern = '(?is)(.*?)((?:\\s+(?:asc|desc))?(?:\\s+nulls\\s+(?:first|last))?)\\s*$' %}
    {% set terms = [] %}
    {% for item in tieout.split_columns(table, order_by) or tieout.bad_argument('order_by', accepts, order_by) %}
        {% for term in (item | items | map('join', ' ') if item is mapping else [item]) %}
            {% if tieout.find_name(table, term) is none %}
                {% set sql = tieout.as_sql('order_by', term, accepts) %}
                {% set text, direction = modules.re.match(direction_pattern, sql).groups() %}
            {% else %}
                {% set text, direction = term, '' %}
            {% endif %}
            {% do terms.append(tieout.column(table, 'order_by', text).sql ~ direction) %}
        {% endfor %}
    {% endfor %}
    {{ return(terms) }}
{% endmacro %}
