# Dates as sources really hold them. A row is as in the file of its test.
_march: &march {date_column: d, as_of: 2024-03-04}
_second: &second [[gap, 2024-03-02, 2024-03-02, 1]]
_bad: &bad [not_a_date, null, null, null]

integers: {test: no_gaps, arguments: *march, m: [d int, "(20240301),(20240303),(null)"], rows: *second}
integers_in_a_decimal: {test: no_gaps, arguments: *march, m: ["d decimal(8,0)", "(20240301),(20240303)"], rows: *second}
text: {test: no_gaps, arguments: *march, m: [d text, "('2024-03-01'),(' 2024-03-03 '),(null)"], rows: *second}
text_in_every_form:
  {test: no_gaps, arguments: {date_column: d, end: last_row}, rows: [[gap, 2024-03-06, 2024-03-06, 1]],
   m: [d text, "('20240301'),('2024-03-02T10:00:00'),('2024-03-03 10:00:00.25'),('2024-03-04T23:59:59Z'),('2024-03-06 01:00:00+02:00'),('2024-03-07 00:00:00 UTC')"]}
text_without_seconds_or_with_nanoseconds:
  {test: no_gaps, arguments: {date_column: d, end: last_row},
   m: [d text, "('2024-03-01 09:00'),('2024-03-02T09:00'),('2024-03-03 09:00:00.123456789'),('2024-03-05 01:00:00+0200')"]}
text_date_is_never_shifted: {test: no_gaps, arguments: {<<: *march, timezone: America/Los_Angeles}, m: [d text, "('2024-03-01'),('2024-03-03')"], rows: *second}
text_in_a_stated_zone:
  {test: no_gaps, arguments: {<<: *march, column_timezone: Asia/Tokyo}, m: [d text, "('2024-03-02 08:00:00'),('2024-03-03 10:00:00')"], rows: *second}
text_whose_zone_is_in_doubt:
  {test: no_gaps, arguments: {<<: *march, timezone: Asia/Tokyo}, m: [d text, "('2024-03-03 10:00:00')"], rows: [[ambiguous_timezone, null, null, null]]}
day_or_month_first: {test: no_gaps, arguments: *march, m: [d text, "('2024-03-03'),('03/02/2024')"], rows: [*bad]}
no_such_day: {test: no_gaps, arguments: *march, m: [d text, "('2024-03-03'),('2023-02-29')"], rows: [*bad]}
no_such_day_as_an_integer: {test: no_gaps, arguments: {<<: *march, lookback: 1}, m: [d int, "(20240303),(20240230),(0),(-1)"], rows: [*bad]}
leap_day: {test: no_gaps, arguments: {date_column: d, end: last_row}, m: [d int, "(20000228),(20000229),(20000301)"]}
bad_date_beside_a_threshold:
  {test: no_gaps, arguments: *march, config: {warn_if: ">5", error_if: ">10"}, m: [d text, "('2024-03-03'),('')"], rows: [*bad], failures: 11}
epoch_seconds: {test: no_gaps, arguments: *march, m: [d bigint, "(1710115200)"], error: "`date_column` must be a date, a timestamp"}
not_even_a_number: {test: no_gaps, arguments: *march, m: [d boolean, "(true)"], error: "`date_column` must be a date, a timestamp"}

_noon: &noon {date_column: d, max_age: 1 day, as_of: "2024-03-11 12:00"}
stale_text: {test: fresh, arguments: *noon, m: [d text, "('2024-03-10 10:00:00')"], rows: [[stale, "2024-03-10 10:00:00", 26]]}
text_date_ages_in_whole_days: {test: fresh, arguments: *noon, m: [d text, "('2024-03-10')"]}
stale_integer: {test: fresh, arguments: *noon, m: [d int, "(20240309)"], rows: [[stale, 2024-03-09, 48]]}
text_date_over_a_weekend:
  {test: fresh, arguments: {<<: *noon, closed_weekdays: [sat, sun]}, m: [d text, "('2024-03-07')"], rows: [[stale, 2024-03-07, 48]]}

# Many groups that have been silent for centuries.
_ancient: &ancient "select i as g, date '0001-02-01' as d from generate_series(1, 300) s(i)"
placeholder_beside_closed_days:
  {test: fresh, arguments: {<<: *noon, group_by: g, closed_weekdays: sunday}, config: {limit: 1}, m: *ancient,
   rows: [[stale, ..., 0001-02-01, 15200712]], only: [duckdb, postgres]}
placeholder_beside_closed_hours:
  {test: no_gaps, arguments: {<<: *march, group_by: g, period: hour, closed_weekdays: sunday}, config: {limit: 1}, m: *ancient,
   rows: [[gap, ..., "0001-02-01 01:00:00", "2024-03-02 23:00:00", 15200567]], only: [duckdb, postgres]}
ends_of_time_are_no_rows_of_a_period:
  {test: no_gaps, arguments: {date_column: d, end: last_row, closed_weekdays: sunday}, m: [d date, "('0001-01-01'),('2024-03-01'),('9999-12-31')"]}

bound_with_a_fraction:
  {test: rules, arguments: {columns: {d: {max: "2024-12-31 23:59:59.6"}}}, m: [d timestamp, "('2024-12-31 23:59:59.5'),('2024-12-31 23:59:59.7')"],
   rows: &max [[broken_rule, d.max, 1, 2, 50, null, 1, error]]}
bounds_at_the_ends_of_time:
  {test: rules, arguments: {columns: {d: {min: "0001-01-01", max: "9999-12-31"}, z: {min: "0001-01-01", below: "9999-12-31 23:59:59"}}},
   m: ["d date, z timestamptz", "('9999-12-31','2024-01-01 00:00+00')"]}
time_as_the_bound_of_a_date:
  {test: rules, arguments: {columns: {d: {min: "2024-03-01 12:00"}}}, m: [d date, "('2024-03-01'),('2024-03-02')"],
   rows: &min [[broken_rule, d.min, 1, 2, 50, null, 1, error]]}
bound_of_text: {test: rules, arguments: {columns: {d: {max: "2024-03-01 12:00"}}}, m: [d text, "('2024-03-01T11:00:00'),('2024-03-01T13:00:00')"], rows: *max}
bound_of_integers: {test: rules, arguments: {columns: {d: {min: 2024-03-02}}}, m: [d int, "(20240301),(20240302)"], rows: *min}
no_date_breaks_a_bound: {test: rules, arguments: {columns: {d: {min: 2024-03-02}}}, m: [d text, "('soon'),(null)"], rows: *min}
values_keep_their_time:
  {test: rules, arguments: {columns: {d: {values: ["2024-03-01 12:00", 2024-03-02]}}}, m: [d date, "('2024-03-01'),('2024-03-02')"],
   rows: [[broken_rule, d.values, 1, 2, 50, null, 1, error]]}
window_between_the_ends_of_time:
  {test: no_gaps, arguments: {<<: *march, end: "9999-12-31", timezone: Pacific/Auckland, closed_dates: ["9999-12-31", "0001-01-01"]},
   m: [d date, "('2024-03-01'),('2024-03-03')"], rows: *second}
bound_of_nanoseconds:
  {test: rules, arguments: {columns: {d: {min: "0001-01-01", max: "2024-01-01"}}}, m: [d timestamp_ns, "('2023-01-01'),('2024-01-02')"], rows: *max, only: [duckdb]}
bound_with_an_offset:
  {test: rules, arguments: {columns: {d: {max: "2024-03-01T12:00:00.5+02:00"}}}, m: [d timestamptz, "('2024-03-01 10:00:00.5+00'),('2024-03-01 10:00:00.6+00')"], rows: *max}
