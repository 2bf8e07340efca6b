models:
  - name: ticket_ledger
    config:
      meta: {owner: weighbridge}
    data_tests:
      - tieout.unchanged:
          name: a_rerun_changes_nothing
          arguments:
            group_by: weighed_on
            exclude: loaded_at
          config:
            tags: [idempotence]
