models:
  - name: ticket_archive
    data_tests:
      - tieout.reconciles:
          name: archive_ties_out_per_day
          arguments:
            to: ref('stg_tickets')
            group_by: weighed_on
            measures:
              rows: count(*)
              net_kg: sum(net_kg)
              tickets: count(distinct ticket_id)
      - tieout.same_rows:
          name: archive_row_diff
          arguments:
            to: ref('stg_tickets')
            to_where: weighed_on = date '{{ var("diff_day", "") }}'
            keys: ticket_id
          config:
            where: weighed_on = date '{{ var("diff_day", "") }}'
            enabled: "{{ var('diff_day', '') != '' }}"
