# A row is: problem, column_name, expected_type, actual_type. Warehouses spell the last in their own ways.
_table: &table ["id int, kg decimal(10,2), note text, seen timestamptz, ok boolean, ratio float8"]

names: {arguments: {columns: [ID, kg, Note, seen, ok, ratio]}, m: *table}
names_in_one_string: {arguments: {columns: "id, kg", allow_extra: "yes"}, m: *table}
aliases:
  {arguments: {columns: {id: INT4, kg: " numeric (10, 2)", note: string, seen: timestamp with time zone, ok: bool, ratio: double precision}}, m: *table}
names_and_types_mixed: {arguments: {columns: [id, {kg: decimal}, {note: null}], allow_extra: true}, m: *table}
each_kind_of_drift:
  arguments: {columns: {id: date, kg: decimal, "driver's": text, seen: timestamp without time zone, ok: boolean, ratio: double}}
  m: *table
  names: [problem, column_name, expected_type, actual_type]
  rows:
    - [wrong_type, id, date, ...]
    - [wrong_type, seen, timestamp without time zone, ...]
    - [missing_column, "driver's", text, null]
    - [extra_column, note, null, ...]
integer_of_another_width:
  {arguments: {columns: {id: bigint}, allow_extra: true}, m: *table, rows: [[wrong_type, id, bigint, ...]],
   skip: {snowflake: has one integer type, bigquery: has one integer type}}
decimal_is_no_integer: {arguments: {columns: {kg: int}, allow_extra: true}, m: *table, rows: [[wrong_type, kg, int, ...]]}
scale_that_differs:
  {arguments: {columns: {kg: "decimal(10,3)"}, allow_extra: true}, m: *table, rows: [[wrong_type, kg, "decimal(10,3)", ...]],
   skip: &no_sizes {bigquery: its adapter reports no sizes}}
precision_alone_means_no_decimals:
  {arguments: {columns: {a: decimal(10), b: decimal(10)}}, m: ["a decimal(10,0), b decimal(10,2)"], rows: [[wrong_type, b, decimal(10), ...]],
   skip: *no_sizes}
length_that_matches: {arguments: {columns: {code: varchar(5)}}, m: &code ["code varchar(5)"]}
length_that_differs:
  {arguments: {columns: {code: varchar(9)}}, m: *code, rows: [[wrong_type, code, varchar(9), ...]], skip: {<<: *no_sizes, duckdb: keeps no length}}
length_that_is_not_kept:
  {arguments: {columns: {code: varchar(9)}}, m: *code, skip: {postgres: &kept keeps the length, spark: *kept, snowflake: *kept, redshift: *kept, trino: *kept}}
arrays:
  {arguments: {columns: {a: "int[]", b: int}}, m: ["a int[], b int[]"], rows: [[wrong_type, b, int, ...]],
   skip: {snowflake: its arrays have no element type, redshift: has no arrays}}
spaces_and_accents: {arguments: {columns: [Nº Romaneio]}, m: ['"Nº Romaneio" int']}
under_where: {arguments: {columns: {code: int}}, config: {where: code = 'x'}, m: *code, rows: [[wrong_type, code, int, ...]]}

no_columns: {m: *table, error: "`columns` must be"}
type_cut_by_yaml: {arguments: {columns: {kg: decimal(10,2)}}, m: *table, error: "quotes around a value that holds a comma"}
named_twice: {arguments: {columns: [id, ID]}, m: *table, error: "each name once"}
