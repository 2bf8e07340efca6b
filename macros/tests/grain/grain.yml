macros:
  - name: test_grain
    description: Fails for each key that repeats or has a NULL part.
    arguments:
      - name: model
        type: relation
        description: The relation under test. dbt passes it.
      - name: columns
        type: any
        description: The columns or SQL expressions that identify a row.
      - name: allow_nulls
        type: bool
        description: Treat NULL as a value like any other. Default false.
      - name: recent
        type: str
        description: A SQL condition. Only the keys that such a row has are reported.
      - name: column_name
        type: column
        description: The column that the test is declared under. dbt passes it.
