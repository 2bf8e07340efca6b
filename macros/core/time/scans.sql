{#
  Whether a row meets a condition on the clock's column. Where a query costs by what it may read, a test asks this
  about recent rows, which may spare it the older ones. Elsewhere, and for dates that must be parsed, it is false.
#}
{% macro finds_a_row(clock, condition) %}
    {% if not tieout.traits().bills_by_scan or clock.unreadable or tieout.is_only_compiling() %}
        {{ return(false) }}
    {% endif %}
    {% set query %}
        select 1 as one from {{ clock.rows }} where {{ condition }} limit 1
    {% endset %}
    {{ return(adapter.execute(query, fetch=true)[1].rows | length > 0) }}
{% endmacro %}
