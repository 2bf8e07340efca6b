{# What the baseline needs from a warehouse. #}

{#
  The interpolated quantile of an array that `array_agg` made, ignoring NULLs; NULL if nothing is left.
  `of` is an expression in `item`, which is applied to each element first.
#}
{% macro quantile(items, fraction=0.5, of='item') %}
    {{ return(adapter.dispatch('quantile', 'tieout')(items, fraction, of)) }}
{% endmacro %}

{% macro default__quantile(items, fraction, of) -%}
    (select percentile_cont({{ fraction }}) within group (order by {{ of }}) from unnest({{ items }}) as items (item))
{%- endmacro %}

{% macro duckdb__quantile(items, fraction, of) -%}
    list_aggregate({{ items if of == 'item' else '[' ~ of ~ ' for item in ' ~ items ~ ']' }}, 'quantile_cont', {{ fraction }})
{%- endmacro %}


{# Ends a select whose columns are costly, so that the planner does not copy them into each later use. #}
{% macro evaluate_once() %}{{ return(adapter.dispatch('evaluate_once', 'tieout')()) }}{% endmacro %}
{% macro default__evaluate_once() %}{{ return('') }}{% endmacro %}
{% macro postgres__evaluate_once() %}{{ return('offset 0') }}{% endmacro %}


{# The name of a CTE with costly columns, so that a filter on them is not pushed into it as one huge expression. #}
{% macro fenced(rows) %}{{ return(adapter.dispatch('fenced', 'tieout')(rows)) }}{% endmacro %}
{% macro default__fenced(rows) %}{{ return(rows) }}{% endmacro %}


{# Lifts any limit of the session that a query of twenty CTEs would meet. #}
{% macro allow_deep_query() %}{% do adapter.dispatch('allow_deep_query', 'tieout')() %}{% endmacro %}
{% macro default__allow_deep_query() %}{% endmacro %}
