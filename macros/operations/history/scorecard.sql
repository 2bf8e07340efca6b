{#
  One row for each check in `results`: its latest result, its streak, its incident and its place in the queue.
  A deleted test must leave, so a check counts if it is among `check_ids` or was recorded at or after `recent`.
#}
{% macro scorecard_sql(results, check_ids, recent) -%}
{%- set trend_length, streak_of_a_defect = 10, 3 -%}

with current_checks as (
    select
        check_id,
        max(recorded_at) as last_run_at,
        max(case when status <> 'skipped' then recorded_at end) as last_verdict_at
    from {{ results }} results
    group by check_id
    having max(recorded_at) >= {{ recent }}
        {%- if check_ids %}
        or check_id in ('{{ check_ids | join("', '") }}')
        {%- endif %}
),

-- A skipped run says nothing, so it neither ends nor extends a streak.
verdicts as (
    select
        check_id,
        recorded_at,
        status,
        failures,
        row_number() over (partition by check_id order by recorded_at desc) as age,
        lead(status) over (partition by check_id order by recorded_at desc) as previous_status
    from {{ results }} results
    where status <> 'skipped'
),

trends as (
    select
        check_id,
        max(case when previous_status is null or previous_status <> status then recorded_at end) as since,
        max(age) as runs,
        max(case when age = 2 then failures end) as previous_failures,
        {%- for age in range(trend_length, 0, -1) %}
        {{ '|| ' if not loop.first }}max(case when age = {{ age }} then upper(substring(status, 1, 1)) else '' end)
        {%- endfor %} as trend
    from verdicts
    where age <= {{ trend_length }} or previous_status is null or previous_status <> status
    group by check_id
),

-- However often a job is retried, a period counts once. So does a day, for a test that judges no period.
judged_in_streak as (
    select distinct
        results.check_id,
        trends.since,
        trends.runs,
        trends.previous_failures,
        trends.trend,
        results.judged_period,
        coalesce(results.run_day, cast(results.recorded_at as date)) as run_day
    from {{ results }} results
    inner join trends on trends.check_id = results.check_id
    where results.recorded_at >= trends.since and results.status <> 'skipped'
),

streaks as (
    select
        check_id, since, runs, previous_failures, trend,
        count(distinct judged_period) + count(distinct case when judged_period is null then run_day end) as streak,
        min(run_day) as opened_on
    from judged_in_streak
    group by check_id, since, runs, previous_failures, trend
),

-- The last verdict holds the evidence. A skipped run after it may have a newer owner or acknowledgement.
last_results as (
    select
        results.*,
        current_checks.last_run_at,
        row_number() over (
            partition by results.check_id order by results.recorded_at, results.invocation_id
        ) as copy_number,
        {%- for name in ['status', 'invocation_id', 'owner', 'tier', 'acknowledged_until'] %}
        max(case when results.recorded_at = current_checks.last_run_at then results.{{ name }} end)
            over (partition by results.check_id) as last_{{ name }}{{ ',' if not loop.last }}
        {%- endfor %}
    from {{ results }} results
    inner join current_checks on current_checks.check_id = results.check_id
    where results.recorded_at in (current_checks.last_run_at, current_checks.last_verdict_at)
),

checks as (
    select
        last_results.*,
        nullif(last_results.status, 'skipped') as last_verdict,
        coalesce(last_results.last_acknowledged_until >= {{ tieout.utc_today() }}, false) as is_acknowledged,
        coalesce(streaks.streak, 0) as streak,
        coalesce(streaks.runs, 0) as runs,
        coalesce(streaks.trend, '') as trend,
        streaks.since,
        streaks.opened_on,
        streaks.previous_failures
    from last_results
    left join streaks on streaks.check_id = last_results.check_id
    where last_results.copy_number = 1
),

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
    case when judged_period is null then 'day' else 'period' end as streak_unit,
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
