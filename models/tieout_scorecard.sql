{{ config(
    enabled=tieout.as_boolean('tieout_history', tieout.setting('tieout_history', false)),
    materialized='view'
) }}

{% if execute %}
    {{ tieout.scorecard_model_sql() }}
{% endif %}
