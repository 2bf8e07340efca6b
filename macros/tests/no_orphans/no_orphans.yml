macros:
  - name: test_no_orphans
    description: Fails for the model's rows that an inner join to `to` would drop.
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
      - name: allow_nulls
        type: bool
        description: Let a key with a NULL part pass. Default false.
      - name: warn_above_percent
        type: float
        description: Bad rows up to this percent of the model pass.
      - name: error_above_percent
        type: float
        description: Bad rows up to this percent of the model only warn.
      - name: measures
        type: any
        description: Name -> a sum or count of the model's rows, to say how much is dropped.
      - name: column_name
        type: column
        description: The column that the test is declared under. dbt passes it.
