{% macro prune(older_than=none, all_environments=false) %}
    {% do tieout.reject_unknown_names('tieout.prune', kwargs, ['older_than', 'all_environments']) %}
    {% set age = tieout.as_duration('older_than', older_than) %}
    {% set all_environments = tieout.as_boolean('all_environments', all_environments) %}
    {% if not tieout.may_write() %}
        {{ return('') }}
    {% endif %}

    {% set cutoff = tieout.stored_literal(tieout.utc_now(age), tieout.type_name('timestamp')) %}
    {% set deleted, kept = tieout.prune_store(tieout.store('results'), cutoff, all_environments) %}
    {% do tieout.prune_store(tieout.store('runs'), cutoff, all_environments) %}
    {% do log('Deleted ' ~ tieout.counted(deleted, 'recorded result') ~ '.', info=true) %}
    {% if kept %}
        {% do log('Kept ' ~ kept ~ ' as old that may belong to other environments. `all_environments: true` deletes '
            ~ 'them too.', info=true) %}
    {% endif %}
    {{ return('') }}
{% endmacro %}


{# Returns how many old rows were deleted, and how many were not this environment's to delete. #}
{% macro prune_store(store, cutoff, all_environments) %}
    {% if not store.found %}
        {{ return((0, 0)) }}
    {% endif %}
    {% set is_own = 'true' if all_environments else tieout.is_own_row(store) %}
    {% set count_sql %}
        select count(case when {{ is_own }} then 1 end) as own_rows, count(*) as old_rows
        from {{ store.relation }}
        where recorded_at < {{ cutoff }}
    {% endset %}
    {% set own_rows, old_rows = run_query(count_sql).rows[0] | map('int') | list %}
    {% if own_rows %}
        {% set condition %}recorded_at < {{ cutoff }} and {{ is_own }}{% endset %}
        {% do tieout.write_or_fail(store, tieout.delete_statements(store.relation, condition)) %}
    {% endif %}
    {{ return((own_rows, old_rows - own_rows)) }}
{% endmacro %}
