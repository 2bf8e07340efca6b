macros:
  - name: test_no_ties
    description: Fails for each partition whose first place is shared, so that "keep the latest" picks at random.
    arguments:
      - name: model
        type: relation
        description: The relation under test. dbt passes it.
      - name: partition_by
        type: any
        description: The columns or SQL expressions of the partition.
      - name: order_by
        type: any
        description: The ordering, such as [version desc, loaded_at desc].
      - name: column_name
        type: column
        description: The column that the test is declared under. dbt passes it.
