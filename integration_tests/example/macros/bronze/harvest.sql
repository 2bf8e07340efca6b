{% macro generate_tickets(incidents) %}
    with days as (
        select
            n - 1 as day_number,
            case (n - 1) % 7 when 5 then 90 when 6 then 60 else 120 end + {{ noise('n', 1, 13) }} - 6 as trucks
        from {{ numbers(64) }} day_numbers
    ),

    weighings as (
        select
            day_number * 200 + n as id,
            {{ harvest_time('day_number', '360 + cast(floor(n * 1020.0 / trucks) as integer)') }} as weighed_at
        from days
        inner join {{ numbers(126) }} trucks_of_day on n <= trucks
    ),

    sent as (
        select id as ticket_id, id, weighed_at from weighings
        {% if 'doubled_ticket' in incidents %}
        union all
        select 20000, id, weighed_at from weighings where id = 12417
        {% endif %}
    )

    select
        ticket_id,
        case id % 3 when 0 then 'north' when 1 then 'south' else 'river' end as scale,
        50000 + cast(floor(id / 3.0) as integer) as ticket_number,
        2024 as season,
        concat('P', 101 + {{ noise('id', 2, 30) }}) as plot_id,
        concat('T', 10 + {{ noise('id', 3, 24) }}) as truck_id,
        weighed_at,
        8000 + 20 * {{ noise('id', 4, 100) }}
            {% if 'corrected_ticket' in incidents %} + case when id = 8805 then 500 else 0 end {% endif %} as net_kg,
        cast(12 + 0.1 * {{ noise('id', 5, 50) }} as decimal(4, 1)) as moisture,
        {{ noise('id', 6, 60) }} = 0 as is_cancelled
    from sent
    where true
        {% if 'lost_day' in incidents %} and cast(weighed_at as date) <> date '2024-02-21' {% endif %}
        {% if 'half_monday' in incidents %} and weighed_at < timestamp '2024-03-11 14:30:00' {% endif %}
{% endmacro %}


{% macro generate_plots() %}
    select
        concat('P', 100 + n) as plot_id,
        case when n <= 12 then 'Riverside' when n <= 22 then 'Hilltop' else 'Long Acre' end as farm,
        756 + {{ noise('n', 7, 90) }} as area_ha
    from {{ numbers(30) }} plots
{% endmacro %}


{% macro generate_input_applications(incidents) %}
    select
        seasons.n * 100 + plots.n as application_id,
        2022 + seasons.n as season,
        concat('P', 100 + plots.n) as plot_id,
        'base fertiliser' as product,
        250 + 10 * {{ noise('seasons.n * 100 + plots.n', 8, 12) }} as kg_per_ha
    from {{ numbers(30) }} plots
    cross join {{ numbers(2) }} seasons
    {% if 'fanout' in incidents %}
    union all
    select 300 + n, 2024, concat('P', 100 + n), 'top dressing', 80
    from {{ numbers(30) }} plots
    where n in (4, 11, 17, 26)
    {% endif %}
{% endmacro %}
