macros:
  - name: test_mix
    description: >
      Warns when a column has a new value, loses one, or the shares of its values move.
      It also takes the arguments of docs/statistics.md and docs/time.md, such as date_column and group_by.
    arguments:
      - name: model
        type: relation
        description: The relation under test. dbt passes it.
      - name: columns
        type: any
        description: The columns or SQL expressions to watch, each with up to 1,000 values.
      - name: column_name
        type: column
        description: The column that the test is declared under. dbt passes it.
