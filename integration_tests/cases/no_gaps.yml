# A row is: problem, keys, gap_start, gap_end, missing_periods. 1 March 2024 is a Friday.
_march: &march {date_column: d, as_of: 2024-03-08}
_holes: &holes ["d date", "('2024-03-01'),('2024-03-03'),('2024-03-04'),('2024-03-07')"]
_farms: &farms
  - farm text, d date
  - "('old','2024-01-10'),('live','2024-03-04'),('live','2024-03-05'),('live','2024-03-06'),('live','2024-03-07'),(null,'2024-03-06')"
_new_york: &new_york {date_column: d, period: hour, timezone: America/New_York, end: last_row}

each_run_is_one_row:
  {arguments: *march, m: *holes, names: [problem, gap_start, gap_end, missing_periods],
   rows: &both [[gap, 2024-03-02, 2024-03-02, 1], [gap, 2024-03-05, 2024-03-06, 2]]}
under_a_column: {column: d, arguments: {as_of: 2024-03-08}, m: *holes, rows: *both}
today_is_not_judged: {arguments: {date_column: d, as_of: "2024-03-08 23:59"}, m: ["d date", "('2024-03-07')"]}
stopped: {arguments: *march, m: ["d timestamp", "('2024-03-05 23:59:59.999999'),('2030-01-01')"], rows: [[gap, 2024-03-06, 2024-03-07, 2]]}
on_the_real_clock: {arguments: {date_column: d}, m: "select now() - i * interval '12 hours' as d from generate_series(0, 9) g(i)"}
delay: {arguments: {<<: *march, delay: "2"}, m: ["d date", "('2024-03-04')"], rows: [[gap, 2024-03-05, 2024-03-05, 1]]}
before_1970:
  {arguments: {date_column: d, end: last_row, closed_weekdays: sunday}, m: ["d timestamp", "('1969-12-26 10:00'),('1969-12-30 10:00')"],
   rows: [[gap, 1969-12-27, 1969-12-29, 2]]}
no_rows: {arguments: *march, m: ["d date"], rows: &none [[no_rows, null, null, null]]}
only_nulls: {arguments: {<<: *march, start: 2024-03-01}, m: ["d date", "(null)"], rows: *none}
only_future_rows: {arguments: *march, m: ["d date", "('2024-03-09'),('2099-01-01')"], rows: *none}

start_before_the_first_row:
  {arguments: {<<: *march, start: 2024-02-28, end: 2024-03-01}, m: *holes, rows: [[gap, 2024-02-28, 2024-02-29, 2]]}
window_before_every_row:
  {arguments: {<<: *march, start: 2024-01-01, end: 2024-01-02}, m: *holes, rows: [[gap, 2024-01-01, 2024-01-02, 2]]}
window_before_every_group:
  {arguments: {<<: *march, group_by: farm, start: 2023-01-01, end: 2023-01-02}, m: *farms, rows: [[gap, null, 2023-01-01, 2023-01-02, 2]]}
end_beyond_the_clock: {arguments: {<<: *march, end: 2024-12-31}, m: *holes, rows: *both}
last_row: {arguments: {date_column: d, end: " Last_Row"}, m: *holes, rows: *both}
lookback_cuts_a_gap: {arguments: {<<: *march, lookback: 2}, m: *holes, rows: [[gap, 2024-03-06, 2024-03-06, 1]]}
lookback_beyond_the_first_row: {arguments: {<<: *march, lookback: 90}, m: *holes, rows: *both}
lookback_after_a_long_silence: {arguments: {<<: *march, lookback: 2}, m: ["d date", "('2020-01-01')"], rows: [[gap, 2024-03-06, 2024-03-07, 2]]}
lookback_of_all: {arguments: {<<: *march, lookback: All}, m: *holes, rows: *both}
lookback_from_the_last_row: {arguments: {date_column: d, lookback: 2, end: last_row}, m: *holes, rows: [[gap, 2024-03-06, 2024-03-06, 1]]}
lookback_from_the_last_row_counts_open_days:
  {arguments: {date_column: d, end: last_row, lookback: 3, closed_weekdays: "Sat, Sun"}, m: ["d date", "('2024-02-01'),('2024-03-05')"],
   rows: [[gap, 2024-03-01, 2024-03-04, 2]]}
lookback_counts_open_days:
  {arguments: {date_column: d, as_of: 2024-03-05, lookback: 2, closed_weekdays: "Sat, Sun"}, m: ["d date", "('2024-02-01')"],
   rows: [[gap, 2024-03-01, 2024-03-04, 2]]}

groups: {arguments: {<<: *march, group_by: farm}, m: *farms, rows: [[gap, old, 2024-01-11, 2024-03-07, 57], [gap, null, 2024-03-07, 2024-03-07, 1]]}
group_known_from_before_the_window:
  {arguments: {<<: *march, group_by: farm, start: 2024-03-06, end: 2024-03-06}, m: *farms, rows: [[gap, old, 2024-03-06, 2024-03-06, 1]]}
retired_group: {arguments: {<<: *march, group_by: farm, retire_after: 30 days, lookback: 5}, m: *farms, rows: [[gap, null, 2024-03-07, 2024-03-07, 1]]}
whole_source_never_retires:
  {arguments: {date_column: d, as_of: 2024-06-01, group_by: farm, retire_after: 30 days, lookback: 1}, m: *farms,
   rows: [[no_rows, null, null, null, null]]}
whole_source_stopped:
  {arguments: {date_column: d, as_of: 2024-06-01, group_by: farm, retire_after: 30 days}, m: *farms,
   rows: [[gap, live, 2024-03-08, 2024-05-31, 85], [gap, null, 2024-03-07, 2024-05-31, 86]]}
lone_series_never_retires:
  {arguments: {<<: *march, retire_after: 2 days}, m: ["d date", "('2024-03-01')"], rows: [[gap, 2024-03-02, 2024-03-07, 6]]}

closed_days_do_not_split_a_gap:
  {arguments: {<<: *march, closed_weekdays: [SATURDAY, sundays], closed_dates: "2024-03-05"},
   m: ["d date", "('2024-02-29'),('2024-03-02'),('2024-03-07')"], rows: [[gap, 2024-03-01, 2024-03-06, 3]]}
first_row_on_a_closed_day:
  {arguments: {<<: *march, closed_weekdays: sunday, end: 2024-03-05}, m: ["d date", "('2024-03-03'),('2024-03-05')"],
   rows: [[gap, 2024-03-04, 2024-03-04, 1]]}
weeks_start_on_monday:
  {arguments: &weeks {date_column: d, as_of: 2024-03-20, period: " WEEK "}, m: &sundays ["d date", "('2024-03-03'),('2024-03-17')"],
   rows: [[gap, 2024-03-04, 2024-03-04, 1]]}
week_that_is_closed_throughout:
  {arguments: {<<: *weeks, closed_weekdays: [sat, sun], closed_dates: [2024-03-04, 2024-03-05, 2024-03-06, 2024-03-07, 2024-03-08]}, m: *sundays}
months:
  {arguments: {<<: *march, period: month}, m: ["d timestamp", "('2023-10-31 23:59'),('2024-02-29')"], rows: [[gap, 2023-11-01, 2024-01-01, 3]]}
hours_through_the_end_of_a_date:
  {arguments: {date_column: d, period: hour, start: "2024-03-01T20:00", end: 2024-03-01}, m: ["d timestamp", "('2024-03-01 21:30')"],
   rows: [[gap, "2024-03-01 20:00:00", "2024-03-01 20:00:00", 1], [gap, "2024-03-01 22:00:00", "2024-03-01 23:00:00", 2]]}
hours_of_a_closed_day:
  {arguments: {date_column: d, period: hour, end: last_row, closed_weekdays: saturday},
   m: ["d timestamp", "('2024-03-01 23:00'),('2024-03-03 01:00')"], rows: [[gap, 2024-03-03, 2024-03-03, 1]]}

zoned_column_in_utc: {arguments: *march, m: &late ["d timestamptz", "('2024-03-06 23:30+00'),('2024-03-07 00:30+00')"]}
zoned_column_in_another_zone: {arguments: {<<: *march, timezone: america/sao paulo}, m: *late, rows: [[gap, 2024-03-07, 2024-03-07, 1]]}
zone_named_like_an_abbreviation:
  {arguments: {date_column: d, as_of: 2024-07-03, timezone: CET}, m: ["d timestamptz", "('2024-07-01 12:00+00'),('2024-07-01 22:30+00')"]}
zoneless_column_in_a_stated_zone:
  {arguments: {<<: *march, column_timezone: Asia/Tokyo}, m: &morning ["d timestamp", "('2024-03-07 08:00')"],
   rows: [[gap, 2024-03-07, 2024-03-07, 1]]}
zoneless_column_in_doubt: {arguments: {<<: *march, timezone: Asia/Tokyo}, m: *morning, rows: [[ambiguous_timezone, null, null, null]]}
date_is_never_in_doubt: {arguments: {<<: *march, timezone: America/Los_Angeles}, m: *holes, rows: *both}
clock_with_an_offset:
  {arguments: {date_column: d, as_of: "2024-03-07T22:00:00-03:00"}, m: ["d date", "('2024-03-06')"], rows: [[gap, 2024-03-07, 2024-03-07, 1]]}
hours_at_half_past:
  {arguments: {date_column: d, period: hour, timezone: Asia/Kolkata, end: last_row},
   m: ["d timestamptz", "('2024-03-01 04:29+00'),('2024-03-01 05:30+00')"], rows: [[gap, "2024-03-01 10:00:00", "2024-03-01 10:00:00", 1]]}
clocks_go_forward: {arguments: *new_york, m: ["d timestamptz", "('2024-03-10 06:30+00'),('2024-03-10 07:30+00')"]}
clocks_go_forward_in_local_time:
  {arguments: &local {<<: *new_york, column_timezone: America/New_York}, m: ["d timestamp", "('2024-03-10 01:30'),('2024-03-10 03:30')"]}
clocks_go_back_and_an_hour_is_lost:
  {arguments: *new_york, m: ["d timestamptz", "('2024-11-03 05:30+00'),('2024-11-03 07:30+00')"],
   rows: &one_o_clock [[gap, "2024-11-03 01:00:00", "2024-11-03 01:00:00", 1]]}
clocks_go_back_in_local_time: {arguments: *local, m: ["d timestamp", "('2024-11-03 00:30'),('2024-11-03 01:30'),('2024-11-03 02:30')"]}
repeated_local_hour_is_lost: {arguments: *local, m: ["d timestamp", "('2024-11-03 00:30'),('2024-11-03 02:30')"], rows: *one_o_clock}

no_date_column: {m: *holes, error: "`date_column` must be"}
day_or_month_first: {arguments: {<<: *march, end: 03/04/2024}, m: *holes, error: "`end` must be an ISO date"}
no_such_date: {arguments: {<<: *march, closed_dates: ["2023-02-29"]}, m: *holes, error: "`closed_dates` must be"}
end_before_start: {arguments: {<<: *march, start: 2024-03-02, end: 2024-03-01}, m: *holes, error: "`end` must be on or after"}
no_such_zone:
  {arguments: {<<: *march, timezone: Mars/Olympus}, m: *holes, error: "`timezone` must be an IANA", skip: {rust: words this error itself}}
no_such_period: {arguments: {<<: *march, period: fortnight}, m: *holes, error: "`period` must be one of hour, day"}
no_such_weekday: {arguments: {<<: *march, closed_weekdays: [6]}, m: *holes, error: "`closed_weekdays` must be"}
always_closed: {arguments: {<<: *march, closed_weekdays: "mon,tue,wed,thu,fri,sat,sun"}, m: *holes, error: "leaves a weekday open"}
negative_delay: {arguments: {<<: *march, delay: -1}, m: *holes, error: "`delay` must be a whole number"}
lookback_of_zero: {arguments: {<<: *march, lookback: 0}, m: *holes, error: "`lookback` must be a whole number"}
duration_without_a_unit: {arguments: {<<: *march, retire_after: 30}, m: *holes, error: "`retire_after` must be a length of time"}

five_minutes:
  {arguments: &minutes {date_column: d, period: 5 minutes, end: last_row}, m: [d timestamp, "('2024-03-01 00:00'),('2024-03-01 00:09:59'),('2024-03-01 00:20')"],
   rows: [[gap, "2024-03-01 00:10:00", "2024-03-01 00:15:00", 2]]}
minutes_around_a_closed_day:
  {arguments: {<<: *minutes, period: 30min, closed_weekdays: saturday, timezone: Asia/Kathmandu},
   m: [d timestamptz, "('2024-03-01 23:00+05:45'),('2024-03-03 00:30+05:45')"], rows: [[gap, "2024-03-01 23:30:00", 2024-03-03, 2]]}
minutes_that_do_not_divide_an_hour: {arguments: {<<: *minutes, period: 7 minutes}, m: *holes, error: "minutes that divide an hour"}
quarters:
  {arguments: {<<: *march, period: quarter}, m: [d date, "('2023-03-31'),('2023-06-30'),('2024-01-01')"], rows: [[gap, 2023-07-01, 2023-10-01, 2]]}
years:
  {arguments: {<<: *march, period: year, lookback: 60}, m: [d timestamp, "('1968-12-31 23:59'),('1970-01-01'),('2021-01-01')"],
   rows: [[gap, 1969-01-01, 1969-01-01, 1], [gap, 1971-01-01, 2020-01-01, 50], [gap, 2022-01-01, 2023-01-01, 2]]}
