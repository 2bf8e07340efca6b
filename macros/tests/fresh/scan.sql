{#
  Which rows `fresh` reads, as conditions on the bare column:
    is_dated     those that can be the newest
    is_undated   those that have no date, a placeholder or one in the future
    is_bounded   true if recent rows have shown that `is_dated` may leave the older ones out
#}
{% macro fresh_scan(clock, keys, max_age) %}
    {# Rows that a long run wrote after its start count, and so does an hour of clock skew. Later ones hide nothing. #}
    {% set horizon = tieout.column_literal(clock, 3600 + (tieout.real_now() if clock.is_live else clock.now_utc)) %}
    {% set is_undated -%}
        {{ clock.column }} is null or {{ clock.column }} > {{ horizon }}
                or {{ clock.column }} < {{ tieout.day_literal(tieout.first_real_day(), clock.kind) }}
    {%- endset %}

    {# Two more days cover any zone, and a week covers closed days. #}
    {% set recent_day = (clock.now_utc - max_age) // 86400 - (9 if tieout.has_closed_days(clock) else 2) %}
    {% set is_bounded = (clock.retire_after or not keys)
        and tieout.finds_a_row(clock, tieout.dated_between(clock, recent_day, horizon))
        and not (keys and tieout.finds_a_row(clock, is_undated)) %}

    {# A group that lies `retire_after` behind the newest one is no longer expected. #}
    {% set first_day = recent_day - ((clock.retire_after or 0) // 86400 + 3 if keys else 0) %}
    {{ return({
        'is_dated': tieout.dated_between(clock, first_day if is_bounded else tieout.first_real_day(), horizon),
        'is_undated': is_undated,
        'is_bounded': is_bounded
    }) }}
{% endmacro %}


{% macro dated_between(clock, first_day, horizon) -%}
    {{ clock.column }} between {{ tieout.day_literal(first_day, clock.kind) }} and {{ horizon }}
{%- endmacro %}
