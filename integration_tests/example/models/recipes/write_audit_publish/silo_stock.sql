{{ config(materialized='table') }}

select * from {{ ref('silo_stock_draft') }}
