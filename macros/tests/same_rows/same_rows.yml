macros:
  - name: test_same_rows
    description: Fails for each key whose rows differ from those of `to`, doubled rows included.
    arguments:
      - name: model
        type: relation
        description: The relation under test. dbt passes it.
      - name: to
        type: relation
        description: The other relation, as ref() or source().
      - name: to_where
        type: str
        description: A SQL condition that filters `to`.
      - name: keys
        type: any
        description: What pairs the rows. Without it the compared columns are the key.
      - name: columns
        type: any
        description: The columns to compare. Default all.
      - name: exclude
        type: any
        description: Columns to leave out.
      - name: tolerance
        type: any
        description: 'The difference that passes in numeric columns: one number, or a mapping by column.'
      - name: tolerance_percent
        type: any
        description: The same in percent of the value in `to`.
      - name: allow_empty
        type: bool
        description: Pass when there is nothing to compare. Default false.
      - name: column_name
        type: column
        description: The column that the test is declared under. dbt passes it.
