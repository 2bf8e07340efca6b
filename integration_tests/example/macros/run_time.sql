{# The clock that tieout's tests read, in UTC, for models to share. #}
{% macro run_time() -%}
    cast('{{ var("tieout_as_of", none) or run_started_at.strftime("%Y-%m-%d %H:%M:%S") }}' as timestamp)
{%- endmacro %}
