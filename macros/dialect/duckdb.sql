{% macro duckdb__float_bits(number) -%}
    case typeof({{ number }}) when 'FLOAT' then 32 when 'DOUBLE' then 64 else 0 end
{%- endmacro %}


{# Sorting hashes beats building a hash table of the keys. #}
{% macro duckdb__may_repeat(rows, keys, also) -%}
    {% set hash = 'case when ' ~ also ~ ' then 0 else hash(' ~ tieout.key_list(keys) ~ ') end' %}
    {{ hash }} in (
        select key_hash
        from (select {{ hash }} as key_hash from {{ rows }})
        qualify key_hash = lag(key_hash, 1, 0) over (order by key_hash)
    )
{%- endmacro %}


{% macro duckdb__for_each_integer(rows, first, last, name) -%}
    select *, cast(unnest(generate_series({{ first }}, {{ last }})) as integer) as {{ name }} from {{ rows }}
{%- endmacro %}


{% macro duckdb__time_type(value) -%}
    case when typeof({{ value }}) = 'DATE' then 'date' when typeof({{ value }}) like '%TIME ZONE' then 'zoned' else 'zoneless' end
{%- endmacro %}

{% macro duckdb__epoch_seconds(value) %}{{ return('epoch(' ~ value ~ ')') }}{% endmacro %}

{% macro duckdb__timestamp_at(seconds) %}{{ return('make_timestamp(cast(' ~ seconds ~ ' * 1e6 as bigint))') }}{% endmacro %}

{% macro duckdb__add_zone_offset(seconds, zone) -%}
    epoch(timezone('{{ zone }}', to_timestamp({{ seconds }})))
{%- endmacro %}

{% macro duckdb__remove_zone_offset(seconds, zone) -%}
    epoch(timezone('{{ zone }}', {{ tieout.timestamp_at(seconds) }}))
{%- endmacro %}
