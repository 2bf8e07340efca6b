{# dbt gives Redshift the `postgres__` macros. Those that it cannot run go back to their defaults. #}

{% macro redshift__traits() %}{{ return({'converts_text': true, 'most_columns': 1550}) }}{% endmacro %}

{% macro redshift__fold_name(name) %}{{ name | lower }}{% endmacro %}

{% macro redshift__readable_columns(rows) %}*{% endmacro %}


{# Types #}

{% macro redshift__describe(relation) %}{{ return(tieout.default__describe(relation)) }}{% endmacro %}

{% macro redshift__select_types(query, names) %}{{ return(tieout.default__select_types(query, names)) }}{% endmacro %}

{% macro redshift__keeps_size(base, sizes) %}{{ return(false) }}{% endmacro %}

{# `text` would cut a value off at 256 bytes. #}
{% macro redshift__type_name(kind) %}
    {{ return('varchar(max)' if kind == 'text' else tieout.default__type_name(kind)) }}
{% endmacro %}

{% macro redshift__comparable(value, type) %}{{ value }}{% endmacro %}


{# Text #}

{% macro redshift__text_literal(text) %}{{ return(tieout.standard_literal(text.replace('\\', '\\\\'))) }}{% endmacro %}

{% macro redshift__matches_whole(text, pattern) %}{% do tieout.not_implemented('matches_whole') %}{% endmacro %}

{% macro redshift__without_collation(text) %}{{ text }}{% endmacro %}

{% macro redshift__is_blank(text) %}{{ tieout.is_blank_by_trim(text) }}{% endmacro %}


{# Time #}

{% macro redshift__epoch_seconds(value, kind) %}{% do tieout.not_implemented('epoch_seconds') %}{% endmacro %}

{% macro redshift__timestamp_at(seconds) %}{% do tieout.not_implemented('timestamp_at') %}{% endmacro %}

{% macro redshift__in_zone(value, zone) %}timezone('{{ zone }}', {{ value }}){% endmacro %}

{% macro redshift__convert_zone(value, from_zone, to_zone) -%}
    convert_timezone('{{ from_zone }}', '{{ to_zone }}', {{ value }})
{%- endmacro %}


{# Selects #}

{% macro redshift__constant_rows(names, rows) %}{{ tieout.unioned_rows(names, rows) }}{% endmacro %}

{% macro redshift__for_each_integer(rows, first, last, name) %}
    {% do tieout.not_implemented('for_each_integer') %}
{% endmacro %}

{% macro redshift__as_inlined() %}as{% endmacro %}
