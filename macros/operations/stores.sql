{#
  The tables that the package keeps: results, runs, notifications and baselines. docs/history.md describes them.
  Columns are only ever added, so a table of an earlier format is read as it is, and gains the rest on the next write.
#}
{% macro store(name) %}
    {% set text, count, moment = tieout.type_name('text'), dbt.type_bigint(), tieout.type_name('timestamp') %}
    {% set columns = {'format_version': dbt.type_int()} %}
    {% set added = {} %}

    {% if name == 'results' %}
        {% do columns.update({
            'recorded_at': moment, 'invocation_id': text, 'check_id': text, 'test_id': text, 'test_name': text,
            'test_type': text, 'model_name': text, 'status': text, 'severity': text, 'owner': text,
            'dimension': text, 'tier': text, 'acknowledged_until': 'date', 'failures': count,
            'duration_seconds': dbt.type_numeric(), 'message': text, 'failing_rows': text
        }) %}
        {% do added.update({
            'environment': text, 'run_day': 'date', 'judged_period': moment, 'node_id': text, 'upstream': text,
            'pattern': text, 'affected_from': 'date', 'affected_until': 'date', 'hidden_keys': text,
            'rows_query': text, 'series': text
        }) %}
    {% elif name == 'baselines' %}
        {% do columns.update({
            'saved_at': moment, 'baseline_id': text, 'model_name': text, 'group_id': text, 'row_count': count,
            'fingerprint': text
        }) %}
        {% for number in range(1, 11) %}
            {% do columns.update({'key_' ~ number: text}) %}
        {% endfor %}
        {% do added.update({'environment': text, 'test_id': text, 'salt': text}) %}
    {% elif name == 'runs' %}
        {% do columns.update({'recorded_at': moment, 'environment': text, 'invocation_id': text}) %}
    {% elif name == 'notifications' %}
        {% do columns.update({
            'recorded_at': moment, 'environment': text, 'route_id': text, 'check_id': text, 'status': text
        }) %}
    {% endif %}

    {% set schema = (tieout.setting('tieout_schema') or '') | string | trim %}
    {% set relation = api.Relation.create(
        database=target.database, schema=schema or target.schema, identifier='tieout_' ~ name, type='table') %}
    {# The warehouse is asked, since dbt's cache misses what another run has just created. #}
    {% set found = adapter.get_columns_in_relation(relation) | map(attribute='name') | map('lower') | list %}
    {{ return({
        'relation': relation,
        'columns': dict(columns, **added),
        'first_columns': columns | list,
        'found': found,
        'is_shared': schema != '',
        'format_version': 2
    }) }}
{% endmacro %}


{# Whose rows are whose, where targets share a `tieout_schema`. Names alone repeat: in dbt Cloud all are `default`. #}
{% macro environment() %}
    {% set named = (tieout.setting('tieout_environment') or '') | string | trim %}
    {{ return(named or target.name ~ '.' ~ target.schema) }}
{% endmacro %}


{# dbt also renders hooks when it only compiles, and what an `--empty` run sees is not worth keeping. #}
{% macro may_write() %}
    {{ return(execute and not flags.EMPTY and flags.WHICH not in ['compile', 'generate', 'show']) }}
{% endmacro %}


{#
  A subquery of this environment's rows, with every column of today's format. Format 1 did not say whose a row was,
  so its rows count for every environment.
#}
{% macro stored_rows(store) -%}
    (select {{ '*' if store.found else '1 as nothing_stored' }}
    {%- for name, type in store.columns.items() if name not in store.found %}, cast(null as {{ type }}) as {{ name }}
    {%- endfor %}
    {%- if store.found %} from {{ store.relation }}{% else %} limit 0{% endif %}
    {%- if 'environment' in store.found %} where environment = {{ tieout.text_literal(tieout.environment()) }}
        {{- ' or environment is null' }}
    {%- endif %})
{%- endmacro %}


{# A condition for the rows that this environment may delete. In a shared table, format 1 rows may be another's. #}
{% macro is_own_row(store) -%}
    {%- set own = tieout.text_literal(tieout.environment()) -%}
    {%- if 'environment' not in store.found -%}
        {{ 'false' if store.is_shared else 'true' }}
    {%- else -%}
        coalesce(environment, {{ "''" if store.is_shared else own }}) = {{ own }}
    {%- endif -%}
{%- endmacro %}


{# Creates the table or adds the columns that it lacks, and updates `store.found`. Returns none, or why it could not. #}
{% macro prepare_store(store, may_raise=false) %}
    {% set relation = store.relation %}
    {% set missing = {} %}
    {% for name, type in store.columns.items() if name not in store.found %}
        {% if store.found and name in store.first_columns %}
            {{ return(relation ~ ' is not a table of this package: it has no column `' ~ name ~ '`') }}
        {% endif %}
        {% do missing.update({name: type}) %}
    {% else %}
        {{ return(none) }}
    {% endfor %}

    {# A role that may only insert is refused even `if not exists`. #}
    {% set schema = relation.without_identifier() %}
    {% set lacks_schema = not store.found and not adapter.check_schema_exists(relation.database, relation.schema) %}
    {% set refusal = lacks_schema and tieout.try_write(schema, [tieout.create_schema_sql(schema)], may_raise) %}
    {% set statements = tieout.add_columns_statements(relation, missing) if store.found
        else [tieout.create_table_sql(relation, missing)] %}
    {% set refusal = refusal or tieout.try_write(relation, statements, may_raise) %}

    {# Another run may have made the same change a moment ago. #}
    {% if refusal and adapter.get_columns_in_relation(relation) | length < store.columns | length %}
        {{ return(refusal) }}
    {% endif %}
    {% do store.found.extend(missing | list) %}
    {{ return(none) }}
{% endmacro %}


{% macro write_or_fail(store, statements=[]) %}
    {% set refusal = tieout.prepare_store(store, may_raise=true)
        or (statements and tieout.try_write(store.relation, statements, may_raise=true)) %}
    {% if refusal %}
        {% do tieout.refuse(store.relation.identifier ~ ' was left as it was: ' ~ refusal) %}
    {% endif %}
{% endmacro %}


{# The statements that append `rows`, each a mapping from column to value, with this environment and the time. #}
{% macro insert_statements(store, rows) %}
    {% set is_current = 'environment' in store.found %}
    {% set shared = {
        'format_version': store.format_version if is_current else 1,
        'environment': tieout.environment(),
        'recorded_at': tieout.utc_now()
    } %}
    {% set given = dict(shared) %}
    {% for row in rows %}
        {% do given.update(row) %}
    {% endfor %}
    {% set names = given | select('in', store.found) | list %}

    {% set columns = [] %}
    {% for name in names %}
        {% set values = [shared[name]] * rows | length if name in shared else rows | map(attribute=name) | list %}
        {% do columns.append(tieout.stored_literals(values, store.columns[name], store.columns.environment)) %}
    {% endfor %}

    {# BigQuery and Snowflake refuse a statement of a megabyte. #}
    {% set batch = namespace(size=0) %}
    {% set batches = [[]] %}
    {% for values in zip(*columns) %}
        {% if batches[-1] | length == 250 or batch.size > 400000 %}
            {% do batches.append([]) %}
            {% set batch.size = 0 %}
        {% endif %}
        {% do batches[-1].append(values | join(', ')) %}
        {% set batch.size = batch.size + batches[-1][-1] | length %}
    {% endfor %}

    {% set statements = [] %}
    {% for batch in batches %}
        {% set insert %}
            insert into {{ store.relation }} ({{ names | join(', ') }})
            values ({{ batch | join('),\n(') }})
        {% endset %}
        {% do statements.append(insert) %}
    {% endfor %}
    {{ return(statements) }}
{% endmacro %}


{# The rows of a select from a store, as text and with names in lower case on every warehouse. #}
{% macro lower_case_rows(sql) %}
    {% set rows = [] %}
    {% for row in tieout.text_rows(sql) %}
        {% do rows.append(dict(zip(row | map('lower') | list, row.values() | list))) %}
    {% endfor %}
    {{ return(rows) }}
{% endmacro %}


{# The literals of one column. Any call or look-up in a loop is slow, so each value becomes a literal once. #}
{% macro stored_literals(values, type, text_type) %}
    {% set literals, column = {none: 'null'}, [] %}
    {% set re, stored_literal = modules.re, tieout.stored_literal %}
    {% for value in values %}
        {% if value is defined and value not in literals %}
            {% set is_word = value is string and type == text_type and re.fullmatch('[\\w.-]*', value) %}
            {% do literals.update({value: "'" ~ value ~ "'" if is_word else stored_literal(value, type)}) %}
        {% endif %}
        {% do column.append(literals[value] if value is defined else 'null') %}
    {% endfor %}
    {{ return(column) }}
{% endmacro %}


{% macro stored_literal(value, type) %}
    {% if value is number %}
        {{ return(value | string) }}
    {% elif type.startswith('date') or type.startswith('timestamp') %}
        {{ return("cast('" ~ value ~ "' as " ~ type ~ ')') }}
    {% endif %}
    {{ return(tieout.text_literal(value.replace('\x00', ''))) }}
{% endmacro %}


{# The time as it is stored: in UTC, without a zone. #}
{% macro utc_now(seconds_ago=0) %}
    {% set moment = modules.datetime.datetime.now(modules.pytz.utc) - modules.datetime.timedelta(seconds=seconds_ago) %}
    {{ return(moment.strftime('%Y-%m-%d %H:%M:%S.%f')) }}
{% endmacro %}
