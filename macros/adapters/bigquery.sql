{# BigQuery's `timestamp` is zoned, and `datetime` is not. It checks the types even of a branch that is never taken. #}

{% macro bigquery__quote_name(name) %}{{ return('`' ~ name.replace('\\', '\\\\').replace('`', '\\`') ~ '`') }}{% endmacro %}

{% macro bigquery__text_literal(text) %}{{ return(tieout.backslashed_literal(text)) }}{% endmacro %}

{# A plain 0.1 is a float. #}
{% macro bigquery__decimal_literal(number) %}{{ return("bignumeric '" ~ number ~ "'" if '.' in number else number) }}{% endmacro %}

{% macro bigquery__to_double(number) %}{{ return('cast(' ~ number ~ ' as float64)') }}{% endmacro %}

{% macro bigquery__float_bits(number) %}{{ return('if(typeof(' ~ number ~ ") = 'FLOAT64', 64, 0)") }}{% endmacro %}

{% macro bigquery__for_each_integer(rows, first, last, name) -%}
    select * from {{ rows }} cross join unnest(generate_array({{ first }}, {{ last }})) as {{ name }}
{%- endmacro %}

{% macro bigquery__time_type(value) -%}
    case typeof({{ value }}) when 'DATE' then 'date' when 'TIMESTAMP' then 'zoned' else 'zoneless' end
{%- endmacro %}

{% macro bigquery__as_time_type(value, kind) %}
    {{ return('cast(' ~ value ~ ' as ' ~ {'date': 'date', 'zoneless': 'datetime', 'zoned': 'timestamp'}[kind] ~ ')') }}
{% endmacro %}

{% macro bigquery__epoch_seconds(value) -%}
    (unix_micros(case typeof({{ value }}) when 'TIMESTAMP' then cast({{ value }} as timestamp)
        when 'STRING' then error('tieout: cast the text to a date or timestamp')
        else timestamp(cast({{ value }} as datetime), 'UTC') end) / 1e6)
{%- endmacro %}

{% macro bigquery__timestamp_at(seconds, zone='UTC') -%}
    datetime(timestamp_micros(cast(({{ seconds }}) * 1e6 as int64)), '{{ zone }}')
{%- endmacro %}

{% macro bigquery__add_zone_offset(seconds, zone) -%}
    (unix_micros(timestamp({{ tieout.bigquery__timestamp_at(seconds, zone) }}, 'UTC')) / 1e6)
{%- endmacro %}

{% macro bigquery__remove_zone_offset(seconds, zone) -%}
    (unix_micros(timestamp({{ tieout.timestamp_at(seconds) }}, '{{ zone }}')) / 1e6)
{%- endmacro %}

{# `data_type` spells out arrays and structs, which `dtype` does not. #}
{% macro bigquery__describe(relation) %}
    {% set columns = [] %}
    {% for column in adapter.get_columns_in_select_sql('select * from ' ~ tieout.rows_of(relation) ~ ' where false limit 0') %}
        {% do columns.append({'name': column.name, 'type': column.data_type}) %}
    {% endfor %}
    {{ return(columns) }}
{% endmacro %}

{% macro bigquery__type_aliases() %}
    {{ return(dict(tieout.default__type_aliases(), int='bigint', int4='bigint', integer='bigint', smallint='bigint', tinyint='bigint',
                   byteint='bigint', bignumeric='decimal', bigdecimal='decimal', bytes='binary', timestamp='timestamptz')) }}
{% endmacro %}

{% macro bigquery__constant_rows(names, rows) %}{{ return(tieout.unioned_rows(names, rows)) }}{% endmacro %}

{% macro bigquery__is_not_among(value, literals) %}{{ return(tieout.default__is_not_among(tieout.to_text(value), literals)) }}{% endmacro %}

{% macro bigquery__matches_whole(text, pattern) -%}
    regexp_contains({{ text }}, {{ tieout.text_literal('(?s)\\A(?:' ~ pattern ~ ')\\z') }})
{%- endmacro %}

{% macro bigquery__is_nan(number) %}{{ return('is_nan(' ~ number ~ ')') }}{% endmacro %}

{# A sum of int64 would overflow. #}
{% macro bigquery__row_hash(columns) -%}
    cast(farm_fingerprint(to_json_string(struct({{ tieout.key_list(columns) }}))) as numeric)
{%- endmacro %}

{% macro bigquery__hash_bucket(keys) %}{{ return('mod(' ~ tieout.row_hash(keys) ~ ', 2048)') }}{% endmacro %}

{% macro bigquery__quantile(items, fraction, of) -%}
    (select percentile_cont({{ of }}, {{ fraction }}) over () from unnest({{ items }}) as item limit 1)
{%- endmacro %}

{% macro bigquery__zoneless_type() %}{{ return('datetime') }}{% endmacro %}

{% macro bigquery__opaque_text(value) %}{{ return('to_json_string(' ~ value ~ ')') }}{% endmacro %}

{% macro bigquery__stable_text(value, type) -%}
    {%- if type == 'double' -%} format('%.11e', {{ value }} + 0)
    {%- elif type == 'binary' or tieout.type_family(type) == 'opaque' -%} {{ tieout.opaque_text(value) }}
    {%- else -%} {{ tieout.to_text('datetime(' ~ value ~ ", 'UTC')" if type == 'timestamptz' else value) }}
    {%- endif -%}
{%- endmacro %}

{% macro bigquery__md5_number(text) -%}
    cast(cast(concat('0x', substr(to_hex(md5({{ text }})), 1, 15)) as int64) as numeric)
{%- endmacro %}
