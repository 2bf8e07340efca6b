sources:
  - name: bronze
    tables:
      - name: load_log

models:
  - name: latest_loads
    config:
      meta: {owner: data-platform}
    data_tests:
      - tieout.fresh:
          name: every_table_loaded_lately
          arguments:
            date_column: case when status = 'success' then started_at end
            group_by: table_name
            max_age: 26 hours
      - tieout.rules:
          name: no_load_failed_or_hangs
          arguments:
            keys: [table_name, data_date]
            checks:
              not_failed: status <> 'failed'
              not_stuck: status <> 'running' or started_at > checked_at - interval '2' hour
      - tieout.reconciles:
          name: claimed_tickets_arrived
          arguments:
            to: source('bronze', 'tickets')
            group_by: {data_date: cast(weighed_at as date)}
            measures:
              rows: {model: sum(rows_loaded), to: count(*)}
          config:
            where: table_name = 'tickets' and status = 'success'
