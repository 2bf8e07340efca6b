{#
  A select of the rows of `keyed` that keeps at least those whose key repeats or is NULL; or none, to keep all.
  Grouping millions of keys that are all different is slow, and hashes can rule most of them out. They only pick
  suspects: equal keys hash alike, and the verdict comes from the keys themselves.

  Both engines store a CTE that is read twice, so a view is still evaluated once.
#}
{% macro rows_that_may_repeat(table, keys, is_null_key) %}
    {{ return(adapter.dispatch('rows_that_may_repeat', 'tieout')(table, keys, is_null_key)) }}
{% endmacro %}

{% macro default__rows_that_may_repeat(table, keys, is_null_key) %}{{ return(none) }}{% endmacro %}


{# Up to DuckDB 2.0.0, `hash` ignores a collation, so keys that differ only in case would be ruled out. #}
{% macro duckdb__rows_that_may_repeat(table, keys, is_null_key) -%}
    {%- for key in keys if key.type.kind in ['text', 'unknown'] %}
        {%- if key.type.kind == 'unknown' or tieout.is_collated(key, table.rows) %}{{ return(none) }}{% endif %}
    {%- endfor -%}
    -- Sorted, the hashes of a repeated key are neighbours.
    select *
    from keyed
    where {{ is_null_key }} or hash({{ tieout.key_list(keys) }}) & 4095 in (
        select key_hash & 4095
        from (select hash({{ tieout.key_list(keys) }}) as key_hash from keyed)
        qualify key_hash = lag(key_hash) over (order by key_hash)
    )
{%- endmacro %}


{% macro postgres__rows_that_may_repeat(table, keys, is_null_key) -%}
    {%- set kinds = keys | map(attribute='type.kind') | list %}
    {%- for key in keys if key.type.kind in ['other', 'unknown'] and key.type.base != 'uuid' %}
        {{- return(none) }}
    {%- endfor %}
    {%- set sorts_fast = kinds | length == 1 and kinds[0] in ['integer', 'date', 'timestamp', 'timestamptz'] %}
    {%- set digest = 'key_1' if sorts_fast else 'hash_record_extended(row(' ~ tieout.key_list(keys) ~ '), 0)' -%}
    -- No row, if there are as many different keys as rows.
    select *
    from keyed
    where (select count(distinct case when not {{ is_null_key }} then {{ digest }} end) < count(*) from keyed)
{%- endmacro %}


{% macro redshift__rows_that_may_repeat(table, keys, is_null_key) %}{{ return(none) }}{% endmacro %}
