{#
  Which periods the baseline reads, and which of them compare. The method counts in steps: days,
  weeks or months, and days for hours too.
    first, last    the judged periods
    ranges         the (first, last) periods to read: the recent ones, then last year's
    levels_from    the first period that a level needs, and `misses_from` the first whose miss is needed
    slot           SQL that is equal for comparable periods
    lane           SQL that splits hours into 24 daily series, and `lanes`, those of them that are judged
    step           periods in a step; `rows` is the rows that a lane has in a step
    cycle          periods between comparable ones
    latest         the frame, in comparables back, of the latest three
    misses         how many steps back the misses reach
    last_year      the frames, in periods back, of the same days a year ago
#}
{% macro baseline_history(clock, seasonality) %}
    {% set seasonality = tieout.as_word('seasonality', 'weekday' if seasonality is none else seasonality, ['weekday', 'day_of_month', 'none']) %}
    {% set seasonality = 'none' if clock.period in ['week', 'month'] else seasonality %}
    {% set step = 24 if clock.period == 'hour' else 1 %}
    {% set has_lanes = step == 24 and seasonality != 'none' %}

    {# A change of the clocks moves the same hour of an earlier day. #}
    {% set slack = 2 if has_lanes else 0 %}
    {% set cycle = {'weekday': 7, 'day_of_month': 31, 'none': 1}[seasonality] %}

    {# The latest three comparables must not be the last two steps, which may be a fault. #}
    {% set latest = (5, 3) if seasonality == 'none' else (3, 1) %}
    {% set misses = 18 if clock.period == 'month' else 37 %}

    {# A holiday keeps its date, or its weekday. #}
    {% set last_year = [] %}
    {% for far, near in {'month': [(12, 12)], 'week': [(53, 52)]}.get(clock.period, [(366, 364), (371, 371)]) if has_lanes or step == 1 %}
        {% do last_year.append((far * step + slack, near * step - slack)) %}
    {% endfor %}

    {# The oldest miss needs its own level, and that level its own comparables. #}
    {% set misses_from, levels_from = tieout.steps_back(clock, misses) - slack, tieout.steps_back(clock, misses + 7) - slack %}
    {% set ranges = [(tieout.steps_back(clock, misses + 15) if seasonality == 'none' else levels_from - 8 * cycle * step, clock.last)] %}
    {% if last_year %}
        {% do ranges.append((clock.first - last_year[-1][0] - latest[0] * cycle * step - slack, clock.last - last_year[0][1])) %}
    {% endif %}

    {% set wall = tieout.epoch_seconds(tieout.period_start(clock, 'period')) if step == 24 else none %}
    {% set day = 'cast(floor(' ~ wall ~ ' / 86400.0) as integer)' if wall else 'period' %}
    {% set lanes = [] %}
    {% for hour in range(clock.first, clock.last + 1) if has_lanes and clock.last - clock.first < 23 %}
        {% do lanes.append(tieout.moment_at_utc(hour * 3600 - clock.hour_shift, clock.zone).wall // 3600 % 24) %}
    {% endfor %}

    {{ return({
        'first': clock.first, 'last': clock.last, 'ranges': ranges, 'levels_from': levels_from, 'misses_from': misses_from,
        'slot': 'mod(' ~ day ~ ', 7)' if seasonality == 'weekday' else tieout.day_of_month(day) if seasonality == 'day_of_month' else '0',
        'lane': 'mod(cast(floor(' ~ wall ~ ' / 3600.0) as integer), 24)' if has_lanes else '0', 'lanes': lanes,
        'step': step, 'rows': 1 if has_lanes else step, 'cycle': 1 if seasonality == 'none' else cycle * step,
        'latest': latest, 'misses': misses, 'last_year': last_year
    }) }}
{% endmacro %}


{# The period that lies `count` open steps before the first judged one. #}
{% macro steps_back(clock, count) %}
    {% if clock.period != 'hour' %}
        {{ return(tieout.count_back(clock, clock.first - 1, count)) }}
    {% endif %}
    {% set day = tieout.first_day_of(clock, clock.first) %}
    {{ return(clock.first - 24 * (day - tieout.count_back(dict(clock, period='day'), day - 1, count))) }}
{% endmacro %}


{# Every month's last day is 31, so that month ends compare. #}
{% macro day_of_month(day) -%}
    case when extract(day from {{ tieout.timestamp_at('(' ~ day ~ ' + 1) * 86400.0') }}) = 1 then 31
        else extract(day from {{ tieout.timestamp_at(day ~ ' * 86400.0') }}) end
{%- endmacro %}


{# The outer bounds change nothing, but they keep a planner from expecting millions of periods. #}
{% macro is_read(history) -%}
    period between {{ history.ranges | map('first') | min }} and {{ history.last }}
    and ({% for first, last in history.ranges %}period between {{ first }} and {{ last }}{{ ' or ' if not loop.last }}{% endfor %})
{%- endmacro %}


{# A judged period's length against a usual one, in SQL: closed dates shorten a week, and the clocks change a day or double an hour. #}
{% macro relative_length(clock) %}
    {% if clock.period == 'hour' %}
        {{ return('case when ' ~ tieout.is_shadowed_hour(clock, '(period - 1)') ~ ' or '
                  ~ tieout.is_shadowed_hour(clock, '(period + 1)') ~ ' then 2 else 1 end') }}
    {% endif %}
    {% set odd = [] %}
    {% for period in range(clock.first, clock.last + 1) if clock.closed_days or clock.zone != 'UTC' %}
        {% set start, end = tieout.first_day_of(clock, period), tieout.first_day_of(clock, period + 1) %}
        {% set usual = [] %}
        {% for day in range(start, end) if (day + 3) % 7 not in clock.closed_weekdays %}{% do usual.append(day) %}{% endfor %}
        {% set seconds = tieout.moment_at_wall(end * 86400, clock.zone).utc - tieout.moment_at_wall(start * 86400, clock.zone).utc %}
        {% set length = seconds / (end - start) / 86400 * (usual | reject('in', clock.closed_days) | list | length) / (usual | length or 1) %}
        {% do odd.append('when ' ~ period ~ ' then ' ~ length | round(4)) if length not in [0, 1] %}
    {% endfor %}
    {{ return('case period ' ~ odd | join(' ') ~ ' else 1 end' if odd else '1') }}
{% endmacro %}
