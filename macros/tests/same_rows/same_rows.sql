{% test same_rows(model, to=none, to_where=none, keys=none, columns=none, exclude=none, tolerance=none,
                  tolerance_percent=none, allow_empty=false, column_name=none) %}
{% if not execute %}{{ return(tieout.declare('same_rows')) }}{% endif %}
{% do tieout.reject_unknown_arguments('same_rows', kwargs) %}

{% set to_rows = tieout.rows_of_to(to, to_where) %}
{% set allow_empty = tieout.as_boolean('allow_empty', allow_empty) %}
{% set plan = tieout.plan_row_comparison(model, to, keys, columns, exclude, tolerance, tolerance_percent) %}
{% if not plan %}{{ return(tieout.columns_not_listed()) }}{% endif %}

{% if plan.mismatches %}
with failures as (
    select problem, changed_columns, cast(null as bigint) as model_rows, cast(null as bigint) as to_rows
    from ({{ tieout.rows_of_text(['problem', 'changed_columns'], plan.mismatches) }}) mismatches
)
{{ tieout.failing_rows('same_rows') }}

{% else %}
{% set keys, compared = plan.key_columns, plan.compared %}
{% set key_list = tieout.key_list(keys) %}

{# The union also brings each column of the two sides to one type. #}
{% set both_sides %}(
    select {% for column in keys + compared %}{{ column.model }} as {{ column.alias }}, {% endfor %} 1 as side
    from {{ tieout.rows_of(model) }}
    union all
    select {% for column in keys + compared %}{{ column.to }}, {% endfor %} -1
    from {{ to_rows }}
) both_sides{% endset %}
{% set row_hash = tieout.row_hash(keys + compared) %}
{% set bucket = row_hash and tieout.hash_bucket(keys if compared else keys[:3]) %}

with
{% if row_hash %}
summary as (
    select {{ bucket }} as bucket, sum(side) <> 0 or sum(side * {{ row_hash }}) <> 0 as differs
    from {{ both_sides }}
    group by 1
),
{% endif %}

suspects as (
    select * from {{ both_sides }}
    {% if row_hash %} where {{ tieout.is_among(bucket, 'select bucket from summary where differs') }} {% endif %}
),

{% if compared %}
{# Rows that share a key are paired in sorted order, so that a key need not be unique. #}
paired as (
    select
        {{ key_list }},
        {%- for column in compared %}
        {{ tieout.only_value(column, 'side = 1') }} as model_{{ loop.index }},
        {{ tieout.only_value(column, 'side = -1') }} as to_{{ loop.index }},
        {%- endfor %}
        count(case when side = 1 then 1 end) as model_rows,
        count(case when side = -1 then 1 end) as to_rows
    from (
        select *, row_number() over (
            partition by {{ key_list }}, side
            order by {{ tieout.key_list(compared | rejectattr('tolerance') | list + compared | selectattr('tolerance') | list) }}
        ) as copy_number
        from suspects
    ) numbered
    group by {{ key_list }}, copy_number
),

{% set changes = [] %}
per_key as (
    select
        {{ key_list }},
        {%- for column in compared %}
        {%- do changes.append((column.name, 'changed_' ~ loop.index ~ ' = 1')) %}
        max(case when {{ tieout.values_differ('model_' ~ loop.index, 'to_' ~ loop.index, column.tolerance) }} then 1 else 0 end) as changed_{{ loop.index }},
        {%- endfor %}
        sum(model_rows) as model_rows,
        sum(to_rows) as to_rows
    from paired
    group by {{ key_list }}
),

different as (
    select {{ key_list }}, case when model_rows = to_rows then {{ tieout.names_where(changes) }} end as changed_columns, model_rows, to_rows
    from per_key
    where model_rows <> to_rows or {{ changes | map('last') | join(' or ') }}
),
{% else %}
different as (
    select
        {{ key_list }},
        {{ tieout.to_text('null') }} as changed_columns,
        count(case when side = 1 then 1 end) as model_rows,
        count(case when side = -1 then 1 end) as to_rows
    from suspects
    group by {{ key_list }}
    having sum(side) <> 0
),
{% endif %}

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

    {% if not allow_empty %}
    union all
    select 'nothing_to_compare' {{ tieout.nulls(keys | length + 3) }}
    from (select count(*) as found from (select 1 as one from {{ 'summary' if row_hash else both_sides }} limit 1) any_row) counted
    where found = 0
    {% endif %}
)

{{ tieout.failing_rows('same_rows', keys) }}
{% endif %}
{% endtest %}


{# NULL equals only NULL. Floats get slack for the last bit, so that a difference on the limit passes. #}
{% macro values_differ(model_value, to_value, tolerance) -%}
    {{ model_value }} is distinct from {{ to_value }}
    {%- if tolerance %} and (
        {{ model_value }} is null or {{ to_value }} is null
        or {{ tieout.exceeds_tolerance('(' ~ model_value ~ ' * ' ~ tieout.decimal_literal('1.0') ~ ' - ' ~ to_value ~ ')', model_value, to_value, tolerance, {32: '2e-7', 64: '1e-15'}) }}
    ){% endif %}
{%- endmacro %}
