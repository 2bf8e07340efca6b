{# The two tables that the package keeps. docs/history.md says what may change in them: columns are only ever added. #}

{% macro store(name) %}
    {% set text, count, moment = tieout.type_name('text'), dbt.type_bigint(), tieout.type_name('timestamp') %}
    {% set columns = {'format_version': dbt.type_int()} %}
    {% if name == 'results' %}
        {% do columns.update(
            recorded_at=moment, invocation_id=text, check_id=text, test_id=text, test_name=text, test_type=text, model_name=text,
            status=text, severity=text, owner=text, dimension=text, tier=text, acknowledged_until='date', failures=count,
            duration_seconds=dbt.type_numeric(), message=text, failing_rows=text) %}
    {% else %}
        {% do columns.update(saved_at=moment, baseline_id=text, model_name=text, group_id=text, row_count=count, fingerprint=text) %}
        {% for n in range(1, 11) %}{% do columns.update({'key_' ~ n: text}) %}{% endfor %}
    {% endif %}
    {% set schema = (var('tieout_schema', none) or '') | string | trim or target.schema %}
    {{ return({
        'relation': api.Relation.create(database=target.database, schema=schema, identifier='tieout_' ~ name, type='table'),
        'columns': columns,
        'format_version': 1
    }) }}
{% endmacro %}


{# dbt also renders hooks when it only compiles, and what an `--empty` run sees is not worth keeping. #}
{% macro may_write() %}
    {{ return(execute and not flags.EMPTY and flags.WHICH not in ['compile', 'generate']) }}
{% endmacro %}


{# Asks the warehouse, since dbt's cache misses what another run has just created. #}
{% macro stored_columns(store) %}
    {{ return(adapter.get_columns_in_relation(store.relation) | map(attribute='name') | map('lower') | list) }}
{% endmacro %}


{# Runs `statements`, creating the store first if need be. Returns none, or why nothing was written. #}
{% macro write_store(store, statements) %}
    {% set relation, found = store.relation, tieout.stored_columns(store) %}
    {% for name in store.columns if found and name not in found %}
        {{ return(relation ~ ' is not a table of this package: it has no column `' ~ name ~ '`') }}
    {% endfor %}
    {# A role that may only insert is refused even `if not exists`. #}
    {% set schema = relation.without_identifier() %}
    {% set refusal = not found and not adapter.check_schema_exists(relation.database, relation.schema)
                     and tieout.try_write(schema, [tieout.create_schema_sql(schema)]) %}
    {% set statements = ([] if found else [tieout.create_table_sql(relation, store.columns)]) + statements %}
    {{ return(refusal or (statements and tieout.try_write(relation, statements)) or none) }}
{% endmacro %}


{% macro write_store_or_fail(store, statements) %}
    {% set refusal = tieout.write_store(store, statements) %}
    {% if refusal %}
        {% do exceptions.raise_compiler_error('tieout: ' ~ store.relation.identifier ~ ' was left as it was: ' ~ refusal) %}
    {% endif %}
{% endmacro %}


{# A stored timestamp is in UTC. Without `moment`, now. #}
{% macro stored_moment(moment=none) %}
    {% set moment = moment or modules.datetime.datetime.now(modules.pytz.utc) %}
    {{ return("cast('" ~ moment.strftime('%Y-%m-%d %H:%M:%S.%f') ~ "' as " ~ tieout.type_name('timestamp') ~ ')') }}
{% endmacro %}
