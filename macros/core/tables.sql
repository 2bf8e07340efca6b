{#
  The boundary: the one place that asks the warehouse about a relation. A table is
    rows         what follows `from`
    filter       a condition that each select from it must add, or none
    label        how a message calls it
    types        column name -> the warehouse's name of its type; none where nothing can be asked
    collations   what `has_collation` has found out so far
#}
{% macro table(relation, label='the model') %}
    {% set rows = relation | string %}
    {% set known = tieout.known_tables() %}
    {% if rows not in known %}
        {% do known.update({rows: {
            'rows': rows,
            'filter': none,
            'types': tieout.describe(relation) if tieout.can_describe(relation) else none,
            'aliases': tieout.type_aliases(),
            'collations': {}
        }}) %}
    {% endif %}
    {{ return(dict(known[rows], label=label)) }}
{% endmacro %}


{#
  The tables that the tests of this run have asked about, so that each costs one round trip. They are kept on `graph`,
  the one thing that all nodes share. A model is built before any test reads it, but a build can alter a source at any
  time, so there the tests of sources ask afresh. So do models and hooks.
#}
{% macro known_tables() %}
    {% set is_test = flags.WHICH in ['test', 'build'] and model and model.resource_type == 'test' %}
    {% if not is_test or (flags.WHICH == 'build' and model.sources) %}
        {{ return({}) }}
    {% endif %}
    {# A program that calls dbt can use one graph for many runs. #}
    {% if invocation_id not in graph.get('tieout_tables', {}) %}
        {% do graph.update({'tieout_tables': {invocation_id: {}}}) %}
    {% endif %}
    {{ return(graph.tieout_tables[invocation_id]) }}
{% endmacro %}


{# The table that the arguments `to` and `to_where` name. #}
{% macro other_table(to, to_where) %}
    {% set text = to | string %}
    {% set is_bare_word = to is string and '.' not in text and '(' not in text and not tieout.is_ephemeral(text) %}
    {% if not to or to is number or is_bare_word or text[0] in '[{' %}
        {% do tieout.bad_argument('to', "ref('a_model') or source('a_source', 'a_table')", to) %}
    {% endif %}
    {% set table = tieout.table(to, '`to`') %}
    {% if to_where is not none and to_where != '' %}
        {% set condition = tieout.as_sql('to_where', to_where, 'a SQL condition') %}
        {% set filtered = tieout.filled_in_by_project(table.rows, condition) %}
        {% do table.update({'rows': filtered} if filtered else {'filter': condition}) %}
    {% endif %}
    {{ return(table) }}
{% endmacro %}


{% macro is_ephemeral(relation) %}
    {{ return('__dbt__cte__' in relation | string) }}
{% endmacro %}


{# `dbt compile` and `dbt docs generate` must succeed whether or not the models are built and up to date. #}
{% macro is_only_compiling() %}
    {{ return(flags.WHICH in ['compile', 'generate']) }}
{% endmacro %}


{% macro can_describe(relation) %}
    {% if tieout.is_ephemeral(relation) %}
        {{ return(false) }}
    {% elif not tieout.is_only_compiling() %}
        {{ return(true) }}
    {% elif relation is string or invocation_args_dict.get('introspect') == false %}
        {{ return(false) }}
    {% endif %}
    {{ return(adapter.get_relation(relation.database, relation.schema, relation.identifier) is not none) }}
{% endmacro %}


{# For a test that needs every column's name: false while dbt only compiles, and an error for an ephemeral model. #}
{% macro can_list_columns(table, remedy='') %}
    {% if table.types is none and not tieout.is_only_compiling() %}
        {% set cause = 'this test must list the columns of an ephemeral model, which has none in the warehouse.' %}
        {% do tieout.refuse(cause ~ ' Make it a view' ~ remedy ~ '.') %}
    {% endif %}
    {{ return(table.types is not none) }}
{% endmacro %}


{# What such a test compiles to meanwhile. It fails, in case someone runs the compiled file. #}
{% macro columns_not_listed() -%}
-- The real SQL depends on the columns, which are known once the model is built.
select 'not_compiled' as problem
{%- endmacro %}


{# Whether a text column ignores case or accents. #}
{% macro has_collation(table, column) %}
    {% if column.sql not in table.collations %}
        {% do table.collations.update({column.sql: tieout.is_collated(column, table.rows)}) %}
    {% endif %}
    {{ return(table.collations[column.sql]) }}
{% endmacro %}


{# The types of SQL expressions over a table, which are all aggregates or all not. #}
{% macro types_of(table, expressions) %}
    {% if table.types is none or tieout.is_only_compiling() or not expressions %}
        {{ return([tieout.unknown_type()] * expressions | length) }}
    {% endif %}
    {% set names = tieout.numbered('value', expressions) %}
    {% set query %}
        select {{ zip(expressions, names) | map('join', ' as ') | join(', ') }}
        from {{ table.rows }}
        where false
    {% endset %}
    {% set types = [] %}
    {% for spelling in tieout.select_types(query, names) %}
        {% do types.append(tieout.parse_type(spelling, table.aliases)) %}
    {% endfor %}
    {{ return(types) }}
{% endmacro %}
