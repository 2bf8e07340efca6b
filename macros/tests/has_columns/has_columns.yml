macros:
  - name: test_has_columns
    description: Fails for each column that is missing, extra or of the wrong type.
    arguments:
      - name: model
        type: relation
        description: The relation under test. dbt passes it.
      - name: columns
        type: any
        description: A list of names, or a mapping from name to type.
      - name: allow_extra
        type: bool
        description: Let other columns pass. Default false.
      - name: column_name
        type: column
        description: The column that the test is declared under. dbt passes it.
