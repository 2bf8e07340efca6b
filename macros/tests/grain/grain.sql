{% test grain(model, columns=none, allow_nulls=false, column_name=none) %}
{% if not execute %}{{ return(tieout.declare('grain')) }}{% endif %}
{% do tieout.reject_unknown_arguments('grain', kwargs) %}

{% set keys = tieout.as_keys('columns', column_name if columns is none else columns, required=true) %}
{% set is_null_key = 'false' if tieout.as_boolean('allow_nulls', allow_nulls) else tieout.any_key_is_null(keys) %}
{% set keyed = '(select ' ~ tieout.select_keys(keys)[:-2] ~ ' from ' ~ tieout.rows_of(model) ~ ') keyed' %}

with failures as (
    select
        case when {{ is_null_key }} then 'null_key' else 'duplicate' end as problem,
        {{ tieout.carry_keys(keys) }}
        count(*) as row_count
    from {{ keyed }}
    where {{ tieout.may_repeat(keyed, keys, also=is_null_key) }}
    group by {{ tieout.key_list(keys) }}
    having count(*) > 1 or {{ is_null_key }}
)

{{ tieout.failing_rows('grain', keys) }}
{% endtest %}
