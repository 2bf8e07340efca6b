# A row is: problem, keys, newest, age_hours. 11 March 2024 is a Monday.
_noon: &noon {date_column: d, max_age: 6 hours, as_of: "2024-03-11 12:00"}
_scales: &scales
  - scale text, d timestamp
  - "('new','2024-03-11 11:00'),('slow','2024-03-11 03:00'),('gone','2024-01-01 12:00'),('gone','2024-01-01')"
_weekend: &weekend {<<: *noon, closed_weekdays: [saturday, sunday]}

on_the_limit: {arguments: *noon, m: ["d timestamp", "('2024-03-11 06:00'),(null)"]}
past_the_limit:
  {arguments: *noon, m: &early ["d timestamp", "('2024-03-11 05:30'),('2020-01-01')"], names: [problem, newest, age_hours],
   rows: &stale [[stale, "2024-03-11 05:30:00", 6.5]]}
under_a_column: {column: d, arguments: {max_age: 360MIN, as_of: "2024-03-11 12:00"}, m: *early, rows: *stale}
age_as_dbt_writes_it: {arguments: {<<: *noon, max_age: {count: 7, period: hour}}, m: *early}
skewed_clock: {arguments: *noon, m: ["d timestamptz", "('2024-03-11 13:00+00')"]}
future_row_hides_nothing: {arguments: *noon, m: ["d timestamptz", "('2024-03-11 13:00:01+00'),('2024-03-11 05:30+00')"], rows: *stale}
written_just_now: {arguments: {date_column: d, max_age: 30 minutes}, m: "select now() as d"}
no_rows: {arguments: *noon, m: ["d date"], rows: [[no_rows, null, null]]}
only_minus_infinity:
  arguments: *noon
  m: ["d timestamp", "('-infinity')"]
  rows: [[no_timestamps, null, null]]
  skip: {spark: no infinite timestamps, snowflake: no infinite timestamps, bigquery: no infinite timestamps, trino: no infinite timestamps}
only_nulls_and_future: {arguments: *noon, m: ["d date", "(null),('2024-03-12')"], rows: [[no_timestamps, null, null]]}

groups:
  {arguments: {<<: *noon, group_by: scale}, m: *scales,
   rows: [&slow [stale, slow, "2024-03-11 03:00:00", 9], [stale, gone, "2024-01-01 12:00:00", 1680]]}
retired_group: {arguments: {<<: *noon, group_by: scale, retire_after: 30 days}, m: *scales, rows: [*slow]}
whole_source_never_retires:
  {arguments: {<<: *noon, as_of: "2024-05-11 12:00", group_by: scale, retire_after: 30 days}, m: *scales,
   rows: [[stale, new, "2024-03-11 11:00:00", 1465], [stale, slow, "2024-03-11 03:00:00", 1473]]}
group_without_timestamps:
  {arguments: {<<: *noon, group_by: scale}, m: ["scale text, d timestamp", "(null,null),('a','2024-03-11 11:00')"], rows: [[no_timestamps, null, null, null]]}
no_groups: {arguments: {<<: *noon, group_by: scale}, m: ["scale text, d date"], rows: [[no_rows, null, null, null]]}

date_of_today: {arguments: *noon, m: ["d date", "('2024-03-11')"]}
date_ages_in_whole_days: {arguments: {<<: *noon, max_age: 1 day}, m: ["d date", "('2024-03-09')"], rows: [[stale, 2024-03-09, 48]]}
date_is_never_shifted: {arguments: {<<: *noon, as_of: "2024-03-11 23:00", timezone: Pacific/Honolulu}, m: ["d date", "('2024-03-11')"]}
date_over_a_weekend: {arguments: {<<: *weekend, max_age: 1 day}, m: ["d date", "('2024-03-07')"], rows: [[stale, 2024-03-07, 48]]}
date_on_a_closed_day: {arguments: {<<: *weekend, as_of: "2024-03-10 12:00"}, m: ["d date", "('2024-03-08')"]}
closed_days_add_nothing: {arguments: *weekend, m: ["d timestamp", "('2024-03-08 22:00')"], rows: [[stale, "2024-03-08 22:00:00", 14]]}
closed_date: {arguments: {<<: *weekend, closed_dates: 2024-03-11}, m: ["d timestamp", "('2024-03-08 22:00')"]}

zoned_column:
  {arguments: {<<: *noon, timezone: Asia/Tokyo}, m: ["d timestamptz", "('2024-03-10 20:30+00')"], rows: *stale}
zoneless_column_in_a_stated_zone:
  {arguments: {<<: *noon, column_timezone: Asia/Tokyo}, m: ["d timestamp", "('2024-03-11 14:30')"], rows: *stale}
zoneless_column_in_doubt: {arguments: {<<: *noon, timezone: Asia/Tokyo}, m: *early, rows: [[ambiguous_timezone, null, null]]}
clocks_go_forward:
  {arguments: {<<: *noon, as_of: "2024-03-10 07:00", timezone: America/New_York, column_timezone: America/New_York}, m: ["d timestamp", "('2024-03-10 00:00')"]}
long_closed_day:
  {arguments: {<<: *weekend, as_of: "2024-11-04 05:00", timezone: America/New_York}, m: ["d timestamptz", "('2024-11-02 03:00+00')"]}

no_max_age: {arguments: {date_column: d}, m: *early, error: "`max_age` must be"}
age_without_a_unit: {arguments: {date_column: d, max_age: 6}, m: *early, error: "`max_age` must be a length of time"}
months_have_no_length: {arguments: {date_column: d, max_age: 1 month}, m: *early, error: "`max_age` must be"}
takes_no_period: {arguments: {<<: *noon, period: day}, m: *early, error: "does not know `period`"}
retires_before_it_is_stale: {arguments: {<<: *noon, retire_after: 1 hour}, m: *early, error: "`retire_after` must be longer"}
