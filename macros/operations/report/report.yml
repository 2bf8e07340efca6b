macros:
  - name: report
    description: An operation that prints a report of the recorded results. Run it with `dbt -q`.
    arguments:
      - {name: format, type: string, description: "`markdown` (default), `html` or `json`."}
      - {name: last_run, type: bool, description: Report only the checks of the last recorded run.}
