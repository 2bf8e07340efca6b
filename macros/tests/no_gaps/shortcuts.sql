{# A select, for the planner to know that its rows fall into few groups. #}
{% macro for_few_groups(query) %}{{ return(adapter.dispatch('for_few_groups', 'tieout')(query)) }}{% endmacro %}

{% macro default__for_few_groups(query) %}{{ query }}{% endmacro %}


{% macro postgres__for_few_groups(query) %}
    {{- query }}

    union all

    -- This hides the statistics, from which the planner would expect as many days as rows and use one process.
    select * from ({{ query }}
    ) unread
    where false
{%- endmacro %}


{% macro redshift__for_few_groups(query) %}{{ query }}{% endmacro %}
