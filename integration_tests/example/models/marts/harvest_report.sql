select
    season,
    sum(area_ha) as area_ha,
    round(sum(sacks)) as sacks,
    round(sum(sacks) / sum(area_ha), 1) as sacks_per_ha
from {{ ref('production_per_plot') }}
group by season
