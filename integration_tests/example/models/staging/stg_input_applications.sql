select
    application_id,
    season,
    plot_id,
    product,
    kg_per_ha
from {{ source('bronze', 'input_applications') }}
