{% macro duckdb__text_literal(text) %}{{ return(tieout.standard_literal(text)) }}{% endmacro %}

{% macro duckdb__float_bits(number) -%}
    case typeof({{ number }}) when 'FLOAT' then 32 when 'DOUBLE' then 64 else 0 end
{%- endmacro %}

{# A product of two decimals of up to 18 digits is kept to 18, and overflows. #}
{% macro duckdb__decimal_literal(number) %}
    {% set is_narrow = '.' in number and number | length < 20 %}
    {{ return('cast(' ~ number ~ ' as decimal(19, ' ~ number.split('.')[1] | length ~ '))' if is_narrow else number) }}
{% endmacro %}

{# NULL past 38 digits, so that the evidence cannot hide the verdict behind an error. #}
{% macro duckdb__pick_number(position, numbers) %}{{ return('try' ~ tieout.default__pick_number(position, numbers)) }}{% endmacro %}


{# Sorting hashes beats building a hash table of the keys. The rows of a suspect's bucket are then read again. #}
{% macro duckdb__may_repeat(rows, keys, also) -%}
    {%- set hash = 'case when ' ~ also ~ ' then 0 else hash(' ~ tieout.key_list(keys) ~ ') end' -%}
    {%- set hashes = 'select ' ~ hash ~ ' as key_hash from ' ~ rows -%}
    {%- if not tieout.duckdb_sort_pays(hashes) %}{{ return('true') }}{% endif -%}
    cast({{ hash }} & 4095 as smallint) in (
        select distinct cast(key_hash & 4095 as smallint)
        from ({{ hashes }})
        qualify key_hash = lag(key_hash, 1, 0) over (order by key_hash)
    )
{%- endmacro %}


{# It does not where the rows are costly to read twice, or where the first of them already repeat. #}
{% macro duckdb_sort_pays(hashes) %}
    {% if not tieout.can_list_columns() or tieout.is_ephemeral(hashes) %}
        {{ return(false) }}
    {% endif %}
    {% set plan = run_query('explain (format json) ' ~ hashes).rows[0][1] %}
    {{ return(not modules.re.search('"name": "\\w*(JOIN|GROUP_BY|WINDOW|ORDER_BY|READ_CSV|READ_JSON)', plan)
              and run_query('select count(*) = count(distinct key_hash) from (' ~ hashes ~ ' limit 50000)').rows[0][0]) }}
{% endmacro %}


{% macro duckdb__for_each_integer(rows, first, last, name) -%}
    select *, cast(unnest(generate_series({{ first }}, {{ last }})) as integer) as {{ name }} from {{ rows }}
{%- endmacro %}


{% macro duckdb__time_type(value) -%}
    case when typeof({{ value }}) = 'DATE' then 'date' when typeof({{ value }}) like '%TIME ZONE' then 'zoned' else 'zoneless' end
{%- endmacro %}

{# Nanoseconds, which pandas writes, span fewer years. #}
{% macro duckdb__end_of_time(value, direction) -%}
    cast_to_type(case typeof({{ value }}) when 'TIMESTAMP_NS' then '{{ 1678 if direction < 0 else 2262 }}-01-01'
        else {{ tieout.default__end_of_time(value, direction) }} end, {{ value }})
{%- endmacro %}

{% macro duckdb__epoch_seconds(value) %}{{ return('epoch(' ~ value ~ ')') }}{% endmacro %}

{% macro duckdb__timestamp_at(seconds) %}{{ return('make_timestamp(cast(' ~ seconds ~ ' * 1e6 as bigint))') }}{% endmacro %}

{% macro duckdb__add_zone_offset(seconds, zone) -%}
    epoch(timezone('{{ zone }}', to_timestamp({{ seconds }})))
{%- endmacro %}

{% macro duckdb__remove_zone_offset(seconds, zone) -%}
    epoch(timezone('{{ zone }}', {{ tieout.timestamp_at(seconds) }}))
{%- endmacro %}


{% macro duckdb__describe(relation) %}
    {{ return(tieout.named_rows(run_query('select column_name, column_type from (describe select * from ' ~ relation ~ ')'))) }}
{% endmacro %}

{% macro duckdb__type_aliases() %}
    {{ return(dict(tieout.default__type_aliases(), float='real', char='text', character='text', bpchar='text', nvarchar='text',
                   int1='tinyint', int16='smallint', short='smallint', int32='integer', int128='hugeint', timestamp_us='timestamp',
                   timestamp_s='timestamp', timestamp_ms='timestamp')) }}
{% endmacro %}


{% macro duckdb__matches_whole(text, pattern) -%}
    regexp_full_match({{ text }}, {{ tieout.text_literal(pattern) }}, 's')
{%- endmacro %}

{# Only NaN is above infinity. Unlike isnan(), a comparison can be answered from a table's statistics. #}
{% macro duckdb__is_nan(number) -%}
    ({{ tieout.float_bits(number) }} > 0 and {{ number }} > cast('inf' as double))
{%- endmacro %}


{# hash() folds a 128-bit value in half, so -1 hashes like 0. The sign, or else the text, tells them apart. #}
{% macro duckdb__row_hash(columns) -%}
    cast(hash(hash(
        {%- for column in columns -%}
        {{ column.alias }}
        {%- if column.is_number and column.types | select('in', ['decimal', 'hugeint', 'uhugeint']) | list %}, {{ column.alias }} < 0
        {%- elif not column.is_number and column.types | first not in ['text', 'boolean', 'date', 'timestamp', 'timestamptz', 'uuid'] %}, {{ tieout.to_text(column.alias) }}
        {%- endif %}{{ ', ' if not loop.last }}
        {%- endfor %})) >> 1 as bigint)
{%- endmacro %}

{% macro duckdb__hash_bucket(keys) -%}
    cast(hash({{ tieout.key_list(keys) }}) & 4095 as smallint)
{%- endmacro %}


{% macro duckdb__epoch_days(value) %}{{ return(tieout.epoch_days_by_cast(value)) }}{% endmacro %}

{# Inside an `or`, list_position() looks at each distinct text once, and `in` at each row. #}
{% macro duckdb__is_not_among(value, literals) -%}
    case typeof({{ value }})
        when 'VARCHAR' then list_position(cast([{{ literals | join(', ') }}] as varchar[]), cast({{ value }} as varchar)) is null and {{ value }} is not null
        else {{ tieout.default__is_not_among(value, literals) }}
    end
{%- endmacro %}

{# `not exists` would first collect the distinct keys of `left`. #}
{% macro duckdb__from_unmatched(left, right, matches) -%}
    from {{ left }}
    anti join {{ right }} on {{ matches }}
    where true
{%- endmacro %}

{# A top-1 skips row groups by their statistics, which a filtered max() does not. #}
{% macro duckdb__select_latest(rows, value, condition) -%}
    select max(moment) as moment from (select {{ value }} as moment from {{ rows }} where {{ condition }} order by 1 desc limit 1)
{%- endmacro %}
