{# How the history and the baselines write to a warehouse. #}

{#
  Runs and commits statements that change `relation`: as one transaction and one writer at a time, where the
  warehouse can. Returns none, or why they were refused. Not every warehouse can tell why without raising its
  error, which a caller that would stop anyway allows with `may_raise`.
#}
{% macro try_write(relation, statements, may_raise=false) %}
    {{ return(adapter.dispatch('try_write', 'tieout')(relation, statements, may_raise)) }}
{% endmacro %}

{% macro default__try_write(relation, statements, may_raise) %}
    {% set has_run = tieout.run_statements(statements) if may_raise
        else tieout.attempt(tieout.run_statements, [statements]) %}
    {{ return(none if has_run else "the warehouse refused a statement. dbt's log file has its reason") }}
{% endmacro %}

{% macro duckdb__try_write(relation, statements, may_raise) %}
    {% set name = tieout.text_literal(relation.database) %}
    {% if run_query('select 1 from duckdb_databases() where readonly and database_name = ' ~ name).rows | length %}
        {{ return('the database is read-only') }}
    {% endif %}
    {# An error is left to end the run, since DuckDB would refuse whatever follows in this transaction. #}
    {% do tieout.run_statements(statements) %}
    {{ return(none) }}
{% endmacro %}

{# `if not exists` fails in a race, hence the lock. Reading the catalog shows what was created during the wait. #}
{% macro postgres__try_write(relation, statements, may_raise) %}
    {% set body %}
        perform pg_advisory_xact_lock(hashtext({{ tieout.text_literal(relation) }}));
        perform from pg_namespace limit 1;
        {%- for sql in statements %}
        execute {{ tieout.text_literal(sql) }};
        {%- endfor %}
    {% endset %}
    {{ return(tieout.postgres_block(body, on_error='sqlerrm') or none) }}
{% endmacro %}

{% macro redshift__try_write(relation, statements, may_raise) %}
    {{ return(tieout.default__try_write(relation, statements, may_raise)) }}
{% endmacro %}

{% macro run_statements(statements) %}
    {% for sql in statements %}
        {% call statement('write') %}{{ sql }}{% endcall %}
    {% endfor %}
    {% do adapter.commit() %}
    {{ return(true) }}
{% endmacro %}


{% macro create_schema_sql(schema) %}
    {{ return(adapter.dispatch('create_schema_sql', 'tieout')(schema)) }}
{% endmacro %}

{% macro default__create_schema_sql(schema) -%}
    create schema if not exists {{ schema }}
{%- endmacro %}

{% macro postgres__create_schema_sql(schema) -%}
    create schema if not exists {{ schema.include(database=false) }}
{%- endmacro %}


{# `columns` maps a name to a type. #}
{% macro create_table_sql(relation, columns) %}
    {{ return(adapter.dispatch('create_table_sql', 'tieout')(relation, columns)) }}
{% endmacro %}

{% macro default__create_table_sql(relation, columns) -%}
    create table if not exists {{ relation }} ({{ columns.items() | map('join', ' ') | join(', ') }})
{%- endmacro %}

{# Spark 3 would make a table of text files, in which a newline splits a row. #}
{% macro spark__create_table_sql(relation, columns) -%}
    {{ tieout.default__create_table_sql(relation, columns) }} using parquet
{%- endmacro %}

{% macro databricks__create_table_sql(relation, columns) -%}
    {{ tieout.default__create_table_sql(relation, columns) }}
{%- endmacro %}


{# The statements that add `columns` to a table. #}
{% macro add_columns_statements(relation, columns) %}
    {{ return(adapter.dispatch('add_columns_statements', 'tieout')(relation, columns)) }}
{% endmacro %}

{% macro default__add_columns_statements(relation, columns) %}
    {% set statements = [] %}
    {% for name, type in columns.items() %}
        {% do statements.append('alter table ' ~ relation ~ ' add column ' ~ name ~ ' ' ~ type) %}
    {% endfor %}
    {{ return(statements) }}
{% endmacro %}

{# One statement, since BigQuery limits how often a table may change. #}
{% macro bigquery__add_columns_statements(relation, columns) %}
    {% set additions = columns.items() | map('join', ' ') | join(', add column ') %}
    {{ return(['alter table ' ~ relation ~ ' add column ' ~ additions]) }}
{% endmacro %}


{# The statements that delete the rows which meet a condition that is never NULL. #}
{% macro delete_statements(relation, condition) %}
    {{ return(adapter.dispatch('delete_statements', 'tieout')(relation, condition)) }}
{% endmacro %}

{% macro default__delete_statements(relation, condition) %}
    {{ return(['delete from ' ~ relation ~ ' where ' ~ condition]) }}
{% endmacro %}

{# Parquet has no `delete`. The old table goes last, so that every row exists somewhere if a step fails. #}
{% macro spark__delete_statements(relation, condition) %}
    {% set kept = relation.replace_path(identifier=relation.identifier ~ '_kept_' ~ invocation_id[:8]) %}
    {% set old = relation.replace_path(identifier=relation.identifier ~ '_old_' ~ invocation_id[:8]) %}
    {{ return([
        'create table ' ~ kept ~ ' using parquet as select * from ' ~ relation ~ ' where not (' ~ condition ~ ')',
        'alter table ' ~ relation ~ ' rename to ' ~ old,
        'alter table ' ~ kept ~ ' rename to ' ~ relation,
        'drop table ' ~ old
    ]) }}
{% endmacro %}

{% macro databricks__delete_statements(relation, condition) %}
    {{ return(tieout.default__delete_statements(relation, condition)) }}
{% endmacro %}
