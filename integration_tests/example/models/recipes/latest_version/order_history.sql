{{ config(materialized='view') }}

select
    order_id,
    status,
    updated_at as valid_from,
    lead(updated_at) over (partition by order_id order by version) as valid_until
from {{ source('bronze', 'order_versions') }}
