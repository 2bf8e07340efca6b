{# dbt gives Redshift the `postgres__` macros. Those that it cannot run go back to their defaults. #}

{% macro redshift__fold_name(name) %}{{ return(name | lower) }}{% endmacro %}
{% macro redshift__names_are_case_sensitive() %}{{ return(false) }}{% endmacro %}
{% macro redshift__text_literal(text) %}{{ return(tieout.standard_literal(text.replace('\\', '\\\\'))) }}{% endmacro %}

{# `text` would cut a value off at 256 bytes. #}
{% macro redshift__text_type() %}{{ return('varchar(max)') }}{% endmacro %}

{% macro redshift__only_value(column, condition) -%}
    {{ 'bool_or' if 'boolean' in column.types else 'max' }}(case when {{ condition }} then {{ column.alias }} end)
{%- endmacro %}

{% macro redshift__constant_rows(names, rows) %}{{ return(tieout.unioned_rows(names, rows)) }}{% endmacro %}

{% macro redshift__may_repeat(rows, keys, also) %}{{ return(tieout.default__may_repeat(rows, keys, also)) }}{% endmacro %}
{% macro redshift__for_each_integer(rows, first, last, name) %}{{ return(tieout.default__for_each_integer(rows, first, last, name)) }}{% endmacro %}
{% macro redshift__time_type(value) %}{{ return(tieout.default__time_type(value)) }}{% endmacro %}
{% macro redshift__epoch_seconds(value) %}{{ return(tieout.default__epoch_seconds(value)) }}{% endmacro %}
{% macro redshift__timestamp_at(seconds) %}{{ return(tieout.default__timestamp_at(seconds)) }}{% endmacro %}
{% macro redshift__add_zone_offset(seconds, zone) %}{{ return(tieout.default__add_zone_offset(seconds, zone)) }}{% endmacro %}
{% macro redshift__remove_zone_offset(seconds, zone) %}{{ return(tieout.default__remove_zone_offset(seconds, zone)) }}{% endmacro %}
{% macro redshift__describe(relation) %}{{ return(tieout.default__describe(relation)) }}{% endmacro %}
{% macro redshift__keeps_size(base, sizes) %}{{ return(tieout.default__keeps_size(base, sizes)) }}{% endmacro %}
{% macro redshift__matches_whole(text, pattern) %}{{ return(tieout.default__matches_whole(text, pattern)) }}{% endmacro %}
{% macro redshift__is_nan(number) %}{{ return(tieout.default__is_nan(number)) }}{% endmacro %}
{% macro redshift__row_hash(columns) %}{{ return(tieout.default__row_hash(columns)) }}{% endmacro %}
{% macro redshift__hash_bucket(keys) %}{{ return(tieout.default__hash_bucket(keys)) }}{% endmacro %}
{% macro redshift__is_among(value, query) %}{{ return(tieout.default__is_among(value, query)) }}{% endmacro %}
{% macro redshift__epoch_days(value) %}{{ return(tieout.default__epoch_days(value)) }}{% endmacro %}
{% macro redshift__rarely(condition) %}{{ return(tieout.default__rarely(condition)) }}{% endmacro %}
{% macro redshift__for_few_groups(rows) %}{{ return(tieout.default__for_few_groups(rows)) }}{% endmacro %}
{% macro redshift__evaluate_once() %}{{ return(tieout.default__evaluate_once()) }}{% endmacro %}
{% macro redshift__try_query(sql, relations) %}{{ return(tieout.default__try_query(sql, relations)) }}{% endmacro %}
{% macro redshift__try_write(relation, statements) %}{{ return(tieout.default__try_write(relation, statements)) }}{% endmacro %}
{% macro redshift__type_of(expression, rows) %}{{ return(tieout.default__type_of(expression, rows)) }}{% endmacro %}
{% macro redshift__stable_text(value, type) %}{{ return(tieout.default__stable_text(value, type)) }}{% endmacro %}
{% macro redshift__md5_number(text) %}{{ return(tieout.default__md5_number(text)) }}{% endmacro %}
