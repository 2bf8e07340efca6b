macros:
  - name: test_unchanged
    description: Fails for each group whose rows differ from the baseline that `tieout.save_baseline` stored.
    arguments:
      - {name: model, type: relation, description: The tested model. dbt passes it.}
      - {name: group_by, type: any, description: "Up to 10 columns or expressions. By default, the model is one group."}
      - {name: columns, type: any, description: "The columns or expressions to compare. By default, all columns."}
      - {name: exclude, type: any, description: "Columns to leave out, such as a load time."}
      - {name: allow_new_groups, type: bool, description: Whether a group that the baseline lacks passes. The default is false.}
      - {name: column_name, type: column, description: "dbt passes it when the test is declared under a column, and it is ignored."}
