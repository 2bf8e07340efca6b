{#
  A project can override dbt's `get_where_subquery` to fill in placeholders such as `__3_days_ago__`.
  Returns the subquery that its macro makes of a relation and a condition, or none if it fills nothing in.
#}
{% macro filled_in_by_project(relation, condition) %}
    {% set candidates = [get_where_subquery, adapter.dispatch('get_where_subquery', 'dbt')] %}
    {% for candidate in candidates if candidate.macro and candidate.macro.package_name != 'dbt' %}
        {% set filtered = tieout.call_with_where(candidate.macro, relation, condition) | string | trim %}
        {{ return(none if condition | trim in filtered else filtered) }}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}


{# That macro takes its condition from `config`, so it is rendered again, beside a `config` of its own. #}
{% macro call_with_where(macro, relation, condition) %}
    {% set settings = '{% set config = ' ~ tojson({'where': condition}) ~ ' %}' %}
    {# `render` would take dbt's own `return` for an error. #}
    {% set own_return = '{% set returned = [] %}{% set return = returned.append %}' %}
    {% set call = '{% set written = dbt_macro__' ~ macro.name ~ '(' ~ tojson(relation | string) ~ ') %}' %}
    {{ return(render(settings ~ own_return ~ macro.macro_sql ~ call ~ '{{ (returned + [written])[0] }}')) }}
{% endmacro %}
