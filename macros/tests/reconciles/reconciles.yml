macros:
  - name: test_reconciles
    description: Fails for each group and measure whose total differs from that of `to` by more than the tolerance.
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
      - name: group_by
        type: any
        description: 'The groups: a list, or a mapping from the model''s to those of `to`.'
      - name: measures
        type: any
        description: 'Name -> an aggregate for both sides, or `{model, to, tolerance, tolerance_percent}`. Default `{rows: count(*)}`.'
      - name: tolerance
        type: float
        description: The difference that passes. Default 0.
      - name: tolerance_percent
        type: float
        description: The same in percent of the value in `to`; the larger of the two holds.
      - name: allow_empty
        type: bool
        description: Pass when there is nothing to compare. Default false.
      - name: column_name
        type: column
        description: The column that the test is declared under. dbt passes it.
