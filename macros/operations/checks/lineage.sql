{# The ids of `nodes` and of all that they are built from. #}
{% macro upstream_of(node_ids) %}
    {% set found = {} %}
    {% set walk = namespace(next=node_ids) %}
    {% for depth in range(1000) %}
        {% set parents = [] %}
        {% for id in walk.next if id not in found %}
            {% do found.update({id: true}) %}
            {% do parents.extend(graph.nodes[id].depends_on.nodes or [] if id in graph.nodes else []) %}
        {% endfor %}
        {% if not parents %}
            {{ return(found | sort) }}
        {% endif %}
        {% set walk.next = parents %}
    {% endfor %}
{% endmacro %}


{# For each node, the models, snapshots and exposures that read it. #}
{% macro readers_by_node() %}
    {% set readers = {} %}
    {% for nodes in [graph.nodes, graph.exposures or {}] %}
        {% for id in nodes if id.split('.')[0] in ['model', 'snapshot', 'exposure'] %}
            {% for parent in nodes[id].depends_on.nodes or [] %}
                {% do readers.update({parent: readers.get(parent, []) + [id]}) %}
            {% endfor %}
        {% endfor %}
    {% endfor %}
    {{ return(readers) }}
{% endmacro %}


{# The names of the `models` and `exposures` that are built from a node, nearest first. #}
{% macro downstream_of(node_id, readers) %}
    {% set found = {} %}
    {% set names = {'models': [], 'exposures': []} %}
    {% set walk = namespace(next=readers.get(node_id, [])) %}
    {% for depth in range(1000) %}
        {% set children = [] %}
        {% for id in walk.next | unique(case_sensitive=true) | sort if id not in found %}
            {% do found.update({id: true}) %}
            {% do children.extend(readers.get(id, [])) %}
            {% if id in graph.nodes %}
                {% do names.models.append(tieout.name_of(graph.nodes[id])) %}
            {% else %}
                {% do names.exposures.append(graph.exposures[id].name) %}
            {% endif %}
        {% endfor %}
        {% if not children %}
            {{ return(names) }}
        {% endif %}
        {% set walk.next = children %}
    {% endfor %}
{% endmacro %}
