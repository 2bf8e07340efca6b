macros:
  - name: test_volume
    description: Warns when a period has far fewer or far more rows than the model's own history leads it to expect.
    arguments:
      - &model {name: model, type: relation, description: "The tested model. dbt passes it."}
      - {name: count, type: string, description: "The aggregate that counts rows. The default is `count(*)`."}
      - &date_column {name: date_column, type: column, description: "A date or timestamp column. The default is the model's `event_time`."}
      - &group_by {name: group_by, type: any, description: "Columns or expressions. Each group is judged on its own."}
      - &period {name: period, type: string, description: "`hour`, `day` (the default), `week` or `month`."}
      - &seasonality {name: seasonality, type: string, description: "Which periods compare: `weekday` (the default), `day_of_month` or `none`."}
      - &direction {name: direction, type: string, description: "What to report: `both` (the default), `drop` or `rise`."}
      - &sensitivity {name: sensitivity, type: string, description: "`low`, `medium` (the default) or `high`."}
      - &min_change_percent {name: min_change_percent, type: any, description: "The smallest change to report, in percent, or in points for `null_rate`."}
      - &delay {name: delay, type: integer, description: "Complete periods to leave alone because they are still loading. The default is 0."}
      - &lookback {name: lookback, type: integer, description: "How many open periods to judge. The default is 1."}
      - &as_of {name: as_of, type: any, description: "The clock. The default is the var `tieout_as_of`, else the start of the run."}
      - &timezone {name: timezone, type: string, description: "The IANA zone in which days begin. The default is the var `tieout_timezone`, else UTC."}
      - &column_timezone {name: column_timezone, type: string, description: "The zone of a timestamp stored without one. The default is the var `tieout_column_timezone`."}
      - &closed_weekdays {name: closed_weekdays, type: any, description: "Weekdays that are neither judged nor learned from. The default is the var `tieout_closed_weekdays`."}
      - &closed_dates {name: closed_dates, type: any, description: "Dates that are neither judged nor learned from. The default is the var `tieout_closed_dates`."}
      - &retire_after {name: retire_after, type: string, description: "A group silent for this long, such as `30 days`, is no longer expected."}
      - &column_name {name: column_name, type: column, description: "dbt passes it when the test is declared under a column."}

  - name: test_null_rate
    description: Warns when a column's share of NULLs leaves its usual band.
    arguments:
      - *model
      - &columns {name: columns, type: any, description: "Columns or expressions, each watched on its own. The default is the column that the test is declared under."}
      - {name: blank_is_null, type: bool, description: "Whether empty or white-space text counts as NULL. The default is false."}
      - *date_column
      - *group_by
      - *period
      - *seasonality
      - *direction
      - *sensitivity
      - *min_change_percent
      - *delay
      - *lookback
      - *as_of
      - *timezone
      - *column_timezone
      - *closed_weekdays
      - *closed_dates
      - *retire_after
      - *column_name

  - name: test_cardinality
    description: Warns when a key's distinct values, or its rows per value, leave their usual band.
    arguments:
      - *model
      - *columns
      - *date_column
      - *group_by
      - *period
      - *seasonality
      - *direction
      - *sensitivity
      - *min_change_percent
      - *delay
      - *lookback
      - *as_of
      - *timezone
      - *column_timezone
      - *closed_weekdays
      - *closed_dates
      - *retire_after
      - *column_name

  - name: test_drift
    description: Warns when an aggregate leaves its usual band.
    arguments:
      - *model
      - {name: measures, type: any, description: "A mapping from a name to a numeric aggregate, such as `avg(net_kg)`."}
      - *date_column
      - *group_by
      - *period
      - *seasonality
      - *direction
      - *sensitivity
      - *min_change_percent
      - *delay
      - *lookback
      - *as_of
      - *timezone
      - *column_timezone
      - *closed_weekdays
      - *closed_dates
      - *retire_after
      - *column_name
