{# The condition that a column is NaN, or none if its type has no such value. #}
{% macro holds_nan(column) %}
    {% if column.type.kind == 'float' %}
        {{ return(tieout.is_nan(column.sql)) }}
    {% elif column.type.kind == 'unknown' or (column.type.kind == 'decimal' and tieout.traits().decimals_hold_nan) %}
        {{ return('lower(' ~ tieout.to_text(column.sql) ~ ") in ('nan', '-nan')") }}
    {% endif %}
    {{ return(none) }}
{% endmacro %}
