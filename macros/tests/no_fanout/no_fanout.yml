macros:
  - name: test_no_fanout
    description: Fails for each join key that the model uses and that matches several rows of `to`.
    arguments:
      - name: model
        type: relation
        description: The relation under test. dbt passes it.
      - name: to
        type: relation
        description: The other relation, as ref() or source().
      - name: keys
        type: any
        description: 'The join keys: a list, or a mapping from the model''s to those of `to`.'
      - name: to_where
        type: str
        description: A SQL condition that filters `to`.
      - name: valid_at
        type: any
        description: '`{column, from, until}` for a point-in-time join: from <= column < until, where a NULL until is open.'
      - name: measures
        type: any
        description: Name -> a sum or count of the model's rows, to say how much is doubled.
      - name: column_name
        type: column
        description: The column that the test is declared under. dbt passes it.
