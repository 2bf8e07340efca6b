{#
  CTEs from `both_sides` to `suspect_rows`, which keeps at least the rows of every key that differs; or none.
  Pairing rows needs a sort, and a join is far cheaper. So the keys are spread over buckets, and a bucket is cleared if
    - each of its model rows has an equal row in `to`, value by value,
    - no two of its model rows are alike, and
    - both sides have as many rows in it.
  Together those prove that its rows are the same. A hash that collides only makes a bucket a suspect.
#}
{% macro rows_that_may_differ(plan) -%}
{%- set pairs = plan.key_pairs + plan.compared %}
{%- set row_hash = 'unknown' not in pairs | map(attribute='kind') | list and tieout.engine_hash(pairs) %}
{%- if not row_hash %}{{ return(none) }}{% endif %}
{%- set buckets = 4096 %}
{%- set is_equal -%}
        model_row.row_hash = to_row.row_hash
        {%- for pair in pairs %}
        and model_row.{{ pair.alias }} is not distinct from to_row.{{ pair.alias }}
        {%- endfor %}
{%- endset %}
{%- set model_rows = '(select * from hashed where side = 1) model_row' %}
{%- set to_rows = '(select * from hashed where side = -1) to_row' -%}

hashed {{ tieout.as_inlined() }} (
    select
        *,
        {{ row_hash }} as row_hash,
        cast({{ tieout.engine_hash(plan.key_pairs) }} & {{ buckets - 1 }} as smallint) as bucket
    from both_sides
),

-- A bucket of keys is in order unless a model row lacks its equal, a model row repeats, or the counts differ.
suspect_buckets as (
    select bucket
    {{ tieout.from_unmatched(model_rows, to_rows, is_equal) }}

    union

    select bucket
    from (
        select bucket, row_hash = lag(row_hash) over (order by row_hash, bucket) as repeats
        from {{ model_rows }}
    ) neighbours
    where repeats

    union

    select bucket
    from hashed
    group by bucket
    having sum(side) <> 0
),

-- There are no more buckets than the limit. It tells the planner that they fit in a hash table.
suspect_rows as (
    select *
    from hashed
    where {{ tieout.is_among('bucket', 'select bucket from suspect_buckets limit ' ~ buckets) }}
)
{%- endmacro %}


{# `value in (query)`, in a form that reads no rows while the query has none. #}
{% macro is_among(value, query) %}{{ return(adapter.dispatch('is_among', 'tieout')(value, query)) }}{% endmacro %}
{% macro default__is_among(value, query) %}{{ value }} in ({{ query }}){% endmacro %}

{# `exists` is checked once, before the scan. `is true` keeps the planner from making a join on a guess of the rows. #}
{% macro postgres__is_among(value, query) -%}
    exists ({{ query }}) and ({{ value }} in ({{ query }})) is true
{%- endmacro %}
