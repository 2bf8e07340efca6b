{% macro snowflake__fold_name(name) %}{{ return(name | upper) }}{% endmacro %}

{% macro snowflake__names_are_case_sensitive() %}{{ return(true) }}{% endmacro %}

{% macro snowflake__text_literal(text) %}{{ return(tieout.backslashed_literal(text)) }}{% endmacro %}

{# Every float has 64 bits. #}
{% macro snowflake__float_bits(number) -%}
    case when system$typeof({{ number }}) like 'FLOAT%' then 64 else 0 end
{%- endmacro %}

{% macro snowflake__for_each_integer(rows, first, last, name) -%}
    select each_row.*, cast(integers.value as integer) as {{ name }}
    from (select * from {{ rows }}) each_row, lateral flatten(input => array_generate_range({{ first }}, {{ last }} + 1)) integers
{%- endmacro %}

{% macro snowflake__time_type(value) -%}
    case left(system$typeof({{ value }}), 12) when 'TIMESTAMP_TZ' then 'zoned' when 'TIMESTAMP_LT' then 'zoned'
        else iff(system$typeof({{ value }}) like 'DATE%', 'date', 'zoneless') end
{%- endmacro %}

{# A date has no part finer than `epoch_second`. #}
{% macro snowflake__epoch_seconds(value) -%}
    (date_part(epoch_second, {{ value }}) + cast(date_part(nanosecond, cast({{ value }} as timestamp_ntz)) as double) / 1000000000)
{%- endmacro %}

{% macro snowflake_seconds(zoneless) -%}
    (cast(date_part(epoch_microsecond, {{ zoneless }}) as double) / 1000000)
{%- endmacro %}

{% macro snowflake__timestamp_at(seconds) %}{{ return('to_timestamp_ntz(cast((' ~ seconds ~ ') * 1000000 as bigint), 6)') }}{% endmacro %}

{% macro snowflake__add_zone_offset(seconds, zone) %}
    {{ return(tieout.snowflake_seconds("convert_timezone('UTC', '" ~ zone ~ "', " ~ tieout.timestamp_at(seconds) ~ ')')) }}
{% endmacro %}

{% macro snowflake__remove_zone_offset(seconds, zone) %}
    {{ return(tieout.snowflake_seconds("convert_timezone('" ~ zone ~ "', 'UTC', " ~ tieout.timestamp_at(seconds) ~ ')')) }}
{% endmacro %}

{# It also describes a view, and unlike a query's result it shows sizes. #}
{% macro snowflake__describe(relation) %}{{ return(tieout.named_rows(run_query('describe table ' ~ tieout.table_in(relation)))) }}{% endmacro %}

{% macro snowflake__type_aliases() %}
    {% set aliases = tieout.default__type_aliases() %}
    {% for name, known_as in [
        ('int integer int2 int4 int8 bigint smallint tinyint byteint', 'decimal'), ('real float4', 'double'),
        ('char character nchar nvarchar', 'text'), ('timestampntz', 'timestamp'), ('timestamp_tz timestamp_ltz timestampltz', 'timestamptz')] %}
        {% for alias in name.split() %}{% do aliases.update({alias: known_as}) %}{% endfor %}
    {% endfor %}
    {{ return(aliases) }}
{% endmacro %}

{# regexp_like is anchored at both ends, and takes its flags apart. #}
{% macro snowflake__matches_whole(text, pattern) -%}
    {%- set ignores_case = pattern.startswith('(?i)') -%}
    regexp_like({{ text }}, {{ tieout.text_literal('(' ~ pattern[4 if ignores_case else 0:] ~ ')') }}, '{{ 'is' if ignores_case else 'cs' }}')
{%- endmacro %}

{% macro snowflake__is_nan(number) %}{{ return('(cast(' ~ number ~ " as double) = cast('NaN' as double))") }}{% endmacro %}

{% macro snowflake__row_hash(columns) %}{{ return('hash(' ~ tieout.key_list(columns) ~ ')') }}{% endmacro %}

{% macro snowflake__hash_bucket(keys) %}{{ return('mod(' ~ tieout.row_hash(keys) ~ ', 2048)') }}{% endmacro %}

{# A subquery cannot flatten an array of its outer row. #}
{% macro snowflake__quantile(items, fraction, of) %}
    {% set sorted = 'array_sort(array_compact(transform(' ~ items ~ ', item double -> ' ~ of ~ ')))' %}
    {{ return(tieout.interpolated('cast(get(' ~ sorted ~ ', cast(# as integer)) as double)', 'array_size(' ~ sorted ~ ')', fraction)) }}
{% endmacro %}

{% macro snowflake__zoneless_type() %}{{ return('timestamp_ntz') }}{% endmacro %}

{% macro snowflake__opaque_text(value) %}{{ return('to_json(cast(' ~ value ~ ' as variant))') }}{% endmacro %}

{# Formats are spelt out, because the defaults are settings of the session. #}
{% macro snowflake__stable_text(value, type) -%}
    {%- set format = {'double': '9.99999999999EEEE', 'date': 'YYYY-MM-DD', 'time': 'HH24:MI:SS.FF9', 'binary': 'HEX',
                      'timestamp': 'YYYY-MM-DD HH24:MI:SS.FF9', 'timestamptz': 'YYYY-MM-DD HH24:MI:SS.FF9'}.get(type) -%}
    {%- if format -%} to_char({{ {'double': value ~ ' + 0', 'timestamptz': "convert_timezone('UTC', " ~ value ~ ')'}.get(type, value) }}, '{{ format }}')
    {%- elif type == 'decimal' -%} iff(contains({{ tieout.to_text(value) }}, '.'), rtrim(rtrim({{ tieout.to_text(value) }}, '0'), '.'), {{ tieout.to_text(value) }})
    {%- else -%} {{ tieout.opaque_text(value) if tieout.type_family(type) == 'opaque' else tieout.to_text(value) }}
    {%- endif -%}
{%- endmacro %}

{% macro snowflake__md5_number(text) %}{{ return('to_number(left(md5(' ~ text ~ "), 15), 'XXXXXXXXXXXXXXX')") }}{% endmacro %}

{% macro snowflake__type_of(expression, rows) %}
    {{ return(run_query('select system$typeof(any_value(' ~ expression ~ ')) from ' ~ rows ~ ' where false')[0][0].split('[')[0]) }}
{% endmacro %}
