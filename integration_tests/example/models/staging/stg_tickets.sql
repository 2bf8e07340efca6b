select
    ticket_id,
    scale,
    ticket_number,
    season,
    plot_id,
    truck_id,
    weighed_at,
    cast(weighed_at as date) as weighed_on,
    net_kg,
    moisture
from {{ source('bronze', 'tickets') }}
where not is_cancelled
