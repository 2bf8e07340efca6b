# A row is: problem, keys, matches, model_rows, extra_rows.
_one: &one ["id int", "(1)"]
_valid: &valid {keys: id, valid_at: {column: at_day, from: since, until: till}}

one_to_one: {arguments: {keys: id}, m: ["id int", "(1),(1),(2),(3)"], t: ["id int", "(1),(2)"]}
counts_the_damage:
  {arguments: {keys: [plot, season]}, m: ["plot int, season int", "(1,26),(1,26),(2,26),(3,26)"],
   t: ["plot int, season int", "(1,26),(1,26),(1,26),(2,26),(2,25),(3,26),(3,26)"],
   names: [problem, plot, season, matches, model_rows, extra_rows], rows: [[fanout, 1, 26, 3, 2, 4], [fanout, 3, 26, 2, 1, 1]]}
unused_repeats: {arguments: {keys: id}, m: *one, t: ["id int", "(1),(5),(5)"]}
null_matches_nothing: {arguments: {keys: [a, b]}, m: ["a int, b int", "(1,null)"], t: ["a int, b int", "(1,null),(1,null)"]}
mapping:
  {arguments: {keys: {plot_id: id}}, m: ["plot_id int, id int", "(1,2)"], t: &twice ["id bigint", "(1),(1),(2)"],
   names: [problem, plot_id], rows: [[fanout, 1, 2, 1, 1]]}
names_and_mappings_in_a_list:
  {arguments: {keys: [season, {plot_id: id}]}, m: ["plot_id int, season int", "(1,26)"],
   t: ["id int, season int", "(1,26),(1,26),(1,25)"], rows: [[fanout, 26, 1, 2, 1, 1]]}
under_a_column: {column: id, m: *one, t: *twice, rows: [[fanout, 1, 2, 1, 1]]}
expression:
  {arguments: {keys: {code: lower(code)}}, m: ["code text", "('a')"], t: ["code text", "('a'),('A')"], rows: [[fanout, a, 2, 1, 1]]}
name_that_we_use:
  {arguments: {keys: matches}, m: ["matches int", "(7)"], t: ["matches int", "(7),(7)"], names: [problem, matches_key, matches],
   rows: [[fanout, 7, 2, 1, 1]]}
to_where_with_or: {arguments: {keys: id, to_where: "v = 1 or v = 9"}, m: *one, t: ["id int, v int", "(1,1),(1,2)"]}
where_filters_the_model_only:
  {arguments: {keys: id}, config: {where: keep}, m: ["id int, keep boolean", "(1,true),(1,false)"], t: *twice,
   rows: [[fanout, 1, 2, 1, 1]]}
to_lacks_the_key: {arguments: {keys: id}, m: *one, t: ["other int", "(1)"], error: "`keys` must be a column of `to`"}

to_is_empty: {arguments: {keys: id}, m: *one, t: ["id int"], status: warn, rows: &notice [[nothing_to_compare, null, null, null, null]]}
notice_made_an_error: {arguments: {keys: id}, config: {error_if: ">0"}, m: *one, t: ["id int"], rows: *notice}
both_empty: {arguments: {keys: id}, m: ["id int"], t: ["id int"]}

versions_end_to_end:
  {arguments: *valid, m: &sales ["id int, at_day date", "(1,'2024-01-15'),(1,'2024-02-01'),(1,'2024-02-05'),(1,'2024-02-05'),(1,null)"],
   t: ["id int, since date, till date", "(1,'2024-01-01','2024-02-01'),(1,'2024-02-01','2024-02-01'),(1,'2024-02-01',null)"]}
versions_overlap:
  {arguments: *valid, m: *sales, rows: [[fanout, 1, 3, 3, 5]],
   t: ["id int, since date, till date", "(1,'2024-01-01',null),(1,'2024-02-01',null),(1,'2024-02-03','2024-02-06')"]}
overlap_that_no_row_meets:
  {arguments: *valid, m: *sales, t: ["id int, since date, till date", "(1,'2023-01-01','2023-06-01'),(1,'2023-05-01',null)"]}

no_to: {arguments: {keys: id}, m: *one, error: "`to` must be ref("}
to_without_ref: {arguments: {keys: id, to: plots}, m: *one, error: "`to` must be ref("}
no_keys: {m: *one, t: *one, error: "`keys` must be"}
valid_at_misspelt: {arguments: {keys: id, valid_at: {column: a, from: b, to: c}}, m: *one, t: *one, error: "does not know `to`"}
valid_at_incomplete: {arguments: {keys: id, valid_at: {column: a, from: b}}, m: *one, t: *one, error: "`valid_at.until` must be"}

money_that_is_doubled:
  {arguments: {keys: id, measures: {revenue: sum(cents) / 100.0, paid: count(paid_on)}}, t: ["id int", "(1),(1),(1),(2)"],
   m: ["id int, cents int, paid_on int", "(1,250,1),(1,100,null),(2,900,1)"], rows: [[fanout, 1, 3, 2, 4, 7.0, 2]],
   names: [problem, id, matches, model_rows, extra_rows, extra_revenue, extra_paid], skip: {rust: sorts the keys of a mapping}}
money_under_overlapping_versions:
  {arguments: {<<: *valid, measures: {v: sum(v)}}, m: ["id int, at_day int, v int", "(1,1,100),(1,5,20),(1,7,3)"],
   t: ["id int, since int, till int", "(1,0,null),(1,4,null),(1,6,null)"], rows: [[fanout, 1, 3, 2, 3, 26]]}
an_average_is_not_doubled: {arguments: {keys: id, measures: avg(id)}, m: *one, t: *one, error: "a sum or count"}
measure_named_like_evidence:
  {arguments: {keys: id, measures: {rows: count(*)}}, m: *one, t: *twice, rows: [[fanout, 1, 2, 1, 1, 1]]}
