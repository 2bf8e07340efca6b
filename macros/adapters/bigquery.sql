{# BigQuery's `timestamp` has a zone, and `datetime` has none. #}

{% macro bigquery__traits() %}
    {{ return({
        'pseudo_columns': ['_partitiontime', '_partitiondate', '_table_suffix', '_file_name'],
        'pseudo_types': {'_partitiontime': 'TIMESTAMP', '_partitiondate': 'DATE', '_table_suffix': 'STRING'},
        'bills_by_scan': true
    }) }}
{% endmacro %}

{% macro bigquery__quote_name(name) %}`{{ name.replace('\\', '\\\\').replace('`', '\\`') }}`{% endmacro %}

{% macro bigquery__star_except(names) %}* except ({{ names | join(', ') }}){% endmacro %}


{# Types #}

{#
  A table's columns come from its metadata, since one with `require_partition_filter` may refuse a query:
  https://cloud.google.com/bigquery/docs/querying-partitioned-tables
  `data_type` spells out arrays and structs, which `dtype` does not.
#}
{% macro bigquery__describe(relation) %}
    {% set listed = [] if relation is string else adapter.get_columns_in_relation(relation) %}
    {% set no_rows = 'select * from ' ~ relation ~ ' where false limit 0' %}
    {% set types = {} %}
    {% for column in listed or adapter.get_columns_in_select_sql(no_rows) %}
        {% do types.update({column.name: column.data_type}) %}
    {% endfor %}
    {{ return(types) }}
{% endmacro %}

{% macro bigquery__type_aliases() %}
    {{ return(dict(
        tieout.default__type_aliases(),
        int='bigint', int4='bigint', integer='bigint', smallint='bigint', tinyint='bigint', byteint='bigint',
        bignumeric='decimal', bigdecimal='decimal', bytes='binary', timestamp='timestamptz'
    )) }}
{% endmacro %}

{% macro bigquery__keeps_size(base, sizes) %}{{ return(false) }}{% endmacro %}

{% macro bigquery__type_name(kind) %}
    {% set names = {
        'text': 'string', 'double': 'float64', 'wide_integer': 'numeric',
        'timestamp': 'datetime', 'timestamptz': 'timestamp'
    } %}
    {{ return(names.get(kind, kind)) }}
{% endmacro %}

{% macro bigquery__comparable(value, type) -%}
    {%- if type.base in ['binary', 'time'] %}{{ value }}{% else %}to_json_string({{ value }}){% endif %}
{%- endmacro %}


{# Text and numbers #}

{% macro bigquery__text_literal(text) %}{{ return(tieout.backslashed_literal(text)) }}{% endmacro %}

{% macro bigquery__matches_whole(text, pattern) -%}
    regexp_contains({{ text }}, {{ tieout.text_literal('(?s)\\A(?:' ~ pattern ~ ')\\z') }})
{%- endmacro %}

{% macro bigquery__without_collation(text) %}collate({{ text }}, ''){% endmacro %}

{# A plain 0.1 is a float. #}
{% macro bigquery__decimal_literal(number) -%}
    {% if '.' in number %}bignumeric '{{ number }}'{% else %}{{ number }}{% endif %}
{%- endmacro %}

{% macro bigquery__is_nan(number) %}is_nan({{ number }}){% endmacro %}


{# Time #}

{% macro bigquery__time_literal(text, kind) %}{{ tieout.type_name(kind) }} '{{ text }}'{% endmacro %}

{# A cast needs the seconds, and takes at most six of their decimals. #}
{% macro bigquery__try_time(text, kind) -%}
    {%- set with_seconds %}regexp_replace({{ text }}, r'^(.{16})($|[^:])', r'\1:00\2'){% endset -%}
    safe_cast(regexp_replace({{ with_seconds }}, r'([.][0-9]{6})[0-9]+', r'\1') as {{ tieout.type_name(kind) }})
{%- endmacro %}

{% macro bigquery__days_between(first_date, last_date) %}date_diff({{ last_date }}, {{ first_date }}, day){% endmacro %}

{% macro bigquery__date_at(days) %}date_from_unix_date(cast({{ days }} as int64)){% endmacro %}

{% macro bigquery__epoch_seconds(value, kind) -%}
    (unix_micros({% if kind == 'timestamptz' %}{{ value }}{% else %}timestamp({{ value }}, 'UTC'){% endif %}) / 1e6)
{%- endmacro %}

{% macro bigquery__timestamp_at(seconds) -%}
    datetime(timestamp_seconds(cast({{ seconds }} as int64)), 'UTC')
{%- endmacro %}

{% macro bigquery__in_zone(value, zone) %}datetime({{ value }}, '{{ zone }}'){% endmacro %}

{% macro bigquery__convert_zone(value, from_zone, to_zone) -%}
    datetime(timestamp({{ value }}, '{{ from_zone }}'), '{{ to_zone }}')
{%- endmacro %}


{# Selects #}

{% macro bigquery__constant_rows(names, rows) %}{{ tieout.unioned_rows(names, rows) }}{% endmacro %}

{% macro bigquery__for_each_integer(rows, first, last, name) -%}
    select * from {{ rows }} cross join unnest(generate_array({{ first }}, {{ last }})) as {{ name }}
{%- endmacro %}
