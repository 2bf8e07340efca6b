macros:
  - name: record
    description: An `on-run-end` hook that appends one row for each test result, of any package, to `tieout_results`.
    arguments:
      - {name: results, type: "list[any]", description: The hook's `results`.}

  - name: prune
    description: An operation that deletes old rows from `tieout_results`.
    arguments:
      - {name: older_than, type: string, description: "An age such as `90 days`."}

  - name: save_baseline
    description: An operation that saves the fingerprints with which `tieout.unchanged` compares, replacing the old ones atomically.
    arguments:
      - {name: model, type: any, description: "A model, a `source.table` or a list of them. By default, all that have the test."}
