# A row is: problem, keys, row_count, bad_rows, level.
_parents: &parents ["id int", "(1),(1),(2),(null)"]
_children: &children ["id int", "(1),(8),(9),(9),(null),(2),(2),(2),(2),(2)"]

all_matched: {arguments: {keys: id}, m: ["id int", "(1),(2),(2)"], t: *parents}
no_children: {arguments: {keys: id}, m: ["id int"], t: ["id int"]}
counts_rows_not_keys:
  {arguments: {keys: id}, m: *children, t: *parents, failures: 4, names: [problem, id, row_count, bad_rows, level],
   rows: &all [[orphan, 8, 1, 4, error], [orphan, 9, 2, 4, error], [null_key, null, 1, 4, error]]}
under_a_column: {column: id, m: *children, t: *parents, failures: 4, rows: *all}
nulls_allowed:
  {arguments: {keys: id, allow_nulls: true}, m: *children, t: *parents, failures: 3, rows: [[orphan, 8, 1, 3, error], [orphan, 9, 2, 3, error]]}
no_parents: {arguments: {keys: id}, m: ["id int", "(1)"], t: ["id int"], rows: [[orphan, 1, 1, 1, error]]}
composite_mapping:
  {arguments: {keys: {plot_id: id, season: season}, to_where: active},
   m: ["plot_id int, season int", "(1,25),(1,26),(2,26),(2,null)"], t: ["id int, season int, active boolean", "(1,25,true),(2,26,false),(2,null,true)"],
   rows: [[orphan, 1, 26, 1, 3, error], [orphan, 2, 26, 1, 3, error], [null_key, 2, null, 1, 3, error]]}
to_lacks_the_key: {arguments: {keys: id}, m: *children, t: ["other int", "(1)"], error: "`keys` must be a column of `to`"}
no_version_at_that_time:
  arguments: {keys: id, valid_at: {column: at_day, from: since, until: till}}
  m: ["id int, at_day date", "(1,'2023-12-31'),(1,'2024-01-01'),(1,'2024-02-01'),(1,'2024-03-01'),(1,null)"]
  t: ["id int, since date, till date", "(1,'2024-01-01','2024-02-01'),(1,'2024-03-01',null)"]
  rows: [[orphan, 1, 3, 3, error]]
  failures: 3

on_the_warn_level:
  {arguments: {keys: id, warn_above_percent: 40}, m: *children, t: *parents, status: pass,
   rows: [[orphan, 8, 1, 4, pass], [orphan, 9, 2, 4, pass], [null_key, null, 1, 4, pass]]}
only_a_warn_level:
  {arguments: {keys: id, warn_above_percent: "39.9%"}, m: *children, t: *parents, status: warn, failures: 4,
   rows: &warned [[orphan, 8, 1, 4, warn], [orphan, 9, 2, 4, warn], [null_key, null, 1, 4, warn]]}
on_the_error_level: {arguments: {keys: id, error_above_percent: 40}, m: *children, t: *parents, status: warn, failures: 4, rows: *warned}
limit_keeps_the_verdict:
  {arguments: {keys: id, error_above_percent: 39}, config: {limit: 1}, m: *children, t: *parents, failures: 4, rows: [[orphan, 9, 2, 4, error]]}
severity_warn: {arguments: {keys: id}, config: {severity: warn}, m: *children, t: *parents, status: warn, failures: 4, rows: *all}
own_threshold: {arguments: {keys: id}, config: {error_if: ">4"}, m: *children, t: *parents, status: warn, failures: 4, rows: *all}

levels_crossed:
  {arguments: {keys: id, warn_above_percent: 5, error_above_percent: 1}, m: *children, t: *parents, error: "`warn_above_percent` must be no more"}
over_a_hundred: {arguments: {keys: id, error_above_percent: 101}, m: *children, t: *parents, error: "`error_above_percent` must be a number from 0 to 100"}

money_that_is_dropped:
  {arguments: {keys: id, measures: {revenue: sum(v)}}, m: ["id int, v int", "(1,5),(9,20),(9,300)"], t: *parents, failures: 2,
   names: [problem, id, row_count, bad_rows, level, dropped_revenue], rows: [[orphan, 9, 2, 2, error, 320]]}
filtered_money:
  {arguments: {keys: id, measures: {large: sum(v) filter (where v > 99)}}, m: ["id int, v int", "(9,20),(9,300)"], t: *parents, failures: 2,
   rows: [[orphan, 9, 2, 2, error, 300]]}
