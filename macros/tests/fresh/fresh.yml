macros:
  - name: test_fresh
    description: Fails for each group whose newest row is too old.
    arguments:
      - name: model
        type: relation
        description: The relation under test. dbt passes it.
      - name: date_column
        type: column
        description: A date or timestamp, ISO text, or an integer such as 20240311. Default the model's `event_time`.
      - name: max_age
        type: str
        description: The greatest age that passes, such as `6 hours`.
      - name: group_by
        type: any
        description: Judge each of these groups by itself.
      - name: as_of
        type: str
        description: The clock. Default the var `tieout_as_of`, else the start of the run.
      - name: timezone
        type: str
        description: The zone of the days. Default the var `tieout_timezone`, else UTC.
      - name: column_timezone
        type: str
        description: The zone of a zoneless timestamp. Default the var `tieout_column_timezone`.
      - name: closed_weekdays
        type: any
        description: Weekdays without rows. Default the var `tieout_closed_weekdays`.
      - name: closed_dates
        type: any
        description: Dates without rows. Default the var `tieout_closed_dates`.
      - name: retire_after
        type: str
        description: A group silent for this long, such as `30 days`, is no longer expected.
      - name: column_name
        type: column
        description: The column that the test is declared under. dbt passes it.
