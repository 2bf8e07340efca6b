models:
  - name: stg_tickets
    description: The weigh tickets that were not cancelled.
    config:
      event_time: weighed_at
      meta: {owner: weighbridge}
    data_tests:
      - tieout.grain:
          name: each_ticket_arrives_once
          arguments: {columns: [scale, ticket_number]}
      - tieout.no_gaps:
          name: tickets_arrive_every_day
      - tieout.volume:
          name: usual_number_of_tickets
    columns:
      - name: ticket_id
        data_tests: [unique, not_null]
      - name: plot_id
        data_tests:
          - not_null
          - relationships:
              arguments: {to: ref('stg_plots'), field: plot_id}

  - name: stg_plots
    config:
      meta: {owner: agronomy}
    data_tests:
      - tieout.totals:
          name: each_farm_has_its_land
          arguments:
            group_by: farm
            measures:
              count(*): {min: 5}
              sum(area_ha): {min: 5000, max: 12000}
    columns:
      - name: plot_id
        data_tests: [unique, not_null]

  - name: stg_input_applications
    config:
      meta: {owner: agronomy}
    columns:
      - name: application_id
        data_tests: [unique, not_null]
      - name: plot_id
        data_tests:
          - relationships:
              arguments: {to: ref('stg_plots'), field: plot_id}
