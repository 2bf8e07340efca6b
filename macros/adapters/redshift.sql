{#
  dbt gives Redshift the `postgres__` macros. Those that it cannot run go back to their defaults.
  The pages named below are under https://docs.aws.amazon.com/redshift/latest/dg/
#}

{% macro redshift__traits() %}{{ return({'converts_text': true, 'most_columns': 1550}) }}{% endmacro %}

{% macro redshift__fold_name(name) %}{{ name | lower }}{% endmacro %}

{% macro redshift__readable_columns(rows) %}*{% endmacro %}


{# Types #}

{# Only the catalog shows sizes. #}
{% macro redshift__describe(relation) %}
    {% set types = {} %}
    {% for column in ([] if relation is string else adapter.get_columns_in_relation(relation)) %}
        {% set digits = [column.numeric_precision, column.numeric_scale] %}
        {% set sizes = digits if column.is_numeric() else [column.char_size] %}
        {% set in_brackets = '(' ~ sizes | map('int') | join(',') ~ ')' if sizes[0] else '' %}
        {% do types.update({column.name: column.dtype ~ in_brackets}) %}
    {% endfor %}
    {{ return(types or tieout.default__describe(relation)) }}
{% endmacro %}

{% macro redshift__select_types(query, names) %}{{ return(tieout.default__select_types(query, names)) }}{% endmacro %}

{% macro redshift__keeps_size(base, sizes) %}{{ return(false) }}{% endmacro %}

{# `text` would cut a value off at 256 bytes. #}
{% macro redshift__type_name(kind) %}
    {{ return('varchar(max)' if kind == 'text' else tieout.default__type_name(kind)) }}
{% endmacro %}

{% macro redshift__comparable(value, type) -%}
    {%- if type.base == 'super' %}json_serialize({{ value }})
    {%- elif type.base in ['geometry', 'geography'] %}st_asewkt({{ value }})
    {%- else %}{{ value }}{% endif %}
{%- endmacro %}


{# Text #}

{% macro redshift__text_literal(text) %}{{ return(tieout.standard_literal(text.replace('\\', '\\\\'))) }}{% endmacro %}

{# A bare literal in a subquery keeps the type `unknown`, which nothing compares or converts. #}
{% macro redshift__word(text) %}{{ return(tieout.to_text(tieout.text_literal(text))) }}{% endmacro %}

{# 'a' = 'a ' here (r_Examples_with_character_types.html). A bar closes such text, and text that ends in a bar. #}
{% macro redshift__without_collation(text) -%}
    collate({{ text }} || case when length(rtrim({{ text }}, ' |')) < length({{ text }}) then '|' else '' end,
            'case_sensitive')
{%- endmacro %}

{# A search of empty text never finds anything (REGEXP_INSTR.html), so the text gets a last newline. #}
{% macro redshift__matches_whole(text, pattern) -%}
    {%- set whole = tieout.text_literal('(?s)\\A(?:' ~ pattern ~ ')\\n\\z') -%}
    (regexp_instr({{ text }} || chr(10), {{ whole }}, 1, 1, 0, 'p') > 0)
{%- endmacro %}

{% macro redshift__is_blank(text) %}{{ tieout.is_blank_by_trim(text) }}{% endmacro %}


{# Time #}

{# `try_cast` does not take empty text (r_TRY_CAST.html). #}
{% macro redshift__try_time(text, kind) %}{{ tieout.default__try_time('nullif(' ~ text ~ ", '')", kind) }}{% endmacro %}

{# `datediff` takes no timestamp with a zone. #}
{% macro redshift__epoch_seconds(value, kind) -%}
    {%- set utc = tieout.in_zone(value, 'UTC') if kind == 'timestamptz' else value -%}
    (cast(datediff(microsecond, timestamp '1970-01-01', {{ utc }}) as double precision) / 1000000)
{%- endmacro %}

{% macro redshift__timestamp_at(seconds) -%}
    (timestamp '1970-01-01' + cast({{ seconds }} as bigint) * interval '1 second')
{%- endmacro %}

{% macro redshift__in_zone(value, zone) %}timezone('{{ zone }}', {{ value }}){% endmacro %}

{% macro redshift__convert_zone(value, from_zone, to_zone) -%}
    convert_timezone('{{ from_zone }}', '{{ to_zone }}', {{ value }})
{%- endmacro %}


{# Selects #}

{% macro redshift__constant_rows(names, rows) %}{{ tieout.unioned_rows(names, rows) }}{% endmacro %}

{# Only the leader node has `generate_series`, so no query of a table can use it. #}
{% macro redshift__for_each_integer(rows, first, last, name) -%}
    {{ tieout.default__for_each_integer(rows, first, last, name) }}
{%- endmacro %}

{% macro redshift__as_inlined() %}as{% endmacro %}


{# Statistics. No window gathers an array here, so a frame is a row of lags, kept as sorted text: `1.5,2,null`. #}

{% macro redshift__last_values(value, ordering, farthest, nearest) %}
    {% set lags = [] %}
    {% for steps in range(nearest, farthest + 1) %}
        {% do lags.append('lag(' ~ value ~ ', ' ~ steps ~ ') over (' ~ ordering ~ ')') %}
    {% endfor %}
    {{ return(tieout.sorted_as_text(lags)) }}
{% endmacro %}

{% macro redshift__quantile(items, fraction, of, size) -%}
    {%- set item = "cast(nullif(btrim(split_part(@, ',', cast(# as integer) + 1), 'nul'), '') as double precision)" %}
    {%- set changed = [] %}
    {%- for place in range(size or 0) %}
        {%- do changed.append(of.replace('item', item.replace('@', items).replace('#', place | string))) %}
    {%- endfor %}
    {%- set sorted = tieout.sorted_as_text(changed) if changed else items -%}
    {{ tieout.interpolated(item.replace('@', sorted), "regexp_count(',' || " ~ items ~ ", ',[-0-9]')", fraction) }}
{%- endmacro %}

{# NULLs sort last (array_sort.html). #}
{% macro sorted_as_text(numbers) -%}
    btrim(json_serialize(array_sort(array(
            {{ numbers | join(',\n            ') }}))), '[]')
{%- endmacro %}


{# Storage #}

{# `to_char` cannot write an exponent, so a float is rounded to 12 digits by hand. #}
{% macro redshift__stable_text(value, base) -%}
    {%- set text = tieout.to_text(value) %}
    {%- if base in ['real', 'double'] -%}
        {%- set exponent = 'cast(floor(log(abs(' ~ tieout.to_double(value) ~ ')) + 2.2e-13) as integer)' %}
        {%- set digits = 'cast(round(' ~ value ~ ' / power(10, ' ~ exponent ~ ' - 11)) as bigint)' -%}
        case
            when {{ value }} = 0 then '0'
            when {{ value }} - {{ value }} = 0
                then {{ tieout.to_text(digits) }} || 'e' || {{ tieout.to_text(exponent) }}
            else lower({{ text }})
        end
    {%- elif base == 'decimal' -%}
        case when {{ text }} like '%.%' then rtrim(rtrim({{ text }}, '0'), '.') else {{ text }} end
    {%- elif base == 'boolean' -%}
        case {{ value }} when true then 'true' when false then 'false' end
    {%- elif base == 'date' -%}
        to_char({{ value }}, 'YYYY-MM-DD')
    {%- elif base in ['timestamp', 'timestamptz'] -%}
        to_char({{ tieout.in_zone(value, 'UTC') if base == 'timestamptz' else value }}, 'YYYY-MM-DD HH24:MI:SS.US')
    {%- elif base in ['binary', 'varbyte', 'binary varying'] -%}
        to_hex({{ value }})
    {%- else -%}
        {{ tieout.to_text(tieout.comparable(value, {'base': base})) }}
    {%- endif %}
{%- endmacro %}

{# dbt's own would first cast to `text`. #}
{% macro redshift__md5_text(text) %}md5({{ text }}){% endmacro %}

{% macro redshift__md5_number(text) %}cast(strtol(left(md5({{ text }}), 15), 16) as decimal(28, 0)){% endmacro %}

{# Unlike `current_timestamp`, `getdate` also runs on the compute nodes. #}
{% macro redshift__utc_today() %}cast(timezone('UTC', cast(getdate() as timestamptz)) as date){% endmacro %}

{% macro redshift__engine_hash(pairs) %}{{ return(none) }}{% endmacro %}
