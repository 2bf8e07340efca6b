select
    weighed_on,
    plot_id,
    sum(net_kg) as net_kg
from {{ ref('stg_tickets') }}
group by weighed_on, plot_id
