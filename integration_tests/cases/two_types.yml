# The two sides have different types, or values that an engine's hash cannot tell apart.
_id: &id {keys: id}
_v: &v [[differs, 1, v, 1, 1]]
_converting: &converting [duckdb, spark, snowflake]

text_with_two_digits_changed:
  {test: same_rows, arguments: *id, m: ["id int, v text", "(1,'ORDER-00-LINE-00')"], t: ["id int, v text", "(1,'ORDER-09-LINE-05')"], rows: *v}
such_text_as_the_key:
  {test: same_rows, m: [id text, "('2024030320240301')"], t: [id text, "('2024030820240306')"],
   rows: [[missing_in_to, "2024030320240301", null, 1, 0], [missing_in_model, "2024030820240306", null, 0, 1]]}
such_text_is_no_duplicate: {test: grain, arguments: {columns: id}, m: [id text, "('ORDER-00-LINE-00'),('ORDER-09-LINE-05')"]}
halves_of_a_wide_decimal:
  {test: same_rows, arguments: *id, m: ["id int, v decimal(38,0)", "(1,0)"], t: ["id int, v decimal(38,0)", "(1,18446744073709551617)"], rows: *v}
halves_of_a_uuid:
  {test: same_rows, arguments: *id, rows: *v,
   m: ["id int, v uuid", "(1,'00000000-0000-0001-0000-000000000002')"], t: ["id int, v uuid", "(1,'00000000-0000-0002-0000-000000000001')"]}
blobs: {test: same_rows, arguments: *id, m: ["id int, v bytea", "(1,'ORDER-00-LINE-00')"], t: ["id int, v bytea", "(1,'ORDER-09-LINE-05')"], rows: *v, only: [duckdb, postgres]}
timestamps_with_one_hash:
  {test: same_rows, arguments: *id, rows: *v,
   m: ["id int, v timestamp", "(1,'2000-01-01 00:00:00')"], t: ["id int, v timestamp", "(1,'2000-01-01 01:11:34.967297')"]}
unsigned_against_signed:
  {test: same_rows, arguments: *id, m: ["id int, v ubigint", "(1,18446744073709551615)"], t: ["id int, v bigint", "(1,-1)"], rows: *v, only: [duckdb]}
widest_unsigned_against_a_small_one:
  {test: same_rows, arguments: *id, m: ["id int, v uhugeint", "(1,18446744073709551617)"], t: ["id int, v int", "(1,0)"], rows: *v, only: [duckdb]}
one_row_doubled_for_another:
  {test: same_rows, arguments: *id, m: ["id int, v int", "(1,1),(1,1)"], t: ["id int, v int", "(1,1),(1,2)"], rows: [[differs, 1, v, 2, 2]]}

integer_meets_text:
  {test: no_fanout, arguments: *id, m: [id int, "(7)"], t: &sevens [id text, "('7'),('007'),('seven')"], rows: [[fanout, "7", 2, 1, 1]], only: *converting}
text_meets_integer: {test: no_orphans, arguments: *id, m: *sevens, t: [id int, "(7)"], rows: [[orphan, seven, 1, 1, error]], only: *converting}
groups_of_integers_and_text:
  {test: reconciles, arguments: {group_by: id, to_where: id <> 'seven'}, m: [id int, "(7),(7)"], t: *sevens, only: *converting}
integer_meets_text_where_no_join_would:
  {test: no_fanout, arguments: *id, m: [id int, "(7)"], t: *sevens, error: "Say how they meet, for instance: {\"cast(id as", only: [postgres, bigquery]}
date_meets_text: {test: no_orphans, arguments: *id, m: [id date, "('2024-03-01')"], t: [id text, "('2024-03-01')"], only: *converting}
date_meets_number: {test: no_orphans, arguments: *id, m: [id date, "('2024-03-01')"], t: [id int, "(20240301)"], error: "`keys` pairs `id`"}

_padded: &padded ["g char(4), v int", "('P1',170)"]
_unpadded: &unpadded ["g varchar(4), v int", "('P1',100),('P1 ',70)"]
padding_merges_groups: {test: reconciles, arguments: &sum {group_by: g, measures: {v: sum(v)}}, m: *padded, t: *unpadded, only: [postgres]}
padding_fans_out: {test: no_fanout, arguments: {keys: g}, m: *padded, t: *unpadded, rows: [[fanout, P1, 2, 1, 1]], only: [postgres]}
padding_against_plain_text: {test: no_fanout, arguments: {keys: g}, m: *padded, t: ["g text", "('P1'),('P1 ')"], only: [postgres]}
_nocase: &nocase ["g text collate nocase, v int", "('a',170)"]
_cased: &cased ["g text, v int", "('a',100),('A',70)"]
collation_fans_out: {test: no_fanout, arguments: {keys: g}, m: *nocase, t: *cased, rows: [[fanout, a, 2, 1, 1]], only: [duckdb]}
collation_finds_a_parent: {test: no_orphans, arguments: {keys: g}, m: *cased, t: *nocase, only: [duckdb]}
collation_of_groups: {test: reconciles, arguments: *sum, m: *nocase, t: *cased, error: "text of another collation", only: [duckdb]}
one_collation_on_both_sides: {test: reconciles, arguments: *sum, m: *nocase, t: ["g text collate nocase, v int", "('a',100),('A',70)"], only: [duckdb]}
duplicate_under_a_collation: {test: grain, arguments: {columns: g}, m: ["g text collate nocase", "('a'),('A')"], rows: [[duplicate, ..., 2]], only: [duckdb]}
key_that_changed_case: {test: same_rows, arguments: {keys: g}, m: *nocase, t: ["g text collate nocase, v int", "('A',170)"], only: [duckdb]}
value_that_changed_case:
  {test: same_rows, arguments: *id, m: ["id int, v text collate nocase", "(1,'a')"], t: ["id int, v text collate nocase", "(1,'A')"], rows: *v, only: [duckdb]}

_midnight: &midnight [id timestamptz, "('2024-03-01 00:00+00')"]
date_group_meets_midnight_utc: {test: reconciles, arguments: {group_by: id}, m: [id date, "('2024-03-01')"], t: *midnight}
date_key_meets_midnight_utc: {test: no_orphans, arguments: *id, m: [id date, "('2024-03-01')"], t: *midnight}
zoned_moment_in_zoneless_versions:
  {test: no_orphans, arguments: {keys: id, valid_at: {column: seen, from: since, until: till}},
   m: ["id int, seen timestamptz", "(1,'2024-03-01 23:00+00')"], t: ["id int, since timestamp, till timestamp", "(1,'2024-03-01','2024-03-02')"]}

big_id_against_its_float:
  {test: same_rows, arguments: *id, rows: *v,
   m: ["id int, v bigint", "(1,9007199254740993),(2,9007199254740992),(3,-5),(4,null)"], t: ["id int, v float8", "(1,9007199254740992),(2,9007199254740992),(3,-5),(4,null)"]}
big_ids_that_one_float_matches:
  {test: no_fanout, arguments: *id, m: [id float8, "(9007199254740992)"], t: [id bigint, "(9007199254740992),(9007199254740993)"], rows: [[fanout, ..., 2, 1, 1]]}
groups_of_wide_decimals:
  {test: reconciles, arguments: {group_by: g}, m: ["g decimal(38,0)", "(1)"], t: ["g decimal(38,2)", "(1.25)"],
   rows: [[missing_in_to, 1, rows, 1, null, 1, null, 0], [missing_in_model, 1.25, rows, null, 1, -1, -100.0, 0]]}
json_against_jsonb:
  {test: same_rows, arguments: *id, rows: *v, only: [postgres],
   m: ["id int, v jsonb", "(1,'{\"a\":1}'),(2,'{\"a\":1,\"b\":2}')"], t: ["id int, v json", "(1,'{\"a\":2}'),(2,'{\"b\":2,\"a\":1}')"]}
struct_with_a_wider_field:
  {test: same_rows, arguments: *id, rows: *v, only: [duckdb],
   m: ["id int, v struct(x decimal(6,1))", "(1,{'x':4.5}),(2,{'x':4.5})"], t: ["id int, v struct(x decimal(8,2))", "(1,{'x':4.51}),(2,{'x':4.5})"]}
uuid_against_its_text:
  {test: same_rows, arguments: *id, m: [id uuid, "('00000000-0000-0000-0000-00000000000a')"], t: [id text, "('00000000-0000-0000-0000-00000000000a')"]}
decimal_of_any_size_against_a_short_float:
  {test: same_rows, arguments: *id, m: ["id int, v numeric", "(1,0.1),(2,0.1)"], t: ["id int, v real", "(1,0.2),(2,0.1)"], rows: *v}
two_enums:
  {test: same_rows, arguments: {keys: v}, m: ["v enum('a', 'b')", "('a')"], t: ["v enum('b', 'a', 'c')", "('a')"], only: [duckdb]}
arrays_of_two_widths:
  {test: same_rows, arguments: *id, rows: *v, only: [duckdb, postgres],
   m: ["id int, v int[]", "(1,array[1,2]),(2,array[1,null])"], t: ["id int, v bigint[]", "(1,array[2,1]),(2,array[1,null])"]}
types_without_equality:
  {test: same_rows, arguments: *id, rows: *v, only: [postgres],
   m: ["id int, v point, w money, x xml", "(1,'(1,2)',1,'<a/>')"], t: ["id int, v point, w money, x xml", "(1,'(1,3)',1,'<a/>')"]}
integer_total_against_many_places:
  {test: reconciles, arguments: {measures: {v: sum(v)}}, m: [v int, "(1)"], t: ["v decimal(28,8)", "(1.00000001)"], rows: [[differs, v, 1, 1.0, 0.0, 0.0, 0]],
   only: [duckdb, postgres]}
one_side_is_missing_beside_another_type:
  {test: reconciles, arguments: {measures: {v: max(v), w: sum(w)}}, m: ["v ubigint, w real"], t: ["v ubigint, w int", "(5,1)"], only: [duckdb],
   rows: [[missing_in_model, v, null, 5, -5, -100.0, 0], [missing_in_model, w, null, 1, -1, -100.0, 0]]}
