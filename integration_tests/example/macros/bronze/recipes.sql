{% macro generate_lab_samples(incidents) %}
    {% set bad_samples = 40 if 'many_bad_samples' in incidents else 3 if 'few_bad_samples' in incidents else 0 %}
    select
        n as sample_id,
        concat('P', 101 + n % 30) as plot_id,
        {{ harvest_time('n % 64', 600) }} as sampled_at,
        cast(
            (12 + 0.1 * {{ noise('n', 9, 50) }}) * case when n <= {{ bad_samples }} then 10 else 1 end
            as {{ dbt.type_string() if 'retyped_column' in incidents else 'decimal(4, 1)' }}
        ) as moisture,
        case when n = 1 and n <= {{ bad_samples }} then '?' when n % 5 = 0 then 'B' else 'A' end as grade
    from {{ numbers(1280) }} samples
{% endmacro %}


{% macro generate_silo_readings(incidents) %}
    select
        concat('S', silos.n) as silo,
        cast({{ harvest_time('days.n - 1') }} as date) as read_on,
        days.n * 100000 + 100 * {{ noise('days.n * 10 + silos.n', 10, 500) }} as stock_kg
    from {{ numbers(6) }} silos
    cross join {{ numbers(64) }} days
    {% if 'lost_silo' in incidents %} where not (silos.n = 4 and days.n = 64) {% endif %}
{% endmacro %}


{% macro generate_buyers(incidents) %}
    select n as buyer_id, case when n % 4 = 0 then 'exporter' else 'mill' end as buyer_type
    from {{ numbers(250 if 'short_buyer_list' in incidents else 800) }} buyers
{% endmacro %}


{% macro generate_order_items(incidents) %}
    select
        orders.n as order_id,
        items.n as item_number,
        cast(1000 + 12.25 * {{ noise('orders.n * 10 + items.n', 11, 400) }} as decimal(12, 2)) as amount
    from {{ numbers(200) }} orders
    inner join {{ numbers(3) }} items on items.n <= 1 + orders.n % 3
    {% if 'lost_item' in incidents %} where not (orders.n = 77 and items.n = 2) {% endif %}
{% endmacro %}


{% macro generate_order_versions(incidents) %}
    with totals as (
        select order_id, cast(sum(amount) as decimal(12, 2)) as total_amount
        from ({{ generate_order_items([]) }}) items
        group by order_id
    ),

    versions as (
        select order_id, n as version, case n when 1 then 'open' else 'shipped' end as status, total_amount
        from totals
        inner join {{ numbers(2) }} version_numbers on n <= 1 + order_id % 2
        {% if 'late_version' in incidents %}
        union all
        select order_id, 2, 'cancelled', total_amount from totals where order_id = 42
        {% endif %}
        {% if 'tied_versions' in incidents %}
        union all
        select order_id, 2, 'cancelled', total_amount from totals where order_id = 43
        {% endif %}
    )

    select *, {{ harvest_time('version', 'order_id * 400') }} as updated_at
    from versions
{% endmacro %}


{# What the loader says it did: it claims the undamaged rows, whatever arrived. #}
{% macro generate_load_log(incidents) %}
    with loads as (
        select 'tickets' as table_name, cast(weighed_at as date) as data_date, count(*) as rows_loaded
        from ({{ generate_tickets([]) }}) tickets
        group by cast(weighed_at as date)
        union all
        select 'lab_samples', cast(sampled_at as date), count(*)
        from ({{ generate_lab_samples([]) }}) samples
        group by cast(sampled_at as date)
    )

    select
        loads.table_name,
        loads.data_date,
        cast(loads.data_date as timestamp) + interval '1410' minute as started_at,
        coalesce(mishaps.status, 'success') as status,
        case when mishaps.status is null then loads.rows_loaded end as rows_loaded
    from loads
    left join (
        select date '2024-03-11' as data_date, 'failed' as status
        union all
        select date '2024-03-10', 'running'
    ) mishaps on {{ 'bad_loads' in incidents }} and loads.table_name = 'lab_samples' and loads.data_date = mishaps.data_date
{% endmacro %}
