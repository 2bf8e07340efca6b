{#
  A check is anything that gives a verdict: a data test of any package, a unit test, or the freshness of a source.
    id, name, type   dbt's unique id and name, and such as `tieout.grain`, `not_null` or `source_freshness`
    node, subject    dbt's node, and that of the model or source which it is about
    parents          the ids of all that it reads
    arguments        as declared, before Jinja is rendered
    about            what the package knows of its failing rows; none for a test of another package
#}
{% macro check_of(node) %}
    {% if node.resource_type == 'source' %}
        {{ return({
            'id': node.unique_id, 'name': 'freshness_of_' ~ node.source_name ~ '_' ~ node.name,
            'type': 'source_freshness', 'node': node, 'subject': node, 'parents': [node.unique_id],
            'arguments': {'date_column': node.loaded_at_field or node.loaded_at_query},
            'about': tieout.about('fresh')
        }) }}
    {% endif %}

    {% set call = node.test_metadata %}
    {% set parents = node.depends_on.nodes %}
    {% set subject = graph.nodes.get(node.attached_node or node.tested_node_unique_id or '')
        or (call and parents | length > 1 and tieout.tested_node(node))
        or (parents and (graph.sources.get(parents[0]) or graph.nodes.get(parents[0])))
        or none %}
    {% set type = (call.namespace ~ '.' if call.namespace else '') ~ call.name if call
        else 'singular' if node.resource_type == 'test' else 'unit' %}
    {% set about = tieout.about(call.name) if type.startswith('tieout.') else none %}
    {% set defaults = about.defaults(subject) if about and 'defaults' in about else {} %}
    {% set arguments = dict(call.kwargs) if call else {} %}
    {% for name in defaults if name in about.arguments and defaults[name] and not arguments.get(name) %}
        {% do arguments.update({name: defaults[name]}) %}
    {% endfor %}
    {{ return({
        'id': node.unique_id, 'name': node.name, 'type': type, 'node': node, 'subject': subject, 'parents': parents,
        'arguments': arguments,
        'about': about,
        'event_time': subject and subject.config.event_time
    }) }}
{% endmacro %}


{# The node of every check that the project declares, by dbt's unique id. #}
{% macro declared_checks() %}
    {% set nodes = dict(graph.unit_tests or {}) %}
    {% for id in graph.nodes if id[:5] == 'test.' or id[:10] == 'unit_test.' %}
        {% do nodes.update({id: graph.nodes[id]}) %}
    {% endfor %}
    {% for id, source in graph.sources.items() if source.freshness %}
        {% if (source.freshness.warn_after or {}).get('count') is number
            or (source.freshness.error_after or {}).get('count') is number %}
            {% do nodes.update({id: source}) %}
        {% endif %}
    {% endfor %}
    {{ return(nodes) }}
{% endmacro %}


{# `orders`, `orders.v2` or `shop.orders`. #}
{% macro name_of(node) %}
    {% if node.source_name %}
        {{ return(node.source_name ~ '.' ~ node.name) }}
    {% endif %}
    {{ return(node.name ~ '.v' ~ node.version if node.version else node.name) }}
{% endmacro %}


{# The quality dimension. For another package's test, that is told from words in its name. #}
{% macro dimension_of(check) %}
    {% if check.about %}
        {{ return(check.about.dimension) }}
    {% endif %}
    {% for dimension, words in [
        ('uniqueness', 'unique'),
        ('completeness', 'null|empty|at_least_one|sequential|every_n'),
        ('timeliness', 'recen|fresh'),
        ('consistency', 'relationships|equal(ity|_rowcount)|other_(table|model)|cardinality_eq'),
        ('volume', 'volume|row_count'),
        ('validity', 'accepted|range|between|expression|match|in_set|type|length')
    ] if modules.re.search(words, check.type.split('.')[-1]) %}
        {{ return(dimension) }}
    {% endfor %}
    {{ return('other') }}
{% endmacro %}
