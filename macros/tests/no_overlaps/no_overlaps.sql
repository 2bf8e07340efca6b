{% test no_overlaps(model, partition_by=none, valid_from=none, valid_until=none, allow_gaps=true, column_name=none) %}
{%- set about = tieout.about_no_overlaps() %}
{%- if allow_gaps | string | trim | lower in ['false', 'no', '0'] %}
    {#- Any part of the rows has gaps. #}
    {%- do about.update(any_data=false) %}
{%- endif %}
{%- if not execute %}{{ return(tieout.declare(about)) }}{% endif %}
{%- do tieout.reject_unknown_arguments(about, kwargs) %}

{%- set allow_gaps = allow_gaps is none or tieout.as_boolean('allow_gaps', allow_gaps) %}
{%- set table = tieout.table(model) %}
{%- set snapshot = tieout.snapshot_defaults(tieout.tested_node(tieout.running_test())) %}
{%- set partition_by = column_name or snapshot.partition_by if partition_by is none else partition_by %}
{%- set keys = tieout.columns(table, 'partition_by', partition_by) %}
{%- set span = tieout.validity_range(table, valid_from, valid_until, snapshot) %}
{%- set may_be_at_fault = tieout.ranges_may_be_at_fault(keys, span, allow_gaps) %}
{%- do tieout.run_without_jit() %}

{%- set partition = (keys | map(attribute='alias') | list + ['has_length']) | join(', ') %}
{%- set in_order = 'partition by ' ~ partition ~ ' order by starts_at, ends_at nulls last' -%}

with ranges {{ tieout.as_ranges(span.is_parsed) }} (
    select
        {{- tieout.select_keys(keys) }}
        {{ span.start.sql }} as valid_from,
        {{ span.end.sql }} as valid_until,
        {{ span.starts_at }} as starts_at,
        {{ span.ends_at }} as ends_at,
        {{ span.is_open }} as is_open
    from {{ span.rows }}
),

classified as (
    select
        *,
        case
            when valid_from is null then 'no_start'
            {%- if span.has_nan %}
            when {{ span.has_nan }} then 'not_a_number'
            {%- endif %}
            {%- if span.is_parsed %}
            when starts_at is null or (ends_at is null and not is_open) then 'not_a_date'
            {%- endif %}
            when not is_open and ends_at < starts_at then 'backwards'
        end as flaw
    from ranges
    {%- if may_be_at_fault %}
    where {{ may_be_at_fault }}
    {%- endif %}
),

-- A range that holds nothing, or has a flaw of its own, is kept apart from the others.
measured as (
    select *, flaw is null and (is_open or starts_at < ends_at) as has_length
    from classified
),

-- `reach` is the latest end of all earlier ranges, so a long range is seen by each one that it swallows.
compared as (
    select
        *,
        max(ends_at) over (
            {{ in_order }}
            rows between unbounded preceding and 1 preceding
        ) as reach,
        count(case when is_open then 1 end) over (
            {{ in_order }}
            rows between unbounded preceding and 1 preceding
        ) > 0 as follows_open,
        {%- if span.is_parsed %}
        lag(starts_at) over ({{ in_order }}) as previous_start,
        {%- endif %}
        lag(valid_from) over ({{ in_order }}) as previous_from,
        lag(valid_until) over ({{ in_order }}) as previous_until
    from measured
),

at_fault as (
    select
        *,
        {#- Not every warehouse can partition by a float. #}
        case when not follows_open then {{ tieout.to_text('reach') if span.is_float else 'reach' }} end as stretch
    from compared
    where flaw is not null
        or (has_length and (follows_open or starts_at {{ '<' if allow_gaps else '<>' }} reach))
),

-- Of the ranges that one range reaches, the first comes right after it, and so names it for all of them.
failures as (
    select
        coalesce(flaw, case when follows_open or starts_at < reach then 'overlap' else 'gap' end) as problem,
        {{- tieout.carry_keys(keys) }}
        valid_from,
        valid_until
        {%- for side in ['from', 'until'] %},
        first_value(case when has_length then previous_{{ side }} end) over (
            partition by {{ partition }}, stretch
            order by {{ 'previous_start' if span.is_parsed else 'previous_from' }}
            rows between unbounded preceding and current row
        ) as earlier_{{ side }}
        {%- endfor %}
    from at_fault
)

{{ tieout.failing_rows(about, keys) }}
{% endtest %}


{% macro about_no_overlaps() %}
    {{ return({
        'name': 'no_overlaps',
        'arguments': ['partition_by', 'valid_from', 'valid_until', 'allow_gaps'],
        'keys': 'partition_by',
        'defaults': tieout.snapshot_defaults,
        'evidence': ['valid_from', 'valid_until', 'earlier_from', 'earlier_until'],
        'reveals': {
            'valid_from': 'valid_from', 'valid_until': 'valid_until',
            'earlier_from': 'valid_from', 'earlier_until': 'valid_until'
        },
        'worst_first': 'problem desc, valid_from desc',
        'unchecked': ['not_a_date'],
        'dimension': 'uniqueness',
        'any_data': true
    }) }}
{% endmacro %}


{# The arguments that a snapshot's own config supplies, and its `open_end`. All are none for any other node. #}
{% macro snapshot_defaults(node) %}
    {% if not node or node.resource_type != 'snapshot' %}
        {{ return({'partition_by': none, 'valid_from': none, 'valid_until': none, 'open_end': none}) }}
    {% endif %}
    {% set names = node.config.get('snapshot_meta_column_names') or {} %}
    {{ return({
        'partition_by': node.config.get('unique_key'),
        'valid_from': names.get('dbt_valid_from') or 'dbt_valid_from',
        'valid_until': names.get('dbt_valid_to') or 'dbt_valid_to',
        'open_end': node.config.get('dbt_valid_to_current')
    }) }}
{% endmacro %}
