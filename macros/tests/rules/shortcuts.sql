{# A filter, for the planner to know that few rows pass it. #}
{% macro rarely(condition) %}{{ return(adapter.dispatch('rarely', 'tieout')(condition)) }}{% endmacro %}

{% macro default__rarely(condition) %}{{ condition }}{% endmacro %}

{# An equality is guessed to keep 0.5% of the rows. A larger guess costs the parallel scan, and half a second of JIT. #}
{% macro postgres__rarely(condition) %}case when {{ condition }} then 1 end = 1{% endmacro %}
