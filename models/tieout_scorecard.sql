{{ config(
    enabled=tieout.as_boolean('tieout_history', var('tieout_history', false)),
    materialized='view',
    pre_hook='{{ tieout.create_results_store() }}'
) }}

{% if execute %}
    {{ tieout.scorecard_sql(tieout.recorded_results(), tieout.declared_checks() | list, tieout.stored_moment()) }}
{% endif %}
