{% test no_gaps(model, date_column=none, group_by=none, start=none, end=none, period='day', delay=0, lookback=none,
                as_of=none, timezone=none, column_timezone=none, closed_weekdays=none, closed_dates=none,
                retire_after=none, column_name=none) %}
{%- set about = tieout.about_no_gaps() %}
{%- if not execute %}{{ return(tieout.declare(about)) }}{% endif %}
{%- do tieout.reject_unknown_arguments(about, kwargs) %}

{%- set table = tieout.table(model) %}
{%- set keys = tieout.columns(table, 'group_by', group_by) %}
{%- set clock = tieout.clock(
    table, date_column or column_name, as_of, timezone, column_timezone, closed_weekdays, closed_dates, retire_after,
    period, delay, takes_minutes=true) %}
{%- set window = tieout.gap_window(clock, keys, start, end, lookback) %}
{%- set per_group = tieout.key_list(keys, 'partition by') %}
{%- set is_open = tieout.is_open(clock, 'period') %}
{%- do tieout.run_without_jit() -%}

-- Periods are numbered from 1970. The last complete one is {{ window.last }}.
with {{ tieout.seen_periods(clock, keys, window) }},

{%- if window.before_last_row %}

{{ tieout.look_back_from_last_row(clock, window) }},
{%- endif %}

visits as (
    select
        {{- tieout.carry_keys(keys) }}
        {%- if is_open != 'true' %}
        min(period) over ({{ per_group }}) as first_seen,
        {%- endif %}
        {%- if clock.retire_after %}
        max(period) over ({{ per_group }}) as last_seen,
        {%- endif %}
        {%- if clock.retire_after or window.ends_at_last_row %}
        max(period) over () as newest,
        {%- endif %}
        period
    from known_periods
),

-- After each period with rows comes a silence, which is empty if the next period has rows too.
silences as (
    select
        {{- tieout.carry_keys(keys) }}
        {%- if window.starts %}
        greatest(period + 1, {{ window.starts | join(', ') }}) as first_missing,
        {%- else %}
        period + 1 as first_missing,
        {%- endif %}
        least(
            coalesce(lead(period) over ({{ per_group }}{{ ' ' if keys }}order by period) - 1, {{ window.open_end }}),
            {{ window.last }}
        ) as last_missing
    from visits
    {%- if window.before_last_row %}
    cross join looked_back
    {%- endif %}
    {%- if is_open != 'true' %}
    where ({{ is_open }} or period = first_seen)
    {%- endif %}
    {%- if clock.retire_after %}
    {{ 'where' if is_open == 'true' else '    and' }} not {{
        tieout.is_retired('last_seen', 'newest', window.retired_before, window.retire_span) }}
    {%- endif %}
),

{% if is_open == 'true' -%}
gaps as (
    select *, last_missing - first_missing + 1 as missing_periods
    from silences
    where first_missing <= last_missing
),
{%- else -%}
{{ tieout.open_gaps(clock, keys, window) }},
{%- endif %}

{% if window.reads_every_row -%}
undated_groups as (
    select {{ tieout.key_list(keys) }}
    from seen_periods
    group by {{ tieout.key_list(keys) }}
    having count(period) = 0
),

{% endif -%}

failures as (
    select
        'gap' as problem,
        {{- tieout.carry_keys(keys) }}
        {{ tieout.period_start(clock, 'first_missing') }} as gap_start,
        {{ tieout.period_start(clock, 'last_missing') }} as gap_end,
        missing_periods
    from gaps

    union all

    select 'no_rows'{{ tieout.nulls(keys | length + 3) }}
    from (select count(*) as judged from known_periods where {{ window.is_judged }}) counted
    where judged = 0
    {%- if window.reads_every_row %}

    union all

    select
        'no_timestamps',
        {{- tieout.carry_keys(keys) }}
        null, null, null
    from undated_groups
    {%- endif %}
)

{{ tieout.failing_rows(about, keys, clock) }}
{% endtest %}


{% macro about_no_gaps() %}
    {{ return({
        'name': 'no_gaps',
        'arguments': [
            'date_column', 'group_by', 'start', 'end', 'period', 'delay', 'lookback', 'as_of', 'timezone',
            'column_timezone', 'closed_weekdays', 'closed_dates', 'retire_after'
        ],
        'keys': 'group_by',
        'evidence': ['gap_start', 'gap_end', 'missing_periods'],
        'reveals': {'gap_start': 'date_column', 'gap_end': 'date_column'},
        'worst_first': 'gap_end desc, missing_periods desc',
        'unchecked': ['no_rows', 'no_timestamps', 'not_a_date', 'ambiguous_timezone'],
        'dimension': 'completeness'
    }) }}
{% endmacro %}
