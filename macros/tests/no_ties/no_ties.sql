{% test no_ties(model, partition_by=none, order_by=none, column_name=none) %}
{% if not execute %}{{ return(tieout.declare('no_ties')) }}{% endif %}
{% do tieout.reject_unknown_arguments('no_ties', kwargs) %}

{% set keys = tieout.as_keys('partition_by', column_name if partition_by is none else partition_by, required=true) %}

with ranked as (
    select
        {{ tieout.select_keys(keys) }}
        rank() over (partition by {{ keys | map(attribute='sql') | join(', ') }} order by {{ tieout.as_ordering(order_by) }}) as place
    from {{ tieout.rows_of(model) }}
),

failures as (
    select 'tie' as problem, {{ tieout.carry_keys(keys) }} count(*) as row_count
    from ranked
    where place = 1
    group by {{ tieout.key_list(keys) }}
    having count(*) > 1
)

{{ tieout.failing_rows('no_ties', keys) }}
{% endtest %}


{# Terms such as `version desc nulls last` or `{version: desc}`. #}
{% macro as_ordering(order_by) %}
    {% set accepts = 'one or more columns, each with an optional asc or desc, such as [version desc, loaded_at desc]' %}
    {% set terms = [] %}
    {% for item in tieout.as_expressions(order_by) or tieout.bad_argument('order_by', accepts, order_by) %}
        {% for term in (item.items() | map('join', ' ') if item is mapping else [item]) %}
            {% set parts = modules.re.match('(?is)(.*?)((?:\\s+(?:asc|desc))?(?:\\s+nulls\\s+(?:first|last))?)\\s*$',
                                            tieout.as_sql('order_by', term, accepts)) %}
            {% if modules.re.match('\\w+\\s+\\w+$', parts.group(1)) and not parts.group(1).lower().startswith('not ') %}
                {% do tieout.bad_argument('order_by', accepts, term) %}
            {% endif %}
            {% do terms.append(tieout.as_column('order_by', parts.group(1)).sql ~ parts.group(2)) %}
        {% endfor %}
    {% endfor %}
    {{ return(terms | join(', ')) }}
{% endmacro %}
