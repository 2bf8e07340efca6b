macros:
  - name: test_cardinality
    description: >
      Warns when a key's distinct values, or its rows per value, leave their usual band.
      It also takes the arguments of docs/statistics.md and docs/time.md, such as date_column and group_by.
    arguments:
      - name: model
        type: relation
        description: The relation under test. dbt passes it.
      - name: columns
        type: any
        description: The columns or SQL expressions to watch, each on its own.
      - name: column_name
        type: column
        description: The column that the test is declared under. dbt passes it.
