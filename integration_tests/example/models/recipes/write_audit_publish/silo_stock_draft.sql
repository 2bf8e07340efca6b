{{ config(materialized='table') }}

select
    readings.silo,
    readings.read_on,
    readings.stock_kg
from {{ source('bronze', 'silo_readings') }} as readings
where readings.read_on = (select max(latest.read_on) from {{ source('bronze', 'silo_readings') }} as latest)
