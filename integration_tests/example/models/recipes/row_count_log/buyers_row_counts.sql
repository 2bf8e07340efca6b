{{ config(materialized='incremental', unique_key='data_date', full_refresh=false) }}

select
    cast({{ run_time() }} - interval '1' day as date) as data_date,
    count(*) as row_count
from {{ ref('buyers') }}
