{# The `as` of a CTE whose columns are costly, so that they are worked out once and not at each use. #}
{% macro as_evaluated_once() %}{{ return(adapter.dispatch('as_evaluated_once', 'tieout')()) }}{% endmacro %}

{% macro default__as_evaluated_once() %}as{% endmacro %}

{% macro postgres__as_evaluated_once() %}as materialized{% endmacro %}

{% macro redshift__as_evaluated_once() %}as{% endmacro %}
