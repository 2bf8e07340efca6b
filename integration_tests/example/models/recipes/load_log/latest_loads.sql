{{ config(materialized='view') }}

with attempts as (
    select
        table_name,
        data_date,
        status,
        started_at,
        rows_loaded,
        row_number() over (partition by table_name, data_date order by started_at desc) as recency
    from {{ source('bronze', 'load_log') }}
)

select
    table_name,
    data_date,
    status,
    started_at,
    rows_loaded,
    {{ run_time() }} as checked_at
from attempts
where recency = 1
