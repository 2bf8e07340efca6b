# A row is: problem, keys, changed_columns, model_rows, to_rows.
_one: &one ["id int, v int", "(1,1)"]
_keyed: &keyed {keys: id}

equal_in_another_order: {m: ["a int, b text", "(1,'x'),(null,null),(1,'x')"], t: ["B text, A bigint", "(null,null),('x',1),('x',1)"]}
without_keys:
  {m: ["a int, b text", "(1,'x'),(1,'x'),(2,null)"], t: ["a int, b text", "(1,'x'),(2,'')"], names: [problem, a, b, changed_columns, model_rows, to_rows],
   rows: [[row_count_differs, 1, x, null, 2, 1], [missing_in_to, 2, null, null, 1, 0], [missing_in_model, 2, "", null, 0, 1]]}
doubled_row_of_zeros: {m: ["a int", "(0),(0)"], t: ["a int", "(0)"], rows: [[row_count_differs, 0, null, 2, 1]]}
with_keys:
  arguments: *keyed
  m: ["id int, a int, b text", "(1,1,'x'),(2,1,null),(3,1,'x'),(3,1,'x'),(4,1,'x'),(null,1,'x'),(6,1,'x')"]
  t: ["id int, a int, b text", "(1,1,'x'),(2,2,'x'),(3,1,'x'),(5,1,'x'),(null,1,'y'),(6,null,'x')"]
  rows:
    - [differs, 2, "a,b", 1, 1]
    - [row_count_differs, 3, null, 2, 1]
    - [missing_in_to, 4, null, 1, 0]
    - [missing_in_model, 5, null, 0, 1]
    - [differs, null, b, 1, 1]
    - [differs, 6, a, 1, 1]
key_that_repeats:
  {arguments: *keyed, m: ["id int, a int, b int", "(1,1,1),(1,2,2),(2,1,1),(2,2,2)"], t: ["id int, a int, b int", "(1,2,2),(1,1,1),(2,1,2),(2,2,1)"],
   rows: [[differs, 2, b, 2, 2]]}
only_keys: {arguments: *keyed, m: ["id int", "(1),(2)"], t: ["id int", "(1)"], rows: [[missing_in_to, 2, null, 1, 0]]}
key_mapping: {arguments: {keys: {id: code}}, m: *one, t: ["code int, v int", "(1,2)"], rows: [[differs, 1, v, 1, 1]]}
key_mapping_leaves_a_namesake_compared:
  {arguments: {keys: {id: code}}, m: ["id int, code int", "(1,2)"], t: ["code int", "(1)"], rows: [[differs, 1, code, 1, 1]]}
key_on_one_side: {arguments: *keyed, m: *one, t: ["v int", "(1)"], rows: [[column_mismatch, id, null, null]]}
key_expression: {arguments: {keys: lower(s), exclude: s}, m: ["s text, v int", "('A',1)"], t: ["s text, v int", "('a',1)"]}
chosen_columns: {arguments: {keys: id, columns: [id, V]}, m: ["id int, v int, w int", "(1,1,1)"], t: ["id int, v int, x int", "(1,1,2)"]}
a_wide_decimal_rounds_nothing_off:
  arguments: {keys: id}
  m: ["id int, v decimal(38,2)", "(1,1.25),(2,2.5)"]
  t: ["id int, v decimal(18,6)", "(1,1.251),(2,2.5)"]
  rows: [[differs, 1, v, 1, 1]]
a_wide_decimal_expression_rounds_nothing_off:
  arguments: {keys: id, columns: abs(v), tolerance: 0.001}
  m: ["id int, v decimal(38,0)", "(1,1),(2,2)"]
  t: ["id int, v decimal(38,6)", "(1,1.4),(2,2.001)"]
  rows: [[differs, 1, abs_v, 1, 1]]
  skip: {redshift: "its adapter reports no sizes for an expression, and its stand-in then rounds as DuckDB does"}
a_trailing_blank_differs:
  {arguments: {keys: id}, m: ["id int, v text", "(1,'a'),(2,'b |'),(3,'c ')"], t: ["id int, v text", "(1,'a '),(2,'b '),(3,'c ')"],
   rows: [[differs, 1, v, 1, 1], [differs, 2, v, 1, 1]]}
a_short_float_is_not_the_next_integer:
  {arguments: {keys: id}, m: ["id int, v real", "(1,16777216),(2,5)"], t: ["id int, v bigint", "(1,16777217),(2,5)"], rows: [[differs, 1, v, 1, 1]]}
a_tolerance_finer_than_the_values:
  arguments: {keys: id, tolerance: 0.996, tolerance_percent: 1}
  m: ["id int, v decimal(38,0)", "(1,7),(2,2)"]
  t: ["id int, v decimal(38,0)", "(1,7),(2,1)"]
  rows: [[differs, 2, v, 1, 1]]
tolerance_beside_eighteen_digits:
  {arguments: {keys: id, tolerance: 1}, m: ["id int, v decimal(18,0)", "(1,999999999999999999)"], t: ["id int, v decimal(18,0)", "(1,999999999999999998)"],
   skip: {unknown: &narrow runs on DuckDB's 18-digit products, snowflake: *narrow, redshift: *narrow}}
column_expression:
  {arguments: {keys: id, columns: [v > 1]}, m: ["id int, v int", "(1,2),(2,1)"], t: ["id int, v int", "(1,3),(2,3)"], rows: [[differs, 2, v_1, 1, 1]]}
exclude_from_one_side: {arguments: {exclude: LOADED_AT}, m: ["id int, v int, loaded_at date", "(1,1,'2024-01-01')"], t: *one}
filters: {arguments: {to_where: id = 1}, config: {where: v = 1}, m: ["id int, v int", "(1,1),(1,2)"], t: ["id int, v int", "(1,1),(2,1)"]}
columns_differ:
  {arguments: *keyed, m: ["id int, v int, w int", "(1,9,1)"], t: ["id int, v int, x int", "(1,1,1)"],
   rows: [[column_mismatch, w, null, null], [column_mismatch, x, null, null]]}
chosen_column_is_missing: {arguments: {columns: [id, vv]}, m: *one, t: *one, error: "Did you mean"}
names_that_we_use:
  {m: ['side int, "order" int, to_rows int', "(1,1,1)"], t: ['side int, "order" int, to_rows int'], names: [problem, side, order, to_rows_key],
   rows: [[missing_in_to, 1, 1, 1, null, 1, 0]]}

numbers_of_other_types:
  {arguments: *keyed, m: ["id int, a int, b decimal(9,2), c float8", "(-1,-3,2.50,'-0')"], t: ["id bigint, a float8, b numeric, c int", "(-1,-3,2.5,0)"]}
sign_flipped: {arguments: *keyed, m: ["id int, v decimal(30,2)", "(1,5)"], t: ["id int, v decimal(30,2)", "(1,-5)"], rows: &v [[differs, 1, v, 1, 1]]}
a_cent_below_zero: {arguments: *keyed, m: ["id int, v decimal(30,2)", "(1,0)"], t: ["id int, v decimal(30,2)", "(1,-0.01)"], rows: *v}
halves_of_a_bigint_swapped: {arguments: *keyed, m: ["id int, v bigint", "(1,4294967296)"], t: *one, rows: *v}
zero_is_not_null: {arguments: *keyed, m: ["id int, v float8", "(1,0)"], t: ["id int, v float8", "(1,null)"], rows: *v}
values_swapped_within_a_bucket:
  {m: ["a int, b int, c int, d int, e int", "(1,1,1,1,1),(1,1,1,2,2)"], t: ["a int, b int, c int, d int, e int", "(1,1,1,1,2),(1,1,1,2,1)"],
   rows: [[missing_in_to, 1, 1, 1, 1, 1, null, 1, 0], [missing_in_to, 1, 1, 1, 2, 2, null, 1, 0],
          [missing_in_model, 1, 1, 1, 1, 2, null, 0, 1], [missing_in_model, 1, 1, 1, 2, 1, null, 0, 1]]}
# Keys that lie 4093 apart share a bucket, and so do 0 and NULL.
single_keys_beside_a_repeated_one:
  arguments: *keyed
  m: ["id int, v int", "(1,1),(1,1),(4094,1),(8187,1),(12280,1),(2,1),(3,1),(-1,1)"]
  t: ["id int, v int", "(1,1),(4094,2),(8187,1),(16373,1),(2,2),(4,1),(-1,1)"]
  rows: [[row_count_differs, 1, null, 2, 1], [differs, 4094, v, 1, 1], [missing_in_to, 12280, null, 1, 0], [missing_in_model, 16373, null, 0, 1],
         [differs, 2, v, 1, 1], [missing_in_to, 3, null, 1, 0], [missing_in_model, 4, null, 0, 1]]
key_repeated_only_in_to:
  {arguments: *keyed, m: ["id int, v int", "(-7,1),(2,1)"], t: ["id int, v int", "(-7,1),(-7,1),(2,1)"], rows: [[row_count_differs, -7, null, 1, 2]]}
null_key_is_not_zero:
  {arguments: *keyed, m: ["id int, v int", "(null,1)"], t: ["id int, v int", "(0,1)"], rows: [[missing_in_to, null, null, 1, 0], [missing_in_model, 0, null, 0, 1]]}
lone_null_keys_meet:
  arguments: {keys: [a, b]}
  m: ["a int, b text, v int", "(null,null,1),(1,null,1)"]
  t: ["a int, b text, v int", "(null,null,2),(1,null,1)"]
  rows: [[differs, null, null, v, 1, 1]]
keys_that_are_equal_but_stored_differently:
  {arguments: {keys: [a, b]}, m: ["a decimal(9,2), b float8, v int", "(1.50,'-0',1)"], t: ["a decimal(12,4), b float8, v int", "(1.5,0,1)"], only: [duckdb, postgres]}
types_without_an_order:
  arguments: *keyed
  m: ["id int, b boolean, u uuid, j json", "(1,true,'00000000-0000-0000-0000-000000000001','[1]')"]
  t: ["id int, b boolean, u uuid, j json", "(1,false,'00000000-0000-0000-0000-000000000001','[2]')"]
  rows: [[differs, 1, "b,j", 1, 1]]
number_against_text: {arguments: *keyed, m: *one, t: ["id int, v text", "(1,'01')"], rows: *v}
zoneless_against_zoned:
  {arguments: *keyed, m: ["id int, d timestamp", "(1,'2024-03-01 10:00:00.123456')"], t: ["id int, d timestamptz", "(1,'2024-03-01 10:00:00.123456+00')"]}

tolerance_for_every_number:
  arguments: {keys: id, tolerance: 0.01, tolerance_percent: 1}
  m: ["id int, v decimal(9,3), s text", "(1,0.01,'a'),(2,0.011,'a'),(3,101,'a'),(4,101.001,'a'),(5,null,'a'),(6,0,'b')"]
  t: ["id int, v int, s text", "(1,0,'a'),(2,0,'a'),(3,100,'a'),(4,100,'a'),(5,0,'a'),(6,0,'a')"]
  rows: [[differs, 2, v, 1, 1], [differs, 4, v, 1, 1], [differs, 5, v, 1, 1], [differs, 6, s, 1, 1]]
tolerance_by_column:
  {arguments: {keys: id, tolerance: {W: 1}}, m: ["id int, v int, w int", "(1,1,1)"], t: ["id int, v int, w int", "(1,2,2)"], rows: *v}
float_on_the_limit: {arguments: &tenth {keys: id, tolerance: 0.1}, m: ["id int, v float8", "(1,1.1)"], t: *one}
nan_is_within_no_tolerance:
  {arguments: *tenth, m: ["id int, v float8", "(1,1),(2,'NaN')"], t: ["id int, v float8", "(1,'NaN'),(2,'NaN')"], rows: *v}

both_empty: {arguments: *keyed, m: ["id int, v int"], t: ["id int, v int"], rows: [[nothing_to_compare, null, null, null, null]]}
empty_is_allowed: {arguments: {allow_empty: true}, m: ["id int"], t: ["id int"]}

tolerance_without_keys: {arguments: {tolerance: 1}, m: *one, t: *one, error: "`keys` must be given with `tolerance`"}
tolerance_for_no_column: {arguments: {keys: id, tolerance: {vv: 1}}, m: *one, t: *one, error: "`tolerance` must be given only for compared columns"}
tolerance_for_text:
  {arguments: {keys: id, tolerance_percent: {s: 1}}, m: &text ["id int, s text", "(1,'a')"], t: *text, error: "`tolerance_percent` must be given only for numeric"}
exclude_misspelt: {arguments: {exclude: vv}, m: *one, t: *one, error: "`exclude` must be columns of"}
everything_excluded: {arguments: {exclude: [id, v]}, m: *one, t: *one, error: "`columns` must be 1 to 800"}
