{% macro duckdb__traits() %}
    {{ return({
        'pseudo_columns': ['rowid', 'filename', 'file_row_number', 'file_index'],
        'converts_text': true
    }) }}
{% endmacro %}

{% macro duckdb__star_except(names) %}* exclude ({{ names | join(', ') }}){% endmacro %}


{# Types #}

{% macro duckdb__describe(relation) %}
    {{ return(tieout.described_by('select column_name, column_type from (describe from ' ~ relation ~ ')')) }}
{% endmacro %}

{% macro duckdb__is_collated(column, rows) %}
    {{ return(adapter.execute(tieout.collation_probe(column, rows), fetch=true)[1].rows[0][0]) }}
{% endmacro %}

{% macro duckdb__type_aliases() %}
    {{ return(dict(
        tieout.default__type_aliases(),
        int1='tinyint', int16='smallint', short='smallint', int32='integer', int128='hugeint', float='real',
        char='text', character='text', bpchar='text', nvarchar='text',
        timestamp_s='timestamp', timestamp_ms='timestamp', timestamp_us='timestamp'
    )) }}
{% endmacro %}

{% macro duckdb__keeps_size(base, sizes) %}{{ return(false) }}{% endmacro %}

{% macro duckdb__type_name(kind) %}
    {{ return({'text': 'varchar', 'wide_integer': 'hugeint'}.get(kind, kind)) }}
{% endmacro %}


{# Text and numbers #}

{% macro duckdb__text_literal(text) %}{{ return(tieout.standard_literal(text)) }}{% endmacro %}

{% macro duckdb__matches_whole(text, pattern) -%}
    regexp_full_match({{ text }}, {{ tieout.text_literal(pattern) }}, 's')
{%- endmacro %}

{% macro duckdb__without_collation(text) %}({{ text }} collate "C"){% endmacro %}

{# A product of two decimals of up to 18 digits is kept to 18, and overflows. #}
{% macro duckdb__decimal_literal(number) -%}
    {%- if '.' in number and number | length < 20 -%}
        cast({{ number }} as decimal(19, {{ number.split('.')[1] | length }}))
    {%- else -%}
        {{ number }}
    {%- endif %}
{%- endmacro %}


{# Time #}

{% macro duckdb__time_literal(text, kind) %}{{ kind }} '{{ text }}'{% endmacro %}

{% macro duckdb__days_between(first_date, last_date) %}({{ last_date }} - {{ first_date }}){% endmacro %}

{% macro duckdb__date_at(days) %}(date '1970-01-01' + cast({{ days }} as integer)){% endmacro %}

{% macro duckdb__epoch_seconds(value, kind) %}epoch({{ value }}){% endmacro %}

{% macro duckdb__timestamp_at(seconds) %}make_timestamp(cast({{ seconds }} as bigint) * 1000000){% endmacro %}

{% macro duckdb__in_zone(value, zone) %}timezone('{{ zone }}', {{ value }}){% endmacro %}

{% macro duckdb__convert_zone(value, from_zone, to_zone) -%}
    timezone('{{ to_zone }}', timezone('{{ from_zone }}', {{ value }}))
{%- endmacro %}


{# Selects #}

{% macro duckdb__for_each_integer(rows, first, last, name) -%}
    select *, cast(unnest(generate_series({{ first }}, {{ last }})) as integer) as {{ name }} from {{ rows }}
{%- endmacro %}

{% macro duckdb__from_unmatched(left, right, condition) -%}
    from {{ left }}
    anti join {{ right }} on {{ condition }}
{%- endmacro %}

{% macro duckdb__as_inlined() %}as not materialized{% endmacro %}

{% macro duckdb__engine_hash(pairs) %}hash({{ tieout.key_list(pairs) }}){% endmacro %}
