macros:
  - name: test_totals
    description: Fails for each group and aggregate that is out of its bounds. All aggregates share one scan.
    arguments:
      - name: model
        type: relation
        description: The relation under test. dbt passes it.
      - name: measures
        type: any
        description: Aggregate -> any of min, max, above and below.
      - name: group_by
        type: any
        description: The columns or SQL expressions of the groups. Default is one total.
      - name: allow_empty
        type: bool
        description: Pass when the model has no rows. Default false.
      - name: column_name
        type: column
        description: The column that the test is declared under. dbt passes it.
