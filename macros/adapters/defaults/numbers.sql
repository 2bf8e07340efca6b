{# The text of a number, as a literal that is not a float. #}
{% macro decimal_literal(number) %}{{ return(adapter.dispatch('decimal_literal', 'tieout')(number)) }}{% endmacro %}
{% macro default__decimal_literal(number) %}{{ number }}{% endmacro %}


{# A comparison of integers or decimals in which neither is rounded to the places of the other. #}
{% macro compare_exactly(left, operator, right) %}
    {{ return(adapter.dispatch('compare_exactly', 'tieout')(left, operator, right)) }}
{% endmacro %}
{% macro default__compare_exactly(left, operator, right) %}{{ left }} {{ operator }} {{ right }}{% endmacro %}


{# For a float. #}
{% macro is_nan(number) %}{{ return(adapter.dispatch('is_nan', 'tieout')(number)) }}{% endmacro %}
{% macro default__is_nan(number) %}{{ number }} = {{ tieout.to_double("'NaN'") }}{% endmacro %}
