{% macro save_baseline(model=none) %}
    {% do tieout.reject_unknown_names('tieout.save_baseline', kwargs, ['model']) %}
    {% if not tieout.may_write() %}
        {{ return('') }}
    {% endif %}
    {% set store, now = tieout.store('baselines'), tieout.stored_moment() %}
    {% set inserts, ids, notes = [], [], [] %}

    {% for test, node in tieout.unchanged_tests(model) %}
        {% set name, relation = tieout.name_of(node), tieout.relation_of(node) %}
        {% if node.config.materialized == 'ephemeral' or not (node.source_name or adapter.get_columns_in_relation(relation)) %}
            {% do exceptions.raise_compiler_error('tieout: no baseline was saved, because ' ~ name ~ ' is not built.') if model %}
            {% do notes.append('Skipped ' ~ test.name ~ ': ' ~ name ~ ' is not built.') %}
        {% else %}
            {% set given = tieout.declared_arguments(test) %}
            {% do tieout.reject_unknown_names('tieout.unchanged', given, tieout.about('unchanged').arguments) %}
            {% set plan = tieout.fingerprint_plan(
                test, tieout.filtered_as_in(test, source(node.source_name, node.name) if node.source_name else relation),
                given.get('group_by'), given.get('columns'), given.get('exclude')) %}
            {% do inserts.append(tieout.insert_baseline(store, plan, name, now, tieout.personal_columns([node.unique_id]))) %}
            {% do ids.append(plan.id) %}
            {% do notes.append('Saved the baseline of ' ~ name ~ ' for ' ~ test.name ~ '.') %}
        {% endif %}
    {% endfor %}
    {% if not inserts %}
        {% do exceptions.raise_compiler_error('tieout: no baseline was saved. ' ~ (notes | join(' ') or 'No `tieout.unchanged` test is declared.')) %}
    {% endif %}

    {# The test reads only the newest save, so even without transactions it sees the old baseline or the new one, whole. #}
    {% do tieout.write_store_or_fail(store, inserts + tieout.delete_statements(
        store.relation, "baseline_id in ('" ~ ids | join("', '") ~ "') and saved_at <> " ~ now)) %}
    {% for note in notes %}{% do log(note, info=true) %}{% endfor %}
    {{ return('') }}
{% endmacro %}


{# The row without a group says that a baseline was saved, even of an empty model. #}
{% macro insert_baseline(store, plan, model_name, now, personal) %}
    insert into {{ store.relation }} (
        {{ tieout.carry_keys(plan.key_columns) }} group_id, row_count, fingerprint, format_version, saved_at, baseline_id, model_name
    )
    select
        {% for key in plan.key_columns %}{{ "'***'" if tieout.reads_any(key.text, personal) else key.alias }}, {% endfor %}
        group_id, row_count, fingerprint, {{ store.format_version }}, {{ now }}, '{{ plan.id }}', {{ tieout.text_literal(model_name) }}
    from (
        select {{ tieout.carry_keys(plan.key_columns) }} group_id, row_count, fingerprint from ({{ tieout.fingerprints_sql(plan) }}) fingerprints
        union all
        select null {{ tieout.nulls(plan.key_columns | length + 2) }}
    ) saved
{% endmacro %}


{# Pairs of test and tested node, for the `models` named, or for all. #}
{% macro unchanged_tests(models) %}
    {% set wanted = tieout.as_items(models) | map('string') | map('trim') | map('lower') | list %}
    {% set pairs, known = [], [] %}
    {% for test in tieout.declared_tests() if tieout.tieout_test_name(test) == 'unchanged' %}
        {% set node = tieout.tested_node(test) %}
        {% set names = [node.name | lower, tieout.name_of(node) | lower] %}
        {% do known.extend(names) %}
        {% do pairs.append((test, node)) if not wanted or names | select('in', wanted) | list %}
    {% endfor %}
    {% for name in wanted if name not in known %}
        {% do tieout.bad_argument('model', 'one that has a `tieout.unchanged` test (' ~ (known | unique | sort | join(', ') or 'none has') ~ ')', name) %}
    {% endfor %}
    {{ return(pairs) }}
{% endmacro %}


{# dbt applies `where` in a macro that projects override and that reads `config`, which an operation lacks. #}
{% macro filtered_as_in(test, relation) %}
    {% set own_config = config %}
    {% do context.update(config=test.config) %}
    {% set filtered = get_where_subquery(relation) %}
    {% do context.update(config=own_config) %}
    {{ return(filtered) }}
{% endmacro %}
