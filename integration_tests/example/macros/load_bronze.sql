{# Stands in for the loading tool: replaces the source tables with generated data, spoiled by the named incidents. #}
{% macro load_bronze(incidents=[]) %}
    {% set known = ['fanout', 'lost_day', 'doubled_ticket', 'half_monday'] %}
    {% for incident in incidents if incident not in known %}
        {% do exceptions.raise_compiler_error('`incidents` is a list of any of: ' ~ known | join(', ')) %}
    {% endfor %}

    {% set tables = {
        'tickets': generate_tickets(incidents),
        'plots': generate_plots(),
        'input_applications': generate_input_applications(incidents)
    } %}
    {% do adapter.create_schema(source('bronze', 'tickets').without_identifier()) %}
    {% for name, rows in tables.items() %}
        {% set table = source('bronze', name).incorporate(type='table') %}
        {% do adapter.drop_relation(table) %}
        {% call statement() %} create table {{ table }} as {{ rows }} {% endcall %}
        {% do adapter.commit() %}
    {% endfor %}
{% endmacro %}
