{# What `tieout notify` remembers. A route is a destination, known only by a hash, since its URL holds a secret. #}

{# The last status that each route heard of each check, as rows of route_id, check_id and status. #}
{% macro read_notifications() %}
    {% set store = tieout.store('notifications') %}
    {% set sql %}
        select route_id, check_id, status
        from (
            select *, row_number() over (partition by route_id, check_id order by recorded_at desc) as age
            from {{ tieout.stored_rows(store) }} notifications
        ) aged
        where age = 1
    {% endset %}
    {{ return(tieout.lower_case_rows(sql) if store.found else []) }}
{% endmacro %}


{# Appends such rows. Without any, it only finds out whether it could. #}
{% macro record_notifications(rows) %}
    {% set store = tieout.store('notifications') %}
    {% do tieout.write_or_fail(store) %}
    {% set insert_nothing %}insert into {{ store.relation }} select * from {{ store.relation }} where false{% endset %}
    {% do tieout.write_or_fail(store, tieout.insert_statements(store, rows) if rows else [insert_nothing]) %}
{% endmacro %}
