{#
  Which periods `no_gaps` judges, and which it reads:
    first, last                   judged; `first` is none to start at the first row
    before_last_row               or instead this many open periods, up to the last row
    starts                        in SQL, the periods before which no silence counts
    open_end                      in SQL, where the silence after a group's last row ends
    is_judged                     in SQL, whether a period with rows gives the test something to judge
    read_from, read_through       none for no bound
    reads_every_row               true where even rows without a date are read, to know their groups
    retired_before, retire_span   see `is_retired`
#}
{% macro gap_window(clock, keys, start, end, lookback) %}
    {% set ends_at_last_row = end | string | trim | lower == 'last_row' %}
    {% set first = none if start is none else tieout.period_at(clock, tieout.as_moment('start', start, clock.zone)) %}
    {% set last, until = clock.last, clock.current %}

    {% if end is not none and not ends_at_last_row %}
        {% set moment = tieout.as_moment('end', end, clock.zone) %}
        {% set moment = tieout.moment_at_wall(moment.wall + 86399, clock.zone) if moment.is_date else moment %}
        {% set end_period = tieout.period_at(clock, moment) %}
        {% if first is not none and end_period < first %}
            {% do tieout.bad_argument('end', 'on or after `start`', end) %}
        {% endif %}
        {% set last = [last, end_period] | min %}
        {% set until = [until, end_period + 1] | min %}
    {% endif %}

    {% set judges_all = lookback is none or lookback | string | trim | lower == 'all' %}
    {% set lookback = none if judges_all else tieout.as_lookback(lookback) %}
    {% if lookback and not ends_at_last_row %}
        {% set earliest = tieout.count_back(clock, last, lookback) %}
        {% set first = earliest if first is none else [first, earliest] | max %}
    {% endif %}

    {# Groups are known by their earlier rows, so only a lone series or `retire_after` lets those go unread. #}
    {% set retired_before = tieout.retired_before(clock, until) if clock.retire_after else none %}
    {% if not keys or first is none %}
        {% set read_from = first %}
    {% else %}
        {% set read_from = [first, retired_before] | min if clock.retire_after else none %}
    {% endif %}

    {% set starts = [] if first is none else [first] %}
    {% do starts.append('first_judged') if lookback and ends_at_last_row %}

    {{ return({
        'first': first,
        'last': last,
        'has_start': start is not none,
        'ends_at_last_row': ends_at_last_row,
        'before_last_row': lookback if ends_at_last_row else none,
        'starts': starts,
        'open_end': 'newest' if ends_at_last_row else last,
        'is_judged': 'false' if first is not none and first > last else 'period <= ' ~ last,
        'read_from': read_from,
        'read_through': none if ends_at_last_row else until,
        'reads_every_row': keys and read_from is none,
        'retired_before': retired_before,
        'retire_span': until - retired_before if clock.retire_after else none
    }) }}
{% endmacro %}


{# The CTE `looked_back`, whose `first_judged` lies `before_last_row` open periods before the last row. #}
{% macro look_back_from_last_row(clock, window) -%}
{%- set periods_a_day = 86400 // (clock.seconds or 86400) %}
{%- set far_enough = 7 * (window.before_last_row + periods_a_day * (clock.closed_days | length + 1)) -%}
last_row as (
    select least(max(period), {{ window.last }}) as last_judged
    from known_periods
),

{% if tieout.has_closed_days(clock) -%}
periods_before as (
    {{ tieout.for_each_integer('last_row', 'last_judged - ' ~ far_enough, 'last_judged', 'period') }}
),

looked_back as (
    select min(period) as first_judged
    from (
        select period
        from periods_before
        where {{ tieout.is_open(clock, 'period') }}
        order by period desc
        limit {{ window.before_last_row }}
    ) judged
)
{%- else -%}
looked_back as (
    select last_judged - {{ window.before_last_row - 1 }} as first_judged
    from last_row
)
{%- endif %}
{%- endmacro %}
