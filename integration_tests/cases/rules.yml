# A row is: problem, rule, failed_rows, total_rows, failed_percent, examples, bad_rows, level.
_numbers: &numbers ["id int, v int", "(1,-1),(2,0),(3,5),(4,10),(5,null)"]

all_hold:
  {arguments: {columns: {id: {required: true, min: 1, max: "5"}, v: {required: false, below: 1e2}}, checks: {positive: id > 0}}, m: *numbers}
no_rows: {arguments: {columns: {v: {min: 0}}, error_above_percent: 1}, m: ["v int"]}
names_in_any_case: {arguments: {columns: {v: {Min: 0}}}, m: *numbers, rows: [[broken_rule, v.min, 1, 5, 20, ..., 1, error]]}
bounds:
  arguments: {keys: id, columns: {v: {min: 0, above: 0, max: 5, below: 5}}}
  m: *numbers
  names: [problem, rule, failed_rows, total_rows, failed_percent, examples, bad_rows, level]
  failures: 4
  rows:
    - [broken_rule, v.min, 1, 5, 20, "1", 4, error]
    - [broken_rule, v.above, 2, 5, 40, "1, 2", 4, error]
    - [broken_rule, v.max, 1, 5, 20, "4", 4, error]
    - [broken_rule, v.below, 2, 5, 40, "3, 4", 4, error]
three_examples_of_a_composite_key:
  {arguments: {keys: [v, id], checks: {"driver's 100% \\": "id < 2 -- only the first"}}, m: *numbers, failures: 4,
   skip: &unescaped {rust: does not escape quotes and backslashes in a test's arguments},
   rows: [[broken_rule, "driver's 100% \\", 4, 5, 80, ..., 4, error]]}
null_in_an_example: {arguments: {keys: [id, v], columns: {v: required}}, m: *numbers, rows: [[broken_rule, v.required, 1, 5, 20, 5/NULL, 1, error]]}
unknown_breaks_a_check: {arguments: {checks: {known: v < 99}}, m: *numbers, rows: [[broken_rule, known, 1, 5, 20, null, 1, error]]}
fraction_on_integers: {arguments: {columns: {v: {max: 9.5}}}, m: *numbers, rows: [[broken_rule, v.max, 1, 5, 20, null, 1, error]]}
short_float_on_its_bound: {arguments: {columns: {v: {min: 0.1, max: 0.1, values: [0.1]}}}, m: ["v real", "(0.1)"]}
nan_breaks_every_bound:
  {arguments: {columns: {v: {min: 0, above: 0, max: 9, below: 9}}}, m: ["v float8", "('NaN')"], failures: 1,
   rows: [[broken_rule, v.min, 1, 1, 100, null, 1, error], [broken_rule, v.above, 1, 1, 100, null, 1, error],
          [broken_rule, v.max, 1, 1, 100, null, 1, error], [broken_rule, v.below, 1, 1, 100, null, 1, error]]}
infinity_is_above_a_minimum: {arguments: {columns: {v: {min: 0}}}, m: ["v float8", "('Infinity')"]}
dates:
  {arguments: {columns: {d: {min: 2024-01-01}, z: {below: "2024-01-01"}}}, failures: 1,
   m: ["d date, z timestamptz", "('2024-01-01','2023-12-31 23:59+00'),('2023-12-31','2024-01-01 00:00+00')"],
   rows: [[broken_rule, d.min, 1, 2, 50, null, 1, error], [broken_rule, z.below, 1, 2, 50, null, 1, error]]}
blank:
  {arguments: {columns: {s: [not_blank]}}, failures: 4, rows: [[broken_rule, s.not_blank, 4, 5, 80, null, 4, error]],
   m: "select ' x' as s union all select '' union all select '  ' union all select chr(9) || chr(10) union all select null"}
lengths_count_characters:
  {arguments: {columns: {s: {min_length: 2, max_length: 3}}}, m: ["s text", "('ção'),('a'),('abcd'),(null)"], failures: 2,
   rows: [[broken_rule, s.min_length, 1, 4, 25, null, 2, error], [broken_rule, s.max_length, 1, 4, 25, null, 2, error]]}
values_stay_text:
  {arguments: {columns: {s: {values: ["d'água", 'a\b', "5%", "x, y", 7, null]}}}, failures: 2,
   m: ["s text", "('d''água'),('a\\b'),('5%'),('x, y'),('7'),('07'),('x'),(null)"], rows: [[broken_rule, s.values, 2, 8, 25, null, 2, error]]}
values_of_other_types:
  {arguments: {columns: {v: {values: ["1", 2]}, b: {values: true}, d: {values: [2024-01-01]}, f: {values: [1.5, 2]}}},
   m: ["v int, b boolean, d date, f decimal(4,2)", "(1,true,'2024-01-01',1.50),(2,false,null,2)"], rows: [[broken_rule, b.values, 1, 2, 50, null, 1, error]]}
pattern_with_alternatives:
  {arguments: {columns: {s: {pattern: '(?i)\bsoy\b|\d+'}}}, failures: 3, rows: [[broken_rule, s.pattern, 3, 5, 60, null, 3, error]],
   m: "select 'SOY' as s union all select '12' union all select 'soya' union all select 'x12' union all select '12' || chr(10)"}
pattern_on_a_number: {arguments: {columns: {id: {pattern: '[1-4]'}}}, m: *numbers, rows: [[broken_rule, id.pattern, 1, 5, 20, null, 1, error]]}
quoted_column:
  {arguments: {columns: {'"Net Kg"': {above: 0}}}, m: ['"Net Kg" int', "(0)"], rows: [[broken_rule, Net Kg.above, 1, 1, 100, null, 1, error]],
   skip: *unescaped}

within_budget:
  {arguments: &two {columns: {v: {above: 0, min: 0}}, warn_above_percent: 40}, m: *numbers, status: pass,
   rows: [[broken_rule, v.above, 2, 5, 40, null, 2, pass], [broken_rule, v.min, 1, 5, 20, null, 2, pass]]}
over_the_warn_level:
  {arguments: {<<: *two, warn_above_percent: 39, error_above_percent: 40}, m: *numbers, status: warn, failures: 2,
   rows: [[broken_rule, v.above, 2, 5, 40, null, 2, warn], [broken_rule, v.min, 1, 5, 20, null, 2, warn]]}
limit_keeps_the_verdict:
  {arguments: {columns: {v: {min: 0, above: 0, max: 5}}, error_above_percent: 50}, config: {limit: 1}, m: *numbers, failures: 3,
   rows: [[broken_rule, v.above, 2, 5, 40, null, 3, error]]}
where: {arguments: {columns: {v: {min: 0}}}, config: {where: id < 3}, m: *numbers, rows: [[broken_rule, v.min, 1, 2, 50, null, 1, error]]}

no_rules: {m: *numbers, error: "`columns` must be given, or `checks`"}
column_without_rules: {arguments: {columns: {v: null}}, m: *numbers, error: "`columns.v` must be"}
misspelt_rule: {arguments: {columns: {v: {maximum: 1}}}, m: *numbers, error: "does not know `maximum`"}
fractions_against_a_wide_decimal:
  arguments: {columns: {v: {above: 0.5, max: 0.9, values: [0.5, 2.5]}}}
  m: ["v decimal(38,0)", "(1)"]
  rows: [[broken_rule, v.max, 1, 1, 100.0, null, 1, error], [broken_rule, v.values, 1, 1, 100.0, null, 1, error]]
  failures: 1
swapped_bounds: {arguments: {columns: {v: {min: 5, max: 0}}}, m: *numbers, error: "`v.min` must be no more than `max`"}
decimal_comma: {arguments: {columns: {v: {min: "0,5"}}}, m: *numbers, error: "`v.min` must be"}
day_or_month_first: {arguments: {columns: {v: {min: 03/04/2024}}}, m: *numbers, error: "`v.min` must be"}
bound_left_blank: {arguments: {columns: {v: {min: null}}}, m: *numbers, error: "`v.min` must be"}
no_values: {arguments: {columns: {v: {values: []}}}, m: *numbers, error: "`v.values` must be"}
word_that_yaml_reads_as_false: {arguments: {columns: {v: {values: [SE, NO]}}}, m: *numbers, error: "quotes around those that YAML reads as booleans"}
check_cut_by_yaml: {arguments: {checks: {small: v in (1, 2)}}, m: *numbers, error: "quotes around a value that holds a comma"}
checks_without_names: {arguments: {checks: [v > 0]}, m: *numbers, error: "`checks` must be a mapping"}
rule_named_twice: {arguments: {columns: {v: {Min: 0, min: 1}}}, m: *numbers, error: "each name once"}

blank_in_other_scripts:
  {arguments: {columns: {s: not_blank}}, failures: 4, rows: [[broken_rule, s.not_blank, 4, 5, 80, null, 4, error]],
   m: "select chr(12288) as s union all select chr(8195) || chr(160) union all select chr(12) || chr(11) union all select chr(8203) union all select chr(12288) || 'x'"}
value_is_not_rounded_to_fit:
  {arguments: {columns: {v: {values: ["0.125", "2"]}}}, m: ["v decimal(5,2)", "(0.13),(2)"], rows: &one_of_two [[broken_rule, v.values, 1, 2, 50, null, 1, error]]}
fraction_among_integers: {arguments: {columns: {v: {values: [1.4, 2]}}}, m: ["v int", "(1),(2)"], rows: *one_of_two}
value_that_an_enum_lacks:
  {arguments: {columns: {s: {values: [a, z]}}}, m: ["s enum('a', 'b')", "('a'),('b')"], rows: [[broken_rule, s.values, 1, 2, 50, null, 1, error]], only: [duckdb]}
nan_in_a_decimal: {arguments: {columns: {v: {min: 0}}}, m: ["v numeric", "('NaN')"], rows: [[broken_rule, v.min, 1, 1, 100, null, 1, error]], only: [postgres]}
number_as_the_bound_of_text: {arguments: {columns: {s: {min: 0}}}, m: [s text], error: "`s.min` must be of the type of its column"}
word_among_numbers: {arguments: {columns: {v: {values: [1, many]}}}, m: *numbers, error: "`v.values` must be of the type of its column"}
check_that_is_no_condition: {arguments: {checks: {positive: v}}, m: *numbers, error: "`checks.positive` must be a condition"}
comparison_inside_a_number: {arguments: {checks: {sign: case when v > 0 then 1 else 0 end}}, m: *numbers, error: "`checks.sign` must be a condition"}
column_named_like_a_comparison:
  {arguments: {checks: {heavy: kg > 9}}, m: ['kg int, "kg > 9" boolean', "(1,true),(1,false)"], rows: [[broken_rule, heavy, 1, 2, 50, null, 1, error]], only: [duckdb, postgres]}
check_that_is_a_column: {arguments: {checks: {paid: is paid}}, m: ['"is paid" boolean', "(true),(false)"], rows: [[broken_rule, paid, 1, 2, 50, null, 1, error]]}

forbidden_values:
  {arguments: {columns: {s: {not_values: [test, n/a]}, v: {not_values: -1}}}, m: ["s text, v int", "('a',-1),('n/a',1),(null,null)"], failures: 2,
   rows: [[broken_rule, s.not_values, 1, 3, 33.33, null, 2, error], [broken_rule, v.not_values, 1, 3, 33.33, null, 2, error]]}
window:
  {arguments: {keys: n, checks: {no_number_skipped: "coalesce(n - lag(n) over (order by n), 1) = 1", small: "n <= max(n) over ()"}},
   m: [n int, "(1),(2),(4)"], rows: [[broken_rule, no_number_skipped, 1, 3, 33.33, "4", 1, error]]}
aggregate_in_a_check: {arguments: {checks: {mean: avg(v) between 2 and 6}}, m: *numbers, error: "use `tieout.totals`"}
aggregate_in_quotes_is_text: {arguments: {checks: {known: "s <> 'sum(x)'"}}, m: [s text, "('a')"]}
rules_under_their_column:
  {column: v, arguments: {required: true, min: 0, keys: id}, m: *numbers, failures: 2,
   rows: [[broken_rule, v.required, 1, 5, 20, "5", 2, error], [broken_rule, v.min, 1, 5, 20, "1", 2, error]]}
misspelt_under_a_column: {column: v, arguments: {minimum: 0}, m: *numbers, error: "does not know `minimum`"}
rule_without_its_column: {arguments: {min: 0}, m: *numbers, error: "does not know `min`"}
