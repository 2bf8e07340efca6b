{# From `verdicts` to `failures`: the series with a problem, and then what only the model as a whole shows. #}
{% macro failures_ctes(plan, watched) -%}
    {%- set clock, past = plan.clock, plan.past %}
    {%- set last_period = tieout.count_back(clock, clock.last, 1) %}
    {%- set judges_pool = watched.pools and plan.direction != 'rise' %}

    {#- The sparse groups are judged by how many of them have rows, which batches do not disturb. #}
    {%- set smallest_pool, pool_falls_by = 10, 3 %}

    {#- One empty day is for `volume` to report, so that a lost load is not an alert of every test. #}
    {%- set short_silence = past.step if clock.period in ['hour', 'day'] else 0 -%}

-- The last period is here even if no row was read.
periods as (
    select
        coalesce(period, last_period) as period,
        {%- if judges_pool %}
        {{ tieout.to_double('count(case when not is_judged then row_count end)') }} as sparse_groups,
        coalesce(sum(case when not is_judged then attendance end), 0) as usual_groups,
        {%- endif %}
        max(sighted) as last_rows,
        max(was_due * was_regular) as was_due,
        count(problem) as problems,
        sum(count(case when is_judged then 1 end)) over () as judged_series
    from {{ tieout.fenced('verdicts') }}
    full join (select {{ last_period }} as last_period) the_last on period = last_period
    group by 1
),

-- No test passes with nothing judged.
whole_model as (
    select
        *,
        case
            {%- if judges_pool %}
            when usual_groups >= {{ smallest_pool }} and sparse_groups < usual_groups / {{ pool_falls_by }}
                {%- if plan.min_change %}
                and sparse_groups < usual_groups * (100 - {{ plan.min_change }}) / 100
                {%- endif %}
                {%- if plan.normal_from is not none %}
                {%- set relearned = plan.normal_from + past.comparables * past.cycle %}
                and period not between {{ plan.normal_from }} and {{ relearned }}
                {%- endif %}
                then 'drop'
            {%- endif %}
            when period < {{ last_period }} or problems > 0 then null
            when last_rows is null or period - last_rows >= {{ past.long_silence }} then 'no_rows'
            when was_due = 1 and period - last_rows > {{ short_silence }} then 'no_rows'
            {%- if judges_pool %}
            when usual_groups >= {{ smallest_pool }} then null
            {%- endif %}
            when judged_series = 0 then 'not_enough_history'
        end as problem
    from periods
),

failures as (
    {{ tieout.shown_series(plan, watched) }}
    where problem is not null

    union all

    {% if judges_pool -%}
    select
        problem{{ tieout.nulls(plan.groups | length) }},
        case when problem = 'drop' then {{ tieout.period_start(clock, 'period') }} end,
        case when problem = 'drop' then {{ tieout.to_text("'sparse groups'") }} end,
        case when problem = 'drop' then sparse_groups end,
        case when problem = 'drop' then round(usual_groups * 100) / 100 end,
        case when problem = 'drop' then round(usual_groups / {{ pool_falls_by }} * 100) / 100 end,
        null,
        case when problem = 'drop' then round((sparse_groups / usual_groups - 1) * 10000) / 100 end
    {%- else -%}
    select problem{{ tieout.nulls(plan.groups | length + (8 if watched.by_value else 7)) }}
    {%- endif %}
    from whole_model
    where problem is not null
)
{%- endmacro %}


{# The rows of `verdicts` as users see them. A `number` is not rounded, since it may be tiny. #}
{% macro shown_series(plan, watched) -%}
    {%- set has_band = 'is_judged and (is_total or usual is not null)' %}
    {%- set names = [] %}
    {%- for measure in watched.measures %}
        {%- do names.append(tieout.text_literal(measure.name)) %}
    {%- endfor -%}
    select
        problem,
        {{- tieout.carry_keys(plan.groups) }}
        {%- if watched.by_value %}
        value,
        {%- endif %}
        {{ tieout.period_start(plan.clock, 'period') }} as period_start,
        {{ tieout.to_text(tieout.pick('measure', names)) }} as measure,
        {{ 'actual' if watched.kind == 'number' else 'round(actual * 100) / 100 as actual' }},
        {%- for name in ['expected', 'lower_bound', 'upper_bound'] %}
        case when {{ has_band }}
            {%- if watched.kind == 'count' %}
            then round(greatest({{ name }}, 0) * 100) / 100
            {%- elif watched.kind == 'percent' %}
            then round(greatest(least({{ name }}, 100), 0) * 100) / 100
            {%- else %}
            then {{ name }}
            {%- endif %} end as {{ name }},
        {%- endfor %}
        case when {{ has_band }}
            {%- if watched.kind == 'percent' %}
            then round((actual - expected) * 100) / 100
            {%- else %}
            then round((actual - expected) / nullif(abs(expected), 0) * 10000) / 100
            {%- endif %} end as change_percent
    from {{ tieout.fenced('verdicts') }}
{%- endmacro %}
