{# A budget tolerates a share of bad rows. The evidence column `level` holds the verdict: pass, warn or error. #}

{% macro budget_thresholds() %}
    {{ return({'warn_if': '!= 0', 'error_if': "> 0 and min(level) = 'error'"}) }}
{% endmacro %}


{# The two percents as {warn, error}. One of them may be left out. #}
{% macro as_budget(warn_above_percent, error_above_percent) %}
    {% set warn = tieout.as_number('warn_above_percent', warn_above_percent or 0, 100) %}
    {% set error = 100 if error_above_percent is none else error_above_percent %}
    {% set error = tieout.as_number('error_above_percent', error, 100) %}
    {% if warn | float > error | float %}
        {% do tieout.bad_argument('warn_above_percent', 'no more than `error_above_percent`', warn_above_percent) %}
    {% endif %}

    {% for name, own in tieout.budget_thresholds() | items if (config.get(name) or own) != own %}
        {% do tieout.refuse('`' ~ name ~ '` would overrule the budget in percent. Keep one of the two.') %}
    {% endfor %}
    {{ return({'warn': warn, 'error': error}) }}
{% endmacro %}


{# The level, from the columns `bad_rows` and `total_rows`. #}
{% macro budget_level(budget) -%}
    {%- if budget -%}
        case
            when bad_rows * 100 > total_rows * {{ tieout.decimal_literal(budget.error) }} then 'error'
            when bad_rows * 100 > total_rows * {{ tieout.decimal_literal(budget.warn) }} then 'warn'
            else 'pass'
        end
    {%- else -%}
        {{ tieout.word('error') }}
    {%- endif %}
{%- endmacro %}
