macros:
  - name: test_volume
    description: >
      Warns when a period has far fewer or far more rows than its past leads one to expect.
      It also takes the arguments of docs/statistics.md and docs/time.md, such as date_column and group_by.
    arguments:
      - name: model
        type: relation
        description: The relation under test. dbt passes it.
      - name: count
        type: str
        description: The aggregate that counts rows. Default count(*).
      - name: column_name
        type: column
        description: The column that the test is declared under. dbt passes it.
