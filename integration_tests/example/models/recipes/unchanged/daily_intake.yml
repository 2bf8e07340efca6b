models:
  - name: daily_intake
    config:
      meta: {owner: finance}
    data_tests:
      - tieout.unchanged:
          name: settled_days_stay_settled
          arguments:
            group_by: weighed_on
            allow_new_groups: true
          config:
            where: weighed_on < current_date - 7
