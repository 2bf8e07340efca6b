{# A select of the tests that can only warn and that nobody owns. dbt would only count them, so they are logged too. #}
{% macro ownerless_tests_sql() %}
    {% set rows = [] %}
    {% for test in tieout.declared_tests() if test.config.severity | lower == 'warn' and test.unique_id != model.unique_id %}
        {% set subject = tieout.subject_of(test) %}
        {% if not tieout.owner_of(test, subject.owner) %}
            {% do rows.append(['no_owner', test.name, subject.name]) %}
            {% do log('No owner: ' ~ test.name, info=true) if flags.WHICH in ['test', 'build', 'retry'] and rows | length <= 20 %}
        {% endif %}
    {% endfor %}
    {{ return(tieout.rows_of_text(['problem', 'test_name', 'model_name'], rows)) }}
{% endmacro %}
