macros:
  - name: record
    description: An `on-run-end` hook that appends each test result, of any package, and each source's freshness to `tieout_results`.
    arguments:
      - {name: results, type: "list[any]", description: The hook's `results`.}

  - name: prune
    description: An operation that deletes this environment's old rows from `tieout_results`.
    arguments:
      - {name: older_than, type: string, description: "An age such as `90 days`."}
      - {name: all_environments, type: bool, description: Delete the old rows of every environment. The default is false.}
