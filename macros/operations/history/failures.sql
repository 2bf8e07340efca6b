{#
  The worst `count` failing rows of a tieout test that has just run, as far as they may be shown; none if
  they can no longer be read.
#}
{% macro first_failing_rows(test, count) %}
    {% set test_name = test.test_metadata.name %}
    {% set entry = tieout.about(test_name) %}
    {# Columns by position settle ties. A `sampled` row has no other column than the first. #}
    {% set order = [1] if invocation_args_dict.get('sample') and not entry.any_data
                   else [tieout.as_expressions(entry.worst_first) | join(' nulls last, ') ~ ' nulls last']
                        + range(1, entry.evidence | length + 2) | list %}
    {% set rows = tieout.query_failures(test, '*', ' order by ' ~ order | join(', ') ~ ' limit ' ~ count) %}
    {{ return(rows and tieout.disclose(test_name, test.test_metadata.kwargs, test.depends_on.nodes, rows)) }}
{% endmacro %}


{# What dbt would have counted with no threshold, budget or `limit`; none if that can no longer be read. #}
{% macro true_failure_count(test) %}
    {% set has_budget = tieout.tieout_test_name(test) and 'warn_above_percent' in test.test_metadata.kwargs %}
    {% set sql = test.compiled_code if test.config.limit is not none else none %}
    {% set rows = tieout.query_failures(test, ('coalesce(max(bad_rows), 0)' if has_budget else test.config.fail_calc) ~ ' as failures', sql=sql) %}
    {{ return(rows[0].values() | first | int if rows else none) }}
{% endmacro %}


{# Selects from a test's failing rows: from `sql` if given, else from where they are stored, else from the test run again. #}
{% macro query_failures(test, columns, ending='', sql=none) %}
    {% set is_stored = flags.STORE_FAILURES if test.config.store_failures is none else test.config.store_failures %}
    {% set stored = is_stored and not sql and tieout.relation_of(test) %}
    {% set rows = tieout.try_query('select ' ~ columns ~ ' from ' ~ stored ~ ending, [stored]) if stored else none %}
    {{ return(rows if rows is not none else tieout.try_query(
        'select ' ~ columns ~ ' from (' ~ (sql or test.compiled_code) ~ '\n) failing' ~ ending, tieout.relations_read_by(test))) }}
{% endmacro %}


{% macro relations_read_by(node) %}
    {% set relations = [] %}
    {% for id in node.depends_on.nodes %}
        {% set parent = tieout.node_by_id(id) %}
        {% if parent %}
            {% do relations.extend(tieout.relations_read_by(parent) if parent.config.materialized == 'ephemeral'
                                   else [tieout.relation_of(parent)]) %}
        {% endif %}
    {% endfor %}
    {{ return(relations) }}
{% endmacro %}


{# Whether a test's failing rows have keys that the var `tieout_show_keys` would bring out. #}
{% macro hides_keys(test) %}
    {{ return(not tieout.shows_keys() and tieout.key_sql_by_name(test.test_metadata.name, test.test_metadata.kwargs, ['any']) | length > 0) }}
{% endmacro %}
