macros:
  - name: test_grain
    description: Fails for each key that repeats or has a NULL part.
    arguments:
      - &model {name: model, type: relation, description: The relation under test. dbt passes it.}
      - {name: columns, type: any, description: The columns or SQL expressions that identify a row.}
      - {name: allow_nulls, type: bool, description: Treat NULL as a value like any other. Default false.}
      - &column {name: column_name, type: column, description: The column that the test is declared under. dbt passes it.}

  - name: test_no_fanout
    description: Fails for each join key that the model uses and that matches several rows of `to`.
    arguments:
      - *model
      - &to {name: to, type: relation, description: "The other relation, as ref() or source()."}
      - &join_keys {name: keys, type: any, description: "The join keys: a list, or a mapping from the model's to those of `to`."}
      - &to_where {name: to_where, type: str, description: A SQL condition that filters `to`.}
      - &valid_at
        name: valid_at
        type: any
        description: "`{column, from, until}` for a point-in-time join: from <= column < until, where a NULL until is open."
      - *column

  - name: test_no_orphans
    description: Fails for the model's rows that an inner join to `to` would drop.
    arguments:
      - *model
      - *to
      - *join_keys
      - *to_where
      - *valid_at
      - {name: allow_nulls, type: bool, description: Let a key with a NULL part pass. Default false.}
      - &warn {name: warn_above_percent, type: float, description: Bad rows up to this percent of the model pass.}
      - &error {name: error_above_percent, type: float, description: Bad rows up to this percent of the model only warn.}
      - *column

  - name: test_no_ties
    description: Fails for each partition whose first place is shared, so that "keep the latest" picks at random.
    arguments:
      - *model
      - {name: partition_by, type: any, description: The columns or SQL expressions of the partition.}
      - {name: order_by, type: any, description: "The ordering, such as [version desc, loaded_at desc]."}
      - *column

  - name: test_not_empty
    description: Fails if the model has too few rows.
    arguments:
      - *model
      - {name: min_rows, type: int, description: The fewest rows that pass. Default 1.}
      - *column

  - name: test_reconciles
    description: Fails for each group and measure whose total differs from that of `to` by more than the tolerance.
    arguments:
      - *model
      - *to
      - *to_where
      - {name: group_by, type: any, description: "The groups: a list, or a mapping from the model's to those of `to`."}
      - name: measures
        type: any
        description: "Name -> an aggregate for both sides, or `{model, to, tolerance, tolerance_percent}`. Default `{rows: count(*)}`."
      - {name: tolerance, type: float, description: The difference that passes. Default 0.}
      - {name: tolerance_percent, type: float, description: "The same in percent of the value in `to`; the larger of the two holds."}
      - &allow_empty {name: allow_empty, type: bool, description: Pass when there is nothing to compare. Default false.}
      - *column

  - name: test_same_rows
    description: Fails for each key whose rows differ from those of `to`, doubled rows included.
    arguments:
      - *model
      - *to
      - *to_where
      - {name: keys, type: any, description: What pairs the rows. Without it the compared columns are the key.}
      - {name: columns, type: any, description: The columns to compare. Default all.}
      - {name: exclude, type: any, description: Columns to leave out.}
      - {name: tolerance, type: any, description: "The difference that passes in numeric columns: one number, or a mapping by column."}
      - {name: tolerance_percent, type: any, description: The same in percent of the value in `to`.}
      - *allow_empty
      - *column

  - name: test_rules
    description: Checks every rule in one scan, and fails for each rule that rows break.
    arguments:
      - *model
      - name: columns
        type: any
        description: Column -> any of required, not_blank, min, max, above, below, values, pattern, min_length and max_length.
      - {name: checks, type: any, description: Name -> a SQL condition that must be true. NULL breaks it.}
      - {name: keys, type: any, description: The columns that identify up to three example rows for each rule.}
      - *warn
      - *error
      - *column

  - name: test_has_columns
    description: Fails for each column that is missing, extra or of the wrong type.
    arguments:
      - *model
      - {name: columns, type: any, description: "A list of names, or a mapping from name to type."}
      - {name: allow_extra, type: bool, description: Let other columns pass. Default false.}
      - *column

  - name: test_no_gaps
    description: Fails for each unbroken run of periods without rows.
    arguments:
      - *model
      - &date_column {name: date_column, type: column, description: A date or timestamp. Default the model's `event_time`.}
      - &group_by {name: group_by, type: any, description: Judge each of these groups by itself.}
      - {name: start, type: str, description: The first date or time to judge. Default that of the first row.}
      - {name: end, type: str, description: "The last date or time to judge, or `last_row`. Default the last complete period."}
      - {name: period, type: str, description: "hour, day, week (from Monday) or month. Default day."}
      - {name: delay, type: int, description: Complete periods to leave alone because they are still loading. Default 0.}
      - {name: lookback, type: int, description: How many open periods to judge. Default all.}
      - &as_of {name: as_of, type: str, description: "The clock. Default the var `tieout_as_of`, else the start of the run."}
      - &timezone {name: timezone, type: str, description: "The zone of the days. Default the var `tieout_timezone`, else UTC."}
      - &column_timezone
        {name: column_timezone, type: str, description: The zone of a zoneless timestamp. Default the var `tieout_column_timezone`.}
      - &closed_weekdays
        {name: closed_weekdays, type: any, description: Weekdays without rows. Default the var `tieout_closed_weekdays`.}
      - &closed_dates {name: closed_dates, type: any, description: Dates without rows. Default the var `tieout_closed_dates`.}
      - &retire_after {name: retire_after, type: str, description: "A group silent for this long, such as `30 days`, is no longer expected."}
      - *column

  - name: test_fresh
    description: Fails for each group whose newest row is too old.
    arguments:
      - *model
      - *date_column
      - {name: max_age, type: str, description: "The greatest age that passes, such as `6 hours`."}
      - *group_by
      - *as_of
      - *timezone
      - *column_timezone
      - *closed_weekdays
      - *closed_dates
      - *retire_after
      - *column

  - name: accepted
    description: The select of a clean model, with the rows that break none of the `tieout.rules` declared on the relation.
    arguments:
      - &ruled {name: relation, type: relation, description: A ref() or source() that has a `tieout.rules` test.}

  - name: rejected
    description: The select of a quarantine, with every other row and the column `broken_rules`.
    arguments:
      - *ruled
