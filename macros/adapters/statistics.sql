{# What the forecast needs from a warehouse. Every frame counts rows, which is the one kind that all of them have. #}

{# The `over` clause for the rows from `farthest` to `nearest` back. `ordering` is its `partition by` and `order by`. #}
{% macro over_last(ordering, farthest, nearest=1) %}
    {%- set end = nearest ~ ' preceding' if nearest else 'current row' %}
            over ({{ ordering }} rows between {{ farthest }} preceding and {{ end }})
{%- endmacro %}


{# The values of those rows, as an array for `quantile`. #}
{% macro last_values(value, ordering, farthest, nearest=1) %}
    {{ return(adapter.dispatch('last_values', 'tieout')(value, ordering, farthest, nearest)) }}
{% endmacro %}

{% macro default__last_values(value, ordering, farthest, nearest) -%}
    array_agg({{ value }}){{ tieout.over_last(ordering, farthest, nearest) }}
{%- endmacro %}


{#
  The interpolated quantile of such an array, ignoring NULLs; NULL if nothing is left.
  `of` is an expression in `item`, which is applied to each element first; the array then has at most `size` of them.
#}
{% macro quantile(items, fraction=0.5, of='item', size=none) %}
    {{ return(adapter.dispatch('quantile', 'tieout')(items, fraction, of, size)) }}
{% endmacro %}

{% macro default__quantile(items, fraction, of, size) %}{% do tieout.not_implemented('quantile') %}{% endmacro %}

{% macro postgres__quantile(items, fraction, of, size) -%}
    (select percentile_cont({{ fraction }}) within group (order by {{ of }}) from unnest({{ items }}) as item)
{%- endmacro %}

{% macro duckdb__quantile(items, fraction, of, size) -%}
    {%- set values = items if of == 'item' else '[' ~ of ~ ' for item in ' ~ items ~ ']' -%}
    list_aggregate({{ values }}, 'quantile_cont', {{ fraction }})
{%- endmacro %}

{% macro bigquery__quantile(items, fraction, of, size) -%}
    (select percentile_cont({{ of }}, {{ fraction }}) over () from unnest({{ items }}) as item limit 1)
{%- endmacro %}

{# Each lambda costs Spark's analyzer several of its hundred passes, so the array comes sorted. It has no NULLs. #}
{% macro spark__last_values(value, ordering, farthest, nearest) -%}
    sort_array({{ tieout.default__last_values(value, ordering, farthest, nearest) }})
{%- endmacro %}

{% macro spark__quantile(items, fraction, of, size) -%}
    {%- set sorted = items if of == 'item' else 'sort_array(transform(' ~ items ~ ', item -> ' ~ of ~ '))' -%}
    {{ tieout.interpolated('get(' ~ sorted ~ ', int(#))', 'size(' ~ items ~ ')', fraction) }}
{%- endmacro %}

{# A subquery cannot flatten an array of its outer row. #}
{% macro snowflake__quantile(items, fraction, of, size) -%}
    {%- set sorted = 'array_sort(array_compact(transform(' ~ items ~ ', item double -> ' ~ of ~ ')))' %}
    {%- set item = 'cast(get(' ~ sorted ~ ', cast(# as integer)) as double)' -%}
    {{ tieout.interpolated(item, 'array_size(' ~ sorted ~ ')', fraction) }}
{%- endmacro %}

{# A quantile of `size` sorted items. In `item`, `#` stands for a position counted from 0. #}
{% macro interpolated(item, size, fraction) -%}
    {%- set place = '(nullif(' ~ size ~ ', 0) - 1) * ' ~ fraction %}
    {%- set below = item.replace('#', 'floor(' ~ place ~ ')') %}
    {%- set above = item.replace('#', 'ceil(' ~ place ~ ')') -%}
    ({{ below }} + mod({{ place }}, 1) * ({{ above }} - {{ below }}))
{%- endmacro %}


{# The `columns` of `rows`, for a select that groups their timestamps into a few periods. #}
{% macro for_few_periods(rows, columns) %}
    {{ return(adapter.dispatch('for_few_periods', 'tieout')(rows, columns)) }}
{% endmacro %}

{% macro default__for_few_periods(rows, columns) %}{{ rows }}{% endmacro %}

{% macro postgres__for_few_periods(rows, columns) -%}
    (
        select {{ columns | join(', ') }} from {{ rows }}
        union all
        -- This hides the statistics, from which the planner would expect as many periods as rows and use one process.
        select {{ columns | join(', ') }} from {{ rows }} where false
    ) model_rows
{%- endmacro %}

{% macro redshift__for_few_periods(rows, columns) %}{{ rows }}{% endmacro %}


{# Ends a select whose columns are costly, so that the planner does not copy them into each later use. #}
{% macro evaluate_once() %}{{ return(adapter.dispatch('evaluate_once', 'tieout')()) }}{% endmacro %}
{% macro default__evaluate_once() %}{{ return('') }}{% endmacro %}
{% macro postgres__evaluate_once() %}{{ return('\n    offset 0') }}{% endmacro %}
{% macro redshift__evaluate_once() %}{{ return('') }}{% endmacro %}


{# The name of a CTE with costly columns, so that a filter on them is not pushed into it as one huge expression. #}
{% macro fenced(rows) %}{{ return(adapter.dispatch('fenced', 'tieout')(rows)) }}{% endmacro %}
{% macro default__fenced(rows) %}{{ return(rows) }}{% endmacro %}

{# A sample of every row, which is the one step that no filter moves below and that gathers nothing. #}
{% macro spark__fenced(rows) %}{{ return(rows ~ ' tablesample (100 percent)') }}{% endmacro %}
