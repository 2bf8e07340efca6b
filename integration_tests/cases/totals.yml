# A row is: problem, keys, measure, actual, bound, difference.
_prices: &prices ["shop text, price int", "('a',2),('a',4),('b',9)"]
_empty: &empty ["shop text, price int"]
_tenths: &tenths ["share float8", "(0.1),(0.1),(0.1),(0.1),(0.1),(0.1),(0.1),(0.1),(0.1),(0.1)"]
_days: &days ["day date, kg int", "('2024-03-01',5),('2024-03-09',7)"]

within_bounds: {arguments: {measures: {avg(price): {min: 2, max: 6}, count(*): {above: 0}}}, m: *prices}
each_group_and_measure:
  {arguments: {group_by: shop, measures: {avg(price): {min: 2, max: 6}, count(*): {min: 2}}}, m: *prices,
   names: [problem, shop, measure, actual, bound, difference],
   rows: [[too_high, b, avg(price), 9, 6, 3], [too_low, b, count(*), 1, 2, -1]]}
min_and_max_hold_their_bound: {arguments: {measures: {sum(price): {min: 15, max: 15}}}, m: *prices}
above_and_below_do_not:
  {arguments: {measures: {sum(price): {above: 15}, max(price): {below: 9}}}, m: *prices,
   rows: [[too_low, sum(price), 15, 15, 0], [too_high, max(price), 9, 9, 0]]}
two_broken_bounds_are_one_row:
  {arguments: {measures: {sum(price): {min: 20, above: 16}}}, m: *prices, rows: [[too_low, sum(price), 15, 20, -5]],
   skip: {rust: sorts the keys of a mapping}}
a_bound_of_zero: {arguments: {measures: {min(price): {max: 0}}}, m: *prices, rows: [[too_high, min(price), 2, 0, 2]]}
negative_bounds:
  {arguments: {measures: {sum(-price): {min: -14.5}}}, m: *prices, rows: [[too_low, sum(-price), -15, -14.5, -0.5]]}
null_is_a_group:
  {arguments: {group_by: shop, measures: {count(*): {max: 1}}}, m: ["shop text", "(null),(null),('a')"],
   rows: [[too_high, null, count(*), 2, 1, 1]]}
distinct_count_and_share:
  {arguments: {measures: {count(distinct shop): {min: 3}, 1.0 * count(distinct shop) / count(*): {min: 0.5}}}, m: *prices,
   rows: [[too_low, count(distinct shop), 2, 3, -1]]}
text_in_a_measure:
  {arguments: {measures: {"count(case when shop = 'a' then 1 end)": {max: 1}}}, m: *prices,
   rows: [[too_high, "count(case when shop = 'a' then 1 end)", 2, 1, 1]]}

no_rows: {arguments: {measures: {count(*): {min: 1}, avg(price): {min: 1}}}, m: *empty, rows: [[no_rows, null, null, null, null]]}
no_groups: {arguments: {group_by: shop, measures: {count(*): {max: 5}}}, m: *empty, rows: [[no_rows, null, null, null, null, null]]}
empty_allowed: {arguments: {measures: {avg(price): {min: 1}}, allow_empty: true}, m: *empty}
must_be_empty:
  {arguments: {measures: {count(*): {max: 0}}, allow_empty: true}, m: *prices, rows: [[too_high, count(*), 3, 0, 3]]}
no_value: {arguments: {measures: {avg(price): {min: 2}}}, m: &nulls ["price int", "(null)"], rows: [[no_value, avg(price), null, null, null]]}
nan_is_no_value:
  {arguments: {measures: {sum(x): {min: 0}}}, m: ["x float8", "(1),('NaN')"], rows: [[no_value, sum(x), ..., null, null]]}
infinity_is_too_high:
  {arguments: {measures: {sum(x): {max: 5}}}, m: ["x float8", "(1),('Infinity')"], rows: [[too_high, sum(x), ..., 5, ...]]}

large_integers_are_exact:
  {arguments: {measures: {sum(n): {max: 9007199254740992}, avg(x): {min: 0}}}, m: ["n bigint, x float8", "(9007199254740993, 1)"],
   rows: [[too_high, sum(n), ..., ..., ...]]}
a_cent_in_a_large_sum:
  {arguments: {measures: {sum(v): {max: "100000000000000000.01"}}}, m: ["v decimal(24,2)", "(100000000000000000),(0.02)"],
   rows: [[too_high, sum(v), ..., ..., ...]]}
rounding_of_floats_is_no_fault: {arguments: {measures: {sum(share): {min: 1, max: 1}, avg(share): {min: 0.1, max: 0.1}}}, m: *tenths}
rounding_of_floats_is_no_pass: {arguments: {measures: {sum(share): {below: 1}}}, m: *tenths, rows: [[too_high, sum(share), 1.0, 1, 0.0]]}
a_small_float_difference:
  {arguments: {measures: {sum(share): {min: 1.00000001}}}, m: *tenths, rows: [[too_low, sum(share), 1.0, 1.0, 0.0]]}
floats_that_cancel: {arguments: {measures: {sum(x): {min: 0, max: 0}}}, m: ["x float8", "(0.1),(0.2),(-0.3)"]}
a_stored_float_has_no_slack:
  {arguments: {measures: {max(x): {max: 1}}}, m: ["x float8", "(1.00000000000001)"], rows: [[too_high, max(x), 1.0, 1, 0.0]]}
a_short_float_at_its_bound: {arguments: {measures: {max(x): {min: 0.1, max: 0.1}}}, m: ["x real", "(0.1)"]}
whole_division:
  {arguments: {measures: {count(shop) / count(*): {max: 0.5}}}, m: *prices, error: Multiply by 1.0,
   skip: {duckdb: &keeps keeps the fraction, spark: *keeps, snowflake: *keeps, bigquery: *keeps, redshift: *keeps}}

dates: {arguments: {measures: {min(day): {min: "2024-03-01"}, max(day): {below: "2024-03-10"}}}, m: *days}
dates_beside_numbers:
  {arguments: {measures: {max(day): {max: "2024-03-08"}, sum(kg): {min: 20}}}, m: *days,
   rows: [[too_high, max(day), "2024-03-09", "2024-03-08", null], [too_low, sum(kg), "12", "20", null]]}
a_number_for_a_date: {arguments: {measures: {max(day): {max: 5}}}, m: *days, error: must be of the type}

as_people_type_it:
  {arguments: {group_by: SHOP, measures: [{"SUM( Price )": [{" MAX ": "6"}]}, {count(*): {min: 1e0}}]}, m: *prices,
   rows: [[too_high, b, ..., 9, 6, 3]]}
names_that_we_use:
  {arguments: {group_by: [measure, row_count], measures: {sum(total_1): {max: 1}}},
   m: ["measure int, row_count int, total_1 int", "(7,0,5)"], names: [problem, measure_key, row_count],
   rows: [[too_high, 7, 0, sum(total_1), 5, 1, 4]]}
where: {arguments: {measures: {max(price): {max: 4}}}, config: {where: "shop = 'a'"}, m: *prices}
limit_keeps_the_worst:
  {arguments: {group_by: shop, measures: {sum(price): {max: 1}}}, config: {limit: 1}, m: *prices,
   rows: [[too_high, b, sum(price), 9, 1, 8]]}
no_threshold_hides_no_rows:
  {arguments: {measures: {count(*): {max: 5}}}, config: {warn_if: ">5", error_if: ">10"}, m: *empty, failures: 11,
   rows: [[no_rows, null, null, null, null]]}
no_threshold_hides_no_value:
  {arguments: {measures: {avg(price): {min: 2}}}, config: {warn_if: ">5", error_if: ">10"}, m: *nulls, failures: 11,
   rows: [[no_value, avg(price), null, null, null]]}

no_measures: {m: *prices, error: "`measures` must be a mapping from an aggregate to its bounds"}
only_an_aggregate: {arguments: {measures: avg(price)}, m: *prices, error: "`measures` must be a mapping"}
no_bound: {arguments: {measures: {avg(price): {}}}, m: *prices, error: "`measures.avg(price)` must be one or more bounds"}
an_empty_bound: {arguments: {measures: {avg(price): {min: null}}}, m: *prices, error: "`measures.avg(price).min` must be a number"}
cut_by_yaml: {arguments: {measures: {round(avg(price), 2): {min: 1}}}, m: *prices, error: in quotes if it holds a comma}
no_aggregate: {arguments: {measures: {price: {min: 1}}}, m: *prices, error: "`measures` must be an aggregate"}
misspelt_column: {arguments: {measures: {avg(prise): {min: 1}}}, m: *prices, error: "but got 'prise'. Did you mean"}
misspelt_bound: {arguments: {measures: {avg(price): {minimum: 1}}}, m: *prices, error: "It accepts: min, max, above, below"}
decimal_comma: {arguments: {measures: {avg(price): {min: "0,5"}}}, m: *prices, error: a point for decimals}
bounds_swapped: {arguments: {measures: {avg(price): {min: 6, max: 2}}}, m: *prices, error: no value could pass}
bounds_that_leave_nothing: {arguments: {measures: {avg(price): {min: 2, below: 2}}}, m: *prices, error: no value could pass}
