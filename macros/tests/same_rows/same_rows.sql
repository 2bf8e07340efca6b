{% test same_rows(model, to=none, to_where=none, keys=none, columns=none, exclude=none, tolerance=none,
                  tolerance_percent=none, allow_empty=false, column_name=none) %}
{%- set about = tieout.about_same_rows() %}
{%- if not execute %}{{ return(tieout.declare(about)) }}{% endif %}
{%- do tieout.reject_unknown_arguments(about, kwargs) %}

{%- set allow_empty = tieout.as_boolean('allow_empty', allow_empty) %}
{%- set other = tieout.other_table(to, to_where) %}
{%- set table = tieout.table(model) %}
{%- set plan = tieout.plan_row_comparison(table, other, keys, columns, exclude, tolerance, tolerance_percent) %}
{%- if not plan %}{{ return(tieout.columns_not_listed()) }}{% endif %}
{%- if plan.mismatches %}{{ return(tieout.column_mismatches(about, plan.mismatches)) }}{% endif %}

{%- set keys = plan.key_pairs %}
{%- set in_order = none if plan.has_keys else tieout.sorted_whole_rows(keys) %}
{%- set digest = none if in_order else tieout.digest_to_join(plan, table, other) %}
{%- set unpaired = 'repeating_rows' if digest else in_order or 'both_sides' %}
{%- set changes = tieout.numbered('changed', plan.compared) %}
{%- set named_changes = [] %}
{%- for pair in plan.compared %}
    {%- do named_changes.append((pair.name, changes[loop.index0] ~ ' = 1')) %}
{%- endfor %}
{%- do tieout.run_without_jit() -%}

with both_sides {{ tieout.as_inlined() }} (
    {{- tieout.both_sides(plan, table, other) }}
),

{%- if digest %}

{{ tieout.join_single_rows(plan, digest) }},
{%- endif %}

{%- if changes %}

{{ tieout.pair_rows(plan, unpaired) }},
{%- endif %}

per_key as (
    select
        {{- tieout.carry_keys(keys) }}
    {%- if changes %}
        {%- for change in changes %}
        max({{ change }}) as {{ change }},
        {%- endfor %}
        sum(model_rows) as model_rows,
        sum(to_rows) as to_rows
    from paired_rows
    {%- else %}
        count(case when side = 1 then 1 end) as model_rows,
        count(case when side = -1 then 1 end) as to_rows
    from {{ unpaired }}
    {%- endif %}
    group by {{ tieout.key_list(keys) }}
    {%- if digest %}

    union all

    select *
    from joined_rows
    {%- endif %}
),

different as (
    select
        {{- tieout.carry_keys(keys) }}
        {%- if changes %}
        case when model_rows = to_rows then {{ tieout.names_where(named_changes) }} end as changed_columns,
        {%- else %}
        {{ tieout.to_text('null') }} as changed_columns,
        {%- endif %}
        model_rows,
        to_rows
    from per_key
    where model_rows <> to_rows
        {%- for change in changes %}
        or {{ change }} = 1
        {%- endfor %}
),

failures as (
    select
        case
            when model_rows = 0 then 'missing_in_model'
            when to_rows = 0 then 'missing_in_to'
            when model_rows <> to_rows then 'row_count_differs'
            else 'differs'
        end as problem,
        different.*
    from different
    {%- if not allow_empty %}

    union all

    select 'nothing_to_compare'{{ tieout.nulls(keys | length + 3) }}
    from (select count(*) as found from (select 1 as one from both_sides limit 1) first_row) counted
    where found = 0
    {%- endif %}
)

{{ tieout.failing_rows(about, keys) }}
{% endtest %}


{% macro about_same_rows() %}
    {{ return({
        'name': 'same_rows',
        'arguments': ['to', 'to_where', 'keys', 'columns', 'exclude', 'tolerance', 'tolerance_percent', 'allow_empty'],
        'keys': 'keys',
        'evidence': ['changed_columns', 'model_rows', 'to_rows'],
        'worst_first': 'abs(model_rows - to_rows) desc',
        'unchecked': ['nothing_to_compare', 'column_mismatch'],
        'dimension': 'consistency'
    }) }}
{% endmacro %}


{# While the two sides have different columns, no row is compared. #}
{% macro column_mismatches(about, names) -%}
with mismatches as (
    {{ tieout.rows_of_text(['changed_columns'], names | batch(1) | list) }}
),

failures as (
    select
        {{ tieout.word('column_mismatch') }} as problem,
        changed_columns,
        cast(null as bigint) as model_rows,
        cast(null as bigint) as to_rows
    from mismatches
)

{{ tieout.failing_rows(about) }}
{%- endmacro %}
