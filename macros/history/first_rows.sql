{#
  The worst `count` failing rows of a tieout test that has just run, as far as they may be shown; none if
  they can no longer be read. Stored failures spare running the test again.
#}
{% macro first_failing_rows(test, count) %}
    {% set test_name = test.test_metadata.name %}
    {% set entry = tieout.catalog(test_name) %}
    {# Columns by position settle ties. A `sampled` row has no other column than the first. #}
    {% set order = [1] if invocation_args_dict.get('sample') and not entry.any_data
                   else [tieout.as_expressions(entry.worst_first) | join(' nulls last, ') ~ ' nulls last']
                        + range(1, entry.evidence | length + 2) | list %}
    {% set worst = ' failing order by ' ~ order | join(', ') ~ ' limit ' ~ count %}

    {% set is_stored = flags.STORE_FAILURES if test.config.store_failures is none else test.config.store_failures %}
    {% set stored = tieout.relation_of(test) %}
    {% set rows = tieout.try_query('select * from ' ~ stored ~ worst, [stored]) if is_stored else none %}
    {% if rows is none %}
        {% set rows = tieout.try_query('select * from (' ~ test.compiled_code ~ '\n)' ~ worst, tieout.relations_read_by(test)) %}
    {% endif %}
    {{ return(rows and tieout.disclose(test_name, test.test_metadata.kwargs, test.depends_on.nodes, rows)) }}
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
