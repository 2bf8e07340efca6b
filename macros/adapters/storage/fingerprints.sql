{#
  A value as the text that fingerprints are made of, given the `base` of its type. Stored baselines depend on every
  character: see docs/tests/unchanged.md. Adding 0 turns -0.0 into 0.0.
#}
{% macro stable_text(value, base) %}
    {{ return(adapter.dispatch('stable_text', 'tieout')(value, base)) }}
{% endmacro %}

{% macro default__stable_text(value, base) %}
    {% do tieout.not_implemented('stable_text') %}
{% endmacro %}

{% macro duckdb__stable_text(value, base) -%}
    {%- if base in ['real', 'double'] -%}
        case when isnan({{ value }}) then 'nan' else printf('%.11e', cast({{ value }} as double) + 0) end
    {%- elif base == 'decimal' -%}
        case when typeof({{ value }}) like '%,0)' then cast({{ value }} as varchar)
            else rtrim(rtrim(cast({{ value }} + 0 as varchar), '0'), '.') end
    {%- elif base == 'timestamptz' -%}
        cast(timezone('UTC', {{ value }}) as varchar)
    {%- else -%}
        cast({{ value }} as varchar)
    {%- endif -%}
{%- endmacro %}

{% macro postgres__stable_text(value, base) -%}
    {%- if base in ['real', 'double'] -%}
        case {{ value }} when 'NaN' then 'nan' when 'Infinity' then 'inf' when '-Infinity' then '-inf'
            else ltrim(to_char({{ value }}::float8 + 0, '9.99999999999EEEE')) end
    {%- elif base == 'decimal' -%}
        cast(trim_scale({{ value }}) as text)
    {%- elif base == 'timestamptz' -%}
        cast(timezone('UTC', {{ value }}) as text)
    {%- else -%}
        cast({{ value }} as text)
    {%- endif -%}
{%- endmacro %}

{% macro bigquery__stable_text(value, base) -%}
    {%- if base == 'double' -%}
        format('%.11e', {{ value }} + 0)
    {%- elif base in ['binary', 'json', 'geography'] or '<' in base -%}
        to_json_string({{ value }})
    {%- elif base == 'timestamptz' -%}
        cast(datetime({{ value }}, 'UTC') as string)
    {%- else -%}
        cast({{ value }} as string)
    {%- endif -%}
{%- endmacro %}

{# Formats are spelt out, because the defaults are settings of the session. #}
{% macro snowflake__stable_text(value, base) -%}
    {%- set text = tieout.to_text(value) -%}
    {%- set formats = {
        'date': 'YYYY-MM-DD', 'time': 'HH24:MI:SS.FF9', 'timestamp': 'YYYY-MM-DD HH24:MI:SS.FF9', 'binary': 'HEX'
    } -%}
    {%- if base == 'double' -%}
        to_char({{ value }} + 0, '9.99999999999EEEE')
    {%- elif base == 'decimal' -%}
        iff(contains({{ text }}, '.'), rtrim(rtrim({{ text }}, '0'), '.'), {{ text }})
    {%- elif base == 'timestamptz' -%}
        to_char(convert_timezone('UTC', {{ value }}), '{{ formats.timestamp }}')
    {%- elif base in formats -%}
        to_char({{ value }}, '{{ formats[base] }}')
    {%- elif base in ['variant', 'object', 'array', 'geography', 'geometry'] -%}
        to_json(cast({{ value }} as variant))
    {%- else -%}
        {{ text }}
    {%- endif -%}
{%- endmacro %}

{% macro spark__stable_text(value, base) -%}
    {%- if base in ['real', 'double'] -%}
        if({{ value }} is null, null, lower(format_string('%.11e', double({{ value }}) + 0)))
    {%- elif base == 'decimal' -%}
        regexp_replace(string({{ value }}), '[.]0+$|([.][0-9]*[1-9])0+$', '$1')
    {%- elif base == 'timestamptz' -%}
        string(timestamp_ntz '1970-01-01'
            + make_dt_interval(0, 0, 0, cast(unix_micros({{ value }}) * 0.000001 as decimal(18, 6))))
    {%- elif base in ['binary', 'variant'] or '<' in base -%}
        to_json(named_struct('v', {{ value }}), map('timeZone', 'UTC'))
    {%- else -%}
        string({{ value }})
    {%- endif -%}
{%- endmacro %}


{# The MD5 of UTF-8 `text`, in lower-case hex. #}
{% macro md5_text(text) %}{{ return(adapter.dispatch('md5_text', 'tieout')(text)) }}{% endmacro %}
{% macro default__md5_text(text) %}{{ dbt.hash(text) }}{% endmacro %}


{# The first 15 hex digits of the MD5 of UTF-8 `text`, as a number that `sum` adds up exactly. #}
{% macro md5_number(text) %}
    {{ return(adapter.dispatch('md5_number', 'tieout')(text)) }}
{% endmacro %}

{% macro default__md5_number(text) %}
    {% do tieout.not_implemented('md5_number') %}
{% endmacro %}

{% macro duckdb__md5_number(text) %}cast('0x' || md5({{ text }})[:15] as bigint){% endmacro %}

{% macro postgres__md5_number(text) %}('x' || md5({{ text }}))::bit(60)::bigint{% endmacro %}

{% macro snowflake__md5_number(text) %}to_number(left(md5({{ text }}), 15), 'XXXXXXXXXXXXXXX'){% endmacro %}

{% macro spark__md5_number(text) %}cast(conv(left(md5({{ text }}), 15), 16, 10) as decimal(28, 0)){% endmacro %}

{% macro bigquery__md5_number(text) -%}
    cast(cast(concat('0x', substr(to_hex(md5({{ text }})), 1, 15)) as int64) as numeric)
{%- endmacro %}
