select
    tickets.season,
    tickets.plot_id,
    plots.farm,
    plots.area_ha,
    max(applications.kg_per_ha) as fertiliser_kg_per_ha,
    count(*) as ticket_count,
    sum(tickets.net_kg) as net_kg,
    sum(tickets.net_kg) / 60.0 as sacks
from {{ ref('stg_tickets') }} as tickets
inner join {{ ref('stg_plots') }} as plots
    on tickets.plot_id = plots.plot_id
left join {{ ref('stg_input_applications') }} as applications
    on tickets.season = applications.season and tickets.plot_id = applications.plot_id
group by tickets.season, tickets.plot_id, plots.farm, plots.area_ha
