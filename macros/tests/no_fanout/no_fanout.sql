{% test no_fanout(model, to=none, keys=none, to_where=none, valid_at=none, measures=none, column_name=none) %}
{%- set about = tieout.about_no_fanout() %}
{%- if not execute %}{{ return(tieout.declare(about)) }}{% endif %}
{%- do tieout.reject_unknown_arguments(about, kwargs) %}

{%- set join = tieout.as_join(model, to, column_name if keys is none else keys, to_where, valid_at) %}
{%- set amounts = tieout.as_amounts(join.model, measures, about.amounts) %}
{%- set keys = join.key_pairs %}
{%- set key_list = tieout.key_list(keys) %}
{%- set joined_on = keys + ([{'alias': 'valid_at'}] if join.validity else []) %}

{#- Searching `to` first spares reading the model. That holds if keys which `to` tells apart stay apart in the join. #}
{%- set searches_to_first = 'unknown' not in keys | map(attribute='kind') | list
                            and not tieout.differently_collated(keys, join.model, join.to) -%}

with {{ tieout.join_sides(join, amounts) }},

{%- if searches_to_first and join.validity %}

versions as (
    select *, lead(valid_from) over (partition by {{ key_list }} order by valid_from) as next_from
    from to_rows
    where valid_from < valid_until or (valid_from is not null and valid_until is null)
),

suspect_keys as (
    select distinct {{ key_list }}
    from versions
    where next_from < valid_until or (next_from is not null and valid_until is null)
),
{%- elif searches_to_first %}

suspect_keys as (
    select {{ key_list }}, count(*) as matches
    from to_rows
    where not {{ tieout.any_key_is_null(keys) }}
    group by {{ key_list }}
    having count(*) > 1
),
{%- endif %}

{%- set knows_matches = searches_to_first and not join.validity %}

{{ 'matched' if knows_matches else 'used_keys' }} as (
    select
        {%- for column in joined_on %}
        model_rows.{{ column.alias }},
        {%- endfor %}
        {%- for aggregate in amounts.aggregates %}
        {{ aggregate }} as amount_{{ loop.index }},
        {%- endfor %}
        {%- if knows_matches %}
        max(matches) as matches,
        {%- endif %}
        count(*) as row_count
    from model_rows
    {%- if searches_to_first %}
    inner join suspect_keys on {{ tieout.keys_match(keys, 'model_rows', 'suspect_keys') }}
    {%- endif %}
    {{ tieout.group_by_first(joined_on | length) }}
),

{%- if not knows_matches %}

matched as (
    select
        {%- for column in joined_on %}
        used_keys.{{ column.alias }},
        {%- endfor %}
        {%- for amount in tieout.numbered('amount', amounts.names) %}
        max({{ amount }}) as {{ amount }},
        {%- endfor %}
        count(*) as matches,
        max(row_count) as row_count
    from used_keys
    inner join to_rows on {{ tieout.join_condition(join, 'used_keys', 'to_rows') }}
    {{ tieout.group_by_first(joined_on | length) }}
    having count(*) > 1
),
{%- endif %}

failures as (
    select
        'fanout' as problem,
        {{- tieout.carry_keys(keys) }}
        {%- for amount in tieout.numbered('amount', amounts.names) %}
        sum({{ amount }} * (matches - 1)) as {{ amount }},
        {%- endfor %}
        max(matches) as matches,
        sum(row_count) as model_rows,
        sum(row_count * (matches - 1)) as extra_rows
    from matched
    group by {{ key_list }}

    union all

    select 'nothing_to_compare'{{ tieout.nulls(keys | length + amounts.names | length + 3) }}
    from (select 1 as one from model_rows where not exists (select 1 from to_rows) limit 1) unjoinable
)

{{ tieout.failing_rows(about, keys, amounts=amounts.names) }}
{% endtest %}


{% macro about_no_fanout() %}
    {{ return({
        'name': 'no_fanout',
        'arguments': ['to', 'keys', 'to_where', 'valid_at', 'measures'],
        'keys': 'keys',
        'evidence': ['matches', 'model_rows', 'extra_rows'],
        'amounts': 'extra_',
        'worst_first': 'extra_rows desc',
        'unchecked': ['nothing_to_compare'],
        'notices': ['nothing_to_compare'],
        'is_fault': 'count(extra_rows) > 0',
        'dimension': 'uniqueness',
        'any_data': true
    }) }}
{% endmacro %}
