{# All that a test does while dbt parses. A project's own `config` in YAML overrides these defaults. #}
{% macro declare(test_name) %}
    {% set test = tieout.catalog(test_name) %}
    {% set inherited = model.config or {} %}
    {% set error_if = inherited.error_if or '!= 0' %}
    {% set defaults = {'tags': ['tieout_statistical' if test.statistical else 'tieout_exact']
                               + ([] if test.any_data else ['tieout_full_data'])} %}

    {# dbt pastes error_if into a select over the failing rows, so it can tell a notice, which comes alone, from a fault. #}
    {% if 'level' in test.evidence %}
        {% do defaults.update({
            'fail_calc': 'coalesce(max(bad_rows), 0)',
            'error_if': error_if ~ " and min(level) = 'error'"}) %}
    {% else %}
        {% set notices = test.get('notices', []) + ([] if test.any_data else ['sampled']) %}
        {% if notices %}
            {% do defaults.update({'error_if': error_if ~ " and min(problem) not in ('" ~ notices | join("', '") ~ "')"}) %}
        {% endif %}

        {# dbt counts after `limit`, which would keep a threshold above the limit from ever being reached. #}
        {% set declared = model.raw_code or '' %}
        {% if (inherited.limit or 'limit=' in declared)
              and ('_if=' in declared or error_if != '!= 0' or (inherited.warn_if or '!= 0') != '!= 0')
              and (inherited.fail_calc or 'count(*)') == 'count(*)' %}
            {% do defaults.update({'fail_calc': 'coalesce(max(failing_rows), 0)'}) %}
        {% endif %}
    {% endif %}

    {% if test.statistical %}
        {% set severity = var('tieout_statistical_severity', 'warn') | string | trim | lower %}
        {% do defaults.update({'severity': 'error' if severity == 'error' else 'warn'}) %}
    {% endif %}
    {% do config(defaults) %}
    {{ return('') }}
{% endmacro %}
