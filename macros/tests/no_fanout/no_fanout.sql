{% test no_fanout(model, to=none, keys=none, to_where=none, valid_at=none, column_name=none) %}
{% if not execute %}{{ return(tieout.declare('no_fanout')) }}{% endif %}
{% do tieout.reject_unknown_arguments('no_fanout', kwargs) %}

{% set sides = tieout.join_sides(model, to, column_name if keys is none else keys, to_where, valid_at) %}
{% set keys = sides.key_columns %}
{% set key_list = tieout.key_list(keys) %}
{% set model_keys = 'model_side.' ~ keys | map(attribute='alias') | join(', model_side.') %}

{# `to` is searched first: while it has no suspect key, the join below never reads the model. #}
with
{% if valid_at is none %}
repeated as (
    select {{ key_list }}, count(*) as matches
    from {{ sides.to }}
    where not {{ tieout.any_key_is_null(keys) }}
    group by {{ key_list }}
    having count(*) > 1
),

matched as (
    select {{ model_keys }}, to_side.matches, 1 as model_rows
    from {{ sides.model }}
    inner join repeated to_side on {{ sides.matches }}
),
{% else %}
versions as (
    select *, lead(valid_from) over (partition by {{ key_list }} order by valid_from) as next_from
    from {{ sides.to }}
    where valid_from < valid_until or (valid_from is not null and valid_until is null)
),

overlapping as (
    select distinct {{ key_list }}
    from versions
    where next_from < valid_until or (next_from is not null and valid_until is null)
),

moments as (
    select {{ model_keys }}, model_side.valid_at, count(*) as model_rows
    from {{ sides.model }}
    inner join overlapping on {{ tieout.keys_match(keys, 'model_side', 'overlapping') }}
    group by {{ model_keys }}, model_side.valid_at
),

matched as (
    select {{ model_keys }}, count(*) as matches, model_side.model_rows
    from moments model_side
    inner join versions to_side on {{ sides.matches }}
    group by {{ model_keys }}, model_side.valid_at, model_side.model_rows
    having count(*) > 1
),
{% endif %}

failures as (
    select
        'fanout' as problem,
        {{ key_list }},
        max(matches) as matches,
        sum(model_rows) as model_rows,
        sum(model_rows * (matches - 1)) as extra_rows
    from matched
    group by {{ key_list }}

    union all

    select 'nothing_to_compare' {{ tieout.nulls(keys | length + 3) }}
    from (select 1 as one from {{ sides.model }} where not exists (select 1 from {{ sides.to }}) limit 1) unjoinable
)

{{ tieout.failing_rows('no_fanout', keys) }}
{% endtest %}
