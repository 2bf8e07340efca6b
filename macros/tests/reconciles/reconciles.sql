{% test reconciles(model, to=none, to_where=none, group_by=none, measures=none, tolerance=none, tolerance_percent=none,
                   allow_empty=false, column_name=none) %}
{% if not execute %}{{ return(tieout.declare('reconciles')) }}{% endif %}
{% do tieout.reject_unknown_arguments('reconciles', kwargs) %}

{% set to_rows = tieout.rows_of_to(to, to_where) %}
{% set keys, to_keys = tieout.as_key_pairs('group_by', group_by) %}
{% set measures = tieout.paired_measures(measures, tolerance, tolerance_percent) %}
{% set carried = tieout.carry_keys(keys) %}

{# Typed, so that the difference of two unsigned or small integers has room. #}
{% set zero = 'cast(0 as integer)' %}

with
{% for side, rows, side_keys in [('model', tieout.rows_of(model), keys), ('to', to_rows, to_keys)] %}
{{ side }}_totals as (
    select
        {{ tieout.select_keys(side_keys) }}
        {%- for measure in measures %}
        {{ measure[side] }} as total_{{ loop.index }},
        {{ tieout.rounding_of_terms(measure[side]) }} as rounding_{{ loop.index }},
        {%- endfor %}
        {{ 1 if keys else 'count(*)' }} as row_count
    from {{ rows }}
    {{ tieout.group_by_first(keys | length) }}
),
{% endfor %}

{# Each side keeps columns of its own, so that no value changes type. Grouping, unlike a join, matches NULL keys. #}
stacked as (
    select {{ carried }} row_count as model_rows, 0 as to_rows
        {%- for n in range(1, measures | length + 1) %}, total_{{ n }} as model_{{ n }}, null as to_{{ n }}, rounding_{{ n }}{% endfor %}
    from model_totals
    union all
    select {{ carried }} 0, row_count
        {%- for n in range(1, measures | length + 1) %}, null, total_{{ n }}, rounding_{{ n }}{% endfor %}
    from to_totals
),

paired as (
    select
        {{ carried }}
        {%- for n in range(1, measures | length + 1) %}
        max(model_{{ n }}) as model_{{ n }},
        max(to_{{ n }}) as to_{{ n }},
        max(rounding_{{ n }}) as rounding_{{ n }},
        coalesce(max(model_{{ n }}), {{ zero }}) - coalesce(max(to_{{ n }}), {{ zero }}) as difference_{{ n }},
        {%- endfor %}
        max(model_rows) > 0 as in_model,
        max(to_rows) > 0 as in_to
    from stacked
    {{ tieout.key_list(keys, 'group by') }}
),

judged as (
    select *
        {%- for measure in measures %},
        {%- set n = loop.index %}
        {{ tieout.exceeds_tolerance('difference_' ~ n, 'model_' ~ n, 'coalesce(to_' ~ n ~ ', 0)', measure.tolerance,
                                    slack={32: '1e-4', 64: '1e-9'}, rounding='coalesce(rounding_' ~ n ~ ', 0)') }} as fails_{{ n }}
        {%- endfor %}
    from paired
),

{% set names, allowed = [], [] %}
{% for measure in measures %}
    {% do names.append([loop.index, tieout.text_literal(measure.name)]) %}
    {% do allowed.append(tieout.allowed_difference(measure.tolerance, 'coalesce(to_' ~ loop.index ~ ', 0)')) %}
{% endfor %}
measures as (
    {{ tieout.constant_rows(['measure', 'measure_name'], names) }}
),

differences as (
    select
        {{ carried }} in_model, in_to, measure_name,
        {{ tieout.pick_number('measure', tieout.measure_columns(measures, 'model')) }} as model_value,
        {{ tieout.pick_number('measure', tieout.measure_columns(measures, 'to')) }} as to_value,
        {{ tieout.pick_number('measure', tieout.measure_columns(measures, 'difference')) }} as difference,
        {{ tieout.pick_number('measure', allowed) }} as allowed
    from (select * from judged where fails_{{ range(1, measures | length + 1) | join(' or fails_') }}) failing_groups
    cross join measures
    where {{ tieout.for_measure(tieout.measure_columns(measures, 'fails')) }}
),

failures as (
    select
        case
            when not {{ tieout.is_finite('difference') }} then 'not_a_number'
            when not in_model then 'missing_in_model'
            when not in_to then 'missing_in_to'
            else 'differs'
        end as problem,
        {{ carried }} measure_name as measure, model_value, to_value, difference,
        100 * {{ tieout.to_double('difference') }} / nullif(abs({{ tieout.to_double('to_value') }}), 0) as difference_percent,
        allowed
    from differences

    {% if not tieout.as_boolean('allow_empty', allow_empty) %}
    union all

    select 'nothing_to_compare' {{ tieout.nulls(keys | length) }}, case when row_groups > 0 then measure_name end {{ tieout.nulls(5) }}
    from (
        select
            {%- for n in range(1, measures | length + 1) %}
            count(model_{{ n }}) + count(to_{{ n }}) as values_{{ n }},
            {%- endfor %}
            count(case when in_model or in_to then 1 end) as row_groups
        from paired
    ) evidence
    cross join measures
    where case when row_groups = 0 then measure = 1 else {{ tieout.for_measure(tieout.measure_columns(measures, 'values')) }} = 0 end
    {% endif %}
)

{{ tieout.failing_rows('reconciles', keys) }}
{% endtest %}


{# The error of a float sum follows the size of its terms, which may cancel to almost 0. NULL where that size is unknown. #}
{% macro rounding_of_terms(aggregate) %}
    {% set linear = tieout.linear_aggregate(aggregate) %}
    {% if not linear %}
        {{ return(tieout.to_double('null')) }}
    {% endif %}
    {% set parts = [linear.between[0].replace('-', '+')] %}
    {% for call in linear.calls %}
        {% if call.function in ['sum', 'avg'] and not modules.re.search('(?i)^\\s*(distinct|all)\\b|\\sorder\\s+by\\s', call.term) %}
            {% set size = 'abs(' ~ tieout.to_double('(' ~ call.term ~ ')') ~ ')' %}
            {% do parts.append('coalesce(' ~ call.function ~ '(case ' ~ tieout.float_bits('(' ~ call.term ~ ')') ~ ' when 32 then ' ~ size
                               ~ ' * 1e-7 when 64 then ' ~ size ~ ' * 1e-12 end)' ~ call.filter ~ ', 0)') %}
        {% else %}
            {% do parts.append(tieout.to_double('0')) %}
        {% endif %}
        {% do parts.append(linear.between[loop.index].replace('-', '+')) %}
    {% endfor %}
    {{ return(parts | join) }}
{% endmacro %}
