{# Facts about dbt's nodes. A node may be an entry of `graph` or a result's `node`. #}

{% macro node_by_id(id) %}
    {{ return(graph.nodes.get(id) or graph.sources.get(id)) }}
{% endmacro %}


{% macro relation_of(node) %}
    {{ return(api.Relation.create(database=node.database, schema=node.schema, identifier=node.alias or node.identifier)) }}
{% endmacro %}


{# A node's or column's `meta`, wherever it was written. #}
{% macro meta_of(node) %}
    {% set meta = {} %}
    {% for written in [node.source_meta, node.meta, node.config and node.config.meta] if written is mapping %}
        {% do meta.update(written) %}
    {% endfor %}
    {{ return(meta) }}
{% endmacro %}


{# Who answers for a node: its `meta.owner`, else the owner of its group. #}
{% macro own_owner(node) %}
    {% set owner = tieout.meta_of(node).get('owner') %}
    {% set group_name = not owner and (node.group or node.config.group) %}
    {% set group = group_name and graph.groups.values() | selectattr('name', 'eq', group_name) | first %}
    {% set owner = (group.owner.name or group.owner.email or group_name) if group else owner %}
    {% set owner = (owner.get('name') or owner.get('email') or owner.values() | list) if owner is mapping else owner %}
    {{ return(tieout.as_list(owner or none) | map('string') | map('trim') | select | join(', ') or none) }}
{% endmacro %}


{# A test inherits its model's group, so the owner of the model comes before that. #}
{% macro owner_of(test, subject_owner) %}
    {% set is_named = ((test.config.meta or {}).get('owner') or (test.meta or {}).get('owner') or '') | string | trim %}
    {{ return(tieout.own_owner(test) if is_named or (test.config.group and not subject_owner) else subject_owner) }}
{% endmacro %}


{# The `name` and `owner` of the node that a test is about; for a singular test, the first that it reads. #}
{% macro subject_of(test) %}
    {% set parents = test.depends_on.nodes %}
    {% set node = tieout.tested_node({'attached_node': test.attached_node or test.tested_node_unique_id, 'depends_on': {'nodes': parents},
                                      'test_metadata': {'kwargs': test.test_metadata.kwargs} if test.test_metadata else none})
                  or (parents and tieout.node_by_id(parents[0])) %}
    {{ return({'name': tieout.name_of(node), 'owner': tieout.own_owner(node)} if node else {'name': none, 'owner': none}) }}
{% endmacro %}


{% macro declared_tests() %}
    {% set tests = [] %}
    {% for id in graph.nodes if id.startswith('test.') %}{% do tests.append(graph.nodes[id]) %}{% endfor %}
    {{ return(tests) }}
{% endmacro %}


{% macro name_of(node) %}
    {{ return(node.source_name ~ '.' ~ node.name if node.source_name
              else node.name ~ '.v' ~ node.version if node.version else node.name) }}
{% endmacro %}


{# `grain` for a `tieout.grain` test; none for a test of any other package. #}
{% macro tieout_test_name(test) %}
    {% set call = test.test_metadata %}
    {{ return(call.name if call and call.namespace == 'tieout' and tieout.about(call.name) else none) }}
{% endmacro %}
