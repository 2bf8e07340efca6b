{% macro trino__fold_name(name) %}{{ name | lower }}{% endmacro %}


{# Types #}

{% macro trino__describe(relation) %}
    {% if relation is string %}
        {{ return(tieout.described_by_select(relation)) }}
    {% endif %}
    {{ return(tieout.described_by('describe ' ~ relation.render())) }}
{% endmacro %}

{# The adapter would leave the sizes out. #}
{% macro trino__select_types(query, names) %}
    {% set types %}
        select
            {%- for name in names %}
            typeof(typed.{{ tieout.quote_name(name) }}) as type_{{ loop.index }}{{ ',' if not loop.last }}
            {%- endfor %}
        from (select 1) one_row
        left join ({{ query }}) typed on false
    {% endset %}
    {{ return(adapter.execute(types, fetch=true)[1].rows[0] | list) }}
{% endmacro %}

{# Some connectors, such as Iceberg, store a varchar(9) as a plain varchar. #}
{% macro trino__keeps_size(base, sizes) %}{{ return(false) }}{% endmacro %}

{# A plain `timestamp` would round to milliseconds. #}
{% macro trino__type_name(kind) %}
    {% set names = {'timestamp': 'timestamp(6)', 'timestamptz': 'timestamp(6) with time zone', 'double': 'double'} %}
    {{ return(names.get(kind) or tieout.default__type_name(kind)) }}
{% endmacro %}

{# JSON and maps have no order, and nor has an array or row that holds a NULL. #}
{% macro trino__comparable(value, type) -%}
    {%- set is_nested = type.base.split('(')[0] in ['json', 'map', 'array', 'row'] %}
    {%- if is_nested %}json_format(cast({{ value }} as json)){% else %}{{ value }}{% endif %}
{%- endmacro %}


{# Text and numbers #}

{% macro trino__text_literal(text) %}{{ return(tieout.standard_literal(text)) }}{% endmacro %}

{% macro trino__matches_whole(text, pattern) -%}
    regexp_like({{ text }}, {{ tieout.text_literal('(?s)\\A(?:' ~ pattern ~ ')\\z') }})
{%- endmacro %}

{% macro trino__is_blank(text) %}{{ tieout.is_blank_by_trim(text) }}{% endmacro %}

{# A whole number must fit a bigint, unless it says otherwise. #}
{% macro trino__decimal_literal(number) -%}
    {% if number | length > 18 %}decimal '{{ number }}'{% else %}{{ number }}{% endif %}
{%- endmacro %}

{% macro trino__is_nan(number) %}is_nan({{ number }}){% endmacro %}


{# Time #}

{# The literal has a zone if its text has one. #}
{% macro trino__time_literal(text, kind) %}{{ 'date' if kind == 'date' else 'timestamp' }} '{{ text }}'{% endmacro %}

{% macro trino__try_time(text, kind) -%}
    try_cast(replace({{ text }}, 'T', ' ') as {{ tieout.type_name(kind) }})
{%- endmacro %}

{% macro trino__days_between(first_date, last_date) %}date_diff('day', {{ first_date }}, {{ last_date }}){% endmacro %}

{% macro trino__date_at(days) %}date_add('day', cast({{ days }} as bigint), date '1970-01-01'){% endmacro %}

{% macro trino__epoch_seconds(value, kind) -%}
    to_unixtime({% if kind == 'timestamptz' %}{{ value }}{% else %}with_timezone({{ value }}, 'UTC'){% endif %})
{%- endmacro %}

{% macro trino__timestamp_at(seconds) -%}
    date_add('second', cast({{ seconds }} as bigint), timestamp '1970-01-01 00:00:00.000000')
{%- endmacro %}

{% macro trino__in_zone(value, zone) %}cast(at_timezone({{ value }}, '{{ zone }}') as timestamp(6)){% endmacro %}

{% macro trino__convert_zone(value, from_zone, to_zone) -%}
    {{ tieout.in_zone('with_timezone(' ~ value ~ ", '" ~ from_zone ~ "')", to_zone) }}
{%- endmacro %}

{# A cast to text would name the zone, in place of its offset. #}
{% macro trino__iso_text(value) -%}
    {%- set text = tieout.to_text(value) -%}
    if(typeof({{ value }}) like 'timestamp% with time zone',
        to_iso8601(try_cast({{ text }} as {{ tieout.type_name('timestamptz') }})), {{ text }})
{%- endmacro %}


{# Selects #}

{# One `sequence` holds at most 10,000 numbers. #}
{% macro trino__for_each_integer(rows, first, last, name) -%}
    select each_row.*, {{ name }}
    from (select * from {{ rows }}) each_row
    cross join unnest(if({{ first }} <= {{ last }}, sequence({{ first }}, {{ last }}, 10000))) blocks (block_start)
    cross join unnest(sequence(block_start, least(block_start + 9999, {{ last }}))) integers ({{ name }})
{%- endmacro %}


{# Statistics #}

{% macro trino__last_values(value, ordering, farthest, nearest) -%}
    array_sort(filter({{ tieout.default__last_values(value, ordering, farthest, nearest) }}, item -> item is not null))
{%- endmacro %}

{% macro trino__quantile(items, fraction, of, size) -%}
    {%- set sorted = items if of == 'item' else 'array_sort(transform(' ~ items ~ ', item -> ' ~ of ~ '))' %}
    {%- set item = 'element_at(' ~ sorted ~ ', cast(# as integer) + 1)' -%}
    {{ tieout.interpolated(item, 'cardinality(' ~ items ~ ')', fraction) }}
{%- endmacro %}


{# Storage #}

{% macro trino__stable_text(value, base) -%}
    {%- if base in ['real', 'double'] -%}
        if({{ value }} is not null, lower(format('%.11e', cast({{ value }} as double) + 0)))
    {%- elif base == 'decimal' -%}
        regexp_replace({{ tieout.to_text(value) }}, '[.]0+$|([.][0-9]*[1-9])0+$', '$1')
    {%- elif base == 'timestamp' -%}
        cast(cast({{ value }} as timestamp(6)) as varchar)
    {%- elif base == 'timestamptz' -%}
        {{ tieout.to_text(tieout.in_zone(value, 'UTC')) }}
    {%- elif base == 'binary' -%}
        to_hex({{ value }})
    {%- else -%}
        {{ tieout.to_text(tieout.comparable(value, {'base': base})) }}
    {%- endif %}
{%- endmacro %}

{% macro trino__md5_number(text) -%}
    cast(from_base(substring(to_hex(md5(to_utf8({{ text }}))), 1, 15), 16) as decimal(28, 0))
{%- endmacro %}
