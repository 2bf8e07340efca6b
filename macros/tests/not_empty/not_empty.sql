{% test not_empty(model, min_rows=1, column_name=none) %}
{% if not execute %}{{ return(tieout.declare('not_empty')) }}{% endif %}
{% do tieout.reject_unknown_arguments('not_empty', kwargs) %}

{% set min_rows = tieout.as_integer('min_rows', min_rows, minimum=1) %}

with failures as (
    select 'too_few_rows' as problem, count(*) as row_count
    from (select 1 as one from {{ tieout.rows_of(model) }} limit {{ min_rows }}) enough
    having count(*) < {{ min_rows }}
)

{{ tieout.failing_rows('not_empty') }}
{% endtest %}
