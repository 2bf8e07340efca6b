{# What a test is handed when it runs, worked out from its node, for the hooks and operations that stand outside it. #}

{% macro is_built(node) %}
    {{ return(adapter.get_relation(node.database, node.schema, node.alias) is not none) }}
{% endmacro %}


{# What `ref` or `source` gives for a node. A hook may not call `ref` for a model that it does not name. #}
{% macro relation_of(node) %}
    {% if node.source_name %}
        {{ return(builtins.source(node.source_name, node.name)) }}
    {% elif node.config.materialized == 'ephemeral' %}
        {{ return('__dbt__cte__' ~ node.alias) }}
    {% endif %}
    {% set is_deferred = node.defer_relation and invocation_args_dict.get('defer') and not tieout.is_built(node) %}
    {% set place = node.defer_relation if is_deferred else node %}
    {{ return(api.Relation.create(database=place.database, schema=place.schema, identifier=place.alias)) }}
{% endmacro %}


{# The test's argument `model`: its relation, under its `where`. #}
{% macro tested_rows(check) -%}
    {%- set relation = tieout.relation_of(check.subject) %}
    {%- set condition = check.node.config.where %}
    {%- set filled_in = condition and tieout.filled_in_by_project(relation, condition) %}
    {%- if filled_in or not condition %}
        {{- return(filled_in or relation) }}
    {%- endif -%}
    (select * from {{ relation }} where {{ tieout.as_sql('where', condition) }}) dbt_subquery
{%- endmacro %}


{# Its other arguments, rendered. A time test gets the `date_column` that it would have found itself. #}
{% macro rendered_arguments(check) %}
    {% set arguments = {} %}
    {% for name, value in check.arguments.items() if name not in ['model', 'to'] %}
        {% do arguments.update({name: tieout.rendered(value)}) %}
    {% endfor %}
    {% if 'date_column' in check.about.arguments and not arguments.get('date_column') %}
        {% set declared_under = none if 'columns' in check.about.arguments else arguments.get('column_name') %}
        {% do arguments.update({'date_column': declared_under or check.event_time}) %}
    {% endif %}
    {{ return(arguments) }}
{% endmacro %}
