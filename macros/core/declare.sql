{#
  Each test's folder has a macro `about_<test>`, with what the rest of the package must know:
    name          the test's
    arguments     their names, which an error lists when one is misspelt
    keys          the argument that supplies the key columns of a failing row
    defaults      a macro that gives the arguments which the tested node itself supplies
    evidence      the columns that follow the keys
    amounts       the prefix of further evidence, one column for each of the `measures`
    reveals       evidence column -> the argument whose values it can show, for the privacy rule
    worst_first   the order for `limit` and for reports
    unchecked     the problems that say that nothing was checked, which no threshold may silence
    notices       those of them that only warn
    is_fault      with notices: a condition on the failing rows that is false for a notice
    dimension     the quality dimension in the history
    any_data      true if the verdict also holds on stale or partial data
    statistical   true if it only warns by default
#}
{% macro about(test_name) %}
    {% set describe = tieout['about_' ~ test_name] %}
    {{ return(describe() if describe else none) }}
{% endmacro %}


{% macro reject_unknown_arguments(about, given) %}
    {% do tieout.reject_unknown_names('tieout.' ~ about.name, given, about.arguments) %}
{% endmacro %}


{# All that a test does while dbt parses, so that a bad argument cannot stop the project. YAML overrides these. #}
{% macro declare(about, has_budget=false) %}
    {% set inherited = model.config or {} %}
    {% set tags = ['tieout_statistical' if about.statistical else 'tieout_exact'] %}
    {% do tags.append('tieout_full_data') if not about.any_data %}
    {% set defaults = {'tags': tags} %}

    {% if has_budget or (inherited.fail_calc or 'count(*)') == 'count(*)' %}
        {% do defaults.update(fail_calc='coalesce(max(failing_rows), count(*))') %}
    {% endif %}

    {# dbt pastes both thresholds after the count, in a select over the failing rows. #}
    {% set error_if = '> 0' if (inherited.error_if or '!= 0') == '!= 0' else inherited.error_if %}
    {% if has_budget %}
        {% do defaults.update(tieout.budget_thresholds()) %}
    {% elif about.notices %}
        {% set is_fault = about.is_fault or "min(problem) != '" ~ about.notices[0] ~ "'" %}
        {% do defaults.update(error_if=error_if ~ ' and ' ~ is_fault) %}
    {% else %}
        {% do defaults.update(error_if=error_if) %}
    {% endif %}

    {% if about.statistical %}
        {% set severity = tieout.setting('tieout_statistical_severity', 'warn') | string | trim | lower %}
        {% do defaults.update(severity='error' if severity == 'error' else 'warn') %}
    {% endif %}
    {% do config(defaults) %}
    {{ return('') }}
{% endmacro %}
