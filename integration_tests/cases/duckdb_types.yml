# Types that only DuckDB has. A row is as in the file of its test.
_others: &others {postgres: &lacks lacks the type, spark: *lacks, snowflake: *lacks, bigquery: *lacks, redshift: *lacks, trino: *lacks}
_nanoseconds: &nanoseconds ["d timestamp_ns", "('2024-01-01 12:00:00.000000001'),('2024-01-03')"]

gap_in_nanoseconds:
  {test: no_gaps, arguments: {date_column: d, as_of: 2024-01-04}, m: *nanoseconds, rows: [[gap, 2024-01-02, 2024-01-02, 1]], skip: *others}
last_row_in_nanoseconds:
  {test: no_gaps, arguments: {date_column: d, end: last_row}, m: *nanoseconds, rows: [[gap, 2024-01-02, 2024-01-02, 1]], skip: *others}
stale_in_nanoseconds:
  {test: fresh, arguments: {date_column: d, max_age: 1 day, as_of: 2024-01-05}, m: *nanoseconds, rows: [[stale, ..., 48.0]], skip: *others}
unsigned_difference:
  {test: reconciles, arguments: {measures: {v: max(v)}, tolerance: 1}, m: ["v uinteger", "(1)"], t: ["v uinteger", "(2)"], skip: *others}
kinds_without_their_parts:
  test: has_columns
  arguments: {columns: {a: enum, b: Struct, c: struct}}
  m: ["a enum('x'), b struct(x int), c struct(x int)[]"]
  rows: [[wrong_type, c, struct, ...]]
  skip: &no_structs {<<: *others, unknown: dbt lists a struct's fields as columns}
aliases_inside_a_type:
  test: has_columns
  arguments: {columns: {a: "struct(x int, y timestamptz)", b: "map(text,int8)", c: "struct(x int)"}}
  m: ["a struct(x integer, y timestamp with time zone), b map(varchar, bigint), c struct(x bigint)"]
  rows: [[wrong_type, c, struct(x int), ...]]
  skip: *no_structs
