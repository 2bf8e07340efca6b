{# A relation under one fixed alias. Under `where` and `--empty`, dbt hands over text that has an alias of its own. #}
{% macro rows_of(relation) %}
    {{ return('(select * from ' ~ relation ~ ') tieout_rows') }}
{% endmacro %}


{# The rows of `to` that pass `to_where`, under the same alias. #}
{% macro rows_of_to(to, to_where) %}
    {% if not to or to is number or (to is string and not modules.re.search('[.(]|__dbt__cte__', to))
          or (to | string)[0] in '[{' %}
        {% do tieout.bad_argument('to', "ref('a_model') or source('a_source', 'a_table')", to) %}
    {% endif %}
    {% set filter = ' where ' ~ tieout.as_sql('to_where', to_where, 'a SQL condition') if to_where is not none and to_where != '' else '' %}
    {{ return(tieout.rows_of(to ~ filter)) }}
{% endmacro %}


{# The model, seed, snapshot or source on which a test node is declared. #}
{% macro tested_node(test_node) %}
    {% if test_node.attached_node %}
        {{ return(graph.nodes.get(test_node.attached_node)) }}
    {% endif %}
    {% set call = (test_node.test_metadata or {}).get('kwargs', {}).get('model', '') %}
    {% for id in (test_node.depends_on or {}).get('nodes', []) if id in graph.sources %}
        {% set node = graph.sources[id] %}
        {% if "source('" ~ node.source_name ~ "', '" ~ node.name ~ "')" in call %}
            {{ return(node) }}
        {% endif %}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}


{# The arguments of a test node as the test receives them. The graph holds them before Jinja such as var() is rendered. #}
{% macro declared_arguments(test_node) %}
    {% set arguments = {} %}
    {% for name, value in test_node.test_metadata.kwargs.items() if name not in ['model', 'column_name'] %}
        {% do arguments.update({name: tieout.rendered(value)}) %}
    {% endfor %}
    {{ return(arguments) }}
{% endmacro %}


{% macro rendered(value) %}
    {% if value is string %}
        {% set whole = modules.re.match('(?s)\\s*(?:[{][{]((?:(?![{][{]).)*)[}][}]|((?:env_)?var *[(].+[)]))\\s*$', value) %}
        {% if whole %}
            {{ return(fromyaml(render('{{ toyaml([' ~ (whole.group(1) or whole.group(2)) ~ ']) }}'))[0]) }}
        {% endif %}
        {{ return(render(value) if '{{' in value or '{%' in value else value) }}
    {% elif value is not iterable %}
        {{ return(value) }}
    {% endif %}
    {% set result = {} if value is mapping else [] %}
    {% for item in value %}
        {% do result.update({item: tieout.rendered(value.get(item))}) if value is mapping else result.append(tieout.rendered(item)) %}
    {% endfor %}
    {{ return(result) }}
{% endmacro %}
