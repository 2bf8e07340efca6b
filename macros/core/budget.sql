{# 'error', 'warn' or NULL for `bad_rows` among the model's rows, which are counted only under a budget. #}
{% macro budget_level(warn_above_percent, error_above_percent, bad_rows, total_rows) %}
    {% if warn_above_percent is none and error_above_percent is none %}
        {{ return("'error'") }}
    {% endif %}
    {% set warn = tieout.as_number('warn_above_percent', warn_above_percent, 100) if warn_above_percent is not none else '0' %}
    {% set error = tieout.as_number('error_above_percent', error_above_percent, 100) if error_above_percent is not none else '100' %}
    {% if warn | float > error | float %}
        {% do tieout.bad_argument('warn_above_percent', 'no more than `error_above_percent`', warn_above_percent) %}
    {% endif %}
    {{ return('case when ' ~ bad_rows ~ ' * 100 > ' ~ total_rows ~ ' * ' ~ tieout.decimal_literal(error) ~ " then 'error'"
              ~ ' when ' ~ bad_rows ~ ' * 100 > ' ~ total_rows ~ ' * ' ~ tieout.decimal_literal(warn) ~ " then 'warn' end") }}
{% endmacro %}
