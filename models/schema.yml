models:
  - name: tieout_scorecard
    description: One row for each check, with its latest result and its trend. The var `tieout_history` enables it.
    columns:
      - &check_id {name: check_id, description: An id that outlives a change of the test's thresholds.}
      - &test_name {name: test_name, description: dbt's name for the test.}
      - &test_type {name: test_type, description: "Such as `tieout.grain`, `not_null`, `singular` or `unit`."}
      - &model_name {name: model_name, description: The model or `source.table` that is tested.}
      - &dimension {name: dimension, description: "The quality dimension, such as completeness."}
      - {name: severity, description: "`warn` or `error`."}
      - &owner {name: owner, description: "The test's `meta.owner`, else its model's, else its group's."}
      - {name: tier, description: "`info` for a warning that is kept out of the queue."}
      - {name: status, description: "The latest status: `pass`, `warn`, `fail`, `error` or `skipped`."}
      - &failures {name: failures, description: "The latest failure count, regardless of thresholds and `limit`."}
      - {name: previous_failures, description: The count in the verdict before the last.}
      - {name: trend, description: "The first letters of the last 10 verdicts, oldest first."}
      - {name: last_verdict, description: The latest status other than `skipped`.}
      - &streak {name: streak, description: How many runs in a row gave the last verdict.}
      - &since {name: since, description: "When the streak began, in UTC."}
      - {name: runs, description: How many verdicts are recorded.}
      - &alert_state {name: alert_state, description: "`open`, `acknowledged`, or `defect` after three runs in a row."}
      - &acknowledged_until {name: acknowledged_until, description: The test's `meta.tieout_acknowledged_until`.}
      - &advice {name: advice, description: What to do about a defect.}
      - &last_run_at {name: last_run_at, description: "When the latest result was recorded, in UTC."}
      - {name: invocation_id, description: dbt's id for that run.}
      - &message {name: message, description: "The latest error, as far as it may be shown."}
      - &failing_rows {name: failing_rows, description: The worst failing rows as JSON. Keys need the var `tieout_show_keys`.}

  - name: tieout_alerts
    description: The queue of open warnings, and of checks that error on every run. The var `tieout_history` enables it.
    columns:
      - *check_id
      - *test_name
      - *test_type
      - *model_name
      - *dimension
      - *owner
      - {name: status, description: "`warn` or `error`."}
      - *since
      - *streak
      - *alert_state
      - *acknowledged_until
      - *advice
      - *failures
      - *last_run_at
      - *message
      - *failing_rows
