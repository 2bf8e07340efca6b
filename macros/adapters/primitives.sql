{# What differs between warehouses. A `default__` is standard SQL; a warehouse's file overrides what it must. #}

{% macro not_implemented(primitive) %}
    {% do exceptions.raise_compiler_error(
        'tieout: this test needs the macro `' ~ adapter.type() ~ '__' ~ primitive ~ '`. See docs/warehouses.md in the package.') %}
{% endmacro %}


{# The column that a name without quotes means. #}
{% macro fold_name(name) %}{{ return(adapter.dispatch('fold_name', 'tieout')(name)) }}{% endmacro %}
{% macro default__fold_name(name) %}{{ return(name) }}{% endmacro %}

{% macro quote_name(name) %}{{ return(adapter.dispatch('quote_name', 'tieout')(name)) }}{% endmacro %}
{% macro default__quote_name(name) %}{{ return('"' ~ name.replace('"', '""') ~ '"') }}{% endmacro %}

{% macro text_literal(text) %}{{ return(adapter.dispatch('text_literal', 'tieout')(text | string)) }}{% endmacro %}
{% macro default__text_literal(text) %}
    {#- Warehouses disagree on whether a backslash escapes, and a guess would change the text. #}
    {{ return(tieout.not_implemented('text_literal') if '\\' in text else tieout.standard_literal(text)) }}
{% endmacro %}

{# The type for text of any length, and that of a timestamp without a zone. #}
{% macro text_type() %}{{ return(adapter.dispatch('text_type', 'tieout')()) }}{% endmacro %}
{% macro default__text_type() %}{{ return(dbt.type_string()) }}{% endmacro %}

{% macro zoneless_type() %}{{ return(adapter.dispatch('zoneless_type', 'tieout')()) }}{% endmacro %}
{% macro default__zoneless_type() %}{{ return(dbt.type_timestamp()) }}{% endmacro %}

{# A value of a type that has no equality, as text that differs wherever the value does. #}
{% macro opaque_text(value) %}{{ return(adapter.dispatch('opaque_text', 'tieout')(value)) }}{% endmacro %}
{% macro default__opaque_text(value) %}{{ return(tieout.to_text(value)) }}{% endmacro %}

{# The text of a number, as a literal that is not a float. #}
{% macro decimal_literal(number) %}{{ return(adapter.dispatch('decimal_literal', 'tieout')(number)) }}{% endmacro %}
{% macro default__decimal_literal(number) %}{{ return(number) }}{% endmacro %}

{# `numbers[position - 1]`, where `position` is SQL. An addition keeps the decimals of each, which one `case` may round off. #}
{% macro pick_number(position, numbers) %}{{ return(adapter.dispatch('pick_number', 'tieout')(position, numbers)) }}{% endmacro %}
{% macro default__pick_number(position, numbers) -%}
    ({% for number in numbers %}case {{ position }} when {{ loop.index }} then {{ number }} else 0 end{{ ' + ' if not loop.last }}{% endfor %})
{%- endmacro %}

{# A 64-bit float, which `dbt.type_float` is not everywhere. #}
{% macro to_double(number) %}{{ return(adapter.dispatch('to_double', 'tieout')(number)) }}{% endmacro %}
{% macro default__to_double(number) %}{{ return('cast(' ~ number ~ ' as double precision)') }}{% endmacro %}

{# 32 or 64 if `number` is of a float type, else 0. A float is a type too short for these integers. #}
{% macro float_bits(number) %}{{ return(adapter.dispatch('float_bits', 'tieout')(number)) }}{% endmacro %}
{% macro default__float_bits(number) -%}
    case
        when {{ tieout.typed_like(number, 16777217) }} = {{ tieout.typed_like(number, 16777216) }} then 32
        when {{ tieout.typed_like(number, 9007199254740993) }} = {{ tieout.typed_like(number, 9007199254740992) }} then 64
        else 0
    end
{%- endmacro %}

{# A constant in the type of `value`. Planners fold it, so a branch on it costs nothing per row. #}
{% macro typed_like(value, constant) %}
    {{ return('(case when false then ' ~ value ~ ' else ' ~ constant ~ ' end)') }}
{% endmacro %}

{#
  A cheap condition on `rows` (an aliased subquery with the keys' aliases) that keeps at least every
  row whose key repeats or that meets the condition `also`. It may keep more.
#}
{% macro may_repeat(rows, keys, also='false') %}{{ return(adapter.dispatch('may_repeat', 'tieout')(rows, keys, also)) }}{% endmacro %}
{% macro default__may_repeat(rows, keys, also) %}{{ return('true') }}{% endmacro %}

{# A select of each row of `rows` once for every whole number from `first` through `last`, as the column `name`. #}
{% macro for_each_integer(rows, first, last, name) %}
    {{ return(adapter.dispatch('for_each_integer', 'tieout')(rows, first, last, name)) }}
{% endmacro %}
{% macro default__for_each_integer(rows, first, last, name) %}{% do tieout.not_implemented('for_each_integer') %}{% endmacro %}

{# 'date', 'zoneless' or 'zoned', also where `value` is NULL. #}
{% macro time_type(value) %}{{ return(adapter.dispatch('time_type', 'tieout')(value)) }}{% endmacro %}
{% macro default__time_type(value) %}{% do tieout.not_implemented('time_type') %}{% endmacro %}

{# A constant just inside the range of `value`'s type: its start if `direction` is negative, else its end. #}
{% macro end_of_time(value, direction) %}{{ return(adapter.dispatch('end_of_time', 'tieout')(value, direction)) }}{% endmacro %}
{% macro default__end_of_time(value, direction) %}{{ return("'0001-01-03'" if direction < 0 else "'9999-12-30'") }}{% endmacro %}

{# A date or timestamp that has this `time_type`, for comparing with a literal of that type. #}
{% macro as_time_type(value, kind) %}{{ return(adapter.dispatch('as_time_type', 'tieout')(value, kind)) }}{% endmacro %}
{% macro default__as_time_type(value, kind) %}{{ return(value) }}{% endmacro %}

{# Seconds since 1970, with their fraction. A date or zoneless timestamp is read as UTC. #}
{% macro epoch_seconds(value) %}{{ return(adapter.dispatch('epoch_seconds', 'tieout')(value)) }}{% endmacro %}
{% macro default__epoch_seconds(value) %}{% do tieout.not_implemented('epoch_seconds') %}{% endmacro %}

{# The zoneless timestamp that `epoch_seconds` reads as `seconds`. #}
{% macro timestamp_at(seconds) %}{{ return(adapter.dispatch('timestamp_at', 'tieout')(seconds)) }}{% endmacro %}
{% macro default__timestamp_at(seconds) %}{% do tieout.not_implemented('timestamp_at') %}{% endmacro %}

{# From real seconds to the wall clock of `zone`, and back. #}
{% macro add_zone_offset(seconds, zone) %}{{ return(adapter.dispatch('add_zone_offset', 'tieout')(seconds, zone)) }}{% endmacro %}
{% macro default__add_zone_offset(seconds, zone) %}{% do tieout.not_implemented('add_zone_offset') %}{% endmacro %}

{% macro remove_zone_offset(seconds, zone) %}{{ return(adapter.dispatch('remove_zone_offset', 'tieout')(seconds, zone)) }}{% endmacro %}
{% macro default__remove_zone_offset(seconds, zone) %}{% do tieout.not_implemented('remove_zone_offset') %}{% endmacro %}

{# Whether `"Id"` and `"id"` can be two columns. A wrong `false` ends in a database error, never in a wrong verdict. #}
{% macro names_are_case_sensitive() %}{{ return(adapter.dispatch('names_are_case_sensitive', 'tieout')()) }}{% endmacro %}
{% macro default__names_are_case_sensitive() %}{{ return(false) }}{% endmacro %}

{# The columns of a relation, or of a filtered select of one, each as {name, type}. #}
{% macro describe(relation) %}{{ return(adapter.dispatch('describe', 'tieout')(relation)) }}{% endmacro %}
{% macro default__describe(relation) %}
    {% set columns = [] %}
    {% for column in adapter.get_column_schema_from_query('select * from ' ~ tieout.rows_of(relation) ~ ' where false limit 0') %}
        {% do columns.append({'name': column.name, 'type': column.dtype}) %}
    {% endfor %}
    {{ return(columns) }}
{% endmacro %}

{# The type of a SQL expression over `rows`. #}
{% macro type_of(expression, rows) %}{{ return(adapter.dispatch('type_of', 'tieout')(expression, rows)) }}{% endmacro %}
{% macro default__type_of(expression, rows) %}
    {{ return(tieout.describe('(select ' ~ expression ~ ' as typed from ' ~ rows ~ ') expression')[0].type) }}
{% endmacro %}

{# Other names of a type -> the one name that the package knows it by. #}
{% macro type_aliases() %}{{ return(adapter.dispatch('type_aliases', 'tieout')()) }}{% endmacro %}
{% macro default__type_aliases() %}
    {{ return({
        'int': 'integer', 'int4': 'integer', 'int2': 'smallint', 'int8': 'bigint', 'int64': 'bigint', 'long': 'bigint',
        'numeric': 'decimal', 'number': 'decimal', 'dec': 'decimal', 'bool': 'boolean',
        'float4': 'real', 'float': 'double', 'float8': 'double', 'float64': 'double', 'double precision': 'double',
        'varchar': 'text', 'character varying': 'text', 'string': 'text', 'character': 'char', 'bpchar': 'char',
        'datetime': 'timestamp', 'timestamp_ntz': 'timestamp', 'timestamp without time zone': 'timestamp',
        'timestamp with time zone': 'timestamptz', 'time without time zone': 'time', 'time with time zone': 'timetz',
        'bytea': 'binary', 'blob': 'binary', 'varbinary': 'binary', 'bit varying': 'varbit'
    }) }}
{% endmacro %}

{# Whether `describe` would show these sizes on a column of this type. #}
{% macro keeps_size(base, sizes) %}{{ return(adapter.dispatch('keeps_size', 'tieout')(base, sizes)) }}{% endmacro %}
{% macro default__keeps_size(base, sizes) %}{{ return(false) }}{% endmacro %}

{# A select of rows of SQL literals, to which a `where` can be appended. #}
{% macro constant_rows(names, rows) %}{{ return(adapter.dispatch('constant_rows', 'tieout')(names, rows)) }}{% endmacro %}
{% macro default__constant_rows(names, rows) -%}
    select * from (values ({{ rows | map('join', ', ') | join('),\n        (') }})) as constants ({{ names | join(', ') }})
{%- endmacro %}

{# `column operator (numbers)`. Against a 32-bit float the numbers take its type, because its 0.1 is not the decimal 0.1. #}
{% macro compare_to_fractions(column, operator, numbers) %}
    {{ return(adapter.dispatch('compare_to_fractions', 'tieout')(column, operator, numbers)) }}
{% endmacro %}
{% macro default__compare_to_fractions(column, operator, numbers) -%}
    case {{ tieout.float_bits(column) }}
        when 32 then {{ column }} {{ operator }} ({% for number in numbers %}{{ tieout.typed_like(column, number) }}{{ ', ' if not loop.last }}{% endfor %})
        else {{ column }} {{ operator }} ({{ numbers | join(', ') }})
    end
{%- endmacro %}

{# `number <= limit`, with neither rounded to the decimals of the other. #}
{% macro is_at_most(number, limit) %}{{ return(adapter.dispatch('is_at_most', 'tieout')(number, limit)) }}{% endmacro %}
{% macro default__is_at_most(number, limit) %}{{ return(number ~ ' <= ' ~ limit) }}{% endmacro %}

{% macro trim_leading(text, characters) %}{{ return(adapter.dispatch('trim_leading', 'tieout')(text, characters)) }}{% endmacro %}
{% macro default__trim_leading(text, characters) %}{{ return('ltrim(' ~ text ~ ', ' ~ characters ~ ')') }}{% endmacro %}

{# Whether a regular expression matches all of `text`. A dot matches a newline too. #}
{% macro matches_whole(text, pattern) %}{{ return(adapter.dispatch('matches_whole', 'tieout')(text, pattern)) }}{% endmacro %}
{% macro default__matches_whole(text, pattern) %}{% do tieout.not_implemented('matches_whole') %}{% endmacro %}

{# For a number of any type. #}
{% macro is_nan(number) %}{{ return(adapter.dispatch('is_nan', 'tieout')(number)) }}{% endmacro %}
{% macro default__is_nan(number) %}{{ return("lower(" ~ tieout.to_text(number) ~ ") = 'nan'") }}{% endmacro %}

{#
  A signed 64-bit hash of columns (each {alias, types}) that differs wherever their values do, bar chance.
  Without one, `same_rows` skips its summary and compares every row.
#}
{% macro row_hash(columns) %}{{ return(adapter.dispatch('row_hash', 'tieout')(columns)) }}{% endmacro %}
{% macro default__row_hash(columns) %}{{ return(none) }}{% endmacro %}

{# One of a few thousand integers, the same for equal keys and never NULL. Needed only with `row_hash`. #}
{% macro hash_bucket(keys) %}{{ return(adapter.dispatch('hash_bucket', 'tieout')(keys)) }}{% endmacro %}
{% macro default__hash_bucket(keys) %}{% do tieout.not_implemented('hash_bucket') %}{% endmacro %}

{# `value in (query)`, in a form that reads no rows while the query has none. #}
{% macro is_among(value, query) %}{{ return(adapter.dispatch('is_among', 'tieout')(value, query)) }}{% endmacro %}
{% macro default__is_among(value, query) %}{{ return(value ~ ' in (' ~ query ~ ')') }}{% endmacro %}

{# An aggregate: the value of a column ({alias, types}) in the one row that meets `condition`. #}
{% macro only_value(column, condition) %}{{ return(adapter.dispatch('only_value', 'tieout')(column, condition)) }}{% endmacro %}
{% macro default__only_value(column, condition) %}{{ return('max(case when ' ~ condition ~ ' then ' ~ column.alias ~ ' end)') }}{% endmacro %}

{# The whole days of `epoch_seconds`, as an integer. #}
{% macro epoch_days(value) %}{{ return(adapter.dispatch('epoch_days', 'tieout')(value)) }}{% endmacro %}
{% macro default__epoch_days(value) %}{{ return('cast(floor(' ~ tieout.epoch_seconds(value) ~ ' / 86400) as integer)') }}{% endmacro %}

{# `value not in (literals)`. They are text, also for an integer or date, since YAML cannot tell `1` from `'1'`. #}
{% macro is_not_among(value, literals) %}{{ return(adapter.dispatch('is_not_among', 'tieout')(value, literals)) }}{% endmacro %}
{% macro default__is_not_among(value, literals) %}{{ return(value ~ ' not in (' ~ literals | join(', ') ~ ')') }}{% endmacro %}

{# A filter, for the planner to know that few rows pass it. #}
{% macro rarely(condition) %}{{ return(adapter.dispatch('rarely', 'tieout')(condition)) }}{% endmacro %}
{% macro default__rarely(condition) %}{{ return(condition) }}{% endmacro %}

{# `tieout.rows_of(...)`, for the planner to know that these rows fall into few groups. #}
{% macro for_few_groups(rows) %}{{ return(adapter.dispatch('for_few_groups', 'tieout')(rows)) }}{% endmacro %}
{% macro default__for_few_groups(rows) %}{{ return(rows) }}{% endmacro %}

{# A `from` and `where` for the rows of `left` that `matches` pairs with no row of `right`. More can follow with `and`. #}
{% macro from_unmatched(left, right, matches) %}{{ return(adapter.dispatch('from_unmatched', 'tieout')(left, right, matches)) }}{% endmacro %}
{% macro default__from_unmatched(left, right, matches) -%}
    from {{ left }}
    where not exists (select 1 from {{ right }} where {{ matches }})
{%- endmacro %}

{# The largest `value` among the `rows` that meet `condition`, as a select of one row with the column `moment`. #}
{% macro select_latest(rows, value, condition) %}{{ return(adapter.dispatch('select_latest', 'tieout')(rows, value, condition)) }}{% endmacro %}
{% macro default__select_latest(rows, value, condition) -%}
    select max({{ value }}) as moment from {{ rows }} where {{ condition }}
{%- endmacro %}

{# `epoch_days` where dates subtract to an integer. A cast is the faster way, but follows the connection for a zoned value. #}
{% macro epoch_days_by_cast(value) -%}
    case {{ tieout.time_type(value) }}
        when 'zoned' then {{ tieout.default__epoch_days(value) }}
        else cast(cast({{ value }} as date) - date '1970-01-01' as integer)
    end
{%- endmacro %}
