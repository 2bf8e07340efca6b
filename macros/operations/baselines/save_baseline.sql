{% macro save_baseline(model=none) %}
    {% do tieout.reject_unknown_names('tieout.save_baseline', kwargs, ['model']) %}
    {% if not tieout.may_write() %}
        {{ return('') }}
    {% endif %}
    {% set store = tieout.store('baselines') %}
    {% set now = tieout.stored_literal(tieout.utc_now(), tieout.type_name('timestamp')) %}

    {% set inserts, replaced_ids, notes = [], [], [] %}
    {% for check in tieout.unchanged_checks(model) %}
        {% set subject, name = check.subject, tieout.name_of(check.subject) %}
        {% if subject.source_name or subject.config.materialized != 'ephemeral' and tieout.is_built(subject) %}
            {% set plan = tieout.declared_plan(check) %}
            {% do inserts.append(tieout.insert_baseline_sql(store, check, plan, now)) %}
            {% do replaced_ids.extend(plan.ids) %}
            {% do notes.append('Saved the baseline of ' ~ name ~ ' for ' ~ check.name ~ '.') %}
        {% elif model %}
            {% do tieout.refuse('no baseline was saved, because ' ~ name ~ ' is not built.') %}
        {% else %}
            {% do notes.append('Skipped ' ~ check.name ~ ': ' ~ name ~ ' is not built.') %}
        {% endif %}
    {% endfor %}
    {% if not inserts %}
        {% set reason = notes | join(' ') or 'No `tieout.unchanged` test is declared.' %}
        {% do tieout.refuse('no baseline was saved. ' ~ reason) %}
    {% endif %}

    {# The new save goes in first, so even without transactions a test sees the old one or the new one, whole. #}
    {% do tieout.write_or_fail(store) %}
    {% set is_replaced -%}
        baseline_id in ('{{ replaced_ids | join("', '") }}')
        and saved_at <> {{ now }}
        and {{ tieout.is_own_row(store) }}
    {%- endset %}
    {% do tieout.write_or_fail(store, inserts + tieout.delete_statements(store.relation, is_replaced)) %}
    {% for note in notes %}
        {% do log(note, info=true) %}
    {% endfor %}
    {{ return('') }}
{% endmacro %}


{# The `unchanged` tests of the `models` named, or of all. #}
{% macro unchanged_checks(models) %}
    {% set wanted = tieout.as_items(models) | map('string') | map('trim') | map('lower') | list %}
    {% set checks, known = [], [] %}
    {% for node in tieout.declared_checks().values() if node.test_metadata and node.test_metadata.name == 'unchanged' %}
        {% set check = tieout.check_of(node) %}
        {% if check.type == 'tieout.unchanged' %}
            {% set names = [check.subject.name | lower, tieout.name_of(check.subject) | lower] %}
            {% do known.extend(names) %}
            {% do checks.append(check) if not wanted or names | select('in', wanted) | list %}
        {% endif %}
    {% endfor %}
    {% for name in wanted if name not in known %}
        {% set choices = known | unique | sort | join(', ') or 'none has' %}
        {% do tieout.bad_argument('model', 'one that has a `tieout.unchanged` test (' ~ choices ~ ')', name) %}
    {% endfor %}
    {{ return(checks) }}
{% endmacro %}


{% macro declared_plan(check) %}
    {% set given = tieout.rendered_arguments(check) %}
    {% do tieout.reject_unknown_arguments(check.about, given | reject('eq', 'column_name') | list) %}
    {% set table = tieout.table(tieout.tested_rows(check), tieout.name_of(check.subject)) %}
    {{ return(tieout.fingerprint_plan(
        check.node, table, given.get('group_by'), given.get('columns'), given.get('exclude'))) }}
{% endmacro %}


{# A key is kept only to name a group that has vanished, so it is kept only where it may be shown. #}
{% macro insert_baseline_sql(store, check, plan, now) %}
    {% set keys = plan['keys'] %}
    {% set personal = tieout.personal_columns(check.parents) %}
    {% set salt = local_md5(invocation_id ~ now ~ check.id) %}
    insert into {{ store.relation }} (
        {{- tieout.carry_keys(keys) }}
        group_id, row_count, fingerprint, format_version, saved_at, environment, baseline_id, test_id, model_name, salt
    )
    select
        {%- for key in keys %}
        {%- set is_personal = tieout.reveals_personal([key.sql, key.name], check.parents, personal) %}
        {{ key.alias if tieout.shows_keys() and not is_personal else "'***'" }},
        {%- endfor %}
        group_id,
        row_count,
        fingerprint,
        {{ store.format_version }},
        {{ now }},
        {{ tieout.text_literal(tieout.environment()) }},
        '{{ plan.ids[0] }}',
        {{ tieout.text_literal(check.id) }},
        {{ tieout.text_literal(tieout.name_of(check.subject)) }},
        '{{ salt }}'
    from (
        with {{ tieout.fingerprint_ctes(plan, salt) }}

        select {{ tieout.carry_keys(keys) }} group_id, row_count, fingerprint from fingerprints
        -- The row without a group says that a baseline was saved, even of an empty model.
        union all
        select null{{ tieout.nulls(keys | length + 2) }}
    ) saved
{% endmacro %}
