sources:
  - name: bronze
    tables:
      - name: order_items
      - name: order_versions
        data_tests:
          - tieout.no_ties:
              name: one_latest_version_per_order
              arguments: {partition_by: order_id, order_by: version desc}

models:
  - name: orders
    data_tests:
      - tieout.same_rows:
          name: orders_hold_the_latest_version
          arguments:
            to: ref('latest_order_versions')
            keys: order_id
      - tieout.reconciles:
          name: order_totals_match_their_items
          arguments:
            to: source('bronze', 'order_items')
            group_by: order_id
            measures:
              amount: {model: sum(total_amount), to: sum(amount)}

  - name: order_history
    data_tests:
      - tieout.no_overlaps:
          name: one_version_at_a_time
          arguments: {partition_by: order_id, valid_from: valid_from, valid_until: valid_until, allow_gaps: false}
