# A row is: problem, keys, period_start, measure, actual, expected, lower_bound, upper_bound, change_percent.
# Age i = 1 is Monday 11 March 2024, the judged day, and i % 7 = 2 are Sundays.
_a: &a {date_column: d, columns: k, as_of: 2024-03-12}
_sent_twice: &sent_twice "select date '2024-03-12' - i::int d, j % 200 as k from generate_series(1, 40) g(i), generate_series(1, 400) r(j) where i = 1 or j <= 200"

rows_per_key_doubled:
  {arguments: *a, rows: &doubled [[rise, 2024-03-11, k.rows_per_value, 2, 1, 0.85, 1.17, 100]],
   m: *sent_twice}
under_a_column: {arguments: {date_column: d, as_of: 2024-03-12}, column: k, rows: *doubled, m: *sent_twice}
keys_collapse:
  {arguments: {<<: *a, columns: [k, j]}, rows: [[drop, 2024-03-11, k.distinct_values, 1, 200, ..., ..., ...],
     [rise, 2024-03-11, k.rows_per_value, 200, 1, ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, case i when 1 then 0 else j end k, j from generate_series(1, 40) g(i), generate_series(1, 200) r(j)"}
one_of_few_values_is_left:
  {arguments: {<<: *a, direction: drop}, rows: [[drop, 2024-03-11, k.distinct_values, 1, 4, ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, case i when 1 then 0 else j % 4 end k from generate_series(1, 40) g(i), generate_series(1, 200) r(j)"}
few_rows_are_noisy:
  {arguments: *a,
   m: "select date '2024-03-12' - i::int d, case i when 1 then j % 2 else j end k from generate_series(1, 40) g(i), generate_series(1, 4) r(j)"}
nulls_are_not_counted:
  {arguments: *a,
   m: "select date '2024-03-12' - i::int d, case when j <= 100 then j end k from generate_series(1, 40) g(i), generate_series(1, 200) r(j) where i = 1 or j <= 100"}
all_null_today:
  {arguments: *a, rows: [[drop, 2024-03-11, k.distinct_values, 0, 200, ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, case when i > 1 then j end k from generate_series(1, 40) g(i), generate_series(1, 200) r(j)"}
empty_day:
  {arguments: *a, rows: [[drop, 2024-03-11, k.distinct_values, 0, 2, ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, j % 2 as k from generate_series(1, 40) g(i), generate_series(1, 200) r(j) where i > 1"}
always_null:
  {arguments: *a, rows: [[no_value, 2024-03-11, k.rows_per_value, null, null, null, null, null]],
   m: "select date '2024-03-12' - i::int d, null::int k from generate_series(1, 40) g(i)"}
no_columns: {arguments: {<<: *a, columns: []}, error: "`columns`", m: *sent_twice}
composite_key: {arguments: {<<: *a, columns: [[k, d]]}, error: "`columns`", m: *sent_twice}
