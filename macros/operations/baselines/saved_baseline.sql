{#
  The save that a test compares with, as its `salt` and a select of its `groups`; none if there is none.
  That is its own, else one whose test is gone because a threshold has changed, else one in format 1.
#}
{% macro saved_baseline(plan, test_id) %}
    {% set store = tieout.store('baselines') %}
    {% set saves_sql %}
        select baseline_id, test_id, salt, format_version
        from {{ tieout.stored_rows(store) }} baselines
        where group_id is null and baseline_id in ('{{ plan.ids | join("', '") }}')
        order by saved_at desc
    {% endset %}
    {% set saves = tieout.lower_case_rows(saves_sql) if store.found else [] %}
    {% set own = saves | selectattr('test_id', 'eq', test_id) | list %}
    {% set left_behind = saves | selectattr('test_id') | rejectattr('test_id', 'in', graph.nodes) | list %}
    {% set in_format_1 = saves | rejectattr('test_id') | list %}
    {% set save = (own + left_behind + in_format_1 + [none])[0] %}
    {% if not save %}
        {{ return(none) }}
    {% elif save.format_version | int > store.format_version %}
        {% do tieout.refuse('a later release saved this baseline, in format ' ~ save.format_version
            ~ '. Upgrade, or save it again.') %}
    {% endif %}

    {% set groups -%}
    select *
    from {{ store.relation }}
    where baseline_id = '{{ save.baseline_id }}'
        and group_id is not null
        {%- if save.salt %}
        and salt = '{{ save.salt }}'
        {%- else %}
        and saved_at = (
            select max(saved_at) from {{ store.relation }}
            where baseline_id = '{{ save.baseline_id }}' and format_version = 1
        )
        {%- endif %}
    {%- endset %}
    {{ return({'salt': save.salt or '', 'groups': groups}) }}
{% endmacro %}
