{#
  What several tests use to be faster. Grouping millions of keys that all differ is slow, and sorting numbers is not.
  So each row gets a `digest` of its key, and the digests are spread over buckets. They only pick suspects: equal keys
  have equal digests, and every verdict comes from the keys themselves.
#}

{# The SQL of the digest of some pairs, or none. A lone integer is its own, and is often stored in order already. #}
{% macro digest_of(pairs) %}
    {% set kinds = pairs | map(attribute='kind') | list %}
    {% set engine_hash = none if 'unknown' in kinds else tieout.engine_hash(pairs) %}
    {{ return('coalesce(' ~ pairs[0].alias ~ ', 0)' if engine_hash and kinds == ['integer'] else engine_hash) }}
{% endmacro %}


{# A prime, so that round numbers spread too. #}
{% macro bucket_of(digest) %}{{ digest }} % 4093{% endmacro %}


{# A select of the `bucket` of each digest that several of the `rows` have. #}
{% macro repeated_buckets(rows) %}{{ return(adapter.dispatch('repeated_buckets', 'tieout')(rows)) }}{% endmacro %}

{% macro default__repeated_buckets(rows) -%}
    select {{ tieout.bucket_of('digest') }} as bucket
    from (select digest, lag(digest) over (order by digest) as previous from {{ rows }}) neighbours
    where digest = previous
{%- endmacro %}

{# Counting is three times as fast as a window, and settles it where nothing repeats. #}
{% macro postgres__repeated_buckets(rows) -%}
    select {{ tieout.bucket_of('digest') }} as bucket
    from (select digest from {{ rows }} order by digest) in_order
    where (select count(distinct digest) < count(*) from {{ rows }})
    group by digest
    having count(*) > 1
{%- endmacro %}


{# Called by the tests whose SQL takes a warehouse longer to turn into machine code than to run. #}
{% macro run_without_jit() %}
    {% do adapter.dispatch('run_without_jit', 'tieout')() if not tieout.is_only_compiling() %}
{% endmacro %}

{% macro default__run_without_jit() %}{% endmacro %}

{# It holds for this test's transaction alone. #}
{% macro postgres__run_without_jit() %}{% do adapter.execute('set local jit = off') %}{% endmacro %}

{% macro redshift__run_without_jit() %}{% endmacro %}
