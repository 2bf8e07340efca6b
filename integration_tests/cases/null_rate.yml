# A row is: problem, keys, period_start, measure, actual, expected, lower_bound, upper_bound, change_percent.
# Age i = 1 is Monday 11 March 2024, the judged day, and i % 7 = 2 are Sundays.
_a: &a {date_column: d, columns: v, as_of: 2024-03-12}
_jump: &jump "select date '2024-03-12' - i::int d, case when j > case i when 1 then 62 else 4 end then 14 end v, 1 as user_id, case when i = 1 and j <= 100 then ' ' else 'x' end note from generate_series(1, 40) g(i), generate_series(1, 200) r(j)"

two_to_thirty_one_percent:
  {arguments: {<<: *a, columns: [v, user_id, note]}, rows: [[rise, 2024-03-11, v, 31, 2, 0.06, 6.68, 29]],
   m: *jump}
under_a_column: {arguments: {date_column: d, as_of: 2024-03-12}, column: v, rows: [[rise, 2024-03-11, v, 31, 2, 0.13, 6.07, 29]], m: *jump}
blanks:
  {arguments: {<<: *a, columns: "note, user_id", blank_is_null: "true"}, rows: [[rise, 2024-03-11, note, 50, 0, ..., ..., ...]],
   m: *jump}
expression:
  {arguments: {<<: *a, columns: ["nullif(note, ' ')"]}, rows: [[rise, 2024-03-11, "nullif(note, ' ')", 50, 0, ..., ..., ...]],
   m: *jump}
min_change_is_in_points: {arguments: {<<: *a, min_change_percent: 30}, m: *jump}
under_one_point_is_quiet:
  {arguments: *a,
   m: "select date '2024-03-12' - i::int d, case when i > 1 or j > 16 then 1 end v from generate_series(1, 29) g(i), generate_series(1, 2000) r(j)"}
small_sample_is_quiet:
  {arguments: *a,
   m: "select date '2024-03-12' - i::int d, case when i > 1 or j > 2 then 1 end v from generate_series(1, 40) g(i), generate_series(1, 10) r(j)"}
small_sample_all_null:
  {arguments: *a, rows: [[rise, 2024-03-11, v, 100, 0, ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, case when i > 1 then 1 end v from generate_series(1, 40) g(i), generate_series(1, 5) r(j)"}
thin_day_is_quiet:
  {arguments: *a,
   m: "select date '2024-03-12' - i::int d, case when j % 10 <> 1 then 1 end v from generate_series(1, 40) g(i), generate_series(1, 200) r(j) where i > 1 or j <= 2"}
always_null_is_filled:
  {arguments: *a, rows: [[drop, 2024-03-11, v, 80, 100, ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, case when i = 1 and j <= 40 then 1 end v from generate_series(1, 40) g(i), generate_series(1, 200) r(j)"}
third_day:
  {arguments: *a, rows: [[rise, 2024-03-11, v, 10, 0, ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, case when i > 3 or j > 20 then 1 end v from generate_series(1, 40) g(i), generate_series(1, 200) r(j)"}
one_old_scale:
  {arguments: {<<: *a, group_by: scale}, rows: [[rise, 3, 2024-03-11, v, 100, 0, ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, j % 10 as scale, case when i > 1 or j % 10 <> 3 then 1 end v from generate_series(1, 40) g(i), generate_series(1, 200) r(j)"}
empty_day_has_no_rate: {arguments: *a, m: "select date '2024-03-12' - i::int d, 1 v from generate_series(2, 90) g(i)"}
too_few_comparables_with_rows:
  {arguments: *a, rows: [[not_enough_history, null, null, null, null, null, null, null]],
   m: "select date '2024-03-12' - i::int d, 1 v from generate_series(1, 90) g(i) where i in (1, 8, 50) or i % 7 <> 1"}
no_rows: {arguments: *a, rows: [[no_rows, null, null, null, null, null, null, null]], m: ["d date, v int"]}
every_column:
  {arguments: {date_column: d, as_of: 2024-03-12, blank_is_null: true}, m: *jump,
   rows: [[rise, 2024-03-11, v, 31, 2, ..., ..., 29], [rise, 2024-03-11, note, 50, 0, ..., ..., 50]]}
_gone: &gone >
  select date '2024-03-12' - i::int d, case when i > 40 and j > 10 then 1 end v
  from generate_series(1, 99) g(i), generate_series(1, 200) r(j)
column_gone_is_not_learned: {arguments: *a, rows: [[rise, 2024-03-11, v, 100, 5, ..., ..., 95]], m: *gone}
column_gone_is_accepted: {arguments: {<<: *a, normal_from: 2024-02-01, lookback: 40}, m: *gone}
column_that_begins_to_be_filled_is_learned:
  {arguments: {<<: *a, columns: "case when v is null then 1 end", lookback: 30}, m: *gone}
_noisy: &noisy >
  select date '2024-03-12' - i::int d, case when i > 1 and j > i * i * 7919 % 173 - 50 then 1 end v
  from generate_series(1, 120) g(i), generate_series(1, 200) r(j)
noisy_column_is_gone: {arguments: {<<: *a, lookback: 14}, rows: [[rise, 2024-03-11, v, 100, ..., ..., 98, ...]], m: *noisy}
silent_for_two_days:
  {arguments: *a, rows: [[no_rows, null, null, null, null, null, null, null]],
   m: "select date '2024-03-12' - i::int d, 1 v from generate_series(3, 90) g(i)"}
no_columns: {arguments: {<<: *a, columns: []}, error: "`columns`", m: *jump}
bad_blank_is_null: {arguments: {<<: *a, blank_is_null: maybe}, error: "`blank_is_null`", m: *jump}
