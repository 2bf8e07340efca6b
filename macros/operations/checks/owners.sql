{# Who answers for a check. A test inherits its model's group, so the model's owner comes before the test's group. #}
{% macro owner_of(check) %}
    {% for node in [check.node, check.subject] if node %}
        {% set owner = tieout.owner_text(tieout.meta_of(node).get('owner')) %}
        {% if owner %}
            {{ return(owner) }}
        {% endif %}
    {% endfor %}
    {% for node in [check.subject, check.node] if node and (node.group or node.config.group) %}
        {% set name = node.group or node.config.group %}
        {% set group = graph.groups.values() | selectattr('name', 'eq', name) | first %}
        {{ return(tieout.owner_text(group and (group.owner.name or group.owner.email)) or name) }}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}


{# An owner is written as a name, a list of names or dbt's {name, email}. #}
{% macro owner_text(owner) %}
    {% if owner is mapping %}
        {% set owner = owner.get('name') or owner.get('email') or owner.values() | list %}
    {% endif %}
    {{ return(tieout.as_list(owner or none) | map('string') | map('trim') | select | join(', ') or none) }}
{% endmacro %}


{# A select of the tests that can only warn and that nobody owns. dbt would only count them, so they are logged too. #}
{% macro ownerless_tests_sql() %}
    {% set rows = [] %}
    {% for id, node in tieout.declared_checks().items() if node.config.severity | lower == 'warn' %}
        {% set check = tieout.check_of(node) %}
        {% if id != model.unique_id and not tieout.owner_of(check) %}
            {% do rows.append(['no_owner', check.name, check.subject and tieout.name_of(check.subject)]) %}
        {% endif %}
    {% endfor %}
    {% for row in rows[:20] if flags.WHICH in ['test', 'build', 'retry'] %}
        {% do log('No owner: ' ~ row[1], info=true) %}
    {% endfor %}
    {{ return(tieout.rows_of_text(['problem', 'test_name', 'model_name'], rows)) }}
{% endmacro %}
