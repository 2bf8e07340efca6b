{{ config(materialized='incremental', unique_key='ticket_id') }}

select
    tickets.ticket_id,
    tickets.plot_id,
    tickets.weighed_on,
    tickets.net_kg,
    current_timestamp as loaded_at
from {{ ref('stg_tickets') }} as tickets
{% if is_incremental() %}
    where tickets.weighed_on >= (select max(loaded.weighed_on) from {{ this }} as loaded)
{% endif %}
