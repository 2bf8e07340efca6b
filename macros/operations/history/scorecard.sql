{#
  One row for each check in `results`: its latest result, its streak, its incident and its place in the queue.
#}
{% macro scorecard_sql(results, check_ids, recent) -%}
{%- set streak_of_a_defect = 3 -%}

with {{ tieout.check_state_ctes(results, check_ids, recent) }},

{{ tieout.incident_ctes() }},

diagnosed as (
    select
        checks.*,
        incidents.incident_id,
        incidents.incident_model,
        case
            when incidents.incident_id is null then null
            when checks.last_verdict = 'error' and checks.streak >= {{ streak_of_a_defect }} then 'broken'
            when 'silent' in (checks.pattern, incidents.cause_pattern) then 'outage'
            when checks.pattern = 'unchecked' then 'unchecked'
            when checks.last_verdict <> 'warn' or checks.streak < {{ streak_of_a_defect }} then null
            when checks.affected_until < cast(checks.judged_period as date) then 'unrepaired'
            when incidents.incident_model <> checks.model_name then null
            else 'noisy'
        end as diagnosis
    from checks
    left join incidents on incidents.check_id = checks.check_id
)

select
    check_id,
    test_id,
    test_name,
    test_type,
    model_name,
    node_id,
    dimension,
    severity,
    last_owner as owner,
    last_tier as tier,
    last_status as status,
    failures,
    previous_failures,
    trend,
    last_verdict,
    streak,
    case when judged_period is null or last_verdict = 'pass' then 'day' else 'period' end as streak_unit,
    since,
    runs,
    incident_id,
    incident_model,
    case
        when last_verdict = 'warn' and last_tier is null or diagnosis = 'broken' then
            case
                when is_acknowledged then 'acknowledged'
                when diagnosis in ('broken', 'noisy') then 'defect'
                else 'open'
            end
    end as alert_state,
    last_acknowledged_until as acknowledged_until,
    case when is_acknowledged then 1 else 0 end as is_acknowledged,
    case
        when is_acknowledged then null
        when diagnosis = 'outage' then 'This is an outage: data has stopped arriving. Check the load.'
        when diagnosis = 'unchecked' then 'Nothing could be checked, so this test guards nothing yet.'
        when diagnosis = 'unrepaired' then 'An earlier period is still wrong: load it again, or acknowledge it.'
        when diagnosis = 'noisy' then 'It keeps warning. If the data is right, recalibrate or delete it.'
        when diagnosis = 'broken' then 'It keeps ending in an error: repair or delete it.'
    end as advice,
    last_run_at,
    last_invocation_id as invocation_id,
    message,
    failing_rows,
    hidden_keys,
    rows_query,
    series
from diagnosed
{%- endmacro %}


{# The model `tieout_scorecard`. It may be built before the first run is recorded, so it creates the table. #}
{% macro scorecard_model_sql() %}
    {% set store = tieout.store('results') %}
    {% set refusal = tieout.may_write() and tieout.prepare_store(store) %}
    {% if refusal and not store.found %}
        {% do tieout.refuse(store.relation ~ ' could not be created: ' ~ refusal) %}
    {% endif %}
    {% set declared = tieout.declared_checks() %}
    {% set check_ids = tieout.check_ids(declared.values() | list, declared, store).values() | sort %}
    {% set built_at = tieout.stored_literal(tieout.utc_now(), tieout.type_name('timestamp')) %}
    {{ return(tieout.scorecard_sql(tieout.stored_rows(store), check_ids, built_at)) }}
{% endmacro %}
