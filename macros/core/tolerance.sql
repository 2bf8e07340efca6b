{# Both tolerances as decimal literals: an `amount`, and a `share` of the value in `to`. #}
{% macro as_tolerance(tolerance, tolerance_percent, owner='') %}
    {% set percent = tieout.as_number(owner ~ 'tolerance_percent', tolerance_percent) if tolerance_percent is not none else '0' %}
    {{ return({
        'amount': tieout.decimal_literal(tieout.as_number(owner ~ 'tolerance', tolerance)) if tolerance is not none else '0',
        'share': tieout.decimal_literal(tieout.plain_number(percent ~ 'e-2')) if percent != '0' else '0'
    }) }}
{% endmacro %}


{# The largest difference from `to_value` that passes. A float where it is the larger of two, since a decimal would round one. #}
{% macro allowed_difference(tolerance, to_value) %}
    {% if tolerance.share == '0' %}
        {{ return(tolerance.amount) }}
    {% elif tolerance.amount == '0' %}
        {{ return('abs(' ~ to_value ~ ') * ' ~ tolerance.share) }}
    {% endif %}
    {{ return('greatest(' ~ tieout.to_double(tolerance.amount) ~ ', ' ~ tieout.to_double('abs(' ~ to_value ~ ') * ' ~ tolerance.share) ~ ')') }}
{% endmacro %}


{# False for NaN and the infinities, which alone differ from themselves by something other than zero. #}
{% macro is_finite(number) %}
    {{ return('(' ~ number ~ ' - ' ~ number ~ ' = 0)') }}
{% endmacro %}


{# Integers and decimals compare exactly. Floats get a `slack` relative to `to_value`, by their bits, plus `rounding`. #}
{% macro exceeds_tolerance(difference, model_value, to_value, tolerance, slack, rounding='0') -%}
    case
        when not {{ tieout.is_finite(difference) }} then true
        when {{ tieout.is_at_most('abs(' ~ difference ~ ')', tolerance.amount) }} then false
        {%- if tolerance.share != '0' %}
        when {{ tieout.is_at_most('abs(' ~ difference ~ ')', 'abs(' ~ to_value ~ ') * ' ~ tolerance.share) }} then false
        {%- endif %}
        when {{ tieout.float_bits(difference) }} = 0 then true
        else abs({{ tieout.to_double(difference) }}) > {{ tieout.allowed_difference(tolerance, to_value) }} + {{ rounding }} + abs({{ tieout.to_double(to_value) }})
            * case when 32 in ({{ tieout.float_bits(model_value) }}, {{ tieout.float_bits(to_value) }}) then {{ slack[32] }} else {{ slack[64] }} end
    end
{%- endmacro %}
