select
    plot_id,
    count(*) as sample_count,
    avg(moisture) as moisture
from {{ ref('samples_accepted') }}
group by plot_id
