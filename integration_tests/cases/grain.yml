# A row is: problem, keys, row_count.
_repeats: &repeats ["id int", "(1),(1),(2),(2),(2),(3),(3),(3),(3),(4)"]

unique_pairs: {arguments: {columns: [plot, season]}, m: ["plot int, season text", "(1,'25'),(1,'26'),(2,'25')"]}
no_rows: {arguments: {columns: id}, m: ["id int"]}
one_row_for_each_key:
  {arguments: {columns: id}, m: *repeats, names: [problem, id, row_count],
   rows: [[duplicate, 1, 2], [duplicate, 2, 3], [duplicate, 3, 4]]}
under_a_column: {column: id, m: ["id int", "(5),(5),(6)"], rows: [[duplicate, 5, 2]]}
null_parts:
  {arguments: {columns: [a, b]}, m: &nulls ["a int, b int", "(1,null),(null,2),(null,2),(0,0)"],
   rows: [[null_key, 1, null, 1], [null_key, null, 2, 2]]}
null_alone: {arguments: {columns: id}, m: ["id int", "(null)"], rows: [[null_key, null, 1]]}
null_allowed_once: {arguments: {columns: [a, b], allow_nulls: " True "}, m: *nulls, rows: [[duplicate, null, 2, 2]]}
false_as_text: {arguments: {columns: id, allow_nulls: "false"}, m: ["id int", "(null)"], rows: [[null_key, null, 1]]}
parts_stay_apart: {arguments: {columns: [a, b]}, m: ["a text, b text", "('ab','c'),('a','bc'),('abc',''),('','abc')"]}
zero_is_one_key: {arguments: {columns: id}, m: ["id int", "(0),(1)"]}
signs_differ: {arguments: {columns: v}, m: ["v decimal(30,2)", "(5),(-5),(0),(-0.01)"]}
large_integers_differ: {arguments: {columns: v}, m: ["v bigint", "(1),(4294967296),(-1),(4294967295)"]}
equal_at_another_scale: {arguments: {columns: v}, m: ["v numeric", "(1.0),(1.00)"], rows: [[duplicate, 1, 2]]}
negative_zero: {arguments: {columns: v}, m: ["v float8", "('0'),('-0')"], rows: [[duplicate, 0, 2]]}
one_repeat_among_many:
  {arguments: {columns: id}, m: "select case when i = 299999 then 17 else i end as id from generate_series(1, 300000) g(i)",
   rows: [[duplicate, 17, 2]]}

reserved_words:
  {arguments: {columns: [user, Order]}, m: ['"user" text, "order" int', "('p',1),('q',1),('q',1)"], rows: [[duplicate, q, 1, 2]]}
missing_column_named_like_a_function: {arguments: {columns: user}, m: ["id int", "(1)"], error: "but got 'user'. Did you mean"}
case_folds: {arguments: {columns: PLOT_ID}, m: ["plot_id int", "(1),(1)"], rows: [[duplicate, 1, 2]]}
accents: {arguments: {columns: Talhão}, m: ['"talhão" int', "(1),(1)"], rows: [[duplicate, 1, 2]]}
quoted_name:
  {arguments: {columns: '"Plot, Id"'}, m: ['"Plot, Id" int', "(1),(1)"], names: [problem, "Plot, Id"], rows: [[duplicate, 1, 2]],
   skip: {trino: keeps every name in lower case}}
expression:
  {arguments: {columns: "upper(code) -- as the scale prints it"}, m: ["code text", "('a'),('A')"], rows: [[duplicate, A, 2]]}
commas_in_one_string:
  {arguments: {columns: "a, b"}, m: ["a int, b int", "(1,1),(1,2),(1,null)"], names: [problem, a, b], rows: [[null_key, 1, null, 1]]}
expression_cut_by_yaml:
  {arguments: {columns: [coalesce(a, b)]}, m: ["a int, b int", "(1,2),(null,1)"], names: [problem, coalesce_a_b], rows: [[duplicate, 1, 2]]}
named_twice: {arguments: {columns: [id, id]}, m: ["id int", "(1),(1)"], rows: [[duplicate, 1, 2]]}
names_that_we_use:
  {arguments: {columns: [problem, row_count, key_1]}, m: ["key_1 int, problem int, row_count int", "(1,2,3),(1,2,3),(9,2,3)"],
   names: [problem, problem_key, row_count_key, key_1, row_count], rows: [[duplicate, 2, 3, 1, 2]]}

where: {arguments: {columns: id}, config: {where: id > 2}, m: *repeats, rows: [[duplicate, 3, 4]]}
limit_keeps_the_worst: {arguments: {columns: id}, config: {limit: 1}, m: *repeats, rows: [[duplicate, 3, 4]]}
limit_under_the_threshold:
  {arguments: {columns: id}, config: {limit: 1, error_if: ">2"}, m: *repeats, rows: [[duplicate, 3, 4]], failures: 3}
limit_of_zero: {arguments: {columns: id}, config: {limit: 0}, m: *repeats, error: "`limit`"}
thresholds:
  {arguments: {columns: id}, config: {warn_if: ">1", error_if: ">3"}, m: *repeats, status: warn,
   rows: [[duplicate, 1, 2], [duplicate, 2, 3], [duplicate, 3, 4]]}

no_columns: {m: *repeats, error: "`columns` must be"}
empty_columns: {arguments: {columns: []}, m: *repeats, error: "`columns` must be"}
constant_for_a_column: {arguments: {columns: [1]}, m: *repeats, error: "`columns` must be"}
misspelt: {arguments: {column: id}, m: *repeats, error: "does not know `column`. It accepts: columns, allow_nulls"}
not_a_boolean: {arguments: {columns: id, allow_nulls: maybe}, m: *repeats, error: "`allow_nulls` must be true or false"}
# On DuckDB, 1694 is in the sample that is probed first. Keys that lie 4093 apart share a bucket.
repeats_in_and_beyond_the_sample:
  {arguments: {columns: id}, m: ["id int", "(1694),(1694),(0),(5),(5),(-5),(4098)"], rows: [[duplicate, 1694, 2], [duplicate, 5, 2]]}
repeats_beyond_the_sample:
  {arguments: {columns: id}, m: ["id int", "(1694),(0),(-5),(-5),(-4098),(5)"], rows: [[duplicate, -5, 2]]}
one_null_is_no_repeat_of_zero: {arguments: {columns: id, allow_nulls: true}, m: ["id int", "(0),(null)"]}
a_type_without_a_hash:
  m: ["k money", "('1'),('2')"]
  arguments: {columns: k}
  skip: {duckdb: &lacks lacks the type, spark: *lacks, snowflake: *lacks, bigquery: *lacks, redshift: *lacks, trino: *lacks}

_days: &days ["a int, b int, day int", "(1,1,1),(1,1,9),(2,2,1),(2,2,2),(3,null,1),(3,null,9),(4,null,1),(5,5,9),(5,5,null),(6,6,9)"]
recent_keys_with_all_their_rows:
  {arguments: {columns: [a, b], recent: day >= 9}, m: *days, rows: [[duplicate, 1, 1, 2], [null_key, 3, null, 2], [duplicate, 5, 5, 2]]}
recent_keys_with_nulls_allowed:
  {arguments: {columns: [a, b], recent: day >= 9, allow_nulls: true}, m: *days, rows: [[duplicate, 1, 1, 2], [duplicate, 3, null, 2], [duplicate, 5, 5, 2]]}
nothing_recent: {arguments: {columns: [a, b], recent: day > 9}, m: *days}
recent_that_is_no_condition: {arguments: {columns: a, recent: day}, m: *days, error: "`recent` must be a condition"}
recent_as_a_length_of_time: {arguments: {columns: a, recent: 2 days}, m: *days, error: "`recent` must be"}
