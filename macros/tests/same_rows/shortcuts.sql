{#
  Pairing the rows of a key needs a sort, and a join is far cheaper. It serves every key that no side has twice.
  These CTEs split `both_sides` accordingly; core/shortcuts.sql explains the digests.
    repeating_rows   at least all rows of the keys that a side has twice
    joined_rows      the other keys, with the columns of `paired_rows`
#}
{% macro join_single_rows(plan, digest) -%}
{#- `exists` is checked once, before the scan. `is true` keeps the planner from making a join on a guess of the rows. #}
{%- set is_repeating -%}
        exists (select 1 from repeated_buckets)
        and (bucket in (select bucket from repeated_buckets limit 10000)) is true
{%- endset -%}

digested {{ tieout.as_inlined() }} (
    select
        *,
        {{ digest }} as digest,
        {{ tieout.bucket_of(digest) }} as bucket
    from both_sides
),

repeated_buckets as (
    {{ tieout.repeated_buckets('digested where side = 1') }}

    union

    {{ tieout.repeated_buckets('digested where side = -1') }}
),

-- The limit is above the number of buckets. It tells the planner that they fit in a hash table.
repeating_rows as (
    select *
    from digested
    where {{ is_repeating }}
),

single_rows {{ tieout.as_inlined() }} (
    select *
    from digested
    where not ({{ is_repeating }})
),

joined_rows as (
    select
        {%- for key in plan.key_pairs %}
        coalesce(model_row.{{ key.alias }}, to_row.{{ key.alias }}) as {{ key.alias }},
        {%- endfor %}
        {{- tieout.changes_between(plan, 'model_row', 'to_row') }}
        cast(case when model_row.side is null then 0 else 1 end as bigint) as model_rows,
        cast(case when to_row.side is null then 0 else 1 end as bigint) as to_rows
    from (select * from single_rows where side = 1) model_row
    full join (select * from single_rows where side = -1) to_row
        on model_row.digest = to_row.digest
        {%- for key in plan.key_pairs %}
        and model_row.{{ key.alias }} is not distinct from to_row.{{ key.alias }}
        {%- endfor %}
)
{%- endmacro %}


{# The digest to join on, or none where equal keys might have different ones. #}
{% macro digest_to_join(plan, model, to) %}
    {% set digest = tieout.digest_of(plan.key_pairs) %}
    {% if not digest or 'unknown' in plan.compared | map(attribute='kind') | list %}
        {{ return(none) }}
    {% endif %}
    {# Up to DuckDB 2.0.0, `hash` ignores a collation. Without `keys`, text has already lost its own. #}
    {% for pair in plan.key_pairs if plan.has_keys %}
        {% for table, column in zip([model, to], pair.columns) %}
            {% if column.type.kind == 'text' and tieout.has_collation(table, column) %}
                {{ return(none) }}
            {% endif %}
        {% endfor %}
    {% endfor %}
    {{ return(digest) }}
{% endmacro %}


{# `both_sides` in order, where whole rows are grouped faster that way than they are joined; or none. #}
{% macro sorted_whole_rows(keys) %}{{ return(adapter.dispatch('sorted_whole_rows', 'tieout')(keys)) }}{% endmacro %}

{% macro default__sorted_whole_rows(keys) %}{{ return(none) }}{% endmacro %}

{% macro postgres__sorted_whole_rows(keys) -%}
    (select * from both_sides order by {{ tieout.key_list(keys) }}) in_order
{%- endmacro %}

{% macro redshift__sorted_whole_rows(keys) %}{{ return(none) }}{% endmacro %}
