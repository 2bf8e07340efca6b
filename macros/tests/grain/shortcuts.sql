{#
  A select of the rows of `keyed` that keeps at least those whose key repeats or is NULL; or none, to keep all.
  core/shortcuts.sql explains the digests.
#}
{% macro rows_that_may_repeat(table, keys, is_null_key) %}
    {% set pairs = [] %}
    {% for key in keys %}
        {% do pairs.append({'alias': key.alias, 'kind': key.type.kind, 'columns': [key]}) %}
    {% endfor %}
    {% set digest = tieout.digest_of(pairs) %}
    {{ return(digest and adapter.dispatch('rows_that_may_repeat', 'tieout')(table, keys, is_null_key, digest)) }}
{% endmacro %}

{% macro default__rows_that_may_repeat(table, keys, is_null_key, digest) %}{{ return(none) }}{% endmacro %}


{# Up to DuckDB 2.0.0, `hash` ignores a collation, so keys that differ only in case would be ruled out. #}
{% macro duckdb__rows_that_may_repeat(table, keys, is_null_key, digest) -%}
    {%- for key in keys if key.type.kind == 'text' and tieout.has_collation(table, key) %}
        {{- return(none) }}
    {%- endfor %}
    {%- set sample_one_in = 4096 -%}
    -- A NULL key makes every row a suspect. So does a repeat in a sample of the keys, as many more are then likely.
    with probe as (
        select count(distinct case when not {{ is_null_key }} then {{ digest }} end) < count(*) as has_fault
        from keyed
        where {{ tieout.engine_hash(keys) }} & {{ sample_one_in - 1 }} = 0 or {{ is_null_key }}
    ),

    searched as (
        select {{ digest }} as digest
        from keyed
        where not (select has_fault from probe)
    ),

    repeated_buckets as materialized (
        {{ tieout.repeated_buckets('searched') | indent(4) }}
    )

    -- The first condition is the same for every row, so clean data is not read again.
    select *
    from keyed
    where ((select has_fault from probe) or exists (select 1 from repeated_buckets))
        and ((select has_fault from probe) or {{ tieout.bucket_of(digest) }} in (select bucket from repeated_buckets))
{%- endmacro %}


{# Sorted rows are grouped in half the time, unless they are text, whose order can be slow to work out. #}
{% macro postgres__rows_that_may_repeat(table, keys, is_null_key, digest) -%}
    {%- for key in keys if key.type.kind == 'other' and key.type.base != 'uuid' %}
        {{- return(none) }}
    {%- endfor -%}
    -- No row, if there are as many different keys as rows.
    select *
    from keyed
    where (select count(distinct case when not {{ is_null_key }} then {{ digest }} end) < count(*) from keyed)
    {%- if 'text' not in keys | map(attribute='type.kind') | list %}
    order by {{ tieout.key_list(keys) }}
    {%- endif %}
{%- endmacro %}


{# The `as` of the CTE `keyed`. A shortcut reads it more than once, so it is stored, and a view is evaluated once. #}
{% macro as_keyed(model, table) %}{{ return(adapter.dispatch('as_keyed', 'tieout')(model, table)) }}{% endmacro %}

{% macro default__as_keyed(model, table) %}as{% endmacro %}

{% macro duckdb__as_keyed(model, table) %}as{{ ' materialized' if table.types is not none }}{% endmacro %}

{# A CTE that is read twice is stored by default. For a table, that takes as long as all the rest. #}
{% macro postgres__as_keyed(model, table) %}
    {% if model is string or table.types is none %}
        {{ return('as') }}
    {% endif %}
    {% set query %}
        select 1
        from pg_class
        where oid = {{ tieout.text_literal(model.render()) }}::regclass and relkind in ('r', 'p', 'm')
    {% endset %}
    {{ return('as not materialized' if adapter.execute(query, fetch=true)[1].rows else 'as') }}
{% endmacro %}

{% macro redshift__as_keyed(model, table) %}as{% endmacro %}
