{% test unchanged(model, group_by=none, columns=none, exclude=none, allow_new_groups=false, column_name=none) %}
{% if not execute %}{{ return(tieout.declare(tieout.about_unchanged())) }}{% endif %}
{% do tieout.reject_unknown_arguments(tieout.about_unchanged(), kwargs) %}

{% set allow_new_groups = tieout.as_boolean('allow_new_groups', allow_new_groups) %}
{% if tieout.is_only_compiling() %}{{ return(tieout.columns_not_listed()) }}{% endif %}
{% set plan = tieout.fingerprint_plan(tieout.running_test(), model, group_by, columns, exclude) %}
{% set keys = plan.key_columns %}
{% set baseline = tieout.saved_baseline(plan.id) %}

{% if not baseline %}
with failures as (
    select
        'no_baseline' as problem,
        {% for key in keys %}{{ tieout.to_text('null') }} as {{ key.alias }}, {% endfor %}
        cast(null as {{ dbt.type_bigint() }}) as row_count,
        cast(null as {{ dbt.type_bigint() }}) as baseline_row_count
)
{% else %}
with present as (
    {{ tieout.fingerprints_sql(plan) }}
),

baseline as (
    {{ baseline }}
),

failures as (
    select
        case when baseline.group_id is null then 'appeared' when present.group_id is null then 'vanished' else 'changed' end as problem,
        {%- for key in keys %}
        case when present.group_id is null then baseline.{{ key.alias }} else present.{{ key.alias }} end as {{ key.alias }},
        {%- endfor %}
        coalesce(present.row_count, 0) as row_count,
        coalesce(baseline.row_count, 0) as baseline_row_count
    from present
    full join baseline on baseline.group_id = present.group_id
    where present.group_id is null
        or present.fingerprint <> baseline.fingerprint
        or present.row_count <> baseline.row_count
        {{ 'or baseline.group_id is null' if not allow_new_groups }}
)
{% endif %}

{{ tieout.failing_rows(tieout.about_unchanged(), keys) }}
{% endtest %}


{% macro about_unchanged() %}
    {{ return({
        'name': 'unchanged', 'dimension': 'consistency', 'keys': 'group_by',
        'arguments': ['group_by', 'columns', 'exclude', 'allow_new_groups'],
        'evidence': ['row_count', 'baseline_row_count'], 'worst_first': 'abs(row_count - baseline_row_count) desc',
        'notices': ['no_baseline'], 'unchecked': ['no_baseline']
    }) }}
{% endmacro %}


{# A select of the groups of the newest save; none if there is no save. #}
{% macro saved_baseline(id) %}
    {% set store = tieout.store('baselines') %}
    {% set saves = store.relation ~ " where baseline_id = '" ~ id ~ "'" %}
    {% set version = tieout.stored_columns(store) and run_query('select max(format_version) from ' ~ saves)[0][0] %}
    {% if version and version > store.format_version %}
        {% do exceptions.raise_compiler_error('tieout: a later release saved this baseline, in format ' ~ version ~ '. Upgrade, or save it again.') %}
    {% endif %}
    {{ return(version and 'select * from ' ~ saves ~ ' and group_id is not null and saved_at = (select max(saved_at) from ' ~ saves ~ ')') }}
{% endmacro %}
