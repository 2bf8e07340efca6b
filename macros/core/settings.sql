{#
  One of the package's vars, wherever dbt_project.yml puts it: at the top, under `tieout:` or under the project's name.
  dbt shows a scoped var only to the nodes of that package, so the hooks and the package's models would disagree.
#}
{% macro setting(name, default=none) %}
    {% set on_command_line = invocation_args_dict.get('vars') or {} %}
    {% for scope in [var('tieout', none), var(project_name, none)] %}
        {% if scope is mapping and name in scope and name not in on_command_line %}
            {{ return(render(scope[name]) if scope[name] is string else scope[name]) }}
        {% endif %}
    {% endfor %}
    {{ return(var(name, default)) }}
{% endmacro %}
