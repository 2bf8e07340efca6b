macros:
  - name: test_drift
    description: >
      Warns when an aggregate leaves its usual band.
      It also takes the arguments of docs/statistics.md and docs/time.md, such as date_column and group_by.
    arguments:
      - name: model
        type: relation
        description: The relation under test. dbt passes it.
      - name: measures
        type: any
        description: A mapping from a name to a numeric aggregate.
      - name: column_name
        type: column
        description: The column that the test is declared under. dbt passes it.
