# An argument that spells a column is that column. A row is as in the file of its test.
_month: &month ['id int, "2024-01" int', "(1,5),(2,null)"]
_required: &required [[broken_rule, 2024-01.required, 1, 2, 50, null, 1, error]]

month_as_header: {test: rules, arguments: {columns: {2024-01: required}}, m: *month, rows: *required}
under_such_a_column: {test: rules, column: 2024-01, arguments: {required: true}, m: *month, rows: *required}
year_that_yaml_reads_as_a_number:
  {test: grain, arguments: {columns: [2024]}, m: ['"2024" int', "(1),(1)"], names: [problem, "2024"], rows: [[duplicate, 1, 2]]}
hyphen_beside_its_halves:
  {test: grain, arguments: {columns: a-b}, m: ['a int, b int, "a-b" int', "(1,0,7),(2,0,7)"], rows: [[duplicate, 7, 2]]}
spaces:
  {test: no_ties, arguments: {partition_by: order no, order_by: [loaded at desc]}, names: [problem, order no],
   m: ['"order no" int, "loaded at" int', "(1,2),(1,2),(1,1)"], rows: [[tie, 1, 2]]}
name_that_ends_like_a_direction:
  {test: no_ties, arguments: {partition_by: id, order_by: item desc}, m: ['id int, item int, "item desc" int', "(1,1,5),(1,2,5)"], rows: [[tie, 1, 2]]}
comma_and_brackets:
  {test: grain, arguments: {columns: ["Weight (kg, net)", id]}, m: ['"Weight (kg, net)" int, id int', "(1,2),(1,2)"], rows: [[duplicate, 1, 2, 2]],
   skip: {bigquery: allows no comma in a name}}
another_script: {test: grain, arguments: {columns: नाम}, m: ['"नाम" text', "('क'),('क')"], names: [problem, नाम], rows: [[duplicate, क, 2]]}
mixed_case_typed_in_lower: {test: grain, arguments: {columns: orderid}, m: ['"OrderId" int', "(1),(1)"], rows: [[duplicate, 1, 2]]}
in_an_aggregate:
  {test: reconciles, arguments: {measures: {v: sum(2024-01)}}, m: *month, t: ['"2024-01" int', "(6),(0)"], rows: [[differs, v, 5, 6, -1, -16.67, 0]]}
as_a_date_column:
  {test: no_gaps, arguments: {date_column: 1st seen, end: last_row}, m: ['"1st seen" date', "('2024-03-01'),('2024-03-03')"],
   rows: [[gap, 2024-03-02, 2024-03-02, 1]]}
as_a_join_key:
  {test: no_orphans, arguments: {keys: {plot-id: plot no}}, m: ['"plot-id" int', "(1),(2)"], t: ['"plot no" int', "(1)"], rows: [[orphan, 2, 1, 1, error]]}
compared:
  {test: same_rows, arguments: {keys: id, columns: [18-24]}, m: ['id int, "18-24" int', "(1,5)"], t: ['id int, "18-24" int', "(1,6)"],
   rows: [[differs, 1, 18-24, 1, 1]]}
excluded:
  {test: same_rows, arguments: {keys: id, exclude: loaded-at}, m: ['id int, v int, "loaded-at" int', "(1,1,5)"], t: ['id int, v int, "loaded-at" int', "(1,1,6)"]}
given_a_tolerance:
  {test: same_rows, arguments: {keys: id, tolerance: {18-24: 1}}, m: ['id int, "18-24" int', "(1,5)"], t: ['id int, "18-24" int', "(1,6)"]}

_twins: &twins ['id int, "ID" int', "(1,5),(2,5)"]
twin_by_its_exact_name: {test: grain, arguments: {columns: ID}, m: *twins, rows: [[duplicate, 5, 2]], only: [postgres]}
twins_are_both_compared:
  {test: same_rows, arguments: {keys: id}, m: *twins, t: ['id int, "ID" int', "(1,5),(2,6)"], rows: [[differs, 2, ID, 1, 1]], only: [postgres]}
twin_on_one_side: {test: same_rows, m: *twins, t: ["id int", "(1),(2)"], rows: [[column_mismatch, ID, null, null]], only: [postgres]}
only_one_twin_is_excluded:
  {test: same_rows, arguments: {exclude: id}, m: *twins, t: ['id int, "ID" int', "(7,5),(8,5)"], only: [postgres]}
twins_in_a_contract: {test: has_columns, arguments: {columns: [id, ID]}, m: *twins, only: [postgres]}
renamed_by_case:
  {test: has_columns, arguments: {columns: [orderid]}, m: ['"OrderId" int'], only: [postgres],
   rows: [[missing_column, orderid, null, null], [extra_column, OrderId, null, integer]]}

rowid: {test: no_ties, arguments: {partition_by: id, order_by: rowid}, m: &twice ["id int", "(1),(1)"], only: [duckdb]}
ctid_in_a_filter_on_to: {test: no_fanout, arguments: {keys: id, to_where: "ctid = '(0,1)'"}, m: *twice, t: *twice, only: [postgres]}

_orders: &orders ["id int, ordered_at date, amount int", "(1,'2024-03-01',5)"]
misspelt: {test: no_gaps, arguments: {date_column: orderd_at}, m: *orders, error: "Did you mean `ordered_at`?"}
misspelt_in_an_expression: {test: grain, arguments: {columns: abs(amout)}, m: *orders, error: "Did you mean `amount`?"}
misspelt_in_an_aggregate: {test: reconciles, arguments: {measures: {v: sum(amout)}}, m: *orders, t: *orders, error: "Did you mean `amount`?"}
month_that_is_not_there: {test: rules, arguments: {columns: {2024-02: required}}, m: *month, error: "Did you mean `2024-01`?"}
exclude_of_an_expression: {test: same_rows, arguments: {exclude: abs(amount)}, m: *orders, t: *orders, error: "`exclude` must be columns"}
subtraction_without_spaces:
  {test: reconciles, arguments: {measures: {v: sum(amount-id)}}, m: *orders, t: ["id int, amount int", "(2,6)"]}
misspelt_with_a_hyphen: {test: grain, arguments: {columns: id-nr}, m: ['id int, "id-no" int'], error: "Did you mean `id-no`?"}
quote_dot_and_trailing_space:
  {test: same_rows, arguments: {keys: 'a"b', columns: [x.y, "z "]}, rows: [[differs, 1, "x.y,z ", 1, 1]], only: [duckdb, postgres],
   m: ['"a""b" int, "x.y" int, "z " int', "(1,1,1)"], t: ['"a""b" int, "x.y" int, "z " int', "(1,2,2)"]}
named_like_a_method:
  {test: same_rows, m: ['"items" int, "values" int, "get" int, "keys" int', "(1,1,1,1)"], t: ['"keys" int, "get" int, "values" int, "items" int', "(1,1,1,1)"]}
rules_for_such_a_name:
  {test: rules, arguments: {columns: {items: required, values: {values: [1]}}}, m: ['"items" int, "values" int', "(1,1),(1,2)"],
   rows: [[broken_rule, values.values, 1, 2, 50, null, 1, error]]}
field_of_a_struct: {test: grain, arguments: {columns: meta.id}, m: ["meta struct(id int, v int)", "({'id':1,'v':1}),({'id':1,'v':2})"], rows: [[duplicate, 1, 2]], only: [duckdb]}
in_a_contract: {test: has_columns, arguments: {columns: {id: int, 2024-01: int}}, m: *month}
