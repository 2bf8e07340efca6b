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
{% macro default__text_literal(text) %}{{ return("'" ~ text.replace("'", "''") ~ "'") }}{% endmacro %}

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
