select
    buyer_id,
    buyer_type
from {{ source('bronze', 'buyers') }}
