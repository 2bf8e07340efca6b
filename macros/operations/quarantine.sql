{# The rows of `relation` that break none of the rules declared on it. #}
{% macro accepted(relation) %}
{% if not execute %}{{ return('select * from ' ~ relation) }}{% endif %}
select *
from {{ tieout.rows_of(relation) }}
where not {{ tieout.breaks_any(tieout.declared_rules(relation)) }}
{% endmacro %}


{# All its other rows, with the rules that each one breaks. #}
{% macro rejected(relation) %}
{% if not execute %}{{ return('select * from ' ~ relation) }}{% endif %}
{% set rules = tieout.declared_rules(relation) %}
select
    *,
    {{ tieout.names_where(zip(rules | map(attribute='name'), rules | map(attribute='broken')) | list) }} as broken_rules
from {{ tieout.rows_of(relation) }}
where {{ tieout.breaks_any(rules) }}
{% endmacro %}


{# Never NULL, so that a row lands on exactly one side. #}
{% macro breaks_any(rules) -%}
    coalesce({{ rules | map(attribute='broken') | join('\n    or ') }}, false)
{%- endmacro %}


{# The rules of every `rules` test on `relation`. One under a `where` binds only the rows that it keeps. #}
{% macro declared_rules(relation) %}
    {% set parent_id = tieout.parent_id(relation) %}
    {% set rules = [] %}
    {% for test in graph.nodes.values() | selectattr('test_metadata') | selectattr('test_metadata.name', 'equalto', 'rules') | sort(attribute='unique_id')
            if test.test_metadata.namespace == 'tieout' and (tieout.tested_node(test) or {}).unique_id == parent_id %}
        {% set arguments = tieout.declared_arguments(test) %}
        {% do tieout.reject_unknown_arguments('rules', arguments) %}
        {% for rule in tieout.as_rules(arguments.get('columns'), arguments.get('checks')) %}
            {% set scope = test.config.get('where') %}
            {% set scoped = dict(rule, broken='((' ~ scope ~ '\n) and ' ~ rule.broken ~ ')') if scope else rule %}
            {% do rules.append(scoped) if scoped not in rules %}
        {% endfor %}
    {% endfor %}
    {% if not rules %}
        {% do exceptions.raise_compiler_error(
            'tieout: `accepted` and `rejected` read the `tieout.rules` test of the ref() or source() that they are given, and '
            ~ (parent_id or relation) ~ ' has none.') %}
    {% endif %}
    {{ return(rules) }}
{% endmacro %}


{# Which parent of the current model `relation` is. Resolving each anew also holds under --defer and --empty. #}
{% macro parent_id(relation) %}
    {% for id in model.depends_on.nodes %}
        {% set node = graph.sources.get(id) or graph.nodes.get(id) %}
        {% if node and relation | string == (source(node.source_name, node.name) if id in graph.sources
                                             else ref(node.package_name, node.name, version=node.get('version'))) | string %}
            {{ return(id) }}
        {% endif %}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}
