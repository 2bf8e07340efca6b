{% test no_gaps(model, date_column=none, group_by=none, start=none, end=none, period='day', delay=0, lookback=none,
                as_of=none, timezone=none, column_timezone=none, closed_weekdays=none, closed_dates=none,
                retire_after=none, column_name=none) %}
{% if not execute %}{{ return(tieout.declare('no_gaps')) }}{% endif %}
{% do tieout.reject_unknown_arguments('no_gaps', kwargs) %}

{% set clock = tieout.clock(model, date_column or column_name, as_of, timezone, column_timezone, closed_weekdays,
                            closed_dates, retire_after, period, delay) %}
{% set window = tieout.gap_window(clock, start, end, lookback) %}
{% set keys = tieout.as_keys('group_by', group_by) %}
{% set carried, per_group = tieout.carry_keys(keys), tieout.key_list(keys, 'partition by') %}
{% set is_open, is_shadowed = tieout.is_open(clock, 'period'), tieout.is_shadowed_hour(clock, 'period') %}

{# Groups are known by their earlier rows, so only a lone series or `retire_after` lets those go unread. #}
{% set read_from = window.first if not keys else [window.first, window.retired_before] | min
                   if window.first is not none and clock.retire_after else none %}

with seen as (
    select distinct {{ carried }} {{ tieout.period_of(clock, 'moment') }} as period
    from (
        select {{ tieout.select_keys(keys) }} min({{ clock.column }}) as moment
        from {{ tieout.for_few_groups(clock.rows) }}
        where {{ tieout.near_periods(clock, read_from, window.read_through) }}
        group by {% for key in keys %}{{ loop.index }}, {% endfor %}{{ tieout.slice_of_period(clock) }}
    ) slices
),

known as (
    select * from seen {% if not window.ends_at_last_row %} where period <= {{ window.read_through }} {% endif %}

    {# A series that began before the window, or that `start` says did, is expected all through it. #}
    {% if window.has_start or (read_from is not none and not keys) %}
    union all
    select {{ 'null, ' * keys | length }} {{ window.first - 1 }}
    from (
        select 1 as one
        from {{ clock.rows }}
        where {{ clock.column }} {{ 'is not null' if window.has_start else '< ' ~ tieout.window_edge(clock, window.first, -1) }}
            {% if keys %} and not exists (select 1 from seen where period <= {{ window.last }}) {% endif %}
        limit 1
    ) any_row
    {% endif %}
),

visits as (
    select
        {{ carried }} period,
        min(period) over ({{ per_group }}) as first_seen,
        max(period) over ({{ per_group }}) as last_seen,
        newest
    from known
    cross join (select max(period) as newest from known) whole_model
),

{% set starts = [] if window.first is none else [window.first] %}
{% if window.before_last_row %}
{% do starts.append('first_judged') %}
{% set reach = 7 * (window.before_last_row + (24 if clock.period == 'hour' else 1) * (clock.closed_days | length + 1)) %}
{% set edge = '(select least(max(period), ' ~ window.last ~ ') as last_judged from known) edge' %}
looked_back as (
    select min(period) as first_judged
    from (
        select period
        from ({{ tieout.for_each_integer(edge, 'last_judged - ' ~ reach, 'last_judged', 'period') }}) candidates
        where {{ is_open }}
        order by period desc
        limit {{ window.before_last_row }}
    ) judged
),
{% endif %}

silences as (
    select
        {{ carried }}
        {{ 'greatest(period + 1, ' ~ starts | join(', ') ~ ')' if starts else 'period + 1' }} as first_missing,
        least(
            coalesce(lead(period) over ({{ per_group }} order by period) - 1, {{ 'newest' if window.ends_at_last_row else window.last }}),
            {{ window.last }}
        ) as last_missing
    from visits {{ 'cross join looked_back' if window.before_last_row }}
    where ({{ is_open }} or period = first_seen)
        {% if clock.retire_after %} and not {{ tieout.is_retired('last_seen', 'newest', window.retired_before, window.retire_span) }} {% endif %}
),

gaps as (
    {% set silent = '(select * from silences where first_missing <= last_missing) silent' %}
    {% if is_open == 'true' and is_shadowed == 'false' %}
    select *, last_missing - first_missing + 1 as missing_periods
    from {{ silent }}
    {% else %}
    select {{ carried }} min(period) as first_missing, max(period) as last_missing, count(*) as missing_periods
    from ({{ tieout.for_each_integer(silent, 'first_missing', 'last_missing', 'period') }}) missing
    where {{ is_open }} and not {{ is_shadowed }}
    group by {{ carried }} missing.first_missing
    {% endif %}
),

failures as (
    select
        'gap' as problem,
        {{ carried }}
        {{ tieout.period_start(clock, 'first_missing') }} as gap_start,
        {{ tieout.period_start(clock, 'last_missing') }} as gap_end,
        missing_periods
    from gaps

    union all

    select 'no_rows' {{ tieout.nulls(keys | length + 3) }}
    from (select count(*) as found from known) counted
    where found = 0
)

{{ tieout.failing_rows('no_gaps', keys, clock) }}
{% endtest %}


{# The periods that `no_gaps` judges: `first` (none for the first row) through `last`, or only the last few `before_last_row`. #}
{% macro gap_window(clock, start, end, lookback) %}
    {% set ends_at_last_row = end | string | trim | lower == 'last_row' %}
    {% set first = tieout.period_at(clock, tieout.as_moment('start', start, clock.zone)) if start is not none else none %}
    {% set last, until = clock.last, clock.current %}

    {% if end is not none and not ends_at_last_row %}
        {% set moment = tieout.as_moment('end', end, clock.zone) %}
        {% set end_period = tieout.period_at(clock, tieout.moment_at_wall(moment.wall + 86399, clock.zone) if moment.is_date else moment) %}
        {% if first is not none and end_period < first %}
            {% do tieout.bad_argument('end', 'on or after `start`', end) %}
        {% endif %}
        {% set last, until = [last, end_period] | min, [until, end_period + 1] | min %}
    {% endif %}

    {% set lookback = tieout.as_lookback(lookback) if lookback is not none and lookback | string | trim | lower != 'all' else none %}
    {% if lookback and not ends_at_last_row %}
        {% set earliest = tieout.count_back(clock, last, lookback) %}
        {% set first = earliest if first is none else [first, earliest] | max %}
    {% endif %}

    {% set retired_before = tieout.retired_before(clock, until) if clock.retire_after else none %}
    {{ return({
        'first': first, 'last': last, 'has_start': start is not none, 'ends_at_last_row': ends_at_last_row,
        'before_last_row': lookback if ends_at_last_row else none,
        'read_through': none if ends_at_last_row else until,
        'retired_before': retired_before, 'retire_span': until - retired_before if clock.retire_after else none
    }) }}
{% endmacro %}
