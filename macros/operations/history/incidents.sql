{#
  From the scorecard's `checks` to `incidents`: each failing check under the one that best explains it.
  A cause is on the same model or upstream of it, and about the same period. The most upstream one wins.
#}
{% macro incident_ctes() -%}
failing as (
    select
        check_id, model_name, node_id, upstream, last_verdict, dimension, pattern,
        affected_from, affected_until, opened_on, since, recorded_at, last_status,
        -- A model's list of what lies upstream is longer than that of any of its parents.
        row_number() over (
            order by
                coalesce(length(upstream), 0),
                case when pattern = 'silent' then 1 when affected_from is not null then 2 else 3 end,
                test_name,
                check_id
        ) as place
    from checks
    where last_verdict in ('fail', 'error') or last_verdict = 'warn' and last_tier is null
),

possible_causes as (
    select
        effect.check_id,
        effect.place,
        cause.check_id as incident_id,
        cause.model_name as incident_model,
        cause.pattern as cause_pattern,
        cause.place as cause_place,
        count(*) over (partition by effect.check_id) - 1 as causes_of_effect
    from failing effect
    cross join failing cause
    where cause.place = effect.place
        or cause.place < effect.place
        and {{ dbt.position("'|' || cause.node_id || '|'", 'effect.upstream') }} > 0
        and case
            -- It has not run since the other began to fail.
            when effect.last_status = 'skipped' and effect.recorded_at < cause.since then false
            -- A test that could not run, or had nothing to check, says nothing about the data.
            when 'error' in (cause.last_verdict, effect.last_verdict) then cause.last_verdict = effect.last_verdict
            when 'unchecked' in (cause.pattern, effect.pattern) then cause.pattern = effect.pattern
            when cause.affected_from is not null and effect.affected_from is not null
                then cause.affected_from <= effect.affected_until and effect.affected_from <= cause.affected_until
            -- One of them names no period. Rows that are missing do not explain rows that are doubled or invalid.
            when cause.pattern in ('silent', 'missing') and effect.affected_from is null
                and effect.dimension in ('uniqueness', 'validity') then false
            when effect.pattern in ('silent', 'missing') and cause.affected_from is null
                and cause.dimension in ('uniqueness', 'validity') then false
            when cause.pattern = 'silent' then effect.opened_on >= cause.opened_on
            else effect.opened_on = cause.opened_on
        end
),

-- Only a check that nothing else explains can head an incident of several.
rated_causes as (
    select
        *,
        max(case when cause_place = place then causes_of_effect end) over (partition by incident_id) as causes_of_cause
    from possible_causes
),

ranked_causes as (
    select *, row_number() over (partition by check_id order by cause_place) as choice
    from rated_causes
    where causes_of_cause = 0 or cause_place = place
),

incidents as (
    select check_id, incident_id, incident_model, cause_pattern
    from ranked_causes
    where choice = 1
)
{%- endmacro %}
