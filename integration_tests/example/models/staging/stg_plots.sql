select
    plot_id,
    farm,
    area_ha
from {{ source('bronze', 'plots') }}
