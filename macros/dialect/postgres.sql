{# Postgres folds ASCII letters only. #}
{% macro postgres__fold_name(name) -%}
    {% for letter in name %}{{ letter | lower if letter <= 'Z' else letter }}{% endfor %}
{%- endmacro %}


{# Sorting hashes beats grouping the keys, which spills at the default work_mem. #}
{% macro postgres__may_repeat(rows, keys, also) -%}
    (
        select count(distinct case when not {{ also }} then hash_record_extended(row({{ tieout.key_list(keys) }}), 0) end) < count(*)
        from {{ rows }}
    )
{%- endmacro %}


{% macro postgres__for_each_integer(rows, first, last, name) -%}
    select *, generate_series({{ first }}, {{ last }}) as {{ name }} from {{ rows }}
{%- endmacro %}


{# A date drops a literal's time, and a zoneless timestamp its offset. Unlike pg_typeof, this folds while planning. #}
{% macro postgres__time_type(value) -%}
    {%- set noon = tieout.typed_like(value, "'2000-01-01 12:00+00'") -%}
    case when {{ noon }} = '2000-01-01 13:00+00' then 'date' when {{ noon }} = '2000-01-01 12:00+01' then 'zoneless' else 'zoned' end
{%- endmacro %}

{% macro postgres__epoch_seconds(value) %}{{ return("date_part('epoch', " ~ value ~ ')') }}{% endmacro %}

{% macro postgres__timestamp_at(seconds) %}{{ return("timezone('UTC', to_timestamp(" ~ seconds ~ '))') }}{% endmacro %}

{# The colon keeps a name such as CET from being read as the abbreviation of a fixed offset. #}
{% macro postgres__add_zone_offset(seconds, zone) -%}
    date_part('epoch', timezone(':{{ zone }}', to_timestamp({{ seconds }})))
{%- endmacro %}

{% macro postgres__remove_zone_offset(seconds, zone) -%}
    date_part('epoch', timezone(':{{ zone }}', {{ tieout.timestamp_at(seconds) }}))
{%- endmacro %}
