{# The `as` of the CTE `ranges`, which is read twice. Parsing costs more than storing, and a plain scan less. #}
{% macro as_ranges(is_parsed) %}{{ return(adapter.dispatch('as_ranges', 'tieout')(is_parsed)) }}{% endmacro %}

{% macro default__as_ranges(is_parsed) %}as{% endmacro %}

{% macro postgres__as_ranges(is_parsed) %}as {{ 'materialized' if is_parsed else 'not materialized' }}{% endmacro %}

{% macro duckdb__as_ranges(is_parsed) %}{{ tieout.postgres__as_ranges(is_parsed) }}{% endmacro %}

{% macro redshift__as_ranges(is_parsed) %}as{% endmacro %}


{#
  A condition that is false only if no range is at fault; or none, where a second scan would be billed. If each
  range ends before the next one starts, none overlaps any other, and that takes half the time to find out.
#}
{% macro ranges_may_be_at_fault(keys, span, allow_gaps) %}
    {{ return(adapter.dispatch('ranges_may_be_at_fault', 'tieout')(keys, span, allow_gaps)) }}
{% endmacro %}

{% macro default__ranges_may_be_at_fault(keys, span, allow_gaps) %}{{ return(none) }}{% endmacro %}

{% macro postgres__ranges_may_be_at_fault(keys, span, allow_gaps) -%}
    exists (
        select 1
        from (
            select
                *,
                lead(starts_at) over ({{ tieout.key_list(keys, 'partition by') }} order by starts_at) as next_start
            from ranges
        ) neighbours
        where starts_at is null
            {%- if span.has_nan %}
            or {{ span.has_nan }}
            {%- endif %}
            or (is_open and next_start is not null)
            or (not is_open and ends_at is null)
            or ends_at < starts_at
            or ends_at {{ '>' if allow_gaps else '<>' }} next_start
    )
{%- endmacro %}

{% macro duckdb__ranges_may_be_at_fault(keys, span, allow_gaps) -%}
    {{ tieout.postgres__ranges_may_be_at_fault(keys, span, allow_gaps) }}
{%- endmacro %}

{% macro redshift__ranges_may_be_at_fault(keys, span, allow_gaps) %}{{ return(none) }}{% endmacro %}
