{# The model, seed, snapshot or source on which a test node is declared. #}
{% macro tested_node(test_node) %}
    {% if test_node.attached_node %}
        {{ return(graph.nodes.get(test_node.attached_node)) }}
    {% endif %}
    {# dbt attaches no node to a test on a source, but names the source in the argument `model`. #}
    {% set call = (test_node.test_metadata or {}).get('kwargs', {}).get('model', '') %}
    {% for id in (test_node.depends_on or {}).get('nodes', []) if id in graph.sources %}
        {% set node = graph.sources[id] %}
        {% if "source('" ~ node.source_name ~ "', '" ~ node.name ~ "')" in call %}
            {{ return(node) }}
        {% endif %}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}


{# Inside a test, its argument `model` hides dbt's node of that name. #}
{% macro running_test() %}
    {{ return(model) }}
{% endmacro %}


{# The running test's relation itself. Under a `where`, the test is handed only the text of a subquery. #}
{% macro tested_relation() %}
    {% set node = tieout.tested_node(model) %}
    {% if node.source_name %}
        {{ return(builtins.source(node.source_name, node.name)) }}
    {% endif %}
    {% set version = {'version': node.version} if node.version else {} %}
    {{ return(builtins.ref(node.package_name, node.name, **version)) }}
{% endmacro %}


{# The arguments of a test node as the test receives them. The graph holds them before their Jinja is rendered. #}
{% macro declared_arguments(test_node) %}
    {% set arguments = {} %}
    {% for name, value in test_node.test_metadata.kwargs | items if name not in ['model', 'column_name'] %}
        {% do arguments.update({name: tieout.rendered(value)}) %}
    {% endfor %}
    {{ return(arguments) }}
{% endmacro %}


{% macro rendered(value) %}
    {% if value is string %}
        {{ return(tieout.rendered_text(value)) }}
    {% elif value is mapping %}
        {% set entries = {} %}
        {% for name, item in value | items %}
            {% do entries.update({name: tieout.rendered(item)}) %}
        {% endfor %}
        {{ return(entries) }}
    {% elif value is iterable %}
        {% set entries = [] %}
        {% for item in value %}
            {% do entries.append(tieout.rendered(item)) %}
        {% endfor %}
        {{ return(entries) }}
    {% endif %}
    {{ return(value) }}
{% endmacro %}


{# As in dbt, text that is one Jinja expression or one bare `var()` keeps its value's type: a list stays a list. #}
{% macro rendered_text(text) %}
    {% set whole = modules.re.match('(?s)(?:[{][{]((?:(?![{][{]).)*)[}][}]|((?:env_)?var *[(].+[)]))$', text | trim) %}
    {% if whole %}
        {% set expression = whole.group(1) or whole.group(2) %}
        {{ return(fromyaml(render('{{ toyaml([' ~ expression ~ ']) }}'))[0]) }}
    {% endif %}
    {{ return(render(text) if '{{' in text or '{%' in text else text) }}
{% endmacro %}
