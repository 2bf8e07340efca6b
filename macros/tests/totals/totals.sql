{% test totals(model, measures=none, group_by=none, allow_empty=false, column_name=none) %}
{%- set about = tieout.about_totals() %}
{%- if not execute %}{{ return(tieout.declare(about)) }}{% endif %}
{%- do tieout.reject_unknown_arguments(about, kwargs) %}

{%- set allow_empty = tieout.as_boolean('allow_empty', allow_empty) %}
{%- set table = tieout.table(model) %}
{%- set keys = tieout.columns(table, 'group_by', group_by) %}
{%- set measures = tieout.bounded_measures(table, measures) %}
{%- set shown = tieout.shown_totals(measures) %}
{%- set broken = tieout.numbered('broken', measures) -%}

with totals as (
    select
        {{- tieout.select_keys(keys) }}
        {%- for measure in measures %}
        {%- if measure.noise %}
        {{ measure.noise }} as noise_{{ loop.index }},
        {%- endif %}
        {{ measure.sql }} as total_{{ loop.index }},
        {%- endfor %}
        count(*) as row_count
    from {{ table.rows }}
    {%- if keys %}
    {{ tieout.group_by_first(keys | length) }}
    {%- endif %}
),

judged as (
    select
        *
        {%- for measure in measures %},
        case
            when {{ measure.has_no_value }} then 'value'
            {%- for bound in measure.bounds %}
            when {{ bound.is_broken }} then '{{ bound.kind }}'
            {%- endfor %}
        end as broken_{{ loop.index }}
        {%- endfor %}
    from totals
    where row_count > 0
),

bounds as (
    {{ tieout.constant_rows(['measure_number', 'measure', 'bound_kind', 'problem', 'bound'], shown.bounds) }}
),

out_of_bounds as (
    select
        problem,
        {{- tieout.carry_keys(keys) }}
        measure,
        {{ shown.actual }} as actual,
        bound
    from judged
    cross join bounds
    where ({{ broken | join(' is not null or ') }} is not null)
        and bound_kind = {{ tieout.pick('measure_number', broken) }}
),

failures as (
    select *, {{ shown.difference }} as difference
    from out_of_bounds
    {%- if not allow_empty %}

    union all

    select 'no_rows'{{ tieout.nulls(keys | length + about.evidence | length) }}
    from (select max(row_count) as most_rows from totals) largest_group
    where coalesce(most_rows, 0) = 0
    {%- endif %}
)

{{ tieout.failing_rows(about, keys) }}
{% endtest %}


{% macro about_totals() %}
    {{ return({
        'name': 'totals',
        'arguments': ['measures', 'group_by', 'allow_empty'],
        'keys': 'group_by',
        'evidence': ['measure', 'actual', 'bound', 'difference'],
        'reveals': {'actual': 'measures', 'difference': 'measures'},
        'worst_first': 'abs(difference) desc',
        'unchecked': ['no_rows', 'no_value'],
        'dimension': 'validity'
    }) }}
{% endmacro %}


{#
  The SQL of the evidence: `actual`, `difference` and the rows of the CTE `bounds`. All measures share these
  columns, so they are text as soon as one measure is no number.
#}
{% macro shown_totals(measures) %}
    {% set are_numbers = not measures | rejectattr('is_number') | list %}
    {% set rows, texts = [], [] %}
    {% for measure in measures %}
        {% set label = [loop.index, tieout.text_literal(measure.name)] %}
        {% for bound in measure.bounds %}
            {% set shown = tieout.decimal_literal(bound.number) if are_numbers else tieout.text_literal(bound.value) %}
            {% set problem = "'too_low'" if bound.kind in ['min', 'above'] else "'too_high'" %}
            {% do rows.append(label + [tieout.text_literal(bound.kind), problem, shown]) %}
        {% endfor %}
        {% do rows.append(label + ["'value'", "'no_value'", 'null']) %}
        {% do texts.append(tieout.iso_text('total_' ~ loop.index)) if not are_numbers %}
    {% endfor %}

    {% set number = tieout.of_this_measure(measures, 'total', measures | map(attribute='type') | list) %}
    {% set difference = tieout.to_double('actual') ~ ' - ' ~ tieout.to_double('bound') %}
    {{ return({
        'bounds': rows,
        'actual': number if are_numbers else tieout.pick('measure_number', texts),
        'difference': difference if are_numbers else tieout.to_double('null')
    }) }}
{% endmacro %}
