{# Both tolerances as SQL literals: an `amount`, and a `share` of the value in `to`. #}
{% macro as_tolerance(tolerance, tolerance_percent, owner='') %}
    {% set amount = tieout.as_number(owner ~ 'tolerance', tolerance or 0) %}
    {% set percent = tieout.as_number(owner ~ 'tolerance_percent', tolerance_percent or 0) %}
    {{ return({
        'amount': tieout.decimal_literal(amount),
        'share': tieout.decimal_literal(tieout.plain_number(percent ~ 'e-2'))
    }) }}
{% endmacro %}


{# The largest difference from `to_value` that passes, as a float. #}
{% macro allowed_difference(tolerance, to_value) -%}
    {%- set amount = tieout.to_double(tolerance.amount) %}
    {%- if tolerance.share == '0' -%}
        {{ amount }}
    {%- else -%}
        greatest({{ amount }}, {{ tieout.to_double('abs(' ~ to_value ~ ') * ' ~ tolerance.share) }})
    {%- endif %}
{%- endmacro %}


{#
  Whether a difference is too large. Integers and decimals compare exactly. For floats, `noise` is the SQL for
  how far rounding alone can move it, or 0 if they turn out to be none.
#}
{% macro exceeds_tolerance(difference, to_value, tolerance, noise=none) -%}
    {%- set size = 'abs(' ~ difference ~ ')' -%}
    (
            not {{ tieout.is_finite(difference) }}
            or {{ tieout.compare_exactly(size, '>', tolerance.amount) }}
            {%- if tolerance.share != '0' %}
                and {{ tieout.compare_exactly(size, '>', 'abs(' ~ to_value ~ ') * ' ~ tolerance.share) }}
            {%- endif %}
            {%- if noise %}
                and ({{ noise }} = 0 or {{ size }} > {{ tieout.allowed_difference(tolerance, to_value) }} + {{ noise }})
            {%- endif %}
        )
{%- endmacro %}
