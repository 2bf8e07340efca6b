{# The calendar in SQL. `value` has the type of the clock's column; `period` and `day` are counted from 1970. #}

{#
  A filter on the bare column, so that partitions are pruned. It is padded for any zone: filter by period afterwards.
  Where a side is open, it only keeps out the infinities and the placeholders 0001-01-01 and 9999-12-31.
#}
{% macro near_periods(clock, first=none, last=none) -%}
    {%- set first_day, last_day = tieout.first_real_day(), tieout.day_number(9999, 12, 30) %}
    {%- set padding = tieout.zone_padding(clock) %}
    {%- set from_day = first_day if first is none else tieout.first_day_of(clock, first) - padding %}
    {%- set until_day = last_day if last is none else tieout.first_day_of(clock, last + 1) + padding -%}
    {{ clock.column }} >= {{ tieout.day_literal(from_day, clock.kind) }}
    {{- ' and ' }}{{ clock.column }} < {{ tieout.day_literal(until_day, clock.kind) }}
{%- endmacro %}


{# Earlier dates are placeholders, and another zone could move them out of the calendar. #}
{% macro first_real_day() %}
    {{ return(tieout.day_number(1, 1, 3)) }}
{% endmacro %}


{# In days. Two zones can lie 26 hours apart, and an hour can start late in its day. #}
{% macro zone_padding(clock) %}
    {{ return(3 if clock.period in ['hour', 'minute'] else 0 if clock.kind == 'date' else 2) }}
{% endmacro %}


{% macro period_of(clock, value) -%}
    {%- if clock.period in ['hour', 'minute'] -%}
        {{ tieout.period_of_seconds(clock, tieout.utc_seconds(clock, value)) }}
    {%- elif clock.period == 'day' -%}
        {{ tieout.day_of(clock, value) }}
    {%- elif clock.period == 'week' -%}
        cast(floor(({{ tieout.day_of(clock, value) }} + 3) / {{ tieout.to_double(7) }}) as integer)
    {%- else -%}
        {%- set local = tieout.local_time(clock, value) %}
        {%- set months -%}
            (extract(year from {{ local }}) - 1970) * 12 + extract(month from {{ local }}) - 1
        {%- endset -%}
        cast(floor(({{ months }}) / {{ tieout.to_double(clock.months) }}) as integer)
    {%- endif %}
{%- endmacro %}


{% macro period_of_seconds(clock, utc_seconds) -%}
    {%- set shift = ' + ' ~ clock.hour_shift if clock.hour_shift else '' -%}
    cast(floor(({{ utc_seconds }}{{ shift }}) / {{ clock.seconds }}) as bigint)
{%- endmacro %}


{% macro day_of(clock, value) -%}
    {%- if clock.kind == 'timestamptz' and clock.zone == 'UTC' -%}
        {#- Far cheaper than a conversion. -#}
        cast(floor({{ tieout.utc_seconds(clock, value) }} / 86400) as integer)
    {%- else -%}
        {%- set date = value if clock.kind == 'date' else 'cast(' ~ tieout.local_time(clock, value) ~ ' as date)' -%}
        {{ tieout.days_between(tieout.day_literal(0), date) }}
    {%- endif %}
{%- endmacro %}


{# A period as a failing row shows it: a date, or for hours and minutes a timestamp without a zone. #}
{% macro period_start(clock, period) -%}
    {%- if clock.period in ['hour', 'minute'] -%}
        {{ tieout.convert_zone(tieout.utc_start(clock, period), 'UTC', clock.zone) }}
    {%- elif clock.period == 'day' -%}
        {{ tieout.date_at(period) }}
    {%- elif clock.period == 'week' -%}
        {{ tieout.date_at(period ~ ' * 7 - 3') }}
    {%- else -%}
        {%- set start = dbt.dateadd('month', '(' ~ period ~ ' * ' ~ clock.months ~ ')', tieout.day_literal(0)) -%}
        cast({{ start.split() | join(' ') }} as date)
    {%- endif %}
{%- endmacro %}


{# When an hour or a period of minutes starts, as a timestamp in UTC. #}
{% macro utc_start(clock, period) -%}
    {%- set seconds -%}
        cast({{ period }} as bigint) * {{ clock.seconds }}{% if clock.hour_shift %} - {{ clock.hour_shift }}{% endif %}
    {%- endset -%}
    {{ tieout.timestamp_at(seconds) }}
{%- endmacro %}


{# The day in which an hour or a period of minutes starts. #}
{% macro day_of_period(clock, period) -%}
    {{ tieout.days_between(tieout.day_literal(0), 'cast(' ~ tieout.period_start(clock, period) ~ ' as date)') }}
{%- endmacro %}


{# When a day starts, in real seconds since 1970. #}
{% macro midnight(clock, day) -%}
    {%- set local = tieout.timestamp_at('cast(' ~ day ~ ' as bigint) * 86400') -%}
    {{ tieout.epoch_seconds(tieout.convert_zone(local, clock.zone, 'UTC')) }}
{%- endmacro %}


{# The text `true` where no period is closed. #}
{% macro is_open(clock, period) -%}
    {%- if not tieout.has_closed_days(clock) -%}
        true
    {%- elif clock.period == 'day' -%}
        {{ tieout.is_open_day(clock, period) }}
    {%- elif clock.period in ['hour', 'minute'] -%}
        {{ tieout.is_open_day(clock, tieout.day_of_period(clock, period)) }}
    {%- else -%}
        {%- set closed = [] %}
        {%- for day in clock.closed_days %}
            {%- set candidate = tieout.period_at(clock, {'wall': day * 86400}) %}
            {%- do closed.append(candidate) if not tieout.period_is_open(clock, candidate) %}
        {%- endfor %}
        {%- if closed %}({{ period }} not in ({{ closed | unique | join(', ') }})){% else %}true{% endif %}
    {%- endif %}
{%- endmacro %}


{% macro is_open_day(clock, day) -%}
    {%- if not tieout.has_closed_days(clock) %}{{ return('true') }}{% endif %}
    {%- set days_since_first_monday = 719162 -%}
    (
    {%- if clock.closed_weekdays -%}
        mod({{ day }} + {{ days_since_first_monday }}, 7) not in ({{ clock.closed_weekdays | join(', ') }})
    {%- endif %}
    {{- ' and ' if clock.closed_weekdays and clock.closed_days }}
    {%- if clock.closed_days -%}
        {{ day }} not in ({{ clock.closed_days | join(', ') }})
    {%- endif -%}
    )
{%- endmacro %}


{#
  When the clocks go back, a column in local time without a zone writes two hours alike, and the warehouse reads
  both as one of them. True for a period of the other one; the text `false` where this cannot happen.
#}
{% macro is_shadowed_hour(clock, period) -%}
    {%- if clock.period not in ['hour', 'minute'] or clock.local_zone in [none, 'UTC'] %}
        {{- return('false') }}
    {%- endif %}
    {%- set start = tieout.utc_start(clock, period) %}
    {%- set as_written = tieout.convert_zone(start, 'UTC', clock.local_zone) -%}
    ({{ tieout.convert_zone(as_written, clock.local_zone, 'UTC') }} <> {{ start }})
{%- endmacro %}


{#
  Whether a group last seen before `cutoff` is no longer expected. If the `newest` group is that old
  too, the whole source has stopped, which must not pass: then the `span` of silence ends with it.
#}
{% macro is_retired(last_seen, newest, cutoff, span) -%}
    {{ last_seen }} < case when {{ newest }} >= {{ cutoff }} then {{ cutoff }} else {{ newest }} + 1 - {{ span }} end
{%- endmacro %}
