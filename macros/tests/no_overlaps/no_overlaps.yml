macros:
  - name: test_no_overlaps
    description: Fails for each validity range that overlaps an earlier one, runs backwards or, if asked, follows a gap.
    arguments:
      - name: model
        type: relation
        description: The relation under test. dbt passes it.
      - name: partition_by
        type: any
        description: The columns or SQL expressions that the ranges are versions of. On a snapshot, its unique_key.
      - name: valid_from
        type: str
        description: The start, which the range holds. On a snapshot, its dbt_valid_from.
      - name: valid_until
        type: str
        description: The end, which the range does not hold. NULL is open. On a snapshot, its dbt_valid_to.
      - name: allow_gaps
        type: bool
        description: A range may start later than those before it end. Default true.
      - name: column_name
        type: column
        description: The column that the test is declared under. dbt passes it.
