models:
  - name: production_per_plot
    description: What each plot produced in a season, in sacks of 60 kg, beside the fertiliser it was given.
    config:
      meta: {owner: analytics}
    data_tests:
      - tieout.grain:
          name: one_row_per_plot_and_season
          arguments: {columns: [season, plot_id]}
      - tieout.no_fanout:
          name: one_application_per_plot
          arguments:
            to: ref('stg_input_applications')
            keys: [season, plot_id]
      - tieout.reconciles:
          name: production_matches_tickets
          arguments:
            to: source('bronze', 'tickets')
            to_where: not is_cancelled
            group_by: [season, plot_id]
            measures:
              sacks: {model: sum(sacks), to: sum(net_kg) / 60.0}
            tolerance: 0.5
    columns:
      - name: plot_id
        data_tests:
          - not_null
          - relationships:
              arguments: {to: ref('stg_plots'), field: plot_id}

  - name: harvest_report
    description: The published yield of each season.
    config:
      meta: {owner: analytics}
    columns:
      - name: season
        data_tests: [unique, not_null]
