{{ config(
    enabled=tieout.as_boolean('tieout_history', tieout.setting('tieout_history', false)),
    materialized='view'
) }}

select
    check_id,
    test_name,
    test_type,
    model_name,
    dimension,
    owner,
    last_verdict as status,
    since,
    streak,
    streak_unit,
    alert_state,
    acknowledged_until,
    advice,
    failures,
    last_run_at,
    message,
    failing_rows,
    hidden_keys,
    rows_query,
    incident_id,
    incident_model
from {{ ref('tieout_scorecard') }}
where alert_state is not null
