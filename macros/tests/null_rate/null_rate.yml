macros:
  - name: test_null_rate
    description: >
      Warns when a column's share of NULLs leaves its usual band.
      It also takes the arguments of docs/statistics.md and docs/time.md, such as date_column and group_by.
    arguments:
      - name: model
        type: relation
        description: The relation under test. dbt passes it.
      - name: columns
        type: any
        description: The columns or SQL expressions to watch. Default all columns.
      - name: blank_is_null
        type: bool
        description: Count empty or blank text as NULL. Default false.
      - name: column_name
        type: column
        description: The column that the test is declared under. dbt passes it.
