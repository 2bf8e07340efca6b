{#
  Which periods the forecast reads, and which of them compare. It counts in steps. A step is one period, but for
  hours it is a day: each hour of the day is then a series of its own, a `lane`, unless there is no seasonality.
    step          periods in a step, and `rows`, the rows that a lane has in a step
    cycle         periods from one comparable period to the next
    comparables   how many of them make the usual value, and `latest`, the (farthest, nearest) of the latest three
    recent        how many steps show the everyday noise
    memory        for how many comparable periods a drastic change is remembered
    year          steps in a year, and `holidays`, how many steps before that the same holiday may lie
    long_silence  the periods without a value that are reported whatever the schedule
    ranges        the (first, last) periods to read: the recent ones, then last year's
#}
{% macro past(clock, seasonality) %}
    {% set is_short = clock.period in ['hour', 'day'] %}
    {% set seasonality = seasonality if is_short else 'none' %}
    {% set step = 24 if clock.period == 'hour' else 1 %}
    {% set has_lanes = step == 24 and seasonality != 'none' %}
    {% set cycle = {'weekday': 7, 'day_of_month': 31, 'none': 1}[seasonality] * step %}
    {% set comparables = 8 %}
    {% set recent = {'month': 18, 'quarter': 12, 'year': 8}.get(clock.period, 42) %}
    {% set memory = {'weekday': 8, 'day_of_month': 2, 'none': 56 if is_short else 8}[seasonality] %}

    {# The last two steps may be a fault, so they must not be among the latest three. #}
    {% set latest = (5, 3) if seasonality == 'none' else (3, 1) %}

    {# A change of the clocks moves the same hour of an earlier day. #}
    {% set slack = 2 if has_lanes else 0 %}

    {# The oldest period that is learned from needs its own comparables. #}
    {% set oldest = [tieout.steps_back(clock, recent + 2), clock.first - memory * cycle] | min %}
    {% set ranges = [(oldest - comparables * cycle - slack, clock.last)] %}

    {# A holiday keeps its date (365 or 366 days back) or its weekday (364 or 371). #}
    {% set year, holidays = {
        'hour': (364, [1, 2, 7]) if has_lanes else (none, []),
        'day': (364, [1, 2, 7]),
        'week': (52, [1]),
        'month': (12, []),
        'quarter': (4, []),
        'year': (none, [])
    }[clock.period] %}
    {% if year %}
        {% set first = clock.first - (year + ([0] + holidays) | max) * step - latest[0] * cycle - slack %}
        {% do ranges.append((first, clock.last - year * step + slack)) if first < ranges[0][0] %}
    {% endif %}

    {{ return({
        'seasonality': seasonality, 'has_lanes': has_lanes, 'step': step, 'rows': 1 if has_lanes else step,
        'cycle': cycle, 'comparables': comparables, 'latest': latest, 'recent': recent, 'memory': memory,
        'year': year, 'holidays': holidays, 'ranges': ranges, 'long_silence': (14 if is_short else 2) * step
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


{# What the one scan selects from. `expressions` are all that it reads besides the date and the groups. #}
{% macro scanned(plan, expressions) %}
    {% set clock = plan.clock %}
    {% if clock.kind == 'date' or clock.unreadable or plan.table.types is none %}
        {{ return(clock.rows) }}
    {% endif %}
    {% set keys = plan.groups | map(attribute='sql') | list %}
    {% set words = tieout.words_in(([clock.column] + keys + expressions) | join(' ')) %}
    {% set columns = [] %}
    {% for name in plan.table.types if name | lower in words %}
        {% do columns.append(tieout.quote_name(name)) %}
    {% endfor %}
    {{ return(tieout.for_few_periods(clock.rows, columns) if columns else clock.rows) }}
{% endmacro %}


{# The model's rows in or near the periods to read. It compares the bare column, so that partitions are pruned. #}
{% macro rows_of_past(plan) -%}
    {%- set clock = plan.clock -%}
    where (
        {%- for first, last in plan.past.ranges %}
        {{ 'or ' if not loop.first }}{{ tieout.near_periods(clock, first, last) }}
        {%- endfor %}
    )
    {%- if clock.period not in ['hour', 'day'] and tieout.has_closed_days(clock) %}
        and {{ tieout.is_open_day(clock, tieout.day_of(clock, clock.column)) }}
    {%- endif %}
{%- endmacro %}


{# The same for a `period`, exactly. #}
{% macro is_read(plan) -%}
    (
    {%- for first, last in plan.past.ranges -%}
        {{ ' or ' if not loop.first }}period between {{ first }} and {{ last }}
    {%- endfor -%}
    )
    {%- if tieout.has_closed_days(plan.clock) %}
        and {{ tieout.is_open(plan.clock, 'period') }}
    {%- endif %}
{%- endmacro %}


{# Equal for the comparable periods of a lane. Every month's last day is 31, so that month ends compare. #}
{% macro slot_of(day, seasonality) -%}
    {%- if seasonality == 'weekday' -%}
        mod({{ day }}, 7)
    {%- elif seasonality == 'day_of_month' -%}
        case
            when extract(day from {{ tieout.date_at('(' ~ day ~ ' + 1)') }}) = 1 then 31
            else extract(day from {{ tieout.date_at(day) }})
        end
    {%- else -%}
        0
    {%- endif %}
{%- endmacro %}


{# Judged period -> its length against a usual one, where closed dates shorten it or the clocks change. #}
{% macro odd_lengths(clock) %}
    {% set may_differ = clock.period != 'hour' and (clock.closed_days or clock.zone != 'UTC') %}
    {{ return(tieout.measured_lengths(clock) if may_differ else {}) }}
{% endmacro %}


{% macro measured_lengths(clock) %}
    {% set lengths = {} %}
    {% for period in range(clock.first, clock.last + 1) %}
        {% set start, end = tieout.first_day_of(clock, period), tieout.first_day_of(clock, period + 1) %}
        {% set working_days = [] %}
        {% for day in range(start, end) if (day + 3) % 7 not in clock.closed_weekdays %}
            {% do working_days.append(day) %}
        {% endfor %}
        {% set open_days = working_days | reject('in', clock.closed_days) | list %}
        {% set open_share = open_days | length / (working_days | length or 1) %}
        {% set starts_at = tieout.moment_at_wall(start * 86400, clock.zone).utc %}
        {% set ends_at = tieout.moment_at_wall(end * 86400, clock.zone).utc %}
        {% set length = open_share * (ends_at - starts_at) / (end - start) / 86400 %}
        {% do lengths.update({period: length | round(4)}) if length not in [0, 1] %}
    {% endfor %}
    {{ return(lengths) }}
{% endmacro %}
