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


{% macro spark__quantile(items, fraction, of) -%}
    element_at(transform(array(array_sort(array_compact(transform({{ items }}, item -> {{ of }})))), sorted ->
        {{ tieout.interpolated('get(sorted, int(#))', 'size(sorted)', fraction) }}), 1)
{%- endmacro %}

{# A sample of every row, which is the one step that no filter moves below and that gathers nothing. #}
{% macro spark__fenced(rows) %}{{ return(rows ~ ' tablesample (100 percent)') }}{% endmacro %}

{# Spark resolves a CTE in about five passes, and gives up after 100. A Databricks SQL warehouse refuses the setting. #}
{% macro spark__allow_deep_query() %}{% do run_query('set spark.sql.analyzer.maxIterations = 1000') if flags.WHICH not in ['compile', 'generate'] %}{% endmacro %}

{% macro databricks__allow_deep_query() %}{% endmacro %}

{# A subquery cannot flatten an array of its outer row. #}
{% macro snowflake__quantile(items, fraction, of) %}
    {% set sorted = 'array_sort(array_compact(transform(' ~ items ~ ', item double -> ' ~ of ~ ')))' %}
    {{ return(tieout.interpolated('cast(get(' ~ sorted ~ ', cast(# as integer)) as double)', 'array_size(' ~ sorted ~ ')', fraction)) }}
{% endmacro %}

{% macro bigquery__quantile(items, fraction, of) -%}
    (select percentile_cont({{ of }}, {{ fraction }}) over () from unnest({{ items }}) as item limit 1)
{%- endmacro %}

{% macro redshift__evaluate_once() %}{{ return(tieout.default__evaluate_once()) }}{% endmacro %}

{# A quantile of `size` sorted items. In `item`, `#` stands for a position counted from 0. #}
{% macro interpolated(item, size, fraction) %}
    {% set place = '(nullif(' ~ size ~ ', 0) - 1) * ' ~ fraction %}
    {% set below, above = item.replace('#', 'floor(' ~ place ~ ')'), item.replace('#', 'ceil(' ~ place ~ ')') %}
    {{ return('(' ~ below ~ ' + mod(' ~ place ~ ', 1) * (' ~ above ~ ' - ' ~ below ~ '))') }}
{% endmacro %}

