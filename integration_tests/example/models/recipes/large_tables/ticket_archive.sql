{{ config(materialized='incremental') }}

select tickets.*
from {{ ref('stg_tickets') }} as tickets
{% if is_incremental() %}
    where tickets.weighed_on > (select max(archived.weighed_on) from {{ this }} as archived)
{% endif %}
