{% macro about_unchanged() %}
    {{ return({
        'name': 'unchanged',
        'arguments': ['group_by', 'columns', 'exclude', 'allow_new_groups'],
        'keys': 'group_by',
        'evidence': ['row_count', 'baseline_row_count'],
        'worst_first': 'abs(row_count - baseline_row_count) desc',
        'unchecked': ['no_baseline'],
        'notices': ['no_baseline'],
        'dimension': 'consistency'
    }) }}
{% endmacro %}


{% test unchanged(model, group_by=none, columns=none, exclude=none, allow_new_groups=false, column_name=none) %}
{%- set about = tieout.about_unchanged() %}
{%- if not execute %}{{ return(tieout.declare(about)) }}{% endif %}
{%- do tieout.reject_unknown_arguments(about, kwargs) %}
{{- tieout.sql_for_node_unchanged(tieout.running_test(), model, group_by, columns, exclude, allow_new_groups) }}
{% endtest %}


{# The node says whose baseline to compare with. #}
{% macro sql_for_node_unchanged(test_node, model, group_by=none, columns=none, exclude=none, allow_new_groups=false,
                                column_name=none) %}
{%- set allow_new_groups = tieout.as_boolean('allow_new_groups', allow_new_groups) %}

{%- set table = tieout.table(model) %}
{%- if not tieout.can_list_columns(table) %}{{ return(tieout.columns_not_listed()) }}{% endif %}
{%- set plan = tieout.fingerprint_plan(test_node, table, group_by, columns, exclude) %}
{%- set keys = plan['keys'] %}
{%- set saved = tieout.saved_baseline(plan, test_node.unique_id) %}

{%- if not saved %}
with failures as (
    select
        {{ tieout.word('no_baseline') }} as problem,
        {%- for key in keys %}
        {{ tieout.to_text('null') }} as {{ key.alias }},
        {%- endfor %}
        cast(null as {{ dbt.type_bigint() }}) as row_count,
        cast(null as {{ dbt.type_bigint() }}) as baseline_row_count
)
{%- else %}
with {{ tieout.fingerprint_ctes(plan, saved.salt) }},

baseline as (
    {{ saved.groups }}
),

failures as (
    select
        case
            when baseline.group_id is null then 'appeared'
            when present.group_id is null then 'vanished'
            else 'changed'
        end as problem,
        {%- for key in keys %}
        case
            when present.group_id is null then baseline.{{ key.alias }}
            else present.{{ key.alias }}
        end as {{ key.alias }},
        {%- endfor %}
        coalesce(present.row_count, 0) as row_count,
        coalesce(baseline.row_count, 0) as baseline_row_count
    from fingerprints present
    full join baseline on baseline.group_id = present.group_id
    where present.group_id is null
        or present.fingerprint <> baseline.fingerprint
        or present.row_count <> baseline.row_count
        {%- if not allow_new_groups %}
        or baseline.group_id is null
        {%- endif %}
)
{%- endif %}

{{ tieout.failing_rows(tieout.about_unchanged(), keys) }}
{% endmacro %}
