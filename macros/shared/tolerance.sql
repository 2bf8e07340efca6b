{# Both tolerances as decimal literals: an `amount`, and a `share` of the value in `to`. #}
{% macro as_tolerance(tolerance, tolerance_percent, owner='') %}
    {% set percent = tieout.as_number(owner ~ 'tolerance_percent', tolerance_percent) if tolerance_percent is not none else '0' %}
    {{ return({
        'amount': tieout.as_number(owner ~ 'tolerance', tolerance) if tolerance is not none else '0',
        'share': tieout.plain_number(percent ~ 'e-2') if percent != '0' else '0'
    }) }}
{% endmacro %}


{# The largest difference from `to_value` that passes, exact for integers and decimals. #}
{% macro allowed_difference(tolerance, to_value) %}
    {% if tolerance.share == '0' %}
        {{ return(tolerance.amount) }}
    {% endif %}
    {{ return('greatest(' ~ tolerance.amount ~ ', abs(' ~ to_value ~ ') * ' ~ tolerance.share ~ ')') }}
{% endmacro %}


{# False for NaN and the infinities, which alone differ from themselves by something other than zero. #}
{% macro is_finite(number) %}
    {{ return('(' ~ number ~ ' - ' ~ number ~ ' = 0)') }}
{% endmacro %}
