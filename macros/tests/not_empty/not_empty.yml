macros:
  - name: test_not_empty
    description: Fails if the model has too few rows.
    arguments:
      - name: model
        type: relation
        description: The relation under test. dbt passes it.
      - name: min_rows
        type: int
        description: The fewest rows that pass. Default 1.
      - name: column_name
        type: column
        description: The column that the test is declared under. dbt passes it.
