{# Each macro in this folder is a question about the warehouse. Its `default__` answers in standard SQL. #}

{% macro not_implemented(name) %}
    {% set wanted = adapter.type() ~ '__' ~ name %}
    {% do exceptions.raise_compiler_error(
        'tieout: this test needs the macro `' ~ wanted ~ '`. See docs/warehouses.md in the package.') %}
{% endmacro %}


{% macro quote_name(name) %}{{ return(adapter.dispatch('quote_name', 'tieout')(name)) }}{% endmacro %}
{% macro default__quote_name(name) %}"{{ name.replace('"', '""') }}"{% endmacro %}


{# The column that a name without quotes means. #}
{% macro fold_name(name) %}{{ return(adapter.dispatch('fold_name', 'tieout')(name)) }}{% endmacro %}
{% macro default__fold_name(name) %}{{ name }}{% endmacro %}


{#
  What differs from an ordinary warehouse; each may be left out.
    is_case_sensitive   "Id" and "id" can be two columns
    pseudo_columns      names that a select can read although no table lists them, in lower case
    pseudo_types        the types of those that cannot be asked for
    bills_by_scan       a query costs by what it may read, so a test first looks whether recent rows settle it
    converts_text       a join converts text to the type of the other side, instead of refusing
    decimals_hold_nan   a decimal can be NaN, as a float can
    most_columns        the most that one select can have
#}
{% macro traits() %}{{ return(adapter.dispatch('traits', 'tieout')()) }}{% endmacro %}
{% macro default__traits() %}{{ return({}) }}{% endmacro %}


{# All columns of a select but those named. #}
{% macro star_except(names) %}{{ return(adapter.dispatch('star_except', 'tieout')(names)) }}{% endmacro %}
{% macro default__star_except(names) %}{% do tieout.not_implemented('star_except') %}{% endmacro %}


{# A select list of the columns of `rows` that the role may read. #}
{% macro readable_columns(rows) %}{{ return(adapter.dispatch('readable_columns', 'tieout')(rows)) }}{% endmacro %}
{% macro default__readable_columns(rows) %}*{% endmacro %}
