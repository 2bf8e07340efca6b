sources:
  - name: bronze
    description: What the loading tool delivers. `dbt run-operation load_bronze` generates it.
    tables:
      - name: tickets
        description: One row for each truck weighed. Each scale numbers its own tickets; the loader adds `ticket_id`.
        config:
          event_time: weighed_at
      - name: plots
        description: One row for each plot, with its area in hectares.
      - name: input_applications
        description: The fertiliser applied to a plot in a season.
