{#
  From `results` to `checks`: the last result of each check, with its trend and its streak.
  A deleted test must leave, so a check counts if it is among `check_ids` or was recorded at or after `recent`.
  A skipped run says nothing, so it neither ends nor extends a streak.
#}
{% macro check_state_ctes(results, check_ids, recent) -%}
{%- set trend_length = 10 -%}
-- Sorting the whole history is slow. This summary tells which few rows to look at.
months as (
    select
        check_id,
        status,
        count(case when status <> 'skipped' then 1 end) as verdicts,
        min(recorded_at) as first_at,
        max(recorded_at) as last_at
    from {{ results }} results
    group by check_id, status, {{ dbt.date_trunc('month', 'recorded_at') }}
),

months_back as (
    select
        *,
        sum(verdicts) over (
            partition by check_id order by first_at desc rows between unbounded preceding and current row
        ) as verdicts_since,
        first_value(status) over (
            partition by check_id order by case when status = 'skipped' then 1 else 0 end, last_at desc
            rows between unbounded preceding and current row
        ) as last_verdict
    from months
),

current_checks as (
    select
        check_id,
        cast(sum(verdicts) as {{ dbt.type_bigint() }}) as runs,
        max(last_at) as last_run_at,
        max(case when status <> 'skipped' then last_at end) as last_verdict_at,
        max(case when status <> 'skipped' and status <> last_verdict then last_at end) as last_other_verdict_at,
        coalesce(max(case when verdicts_since >= {{ trend_length }} then first_at end), min(first_at)) as trend_from
    from months_back
    group by check_id
    having max(last_at) >= {{ recent }}
        {%- if check_ids %}
        or check_id in ('{{ check_ids | join("', '") }}')
        {%- endif %}
),

recent_verdicts as (
    select
        results.check_id,
        results.status,
        results.failures,
        row_number() over (partition by results.check_id order by results.recorded_at desc) as age
    from {{ results }} results
    inner join current_checks on current_checks.check_id = results.check_id
    where results.status <> 'skipped' and results.recorded_at >= current_checks.trend_from
),

trends as (
    select
        check_id,
        max(case when age = 2 then failures end) as previous_failures,
        {%- for age in range(trend_length, 0, -1) %}
        {{ '|| ' if not loop.first }}max(case when age = {{ age }} then upper(substring(status, 1, 1)) else '' end)
        {%- endfor %} as trend
    from recent_verdicts
    where age <= {{ trend_length }}
    group by check_id
),

in_streak {{ tieout.as_inlined() }} (
    select
        results.check_id,
        results.status,
        results.recorded_at,
        results.judged_period,
        coalesce(results.run_day, cast(results.recorded_at as date)) as run_day
    from {{ results }} results
    inner join current_checks on current_checks.check_id = results.check_id
    where coalesce(results.recorded_at > current_checks.last_other_verdict_at, true)
),

streaks as (
    -- However often a job is retried, a period counts once. So does a day, for a test that judges no period.
    select
        check_id,
        min(recorded_at) as since,
        min(run_day) as opened_on,
        count(distinct judged_period) + count(distinct case when judged_period is null then run_day end) as streak
    from in_streak
    where status in ('warn', 'fail', 'error')
    group by check_id

    union all

    -- Passes are too many to count that way, so theirs is the days from the first to the last.
    select check_id, min(recorded_at), min(run_day), {{ tieout.days_between('min(run_day)', 'max(run_day)') }} + 1
    from in_streak
    where status = 'pass'
    group by check_id
),

-- The last verdict holds the evidence. A skipped run after it may have a newer owner or acknowledgement.
last_results as (
    select
        results.*,
        current_checks.runs,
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
        streaks.since,
        streaks.opened_on,
        coalesce(trends.trend, '') as trend,
        trends.previous_failures
    from (select * from last_results where copy_number = 1) last_results
    {#- These are left joins in effect. As full joins, Postgres cannot run them as nested loops. #}
    full join streaks on streaks.check_id = last_results.check_id
    full join trends on trends.check_id = last_results.check_id
)
{%- endmacro %}
