{{ config(materialized='incremental', unique_key='order_id') }}

select latest.*
from {{ ref('latest_order_versions') }} as latest
{% if is_incremental() %}
    where latest.updated_at > (select max(loaded.updated_at) from {{ this }} as loaded)
{% endif %}
