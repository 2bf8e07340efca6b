{# Finds the `rules` tests that a quarantine applies. #}

{# Those on `relation`, each as {arguments, column_name, where}. #}
{% macro rules_tests_on(relation) %}
    {# dbt's Rust engine shows a unit test the whole graph, in which its one parent is the tested model. #}
    {% set node = model.resource_type == 'unit_test' and (graph.nodes or {}).get(model.depends_on.nodes[0]) or model %}
    {% set noted = (model.config.meta or {}).get('tieout_parents') %}
    {% if not noted and not graph.nodes %}
        {% set cause = 'dbt ' ~ dbt_version ~ ' does not show a unit test the rules of `accepted` or `rejected`.' %}
        {% do tieout.refuse(cause ~ ' That needs dbt 1.11 or later.') %}
    {% endif %}
    {% set parents = noted or tieout.parents_with_rules(node) %}

    {# A project's own `ref` may change the database or schema, and `--defer` does. The table's name stays. #}
    {% set words = tieout.words_in((relation | string).replace('__dbt__cte__', '')) %}
    {% set named = [] %}
    {% for parent in parents if parents | length == 1 or parent.table_names | select('in', words) | list %}
        {% do named.append(parent) %}
    {% endfor %}
    {% set found = named if named | length == 1 else named | selectattr('schema', 'in', words) | list %}

    {% if found | length != 1 or not found[0].tests %}
        {% set cause = '`accepted` and `rejected` read the `tieout.rules` test of their ref() or source()' %}
        {% do tieout.refuse(cause ~ ', and ' ~ (found[0].id if found else relation) ~ ' has none.') %}
    {% endif %}
    {{ return(found[0].tests) }}
{% endmacro %}


{% macro parents_with_rules(node) %}
    {% set parents = {} %}
    {% for id in node.depends_on.nodes if id in graph.sources or id in graph.nodes %}
        {% set parent = graph.sources.get(id) or graph.nodes[id] %}
        {% set names = [parent.name, parent.alias, parent.identifier, (parent.defer_relation or {}).get('alias')] %}
        {% do parents.update({id: {
            'id': id,
            'table_names': names | select | map('lower') | list,
            'schema': parent.schema | lower,
            'tests': []
        }}) %}
    {% endfor %}

    {% set tests = graph.nodes.values() | selectattr('test_metadata') %}
    {% set tests = tests | selectattr('test_metadata.name', 'eq', 'rules') %}
    {% for test in tests | sort(attribute='unique_id') if test.test_metadata.namespace == 'tieout' %}
        {% set parent = parents.get((tieout.tested_node(test) or {}).get('unique_id')) %}
        {% do parent.tests.append({
            'arguments': tieout.declared_arguments(test),
            'column_name': test.test_metadata.kwargs.get('column_name'),
            'where': test.config.get('where')
        }) if parent %}
    {% endfor %}
    {{ return(parents.values() | list) }}
{% endmacro %}


{# dbt shows a unit test the project's graph only while it parses that test, so the rules are noted on it then. #}
{% macro quarantine_while_parsing(relation) %}
    {% set tested = model.resource_type == 'unit_test' and (graph.nodes or {}).get(model.tested_node_unique_id) %}
    {% if tested and config.model %}
        {% do config.model.config.meta.update(tieout_parents=tieout.parents_with_rules(tested)) %}
    {% endif %}
    {{ return('select * from ' ~ relation) }}
{% endmacro %}
