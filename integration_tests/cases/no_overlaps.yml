# A row is: problem, keys, valid_from, valid_until, earlier_from, earlier_until.
_versions: &versions {partition_by: id, valid_from: f, valid_until: u}
_unbroken: &unbroken {<<: *versions, allow_gaps: false}
_numbers: &n "id int, f int, u int"
_dates: &d "id int, f date, u date"
_hole: &hole [*n, "(1,1,2),(1,3,null)"]
_swallowed: &swallowed [*n, "(1,0,100),(1,10,20),(1,30,40),(1,50,60),(1,100,110)"]

versions_follow_each_other:
  {arguments: *unbroken, m: [*d, "(1,'2024-02-01',null),(1,'2024-01-01','2024-02-01'),(2,'2024-01-15',null)"]}
no_rows: {arguments: *versions, m: [*n]}
two_open_versions:
  {arguments: *versions, m: [*d, "(1,'2024-01-01',null),(1,'2024-02-01',null)"],
   names: [problem, id, valid_from, valid_until, earlier_from, earlier_until],
   rows: [[overlap, 1, "2024-02-01", null, "2024-01-01", null]]}
an_open_version_swallows_all_later:
  {arguments: *unbroken, m: [*n, "(1,0,1),(1,1,null),(1,2,3),(1,5,6)"],
   rows: [[overlap, 1, 2, 3, 1, null], [overlap, 1, 5, 6, 1, null]]}
a_long_range_swallows_several:
  {arguments: *unbroken, m: *swallowed,
   rows: [[overlap, 1, 10, 20, 0, 100], [overlap, 1, 30, 40, 0, 100], [overlap, 1, 50, 60, 0, 100]]}
the_same_range_twice: {arguments: *versions, m: [*n, "(1,1,2),(1,1,2)"], rows: [[overlap, 1, 1, 2, 1, 2]]}
a_gap_passes: {arguments: *versions, m: *hole}
a_gap_when_asked: {arguments: {<<: *versions, allow_gaps: " No "}, m: *hole, rows: [[gap, 1, 3, null, 1, 2]]}
a_gap_starts_at_the_latest_end:
  {arguments: *unbroken, m: [*n, "(1,0,10),(1,2,3),(1,12,13)"], rows: [[overlap, 1, 2, 3, 0, 10], [gap, 1, 12, 13, 0, 10]]}
backwards_overlaps_nothing: {arguments: *versions, m: [*n, "(1,0,9),(1,5,3)"], rows: [[backwards, 1, 5, 3, null, null]]}
an_empty_range_holds_nothing: {arguments: *unbroken, m: [*n, "(1,0,9),(1,4,4),(1,9,9),(1,9,12),(1,20,20)"]}
no_start:
  {arguments: *versions, m: [*n, "(1,null,5),(1,null,null),(1,1,2)"],
   rows: [[no_start, 1, null, 5, null, null], [no_start, 1, null, null, null, null]]}
null_is_a_key: {arguments: *versions, m: [*n, "(null,1,5),(null,4,6),(1,1,9)"], rows: [[overlap, null, 4, 6, 1, 5]]}
one_line_of_ranges: {arguments: {valid_from: f, valid_until: u}, m: [*n, "(1,1,5),(2,4,6)"], rows: [[overlap, 4, 6, 1, 5]]}
composite_key:
  {arguments: {<<: *versions, partition_by: [id, shop]}, m: ["id int, shop text, f int, u int", "(1,'a',1,5),(1,'b',1,5),(1,'b',2,3)"],
   rows: [[overlap, 1, b, 2, 3, 1, 5]]}
under_a_column: {column: id, arguments: {valid_from: f, valid_until: u}, m: [*n, "(1,1,5),(2,4,6)"]}
an_end_that_the_range_holds:
  {arguments: {<<: *unbroken, valid_until: u + 1}, m: [*n, "(1,1,4),(1,5,9),(1,9,12)"], rows: [[overlap, 1, 9, 13, 5, 10]]}
one_overlap_among_many:
  {arguments: {valid_from: f, valid_until: u}, rows: [[overlap, 70001, 70002, 70000, 70002]],
   m: "select i as f, case when i = 70000 then i + 2 else i + 1 end as u from generate_series(1, 100000) g(i)"}

large_integers_are_exact:
  {arguments: *versions, m: ["id int, f bigint, u bigint", "(1,0,9007199254740993),(1,9007199254740992,null)"],
   rows: [[overlap, 1, 9007199254740992, null, 0, 9007199254740993]]}
integers_beside_decimals:
  {arguments: *versions, m: ["id int, f int, u decimal(10,2)", "(1,0,1.01),(1,1,2)"], rows: [[overlap, 1, 1, 2, 0, 1.01]]}
floats:
  {arguments: *versions, m: ["id int, f float8, u float8", "(1,0,0.5),(1,0.25,1),(2,0,'NaN'),(2,1,2)"],
   rows: [[overlap, 1, 0.25, 1, 0, 0.5], [not_a_number, 2, 0, ..., null, null]]}
one_microsecond:
  {arguments: *versions, rows: [[overlap, 1, "2024-02-01", null, "2024-01-01", "2024-02-01 00:00:00.000001"]],
   m: ["id int, f timestamp, u timestamp", "(1,'2024-01-01','2024-02-01 00:00:00.000001'),(1,'2024-02-01',null)"]}
a_date_beside_a_timestamp:
  {arguments: *unbroken, rows: [[overlap, 1, "2024-03-01", null, "2024-02-01", "2024-03-01 06:00:00"]],
   m: ["id int, f date, u timestamp", "(1,'2024-01-01','2024-02-01'),(1,'2024-02-01','2024-03-01 06:00'),(1,'2024-03-01',null)"]}
a_zone_on_one_end_only:
  {arguments: *unbroken,
   m: ["id int, f timestamp, u timestamptz", "(1,'2024-01-01','2024-02-01 03:00:00+03:00'),(1,'2024-02-01',null)"]}
text_is_read_as_time:
  {arguments: *unbroken,
   m: [&t "id int, f text, u text", "(1,'2024-01-01','2024-02-01T03:00:00+03:00'),(1,'2024-02-01 00:00:00','20240301'),(1,'2024-03-01','infinity')"]}
text_that_overlaps:
  {arguments: *versions, m: [*t, "(1,'2024-01-01','2024-02-01 09:00:00'),(1,'2024-02-01T08:00:00',null)"],
   rows: [[overlap, 1, "2024-02-01T08:00:00", null, "2024-01-01", "2024-02-01 09:00:00"]]}
text_that_is_no_date:
  {arguments: *versions, config: {warn_if: ">5", error_if: ">5"}, m: [*t, "(1,'2024-02-30',null),(2,'2024-01-01','soon')"], failures: 6,
   rows: [[not_a_date, 1, "2024-02-30", null, null, null], [not_a_date, 2, "2024-01-01", soon, null, null]]}
an_integer_date_beside_a_date:
  {arguments: *unbroken, m: ["id int, f int, u date", "(1,20240101,'2024-02-01'),(1,20240201,null)"]}

names_that_we_use:
  {arguments: {partition_by: [valid_from, place], valid_from: ends_at, valid_until: starts_at},
   m: ["valid_from int, place int, ends_at int, starts_at int", "(7,8,1,5),(7,8,4,6)"],
   names: [problem, valid_from_key, place, valid_from], rows: [[overlap, 7, 8, 4, 6, 1, 5]]}
where: {arguments: *versions, config: {where: f > 0}, m: *swallowed}
limit_keeps_the_latest: {arguments: *versions, config: {limit: 1}, m: *swallowed, rows: [[overlap, 1, 50, 60, 0, 100]]}

no_arguments: {m: *hole, error: "`valid_from` must be"}
no_end: {arguments: {valid_from: f}, m: *hole, error: "`valid_until` must be"}
one_column_twice: {arguments: {valid_from: f, valid_until: F}, m: *hole, error: another column than}
misspelt_column: {arguments: {valid_from: ff, valid_until: u}, m: *hole, error: "but got 'ff'. Did you mean"}
not_a_time: {arguments: *versions, m: ["id int, f date, u boolean"], error: "`valid_until` must be a date"}
not_a_boolean: {arguments: {<<: *versions, allow_gaps: required}, m: *hole, error: "`allow_gaps` must be true or false"}
