{% macro node_by_id(id) %}
    {{ return(graph.nodes.get(id) or graph.sources.get(id)) }}
{% endmacro %}


{# A node's or column's `meta`, wherever it was written. #}
{% macro meta_of(node) %}
    {% set meta = {} %}
    {% for written in [node.source_meta, node.meta, node.config and node.config.meta] if written is mapping %}
        {% do meta.update(written) %}
    {% endfor %}
    {{ return(meta) }}
{% endmacro %}
