{{ config(materialized='view') }}

with ranked as (
    select
        *,
        row_number() over (partition by order_id order by version desc) as recency
    from {{ source('bronze', 'order_versions') }}
)

select
    order_id,
    version,
    status,
    total_amount,
    updated_at
from ranked
where recency = 1
