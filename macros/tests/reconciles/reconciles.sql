{% test reconciles(model, to=none, to_where=none, group_by=none, measures=none, tolerance=none, tolerance_percent=none,
                   allow_empty=false, column_name=none) %}
{%- set about = tieout.about_reconciles() %}
{%- if not execute %}{{ return(tieout.declare(about)) }}{% endif %}
{%- do tieout.reject_unknown_arguments(about, kwargs) %}

{%- set allow_empty = tieout.as_boolean('allow_empty', allow_empty) %}
{%- set tables = {'to': tieout.other_table(to, to_where), 'model': tieout.table(model)} %}
{%- set keys = tieout.group_pairs(tables, group_by) %}
{%- set measures = tieout.paired_measures(tables, measures, tolerance, tolerance_percent) %}
{%- set types = measures | map(attribute='model.type') | list + measures | map(attribute='to.type') | list %}

{#- With types unknown, two groups of one side can turn out equal once they meet the other's. #}
{%- set groups_may_merge = 'unknown' in keys | map(attribute='kind') | list -%}

with {% for side in ['model', 'to'] -%}
{{ side }}_totals as (
    select
        {%- for key in keys %}
        {{ key[side] }} as {{ key.alias }},
        {%- endfor %}
        {%- for measure in measures %}
        {{ measure[side].sql }} as total_{{ measure.number }},
        {%- if measure.has_noise %}
        {{ measure[side].noise }} as noise_{{ measure.number }},
        {%- endif %}
        {%- endfor %}
        {{ 1 if keys else 'least(count(*), 1)' }} as groups_found
    from {{ tables[side].rows }}
    {%- if tables[side].filter %}
    where {{ tables[side].filter }}
    {%- endif %}
    {%- if keys %}
    {{ tieout.group_by_first(keys | length) }}
    {%- endif %}
),

{% endfor -%}

-- Each side keeps columns of its own, so that no total changes its type.
both_sides as (
    {%- for side in ['model', 'to'] %}
    select
        {{- tieout.carry_keys(keys) }}
        {%- for measure in measures %}
        {%- set n = measure.number %}
        {%- if side == 'model' %}
        total_{{ n }} as model_{{ n }}, null as to_{{ n }},
        {%- else %}
        null as model_{{ n }}, total_{{ n }} as to_{{ n }},
        {%- endif %}
        {%- if measure.has_noise %} noise_{{ n }},{% endif %}
        {%- endfor %}
        {{ 'groups_found' if side == 'model' else 0 }} as model_groups,
        {{ 'groups_found' if side == 'to' else 0 }} as to_groups
    from {{ side }}_totals
    {%- if loop.first %}

    union all
{% endif %}
    {%- endfor %}
),

-- Grouping, unlike a join, matches NULL keys. A total that is missing counts as 0.
paired as (
    select
        {{- tieout.carry_keys(keys) }}
        {%- for measure in measures %}
        {%- set n = measure.number %}
        max(model_{{ n }}) as model_{{ n }},
        max(to_{{ n }}) as to_{{ n }},
        coalesce(max(model_{{ n }}), {{ measure.model.zero }})
            - coalesce(max(to_{{ n }}), {{ measure.to.zero }}) as difference_{{ n }},
        {%- if measure.has_noise %}
        coalesce(sum(noise_{{ n }}), 0) as noise_{{ n }},
        {%- endif %}
        {%- endfor %}
        {%- if groups_may_merge %}
        sum(model_groups) > 1 or sum(to_groups) > 1 as is_merged,
        {%- endif %}
        max(model_groups) > 0 as in_model,
        max(to_groups) > 0 as in_to
    from both_sides
    {%- if keys %}
    group by {{ tieout.key_list(keys) }}
    {%- endif %}
),

judged as (
    select
        *
        {%- for measure in measures %},
        {%- set n = measure.number %}
        {%- set noise = 'noise_' ~ n if measure.has_noise else none %}
        {{ tieout.exceeds_tolerance('difference_' ~ n, measure.to_or_zero, measure.tolerance, noise) }}
        {{- ' or is_merged' if groups_may_merge }} as fails_{{ n }}
        {%- endfor %}
    from paired
),

measures as (
    {{ tieout.constant_rows(['measure_number', 'measure'], measures | map(attribute='label') | list) }}
),

-- One row for each group and measure that fails.
differences as (
    select
        {{- tieout.carry_keys(keys) }}
        measure,
        {{ tieout.of_this_measure(measures, 'model', types) }} as model_value,
        {{ tieout.of_this_measure(measures, 'to', types) }} as to_value,
        {{ tieout.of_this_measure(measures, 'difference', types) }} as difference,
        {{ tieout.pick('measure_number', measures | map(attribute='allowed') | list) }} as allowed,
        {%- if groups_may_merge %}
        is_merged,
        {%- endif %}
        in_model,
        in_to
    from judged
    cross join measures
    where {{ tieout.pick('measure_number', tieout.numbered('fails', measures)) }}
        {%- if measures | length > 1 %}
        and ({{ tieout.numbered('fails', measures) | join(' or ') }})
        {%- endif %}
),

{%- if not allow_empty %}

compared_counts as (
    select
        {%- for measure in measures %}
        count(model_{{ measure.number }}) + count(to_{{ measure.number }}) as values_{{ measure.number }},
        {%- endfor %}
        count(case when in_model or in_to then 1 end) as group_count
    from paired
),
{%- endif %}

failures as (
    select
        case
            {%- if groups_may_merge %}
            when is_merged then 'merged_groups'
            {%- endif %}
            when not {{ tieout.is_finite('difference') }} then 'not_a_number'
            when not in_model then 'missing_in_model'
            when not in_to then 'missing_in_to'
            else 'differs'
        end as problem,
        {{- tieout.carry_keys(keys) }}
        measure,
        model_value,
        to_value,
        difference,
        100 * {{ tieout.to_double('difference') }}
            / nullif(abs({{ tieout.to_double('to_value') }}), 0) as difference_percent,
        allowed
    from differences
    {%- if not allow_empty %}

    union all

    -- Once if both sides are empty, and else for each measure that is NULL throughout.
    select
        'nothing_to_compare'{{ tieout.nulls(keys | length) }},
        case when group_count > 0 then measure end{{ tieout.nulls(5) }}
    from compared_counts
    cross join measures
    where (group_count = 0 and measure_number = 1)
        or (group_count > 0 and {{ tieout.pick('measure_number', tieout.numbered('values', measures)) }} = 0)
    {%- endif %}
)

{{ tieout.failing_rows(about, keys) }}
{% endtest %}


{% macro about_reconciles() %}
    {{ return({
        'name': 'reconciles',
        'arguments': ['to', 'to_where', 'group_by', 'measures', 'tolerance', 'tolerance_percent', 'allow_empty'],
        'keys': 'group_by',
        'evidence': ['measure', 'model_value', 'to_value', 'difference', 'difference_percent', 'allowed'],
        'reveals': {
            'model_value': 'measures', 'to_value': 'measures', 'difference': 'measures',
            'difference_percent': 'measures', 'allowed': 'measures'
        },
        'worst_first': 'abs(difference) desc',
        'unchecked': ['nothing_to_compare', 'merged_groups'],
        'dimension': 'consistency'
    }) }}
{% endmacro %}
