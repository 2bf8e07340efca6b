{% macro prune(older_than=none) %}
    {% do tieout.reject_unknown_names('tieout.prune', kwargs, ['older_than']) %}
    {% set age = modules.datetime.timedelta(seconds=tieout.as_duration('older_than', older_than)) %}
    {% if tieout.may_write() %}
        {% set store = tieout.store('results') %}
        {% set is_old = 'recorded_at < ' ~ tieout.stored_moment(modules.datetime.datetime.now(modules.pytz.utc) - age) %}
        {% set count = run_query('select count(*) from ' ~ store.relation ~ ' where ' ~ is_old)[0][0] if tieout.stored_columns(store) else 0 %}
        {% do tieout.write_store_or_fail(store, tieout.delete_statements(store.relation, is_old)) if count %}
        {% do log('Deleted ' ~ count ~ ' recorded result' ~ ('' if count == 1 else 's') ~ '.', info=true) %}
    {% endif %}
    {{ return('') }}
{% endmacro %}
