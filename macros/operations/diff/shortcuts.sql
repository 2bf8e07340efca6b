{# Cheap queries that spare `tieout diff` a costly one. Each is none on a warehouse where it was not measured. #}

{# One number, which is 0 only if no key repeats or holds a NULL. Sorting numbers is far cheaper than grouping keys. #}
{% macro diff_suspect_keys(keys, side, table) -%}
{%- set digest = tieout.digest_of(keys) %}
{%- if not digest %}{{ return(none) }}{% endif -%}
with keys as (
    {{- tieout.one_side(keys, side, table) }}
),

digests as (
    select case when not {{ tieout.any_key_is_null(keys) }} then {{ digest }} end as digest
    from keys
)

{{ tieout.count_suspect_digests() }}
{%- endmacro %}


{% macro count_suspect_digests() %}{{ return(adapter.dispatch('count_suspect_digests', 'tieout')()) }}{% endmacro %}

{% macro default__count_suspect_digests() -%}
select count(*) - count(distinct digest) from digests
{%- endmacro %}

{% macro duckdb__count_suspect_digests() -%}
select count(*)
from (select digest is null or digest = lag(digest) over (order by digest) as is_suspect from digests)
where is_suspect
{%- endmacro %}


{# The sum of the rows' hashes on each side. Equal sums prove nothing, so they never decide that a model is the same. #}
{% macro diff_checksums(plan, model, to) -%}
{%- set row_hash = tieout.engine_hash(plan.key_pairs + plan.compared) %}
{%- if not row_hash %}{{ return(none) }}{% endif -%}
with both_sides as (
    {{- tieout.both_sides(plan, model, to) }}
)

select side, {{ tieout.to_text('sum(' ~ row_hash ~ ')') }} as checksum
from both_sides
group by side
{%- endmacro %}
