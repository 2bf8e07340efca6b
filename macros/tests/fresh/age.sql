{# A date ages in whole days, so yesterday's is 24 hours old all day. A timestamp ages by the second. #}
{% macro by_date_or_time(clock, for_date, for_time) -%}
    {%- if clock.has_no_time -%}
        case when has_only_dates then {{ for_date }} else {{ for_time }} end
    {%- else -%}
        {{ for_date if clock.kind == 'date' else for_time }}
    {%- endif %}
{%- endmacro %}


{# From `newest` until now. #}
{% macro silent_seconds(clock) -%}
    {%- set date = 'newest' if clock.kind == 'date' else 'cast(' ~ tieout.local_time(clock, 'newest') ~ ' as date)' %}
    {%- set for_date -%}
        {{ tieout.to_double(tieout.days_between(date, tieout.day_literal(clock.now_wall // 86400))) }} * 86400
    {%- endset %}
    {%- set for_time -%}
        {{ clock.now_utc }} - {{ tieout.utc_seconds(clock, 'newest') }}
    {%- endset -%}
    {{ tieout.by_date_or_time(clock, for_date, for_time) }}
{%- endmacro %}


{# CTEs that end in `closed_time`: each day since the oldest `newest`, with the closed time that came after it. #}
{% macro closed_time(clock) -%}
{%- set is_open = tieout.is_open_day(clock, 'day_number') %}
{%- set later_days = 'over (order by day_number desc rows between unbounded preceding and 1 preceding)' -%}
oldest as (
    select min({{ tieout.day_of(clock, 'newest') }}) as first_day
    from latest
),

days as (
    {{ tieout.for_each_integer('oldest', 'first_day', clock.now_wall // 86400, 'day_number') }}
),

day_spans as (
    select
        day_number,
        {{ is_open }} as is_open,
        {{ tieout.midnight(clock, 'day_number') }} as day_start,
        least({{ tieout.midnight(clock, 'day_number + 1') }}, {{ clock.now_utc }}) as day_end
    from days
),

closed_time as (
    select
        *,
        count(case when not is_open then 1 end) {{ later_days }} as later_closed_days,
        sum(case when not is_open then day_end - day_start end) {{ later_days }} as later_closed_seconds
    from day_spans
)
{%- endmacro %}


{# The closed part of the silence, from the row of `closed_time` for the day of `newest`. #}
{% macro closed_seconds(clock) -%}
    {%- set for_time -%}
        coalesce(later_closed_seconds, 0)
            + case when is_open then 0 else day_end - {{ tieout.utc_seconds(clock, 'newest') }} end
    {%- endset -%}
    {{ tieout.by_date_or_time(clock, 'later_closed_days * 86400', for_time) }}
{%- endmacro %}
