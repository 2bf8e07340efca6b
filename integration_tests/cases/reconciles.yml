# A row is: problem, keys, measure, model_value, to_value, difference, difference_percent, allowed.
_one: &one ["v int", "(1)"]
_sum: &sum {measures: {v: sum(v)}}

row_counts_by_default: {m: ["v int", "(1),(2),(3)"], t: ["v int", "(1),(2)"], rows: [[differs, rows, 3, 2, 1, 50.0, 0]]}
equal: {arguments: *sum, m: ["v int", "(1),(2)"], t: ["v decimal(9,2)", "(3.00)"]}
the_larger_tolerance_holds:
  arguments: {group_by: g, measures: {v: sum(v)}, tolerance: "0.5", tolerance_percent: 1}
  m: ["g int, v decimal(12,2)", "(1,10.50),(2,10.51),(3,1010),(4,1010.01),(5,-1010)"]
  t: ["g int, v decimal(12,2)", "(1,10),(2,10),(3,1000),(4,1000),(5,-1000)"]
  names: [problem, g, measure, model_value, to_value, difference, difference_percent, allowed]
  rows: [[differs, 2, v, 10.51, 10, 0.51, 5.1, 0.5], [differs, 4, v, 1010.01, 1000, 10.01, 1.0, 10]]
on_a_limit_that_floats_miss:
  {arguments: {measures: {v: sum(v)}, tolerance_percent: "0.7 %"}, m: ["v int", "(1007)"], t: ["v int", "(1000)"]}
exponent_as_text:
  {arguments: {measures: {v: sum(v)}, tolerance: 1e-6}, m: ["v decimal(12,6)", "(1.000001)"], t: *one}
own_tolerance_replaces_the_shared_one:
  arguments: {tolerance: 5, measures: {loose: sum(v), "driver's": {model: sum(v), to: sum(w), tolerance: 0}}}
  m: ["v int", "(11)"]
  t: ["v int, w int", "(10,10)"]
  rows: [[differs, "driver's", 11, 10, 1, 10.0, 0]]
missing_groups:
  arguments: {group_by: {g: h}, measures: {v: sum(v)}}
  m: ["g text, v int", "('a',1),('zero',0),('null',null),(null,4)"]
  t: ["h text, v int", "('b',2),(null,4)"]
  rows: [[missing_in_to, a, v, 1, null, 1, null, 0], [missing_in_model, b, v, null, 2, -2, -100.0, 0]]
model_is_empty: {arguments: *sum, m: ["v int"], t: *one, rows: [[missing_in_model, v, null, 1, -1, -100.0, 0]]}
null_counts_as_zero: {arguments: *sum, m: ["v int", "(null)"], t: *one, rows: [[differs, v, null, 1, -1, -100.0, 0]]}
filters_stay_on_their_sides:
  {arguments: {measures: {v: sum(v)}, to_where: w = 2}, config: {where: v < 9}, m: ["v int", "(1),(9)"], t: ["v int, w int", "(1,2),(5,3)"]}
measures_without_names:
  {arguments: {measures: [count(*), sum(v)]}, m: ["v int", "(2)"], t: *one, rows: [[differs, sum(v), 2, 1, 1, 100.0, 0]]}
group_named_like_evidence:
  {arguments: {group_by: measure}, m: ["measure int", "(1),(1)"], t: ["measure int", "(1)"], names: [problem, measure_key, measure],
   rows: [[differs, 1, rows, 2, 1, 1, 100.0, 0]]}

one_unit_in_a_huge_integer:
  {arguments: *sum, m: ["v bigint", "(9007199254740993)"], t: ["v bigint", "(9007199254740992)"],
   rows: [[differs, v, 9007199254740993, 9007199254740992, 1, 0.0, 0]]}
one_cent_beside_a_float_measure:
  arguments: {measures: {cents: sum(v), weight: sum(w)}}
  m: ["v decimal(24,2), w float8", "(8000000000000000.01,1)"]
  t: ["v decimal(24,2), w float8", "(8000000000000000.02,1)"]
  rows: [[differs, cents, ..., ..., -0.01, 0.0, 0]]
each_measure_keeps_its_decimals:
  arguments: {measures: {units: sum(u), weight: sum(w)}}
  m: ["u decimal(9,0), w decimal(9,2)", "(1,1.25)"]
  t: ["u decimal(9,0), w decimal(9,2)", "(1,1.00)"]
  rows: [[differs, weight, 1.25, 1.0, 0.25, 25.0, 0]]
  skip: {redshift: "its adapter reports no sizes for an expression, and its stand-in then rounds as DuckDB does"}
measures_that_no_one_type_holds:
  arguments: {measures: {units: sum(u), weight: sum(w)}}
  m: ["u decimal(38,0), w decimal(38,20)", "(1000000000000000000000001,1)"]
  t: ["u decimal(38,0), w decimal(38,20)", "(1000000000000000000000000,1)"]
  rows: [[differs, units, ..., ..., 1, ..., 0]]
  skip: {snowflake: &digits a column holds at most 38 digits, redshift: *digits, trino: *digits, unknown: *digits}
half_a_cent_beside_a_wide_decimal:
  arguments: {group_by: g, measures: {v: sum(v)}, tolerance: 0.005, tolerance_percent: 1}
  m: ["g int, v decimal(38,2)", "(1,0.11),(2,0.91),(3,1.01)"]
  t: ["g int, v decimal(38,2)", "(1,0.10),(2,0.90),(3,1.00)"]
  rows: [[differs, 1, v, 0.11, 0.1, 0.01, 10.0, ...], [differs, 2, v, 0.91, 0.9, 0.01, 1.11, ...]]
a_tolerance_finer_than_the_sums:
  {arguments: {<<: *sum, tolerance: 0.996, tolerance_percent: 1}, m: ["v int", "(2)"], t: *one, rows: [[differs, v, 2, 1, 1, 100.0, 0.996]]}
within_a_tolerance_finer_than_the_percent:
  {arguments: {<<: *sum, tolerance: 0.004, tolerance_percent: 1}, m: ["v decimal(18,4)", "(0.003)"], t: ["v int", "(0)"]}
percent_of_a_full_decimal:
  arguments: {measures: {v: max(v)}, tolerance_percent: 0.125}
  m: ["v decimal(18,6)", "(999999999999.5)"]
  t: ["v decimal(18,6)", "(999999999998.5)"]
  skip: {unknown: &narrow runs on DuckDB's 18-digit products, snowflake: *narrow, redshift: *narrow}
small_integers_far_apart:
  {arguments: {measures: {v: max(v)}}, m: ["v smallint", "(30000)"], t: ["v smallint", "(-30000)"], rows: [[differs, v, 30000, -30000, 60000, 200.0, 0]]}
brackets_in_text:
  arguments: {measures: {v: "sum(case when s = '(' then v else 0 end) + sum(case when s = ')' then v else 0 end)"}}
  m: ["s text, v float8", "('(',1),(')',1)"]
  t: ["s text, v float8", "(')',2)"]
floats_in_another_order: {arguments: *sum, m: ["v float8", "(0.1),(0.7),(0.2)"], t: ["v float8", "(0.2),(0.1),(0.7)"]}
floats_that_cancel: {arguments: *sum, m: ["v float8", "(1000000.1),(0.2),(-1000000.3)"], t: ["v float8", "(0)"]}
floats_that_cancel_inside_an_expression:
  arguments:
    measures:
      zero_filled: "coalesce(sum(v), 0)"
      balance: sum(debit) - SUM(credit) / 2
      mean: avg(v)
  m: ["v float8, debit float8, credit float8", "(1000000.1,0.1,0.6),(0.2,0.2,0),(-1000000.3,0,0)"]
  t: ["v float8, debit float8, credit float8", "(0,0,0)"]
filtered_floats_that_cancel:
  arguments: {measures: {v: sum(v) filter (where v <> 5)}}
  m: ["v float8", "(1000000.1),(0.2),(-1000000.3),(5)"]
  t: ["v float8", "(0)"]
  skip: {snowflake: no filter clause, bigquery: no filter clause, redshift: no filter clause}
a_ratio_gets_no_slack_from_its_terms:
  arguments: {measures: {share: sum(v) / sum(w)}}
  m: ["v float8, w float8", "(5e14,1e15)"]
  t: ["v float8, w float8", "(4e14,1e15)"]
  rows: [[differs, share, 0.5, 0.4, 0.1, 25.0, 0]]
a_balance_that_is_off_by_a_cent:
  arguments: {measures: {balance: sum(debit) - sum(credit)}}
  m: ["debit float8, credit float8", "(1000000.01,1000000)"]
  t: ["debit float8, credit float8", "(1000000,1000000)"]
  rows: [[differs, balance, 0.01, 0, 0.01, null, 0]]
short_floats: {arguments: *sum, m: "select cast(0.1 as real) as v from generate_series(1, 1000) g(i)", t: "select cast(0.1 as real) * 1000 as v"}
floats_that_differ:
  {arguments: *sum, m: ["v float8", "(1000000.01)"], t: ["v float8", "(1000000)"], rows: [[differs, v, 1000000.01, 1000000, 0.01, 0.0, 0]]}
tiny_floats_that_differ:
  {arguments: *sum, m: ["v float8", "(2e-12)"], t: ["v float8", "(1e-12)"], rows: [[differs, v, 0.0, 0.0, 0.0, 100.0, 0]]}
nan: {arguments: {measures: {v: sum(v)}, tolerance: 9}, m: ["v float8", "('NaN')"], t: *one, rows: [[not_a_number, v, .nan, 1, .nan, .nan, 9]]}
infinity_on_both_sides:
  {arguments: *sum, m: &infinite ["v float8", "('Infinity')"], t: *infinite, rows: [[not_a_number, v, .inf, .inf, .nan, .nan, 0]]}

both_empty:
  {arguments: {group_by: v, measures: {a: sum(v), b: count(*)}}, m: ["v int"], t: ["v int"],
   rows: [[nothing_to_compare, null, null, null, null, null, null, null]]}
empty_is_allowed: {arguments: {allow_empty: true}, m: ["v int"], t: ["v int"]}
measure_is_always_null:
  {arguments: {group_by: g, measures: {n: count(*), v: sum(v)}}, m: &blank ["g int, v int", "(1,null),(2,null)"], t: *blank,
   rows: [[nothing_to_compare, null, v, null, null, null, null, null]]}
measure_is_null_in_one_group: {arguments: {group_by: g, measures: {v: sum(v)}}, m: &some ["g int, v int", "(1,null),(2,5)"], t: *some}

decimal_comma: {arguments: {tolerance_percent: "0,5"}, m: *one, t: *one, error: "`tolerance_percent` must be a number"}
negative_tolerance: {arguments: {tolerance: -1}, m: *one, t: *one, error: "`tolerance` must be a number from 0"}
percent_sign_on_an_amount: {arguments: {tolerance: 1%}, m: *one, t: *one, error: "`tolerance` must be"}
no_measures: {arguments: {measures: {}}, m: *one, t: *one, error: "`measures` must be"}
column_for_an_aggregate: {arguments: {measures: {v: v}}, m: *one, t: *one, error: "`measures.v` must be an aggregate"}
measure_misspelt: {arguments: {measures: {v: {model: sum(v), too: sum(v)}}}, m: *one, t: *one, error: "does not know `too`"}
measure_for_one_side: {arguments: {measures: {v: {model: sum(v)}}}, m: *one, t: *one, error: "`measures.v.to` must be"}
ordered_sum:
  {arguments: {measures: {v: sum(v order by v)}}, m: ["v int", "(1),(2)"], t: ["v int", "(3)"],
   skip: {spark: &unordered has no ordered sum, snowflake: *unordered, bigquery: *unordered, redshift: *unordered}}

four_cents_behind_a_division:
  {arguments: &cents {measures: {v: {model: sum(v), to: sum(cents) / 100.0}}}, m: ["v decimal(18,2)", "(50000000000.04)"], t: [cents bigint, "(5000000000000)"],
   rows: [[differs, v, 50000000000.04, 50000000000.0, 0.04, 0.0, 0]]}
a_division_that_ties_out: {arguments: *cents, m: ["v decimal(18,2)", "(50000000.07)"], t: [cents bigint, "(5000000007)"],
   skip: &one_place {trino: a quotient keeps only the one decimal of 100.0}}
four_cents_behind_an_average:
  {arguments: {measures: {v: avg(v)}}, m: ["v decimal(18,2)", "(50000000.08),(50000000)"], t: ["v decimal(18,2)", "(50000000)"],
   rows: [[differs, v, 50000000.04, 50000000.0, 0.04, 0.0, 0]]}
four_cents_in_floats:
  {arguments: *sum, m: ["v float8", "(50000000.04)"], t: ["v float8", "(50000000)"], rows: [[differs, v, 50000000.04, 50000000, 0.04, 0.0, 0]]}
divisions_that_cancel:
  {arguments: {measures: {v: {model: sum(v), to: sum(a) / 100.0 - sum(b) / 100.0}}}, m: ["v decimal(18,2)", "(0.01)"], t: ["a bigint, b bigint", "(5000000001,5000000000)"], skip: *one_place}
many_floats_against_their_exact_sum:
  {arguments: *sum, m: "select cast(0.1 as float8) as v from generate_series(1, 1000000) g(i)", t: ["v decimal(18,2)", "(100000)"]}
integers_far_apart:
  {arguments: &most {measures: {v: max(v)}}, m: [v int, "(2000000000)"], t: [v int, "(-2000000000)"], rows: [[differs, v, 2000000000, -2000000000, 4000000000, 200.0, 0]]}
big_integers_far_apart:
  {arguments: *most, m: [v bigint, "(9000000000000000000)"], t: [v bigint, "(-9000000000000000000)"], rows: [[differs, v, ..., ..., 18000000000000000000, 200.0, 0]],
   skip: {snowflake: &short its stand-in has 64-bit integers, redshift: *short}}
measure_that_is_no_number: {arguments: *most, m: &day [v date, "('2024-03-01')"], t: *day, error: "`measures.v` must be a number"}
