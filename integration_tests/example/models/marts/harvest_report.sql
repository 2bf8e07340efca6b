select
    season,
    sum(area_ha) as area_ha,
    cast(sum(sacks) as decimal(12, 0)) as sacks,
    cast(sum(sacks) / sum(area_ha) as decimal(5, 1)) as sacks_per_ha
from {{ ref('production_per_plot') }}
group by season
