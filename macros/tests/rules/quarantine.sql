{# The rows of `relation` that break none of the rules declared on it. #}
{% macro accepted(relation) -%}
{%- if not execute %}{{ return(tieout.quarantine_while_parsing(relation)) }}{% endif %}
{%- set checked = tieout.checked_rows(relation) -%}
select {{ checked.columns }}
from {{ checked.rows }}
where not {{ tieout.breaks_any(checked.rules) }}
{%- endmacro %}


{# All its other rows, with the rules that each one breaks. #}
{% macro rejected(relation) -%}
{%- if not execute %}{{ return(tieout.quarantine_while_parsing(relation)) }}{% endif %}
{%- set checked = tieout.checked_rows(relation) %}
{%- set named_rules = zip(checked.rules | map(attribute='name'), checked.rules | map(attribute='broken')) | list -%}
select
    {{ checked.columns }},
    {{ tieout.names_where(named_rules) }} as broken_rules
from {{ checked.rows }}
where {{ tieout.breaks_any(checked.rules) }}
{%- endmacro %}


{# Never NULL, so that a row lands on exactly one side. #}
{% macro breaks_any(rules) -%}
coalesce(
    {{ rules | map(attribute='broken') | join('\n    or ') }},
    false
)
{%- endmacro %}


{# {rows, columns, rules}. A window cannot stand in a `where`, so the rules with one become columns of a subquery. #}
{% macro checked_rows(relation) %}
    {% set table = tieout.table(relation) %}
    {% set rules = tieout.declared_rules(relation, table) %}
    {% set windowed = rules | selectattr('has_window') | list %}
    {% if not windowed %}
        {{ return({'rows': table.rows, 'columns': '*', 'rules': rules}) }}
    {% endif %}

    {% set flags = tieout.numbered('tieout_breaks', windowed) %}
    {% set rows -%}
(
    select
        *
        {%- for rule in windowed %},
        {{ rule.broken }} as {{ flags[loop.index0] }}
        {%- do rule.update(broken=flags[loop.index0]) %}
        {%- endfor %}
    from {{ table.rows }}
) checked
    {%- endset %}
    {% set names = [] %}
    {% for name in table.types or [] %}
        {% do names.append(tieout.quote_name(name)) %}
    {% endfor %}
    {% set columns = names | join(', ') or ('*' if tieout.is_only_compiling() else tieout.star_except(flags)) %}
    {{ return({'rows': rows, 'columns': columns, 'rules': rules}) }}
{% endmacro %}


{# The rules of every `rules` test on `relation`. One under a `where` binds only the rows that it keeps. #}
{% macro declared_rules(relation, table) %}
    {% set rules = [] %}
    {% for test in tieout.rules_tests_on(relation) %}
        {% for rule in tieout.as_rules(tieout.about_rules(), table, test.arguments, test.column_name) %}
            {% if test.where and rule.has_window %}
                {% set cause = 'a quarantine cannot limit the window of `' ~ rule.name ~ '` to a `where`.' %}
                {% do tieout.refuse(cause ~ ' Put that condition into its `partition by`.') %}
            {% elif test.where %}
                {% do rule.update(broken='(' ~ tieout.row_is_kept(test.where) ~ ' and ' ~ rule.broken ~ ')') %}
            {% endif %}
            {% do rules.append(rule) if rule not in rules %}
        {% endfor %}
    {% endfor %}
    {{ return(rules) }}
{% endmacro %}


{# A test's `where` as a condition. A project's placeholders come back inside a subquery, which sees the outer row. #}
{% macro row_is_kept(where) -%}
    {%- set condition = tieout.as_sql('where', where, 'a SQL condition') %}
    {%- set filtered = tieout.filled_in_by_project('(select 1 as tieout_one) one_row', condition) %}
    {%- if filtered %}exists (select 1 from {{ filtered }}){% else %}({{ condition }}){% endif %}
{%- endmacro %}
