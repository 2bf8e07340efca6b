sources:
  - name: bronze
    tables:
      - name: buyers

models:
  - name: buyers_row_counts
    config:
      meta: {owner: sales}
    data_tests:
      - tieout.volume:
          name: buyer_list_keeps_its_size
          arguments:
            date_column: data_date
            count: max(row_count)
            seasonality: none
