macros:
  - name: test_rules
    description: Checks every rule in one scan, and fails for each rule that rows break.
    arguments:
      - name: model
        type: relation
        description: The relation under test. dbt passes it.
      - name: columns
        type: any
        description: Column -> its rules, such as required, min, max, values, not_values and pattern.
      - name: checks
        type: any
        description: Name -> a SQL condition that must be true. NULL breaks it.
      - name: keys
        type: any
        description: The columns that identify up to three example rows for each rule.
      - name: warn_above_percent
        type: float
        description: Bad rows up to this percent of the model pass.
      - name: error_above_percent
        type: float
        description: Bad rows up to this percent of the model only warn.
      - name: column_name
        type: column
        description: The column that the test is declared under. dbt passes it.

  - name: accepted
    description: The select of a clean model, with the rows that break none of the `tieout.rules` declared on the relation.
    arguments:
      - name: relation
        type: relation
        description: A ref() or source() that has a `tieout.rules` test.

  - name: rejected
    description: The select of a quarantine, with every other row and the column `broken_rules`.
    arguments:
      - name: relation
        type: relation
        description: A ref() or source() that has a `tieout.rules` test.
