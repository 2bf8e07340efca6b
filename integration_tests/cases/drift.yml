# A row is: problem, keys, period_start, measure, actual, expected, lower_bound, upper_bound, change_percent.
# Age i = 1 is Monday 11 March 2024, the judged day, and i % 7 = 2 are Sundays.
_a: &a {date_column: d, measures: {x: avg(v)}, as_of: 2024-03-12}
_tonnes: &tonnes "select date '2024-03-12' - i::int d, case i when 1 then 30 else 30000 end v from generate_series(1, 90) g(i)"

tonnes_for_kilos:
  {arguments: {<<: *a, measures: {x: avg(v), loads: count(*)}}, rows: [[drop, 2024-03-11, x, 30, 30000.0, 27000.0, 33000.0, -99.9]],
   m: *tonnes}
names_that_differ_in_case:
  {arguments: {<<: *a, measures: {Kg: count(*), kg: avg(v)}}, rows: [[drop, 2024-03-11, kg, 30, ..., ..., ..., ...]], m: *tonnes}
unnamed_under_a_column:
  {arguments: {measures: max(v), as_of: 2024-03-12}, column: d, rows: [[drop, 2024-03-11, max(v), 30, ..., ..., ..., ...]],
   m: *tonnes}
tonnes_in_a_noisy_series:
  {arguments: *a, rows: [[drop, 2024-03-11, x, 30, ..., ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, case i when 1 then 30 else 10000 + i * i * 7919 % 40009 end v from generate_series(1, 90) g(i)"}
negative:
  {arguments: *a, rows: [[drop, 2024-03-11, x, -1000, -500.0, -550.0, -450.0, -100]],
   m: "select date '2024-03-12' - i::int d, case i when 1 then -1000 else -500 end v from generate_series(1, 90) g(i)"}
sign_flips:
  {arguments: *a, rows: [[drop, 2024-03-11, x, -500, 500.0, ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, case i when 1 then -500 else 500 end v from generate_series(1, 90) g(i)"}
falls_to_zero:
  {arguments: *a, rows: [[drop, 2024-03-11, x, 0, 500.0, ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, case i when 1 then 0 else 500 end v from generate_series(1, 90) g(i)"}
tiny:
  {arguments: *a, rows: [[rise, 2024-03-11, x, 0.0, 0.0, 0.0, 0.0, 200]],
   m: "select date '2024-03-12' - i::int d, case i when 1 then 3e-12 else 1e-12 end::float8 v from generate_series(1, 90) g(i)"}
constant_with_no_floor:
  {arguments: {<<: *a, min_change_percent: 0},
   m: "select date '2024-03-12' - i::int d, 0.1 v from generate_series(1, 90) g(i)"}
always_zero: {arguments: *a, m: "select date '2024-03-12' - i::int d, 0 v from generate_series(1, 90) g(i)"}
leaves_zero:
  {arguments: *a, rows: [[rise, 2024-03-11, x, 5, 0, 0, 0, null]],
   m: "select date '2024-03-12' - i::int d, case i when 1 then 5 else 0 end v from generate_series(1, 90) g(i)"}
mostly_zero:
  {arguments: {<<: *a, lookback: 30},
   m: "select date '2024-03-12' - i::int d, case when i % 11 = 1 then 5 + i % 3 else 0 end v from generate_series(1, 130) g(i)"}
around_zero:
  {arguments: {<<: *a, lookback: 30},
   m: "select date '2024-03-12' - i::int d, i * i * 7919 % 101 - 50 v from generate_series(1, 130) g(i)"}
far_from_zero:
  {arguments: *a, rows: [[rise, 2024-03-11, x, 900, ..., ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, case i when 1 then 900 else i * i * 7919 % 101 - 50 end v from generate_series(1, 90) g(i)"}
steady_trend_through_zero:
  {arguments: {<<: *a, lookback: 30},
   m: "select date '2024-03-12' - i::int d, 150 - 10 * i v from generate_series(1, 130) g(i)"}
nan_today:
  {arguments: {<<: *a, direction: drop}, rows: [[not_a_number, 2024-03-11, x, .nan, 5.0, 4.5, 5.5, .nan]],
   m: "select date '2024-03-12' - i::int d, case i when 1 then 'NaN'::float8 else 5 end v from generate_series(1, 90) g(i)"}
nan_and_infinity_are_not_learned:
  {arguments: *a, rows: [[rise, 2024-03-11, x, 10, 5.0, ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, case when i = 1 then 10 when i in (2, 8) then 'NaN'::float8 when i = 15 then 'Infinity'::float8 else 5 end v from generate_series(1, 90) g(i)"}
small_count_is_noisy:
  {arguments: {<<: *a, measures: {x: count(v)}},
   m: "select date '2024-03-12' - i::int d, case when j <= 2 or i = 1 then 1 end v from generate_series(1, 40) g(i), generate_series(1, 4) r(j)"}
average_of_a_thin_day:
  {arguments: *a,
   m: "select date '2024-03-12' - i::int d, case i when 1 then 125 else 100 + i * i % 5 end v from generate_series(1, 40) g(i), generate_series(1, 100) r(j) where i > 1 or j = 1"}
empty_day_has_totals_but_no_average:
  {arguments: {<<: *a, measures: {x: sum(v) / 60.0, mean: avg(v), ratio: sum(v) / count(*)}}, rows: [[drop, 2024-03-11, x, 0, 10.0, ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, 600 v from generate_series(2, 90) g(i)"}
empty_day_has_a_balance:
  {arguments: {<<: *a, measures: {x: "coalesce(sum(v), 0) - sum(v / 2)"}}, rows: [[drop, 2024-03-11, x, 0, 300.0, ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, 600 v from generate_series(2, 90) g(i)"}
never_open_on_sundays:
  {arguments: {<<: *a, measures: [sum(v), avg(v)], as_of: 2024-03-11},
   m: "select date '2024-03-12' - i::int d, 600 v from generate_series(1, 90) g(i) where i % 7 <> 2"}
always_null:
  {arguments: *a, rows: [[no_value, 2024-03-11, x, null, null, null, null, null]],
   m: "select date '2024-03-12' - i::int d, null::int v from generate_series(1, 90) g(i)"}
one_measure_of_two_is_always_null:
  {arguments: {<<: *a, measures: {x: sum(v), loads: count(*)}}, rows: [[no_value, 2024-03-11, x, 0, ..., ..., ..., null]],
   m: "select date '2024-03-12' - i::int d, null::int v from generate_series(1, 90) g(i)"}
_gone: &gone >
  select date '2024-03-12' - i::int d, g, case when g = 1 or (g = 2 and i > 30) then 100 end v
  from generate_series(1, 90) s(i), generate_series(1, 3) t(g)
null_for_a_month_in_one_group:
  {arguments: {<<: *a, group_by: g}, rows: [[no_value, 2, 2024-03-11, x, null, 100.0, ..., ..., null]], m: *gone}
null_since_yesterday:
  {arguments: {<<: *a, as_of: 2024-02-12}, config: {where: g = 2}, m: *gone,
   rows: [[no_value, 2024-02-11, x, null, 100.0, ..., ..., null]]}
stopped_two_months_ago:
  {arguments: *a, rows: [[no_rows, null, null, null, null, null, null, null]],
   m: "select date '2024-03-12' - i::int d, 5 v from generate_series(60, 190) g(i)"}
_pounds: &pounds >
  select date '2024-03-12' - i::int d, (100 + i * i % 7) * case when i <= 45 then 2.2 else 1 end v
  from generate_series(1, 99) g(i)
change_of_unit_is_not_learned: {arguments: *a, rows: [[rise, 2024-03-11, x, 222.2, ..., ..., ..., ...]], m: *pounds}
change_of_unit_is_accepted: {arguments: {<<: *a, normal_from: 2024-01-27, lookback: 45}, m: *pounds}
lasting_zero_is_not_learned:
  {arguments: *a, rows: [[drop, 2024-03-11, x, 0, 500.0, ..., ..., -100]],
   m: "select date '2024-03-12' - i::int d, case when i <= 20 then 0 else 500 end v from generate_series(1, 130) g(i)"}
lasting_sign_flip_is_not_learned:
  {arguments: *a, rows: [[drop, 2024-03-11, x, -500, 500.0, ..., ..., -200]],
   m: "select date '2024-03-12' - i::int d, case when i <= 20 then -500 else 500 end v from generate_series(1, 130) g(i)"}
modest_new_level_is_learned:
  {arguments: {<<: *a, lookback: 40},
   m: "select date '2024-03-12' - i::int d, case when i <= 44 then 700 else 500 end v from generate_series(1, 160) g(i)"}
# The deepest query that there is, for Spark's analyzer.
every_argument_at_once:
  {arguments: {date_column: d, measures: {x: avg(v), y: sum(v)}, group_by: g, period: hour, seasonality: day_of_month,
     as_of: 2024-03-12, timezone: America/New_York, column_timezone: America/New_York, retire_after: 30 days,
     normal_from: 2024-02-01, closed_dates: 2024-03-01, direction: rise},
   rows: [[rise, 1, "2024-03-11 23:00:00", x, 50, 5.0, ..., ..., 900], [rise, 1, "2024-03-11 23:00:00", y, 50, 5.0, ..., ..., 900]],
   m: "select timestamp '2024-03-12 23:00' - i * interval '1 day' d, 1 g, case i when 1 then 50 else 5 end v from generate_series(1, 200) s(i)"}
no_measures: {arguments: {date_column: d}, error: "`measures`", m: *tonnes}
not_an_aggregate: {arguments: {<<: *a, measures: {x: v}}, error: "`measures.x`", m: *tonnes}
