{# What a check that has just run found. dbt gives a hook only a count, so the rows are read again. #}

{% macro status_of(check, result) %}
    {% if check.type == 'source_freshness' %}
        {% set statuses = [('pass', 'pass'), ('warn', 'warn'), ('error', 'fail'), ('runtime error', 'error')] %}
    {% else %}
        {% set statuses = [('pass', 'pass'), ('warn', 'warn'), ('fail', 'fail'), ('error', 'error')] %}
    {% endif %}
    {% for reported, status in statuses if result.status == reported %}
        {{ return(status) }}
    {% endfor %}
    {{ return('skipped') }}
{% endmacro %}


{#
  The failures of a check that warned or failed:
    failures            their count
    rows, hidden_keys   the worst `count` rows, as far as they may be shown; no rows if they can no longer be read
    columns             the warehouse's names of all their columns
#}
{% macro failures_of(check, result, count) %}
    {% set found = {'failures': result.failures or 1, 'rows': [], 'hidden_keys': [], 'columns': []} %}
    {% if check.type == 'source_freshness' %}
        {% set newest = (result.max_loaded_at | string)[:19] %}
        {% set rows = [{'problem': 'stale', 'newest': newest, 'age_hours': '%.1f' | format(result.age / 3600)}] %}
    {% else %}
        {% set rows = check.about and tieout.read_failures(check, result, count) %}
    {% endif %}
    {% if not rows %}
        {{ return(found) }}
    {% endif %}

    {% for row in rows %}
        {% for name in row | list if name | lower == 'tieout_failures' %}
            {% do found.update({'failures': row.pop(name) | int or 1}) %}
        {% endfor %}
    {% endfor %}
    {{ return(dict(found, columns=rows[0] | list, **tieout.disclose(check, rows))) }}
{% endmacro %}


{# The worst failing rows of a tieout test. Each has the true count, which thresholds and `limit` hide from dbt. #}
{% macro read_failures(check, result, count) %}
    {% set about = check.about %}
    {% set order = tieout.as_expressions(about.worst_first) + range(1, about.evidence | length + 2) | list %}
    {% for failing in tieout.failure_selects(check, result) %}
        {% set sql %}
            select *, {{ 'max(bad_rows)' if 'bad_rows' in about.evidence else 'count(*)' }} over () as tieout_failures
            from ({{ failing }}
            ) failing
            order by {{ tieout.unchecked_first(about) }}{{ order | join(' nulls last, ') }} nulls last
            limit {{ count }}
        {% endset %}
        {% set rows = tieout.try_query(sql) %}
        {% if rows is not none %}
            {{ return(rows) }}
        {% endif %}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}


{# dbt reports 0 failures for a test that passes under a threshold or a budget. None if they cannot be counted. #}
{% macro tolerated_failures(check, result) %}
    {% set config = check.node.config %}
    {% set has_budget = check.about and 'warn_above_percent' in check.arguments %}
    {% if not has_budget and (config.warn_if or '!= 0') == '!= 0' %}
        {{ return(0) }}
    {% elif check.about %}
        {% set rows = tieout.read_failures(check, result, 1) %}
        {{ return(rows and (rows[0].get('tieout_failures') or rows[0].get('TIEOUT_FAILURES')) | int or 0) }}
    {% endif %}

    {# Another package's test runs as dbt ran it. Past its `limit` there may be rows that it cannot read. #}
    {% for failing in tieout.failure_selects(check, result) %}
        {% set sql %}
            select {{ config.fail_calc }} as failures
            from ({{ failing }}
                {{ 'limit ' ~ config.limit if config.limit is not none }}
            ) failing
        {% endset %}
        {% set rows = tieout.try_query(sql) %}
        {% if rows %}
            {{ return(rows[0].values() | first | int) }}
        {% endif %}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}


{# The selects that give all of a test's failing rows, cheapest first: its stored failures, then the test itself. #}
{% macro failure_selects(check, result) %}
    {% set node = check.node %}
    {% set is_stored = flags.STORE_FAILURES if node.config.store_failures is none else node.config.store_failures %}
    {% set test_sql = tieout.sql_of_test(check, result) %}
    {% set selects = [test_sql] if test_sql else [] %}
    {% if is_stored %}
        {% set table = api.Relation.create(database=node.database, schema=node.schema, identifier=node.alias) %}
        {% set stored = ['select * from ' ~ table] %}
        {{ return(stored + selects if node.config.limit is none else selects + stored) }}
    {% endif %}
    {{ return(selects) }}
{% endmacro %}


{# The SQL that a test ran. dbt's Rust engine may keep it from a hook, and a tieout test is then compiled again. #}
{% macro sql_of_test(check, result) %}
    {% set compiled = result.node.compiled_code or result.compiled_code %}
    {% if compiled or not check.about %}
        {{ return(compiled or none) }}
    {% endif %}
    {% set relations = {} %}
    {% for id in check.parents %}
        {% do relations.update({id: tieout.relation_of(tieout.node_by_id(id))}) %}
    {% endfor %}
    {% if tieout.is_ephemeral(relations.values() | join) %}
        {{ return(none) }}
    {% endif %}
    {% set arguments = tieout.rendered_arguments(check) %}
    {# A test that looks at its own node has a macro that can be handed it. #}
    {% set sql_for_node = tieout['sql_for_node_' ~ check.about.name] %}
    {% if sql_for_node %}
        {{ return(sql_for_node(check.node, tieout.tested_rows(check), **arguments)) }}
    {% elif 'to' in check.arguments %}
        {% set others = relations | reject('eq', check.subject.unique_id) | list %}
        {% do arguments.update({'to': relations[(others or check.parents)[0]]}) %}
    {% endif %}
    {{ return(tieout['test_' ~ check.about.name](model=tieout.tested_rows(check), **arguments)) }}
{% endmacro %}
