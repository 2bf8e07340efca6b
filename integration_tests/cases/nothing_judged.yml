# A test that checked nothing is never green, whatever its thresholds. A row is as in the file of its test.
_march: &march {date_column: d, as_of: "2024-03-12 09:00"}
_none: &none [[no_rows, null, null, null]]
_lenient: &lenient {warn_if: ">5", error_if: ">10"}

only_today: {test: no_gaps, arguments: *march, m: &today [d date, "('2024-03-12')"], rows: *none}
only_today_with_a_lookback: {test: no_gaps, arguments: {<<: *march, lookback: 30}, m: *today, rows: *none}
only_the_delayed_days: {test: no_gaps, arguments: {<<: *march, delay: 2}, m: [d date, "('2024-03-11')"], rows: *none}
only_future_rows_to_the_last: {test: no_gaps, arguments: {<<: *march, end: last_row}, m: [d date, "('2099-01-01')"], rows: *none}
start_that_has_not_come: {test: no_gaps, arguments: {<<: *march, start: 2024-04-01}, m: [d date, "('2024-03-01')"], rows: *none}
groups_without_a_date:
  {test: no_gaps, arguments: {<<: *march, group_by: g}, m: ["g int, d date", "(1,'2024-03-11'),(1,null),(2,null),(3,'2999-01-01'),(4,'2024-03-12')"],
   rows: [[no_timestamps, 2, null, null, null], [no_timestamps, 3, null, null, null]]}

empty_table: {test: not_empty, config: *lenient, m: [g int], rows: [[too_few_rows, 0]], failures: 11}
empty_table_that_only_warns:
  {test: not_empty, config: {severity: warn, warn_if: ">= 100"}, m: [g int], rows: [[too_few_rows, 0]], failures: 101, status: warn}
no_dated_rows: {test: no_gaps, arguments: *march, config: *lenient, m: [d date], rows: *none, failures: 11}
nothing_to_reconcile:
  {test: reconciles, config: *lenient, m: [v int], t: [v int], rows: [[nothing_to_compare, null, null, null, null, null, null]], failures: 11}
column_mismatch:
  {test: same_rows, config: *lenient, m: ["id int, extra int", "(1,1)"], t: [id int, "(1)"], rows: [[column_mismatch, extra, null, null]], failures: 11}
notice_still_warns:
  {test: no_fanout, arguments: {keys: id}, config: *lenient, m: [id int, "(1)"], t: [id int], status: warn, failures: 6,
   rows: [[nothing_to_compare, null, null, null, null]]}
limit_keeps_the_unchecked_row:
  {test: fresh, arguments: {<<: *march, max_age: 1 day, group_by: g}, config: {<<: *lenient, limit: 1},
   m: ["g int, d date", "(1,'2020-01-01'),(2,null)"], rows: [[no_timestamps, 2, null, null]], failures: 11}
checked_rows_are_still_counted:
  {test: no_gaps, arguments: *march, config: *lenient, m: [d date, "('2024-03-10')"], rows: [[gap, 2024-03-11, 2024-03-11, 1]], status: pass}
error_if_beside_a_budget:
  {test: rules, arguments: &budget {columns: {a: {min: 0}}, error_above_percent: 5}, config: {error_if: ">0"}, m: [a int], error: "`error_if` would overrule the budget"}
warn_if_beside_a_budget: {test: rules, arguments: *budget, config: {warn_if: ">100"}, m: [a int], error: "`warn_if` would overrule the budget"}
