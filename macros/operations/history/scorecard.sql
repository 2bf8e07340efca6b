{#
  One row for each check in `results`. A deleted test must leave the queue, so a check counts if it is among
  `check_ids` or was recorded at or after `recent`. A skipped run says nothing, so it neither ends nor extends a streak.
#}
{% macro scorecard_sql(results, check_ids, recent) %}
{% set today = 'cast(' ~ tieout.in_zone('current_timestamp', 'UTC') ~ ' as date)' %}
{% set runs_to_defect, trend_length = 3, 10 %}

with current_checks as (
    select check_id, max(recorded_at) as last_run_at
    from {{ results }} results
    group by check_id
    having max(recorded_at) >= {{ recent }}
        {%- if check_ids %} or check_id in ('{{ check_ids | join("', '") }}'){% endif %}
),

latest as (
    select results.*, row_number() over (partition by results.check_id order by results.invocation_id) as copy_number
    from {{ results }} results
    inner join current_checks on current_checks.check_id = results.check_id and current_checks.last_run_at = results.recorded_at
),

verdicts as (
    select
        check_id, recorded_at, status, failures,
        row_number() over (partition by check_id order by recorded_at desc) as age,
        coalesce(lead(status) over (partition by check_id order by recorded_at desc), '') <> status as starts_streak
    from {{ results }} results
    where status <> 'skipped'
),

streaks as (
    select
        check_id,
        max(case when age = 1 then status end) as last_verdict,
        min(case when starts_streak then age end) as streak,
        max(case when starts_streak then recorded_at end) as since,
        max(age) as runs,
        max(case when age = 2 then failures end) as previous_failures,
        {% for age in range(trend_length, 0, -1) -%}
        max(case when age = {{ age }} then upper(substr(status, 1, 1)) else '' end) {{ 'as trend' if loop.last else '||' }}
        {% endfor %}
    from verdicts
    where starts_streak or age <= {{ trend_length }}
    group by check_id
),

judged as (
    select
        latest.*, last_verdict, streak, since, runs, previous_failures, trend,
        case
            when last_verdict = 'warn' and tier is null or last_verdict = 'error' and streak >= {{ runs_to_defect }} then
                case when acknowledged_until >= {{ today }} then 'acknowledged' when streak >= {{ runs_to_defect }} then 'defect' else 'open' end
        end as alert_state
    from latest
    left join streaks on streaks.check_id = latest.check_id
    where copy_number = 1
)

select
    check_id, test_name, test_type, model_name, dimension, severity, owner, tier, status, failures, previous_failures,
    coalesce(trend, '') as trend, last_verdict, coalesce(streak, 0) as streak, since, coalesce(runs, 0) as runs,
    alert_state, acknowledged_until,
    case
        when alert_state = 'defect' and last_verdict = 'warn' then 'Warns on every run: recalibrate or delete it.'
        when alert_state = 'defect' then 'Errors on every run: repair or delete it.'
    end as advice,
    recorded_at as last_run_at, invocation_id, message, failing_rows
from judged
{% endmacro %}


{# Every test of the project as a node, by the id of its check. #}
{% macro declared_checks() %}
    {% set tests = tieout.declared_tests() + (graph.unit_tests or {}).values() | list %}
    {% set ids, checks = tieout.check_ids(tests), {} %}
    {% for test in tests %}{% do checks.update({ids[test.unique_id]: test}) %}{% endfor %}
    {{ return(checks) }}
{% endmacro %}


{# The recorded results as the history models read them. They are built before the first run is recorded. #}
{% macro recorded_results() %}
    {% set store = tieout.store('results') %}
    {% if flags.EMPTY and not tieout.stored_columns(store) %}
        {% set nulls = [] %}
        {% for name, type in store.columns.items() %}{% do nulls.append('cast(null as ' ~ type ~ ') as ' ~ name) %}{% endfor %}
        {{ return('(select ' ~ nulls | join(', ') ~ ' limit 0)') }}
    {% endif %}
    {{ return(store.relation) }}
{% endmacro %}


{% macro create_results_store() %}
    {% do tieout.write_store_or_fail(tieout.store('results'), []) if tieout.may_write() %}
    {{ return('') }}
{% endmacro %}
