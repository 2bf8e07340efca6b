{#
  A quotient of exact numbers keeps only six more decimals than its dividend, so the package divides floats:
  https://docs.snowflake.com/sql-reference/operators-arithmetic
#}

{% macro snowflake__traits() %}
    {{ return({
        'is_case_sensitive': true,
        'pseudo_columns': ['metadata$filename', 'metadata$file_row_number', 'metadata$action', 'metadata$row_id'],
        'converts_text': true
    }) }}
{% endmacro %}

{% macro snowflake__fold_name(name) %}{{ name | upper }}{% endmacro %}

{% macro snowflake__star_except(names) %}* exclude ({{ names | join(', ') }}){% endmacro %}


{# Types #}

{# `describe table` also takes a view. The adapter's own answer would leave the sizes out. #}
{% macro snowflake__describe(relation) %}
    {% if relation is string %}
        {% do adapter.execute('select * from ' ~ relation ~ ' limit 0') %}
        {{ return(tieout.described_by('describe result last_query_id()')) }}
    {% endif %}
    {{ return(tieout.described_by('describe table ' ~ relation.render())) }}
{% endmacro %}

{# Every integer is a decimal, and every float has 64 bits. #}
{% macro snowflake__type_aliases() %}
    {% set aliases = dict(
        tieout.default__type_aliases(),
        real='double', float4='double', char='text', character='text', nchar='text', nvarchar='text',
        timestampntz='timestamp', timestamp_tz='timestamptz', timestamp_ltz='timestamptz', timestampltz='timestamptz'
    ) %}
    {% for name in 'int integer int2 int4 int8 bigint smallint tinyint byteint'.split() %}
        {% do aliases.update({name: 'decimal'}) %}
    {% endfor %}
    {{ return(aliases) }}
{% endmacro %}

{% macro snowflake__keeps_size(base, sizes) %}{{ return(false) }}{% endmacro %}

{% macro snowflake__type_name(kind) %}
    {% set names = {'timestamp': 'timestamp_ntz', 'timestamptz': 'timestamp_tz', 'wide_integer': 'decimal(38, 0)'} %}
    {{ return(names.get(kind) or tieout.default__type_name(kind)) }}
{% endmacro %}

{% macro snowflake__comparable(value, type) -%}
    {%- if type.base in ['geography', 'geometry'] %}st_aswkt({{ value }}){% else %}{{ value }}{% endif %}
{%- endmacro %}


{# Text #}

{% macro snowflake__text_literal(text) %}{{ return(tieout.backslashed_literal(text)) }}{% endmacro %}

{# regexp_like is anchored at both ends, and takes its flags apart. #}
{% macro snowflake__matches_whole(text, pattern) -%}
    {%- set body, flags = (pattern[4:], 'is') if pattern.startswith('(?i)') else (pattern, 'cs') -%}
    regexp_like({{ text }}, {{ tieout.text_literal('(' ~ body ~ ')') }}, '{{ flags }}')
{%- endmacro %}

{% macro snowflake__without_collation(text) %}collate({{ text }}, ''){% endmacro %}

{% macro snowflake__is_blank(text) %}{{ tieout.is_blank_by_trim(text) }}{% endmacro %}


{# Time #}

{% macro snowflake__epoch_seconds(value, kind) -%}
    (cast(date_part(epoch_microsecond, {{ value }}) as double) / 1000000)
{%- endmacro %}

{% macro snowflake__timestamp_at(seconds) %}to_timestamp_ntz(cast({{ seconds }} as bigint) * 1000000, 6){% endmacro %}

{% macro snowflake__in_zone(value, zone) -%}
    cast(convert_timezone('{{ zone }}', {{ value }}) as timestamp_ntz)
{%- endmacro %}

{% macro snowflake__convert_zone(value, from_zone, to_zone) -%}
    convert_timezone('{{ from_zone }}', '{{ to_zone }}', {{ value }})
{%- endmacro %}


{# Selects #}

{% macro snowflake__for_each_integer(rows, first, last, name) -%}
    select each_row.*, cast(integers.value as integer) as {{ name }}
    from (select * from {{ rows }}) each_row,
        lateral flatten(input => array_generate_range({{ first }}, {{ last }} + 1)) integers
{%- endmacro %}
