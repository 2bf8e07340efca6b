{# Stands in for the loading tool: replaces the source tables with generated data, spoiled by the named incidents. #}
{% macro load_bronze(incidents=[]) %}
    {% set known = [
        'fanout', 'lost_day', 'doubled_ticket', 'half_monday', 'corrected_ticket',
        'few_bad_samples', 'many_bad_samples', 'retyped_column', 'lost_silo', 'short_buyer_list',
        'late_version', 'tied_versions', 'lost_item', 'bad_loads'
    ] %}
    {% for incident in incidents if incident not in known %}
        {% do exceptions.raise_compiler_error('`incidents` is a list of any of: ' ~ known | join(', ')) %}
    {% endfor %}

    {% set tables = {
        'tickets': generate_tickets(incidents),
        'plots': generate_plots(),
        'input_applications': generate_input_applications(incidents),
        'lab_samples': generate_lab_samples(incidents),
        'silo_readings': generate_silo_readings(incidents),
        'buyers': generate_buyers(incidents),
        'order_versions': generate_order_versions(incidents),
        'order_items': generate_order_items(incidents),
        'load_log': generate_load_log(incidents)
    } %}
    {% set tickets = source('bronze', 'tickets') %}
    {% do adapter.create_schema(tickets.without_identifier()) %}
    {% for name, rows in tables.items() %}
        {% set table = tickets.incorporate(path={'identifier': name}, type='table') %}
        {% do adapter.drop_relation(table) %}
        {% call statement() %} create table {{ table }} as {{ rows }} {% endcall %}
        {% do adapter.commit() %}
    {% endfor %}
{% endmacro %}
