# A row is: problem, keys, period_start, measure, actual, expected, lower_bound, upper_bound, change_percent.
# Age i = 1 is Monday 11 March 2024, the judged day, and i % 7 = 2 are Sundays.
_a: &a {date_column: d, count: sum(n), as_of: 2024-03-12}
_half: &half "select date '2024-03-12' - i::int d, case i when 1 then 500 else 1000 end n from generate_series(1, 90) g(i)"
_a_little_less: &a_little_less "select date '2024-03-12' - i::int d, case i when 1 then 91000 else 100000 end n from generate_series(1, 90) g(i)"
_doubled: &doubled "select date '2024-03-12' - i::int d, case i when 1 then 2000 else 1000 end n from generate_series(1, 90) g(i)"
_half_reported: &half_reported [[drop, 2024-03-11, rows, 500, 1000, 900, 1100, -50]]

half_a_day:
  {arguments: *a, names: [problem, period_start, measure, actual, expected, lower_bound, upper_bound, change_percent], rows: *half_reported,
   m: *half}
counts_rows_under_a_column:
  {arguments: {as_of: 2024-03-12}, column: d, rows: [[drop, 2024-03-11, rows, 40, 100, 72.25, 132.25, -60]],
   m: "select date '2024-03-12' - i::int d, j from generate_series(1, 40) g(i), generate_series(1, 100) r(j) where i > 1 or j <= 40"}
small_change_is_quiet: {arguments: *a, m: *a_little_less}
high_sensitivity:
  {arguments: {<<: *a, sensitivity: " High"}, rows: [[drop, 2024-03-11, rows, 91000, 100000, 95000, 105000, -9]],
   m: *a_little_less}
low_sensitivity:
  {arguments: {<<: *a, sensitivity: low},
   m: "select date '2024-03-12' - i::int d, case i when 1 then 850 else 1000 end n from generate_series(1, 90) g(i)"}
min_change_lowers_the_floor:
  {arguments: {<<: *a, min_change_percent: "8%"}, rows: [[drop, 2024-03-11, rows, 91000, 100000, 92000, 108000, -9]],
   m: *a_little_less}
min_change_raises_the_floor: {arguments: {<<: *a, min_change_percent: 60}, m: *half}
only_rises: {arguments: {<<: *a, direction: RISE}, m: *half}
only_drops: {arguments: {<<: *a, direction: drop}, m: *doubled}
delay: {arguments: {<<: *a, as_of: 2024-03-14, delay: "2"}, rows: *half_reported, m: *half}
severity: {arguments: *a, config: {severity: error}, status: fail, rows: *half_reported, m: *half}

sunday_level_on_a_monday:
  {arguments: {<<: *a, lookback: 7}, rows: [[drop, 2024-03-11, rows, 200, 1000, ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, case when i = 1 or i % 7 = 2 then 200 else 1000 end n from generate_series(1, 90) g(i)"}
fault_reported_on_each_of_three_days:
  {arguments: {<<: *a, lookback: 5}, rows: [[drop, 2024-03-09, rows, 700, 1000, ..., ..., ...],
     [drop, 2024-03-10, rows, 700, ..., ..., ..., ...],
     [drop, 2024-03-11, rows, 700, 1000, ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, case when i <= 3 then 700 else 1000 end n from generate_series(1, 90) g(i)"}
past_incident_leaves_the_band_alone:
  {arguments: *a, rows: *half_reported,
   m: "select date '2024-03-12' - i::int d, case when i = 1 then 500 when i between 7 and 9 then 5000 else 1000 end n from generate_series(1, 90) g(i)"}
recovery_is_quiet:
  {arguments: *a,
   m: "select date '2024-03-12' - i::int d, case when i between 2 and 7 then 400 else 1000 end n from generate_series(1, 90) g(i)"}
recovery_from_a_long_outage_is_quiet:
  {arguments: {<<: *a, lookback: 3},
   m: "select date '2024-03-12' - i::int d, 1000 n from generate_series(1, 150) g(i) where i not between 4 and 44"}
long_outage_does_not_excuse_the_next:
  {arguments: *a, rows: [[drop, 2024-03-11, rows, 0, 1000, ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, 1000 n from generate_series(2, 150) g(i) where i not between 10 and 40"}
new_level_is_learned:
  {arguments: {<<: *a, lookback: 60},
   m: "select date '2024-03-12' - i::int d, case when i <= 64 then 2000 else 1000 end n from generate_series(1, 200) g(i)"}
steady_growth:
  {arguments: {<<: *a, lookback: 60},
   m: "select date '2024-03-12' - i::int d, round(100000 * power(0.96, i)) n from generate_series(1, 90) g(i)"}
steady_decline:
  {arguments: {<<: *a, lookback: 30},
   m: "select date '2024-03-12' - i::int d, 500 + 40 * i n from generate_series(1, 90) g(i)"}
half_a_day_while_growing:
  {arguments: *a, rows: [[drop, 2024-03-11, rows, 50000, 100000, ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, case i when 1 then 0.5 else 1 end * 100000 * power(0.97, i - 1) n from generate_series(1, 120) g(i)"}
growth_of_a_young_table:
  {arguments: *a,
   m: "select date '2024-03-12' - i::int d, 100 * (30 - i) n from generate_series(1, 29) g(i)"}
holiday_is_learned_from_last_year:
  {arguments: *a,
   m: "select date '2024-03-12' - i::int d, case when i in (1, 367) then 400 else 1000 end n from generate_series(1, 400) g(i)"}
outage_a_year_ago_excuses_none:
  {arguments: *a, rows: &lost [[drop, 2024-03-11, rows, 0, 1000, ..., ..., -100]],
   m: "select date '2024-03-12' - i::int d, 1000 n from generate_series(2, 400) g(i) where i <> 365"}
last_year_excuses_only_its_own_days:
  {arguments: *a, rows: *half_reported,
   m: "select date '2024-03-12' - i::int d, case when i in (1, 358) then 500 else 1000 end n from generate_series(1, 400) g(i)"}

small_counts_are_noisy:
  {arguments: *a,
   m: "select date '2024-03-12' - i::int d, case i when 1 then 9 else 4 end n from generate_series(1, 90) g(i)"}
near_empty_may_be_empty: {arguments: *a, m: "select date '2024-03-12' - i::int d, 2 n from generate_series(2, 90) g(i)"}
never_near_empty:
  {arguments: *a, rows: [[drop, 2024-03-11, rows, 0, 4, 0.25, 12.25, -100]],
   m: "select date '2024-03-12' - i::int d, 4 n from generate_series(2, 90) g(i)"}
near_empty_in_a_busy_load_log:
  {arguments: *a,
   m: "select date '2024-03-12' - i::int d, (j = 1)::int n from generate_series(2, 90) g(i), generate_series(1, 24) r(j)"}
zero_in_a_load_log:
  {arguments: *a, rows: [[drop, 2024-03-11, rows, 0, 1000, ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, case i when 1 then 0 else 1000 end n from generate_series(1, 90) g(i)"}
never_open_on_sundays:
  {arguments: {<<: *a, lookback: 14},
   m: "select date '2024-03-12' - i::int d, 1000 n from generate_series(1, 90) g(i) where i % 7 <> 2"}
first_busy_sunday:
  {arguments: {<<: *a, lookback: 7}, rows: [[rise, 2024-03-10, rows, 1000, 0, 0, 4.87, null]],
   m: "select date '2024-03-12' - i::int d, 1000 n from generate_series(1, 90) g(i) where i = 2 or i % 7 <> 2"}
every_third_day:
  {arguments: {<<: *a, lookback: 14},
   m: "select date '2024-03-12' - i::int d, 500 n from generate_series(1, 150) g(i) where i % 3 = 0"}
every_tenth_day:
  {arguments: {<<: *a, seasonality: none},
   m: "select date '2024-03-12' - i::int d, 500 n from generate_series(1, 90) g(i) where i % 10 = 5"}
weekly_batch_is_missed:
  {arguments: {<<: *a, lookback: 7}, rows: [[drop, 2024-03-11, rows, 0, 500, ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, 500 n from generate_series(2, 90) g(i) where i % 7 = 1"}
trickle_that_stopped:
  {arguments: *a, rows: [[no_rows, null, null, null, null, null, null, null]],
   m: "select date '2024-03-12' - i::int d, 1 n from generate_series(20, 90) g(i)"}
_dead: &dead "select date '2024-03-12' - i::int d, 1000 n from generate_series(71, 150) g(i)"
stopped_is_never_normal:
  {arguments: {<<: *a, lookback: 70}, config: {limit: 1}, rows: [[drop, 2024-03-11, rows, 0, 1000, ..., ..., ...]],
   m: *dead}
stopped_as_history_begins:
  {arguments: *a, rows: [[drop, 2024-03-11, rows, 0, 1000, ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, 1000 n from generate_series(101, 150) g(i)"}
stopped_since_last_year:
  {arguments: *a, rows: [[drop, 2024-03-11, rows, 0, 1000, ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, 1000 n from generate_series(200, 500) g(i)"}
whole_source_never_retires:
  {arguments: {<<: *a, retire_after: 30 days}, rows: [[drop, 2024-03-11, rows, 0, 1000, ..., ..., ...]],
   m: *dead}
no_rows_in_the_history:
  {arguments: *a, rows: [[no_rows, null, null, null, null, null, null, null]],
   m: "select date '2024-03-12' - i::int d, 1000 n from generate_series(500, 600) g(i)"}
four_comparables_are_enough:
  {arguments: *a, rows: *half_reported,
   m: "select date '2024-03-12' - i::int d, case i when 1 then 500 else 1000 end n from generate_series(1, 29) g(i)"}
three_are_not:
  {arguments: *a, config: {severity: error}, rows: [[not_enough_history, null, null, null, null, null, null, null]],
   m: "select date '2024-03-12' - i::int d, case i when 1 then 500 else 1000 end n from generate_series(1, 28) g(i)"}

thirteen_percent_on_a_steady_table:
  {arguments: *a, rows: [[rise, 2024-03-11, rows, 11300, ..., ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, case i when 1 then 11300 else 10000 + i * i * 7919 % 151 end n from generate_series(1, 120) g(i)"}
doubled_day_of_a_noisy_table:
  {arguments: *a, rows: [[rise, 2024-03-11, rows, 2400, ..., ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, case i when 1 then 2400 else 700 + i * i * 7919 % 809 end n from generate_series(1, 120) g(i)"}
three_holidays_excuse_no_outage:
  {arguments: *a, rows: *lost,
   m: "select date '2024-03-12' - i::int d, 1000 n from generate_series(2, 120) g(i) where i not in (8, 22, 50)"}
collapse_a_year_ago_excuses_none:
  {arguments: *a, rows: [[drop, 2024-03-11, rows, 10, 1000, ..., ..., -99]],
   m: "select date '2024-03-12' - i::int d, case when i in (1, 365) then 10 else 1000 end n from generate_series(1, 400) g(i)"}

_collapsed: &collapsed >
  select date '2024-03-12' - i::int d, (case when i <= 66 then 10 else 100 end) * (100 + i * i % 11) n
  from generate_series(1, 200) g(i)
collapse_is_reported_on_every_day:
  {arguments: {<<: *a, lookback: 80}, config: {limit: 1, warn_if: ">1"}, failures: 66, m: *collapsed,
   rows: [[drop, 2024-03-11, rows, 1010, ..., ..., ..., ...]]}
collapse_in_its_tenth_week: {arguments: *a, rows: [[drop, 2024-03-11, rows, 1010, ..., ..., ..., ...]], m: *collapsed}
collapse_without_seasonality:
  {arguments: {<<: *a, seasonality: none, as_of: 2024-02-20}, m: *collapsed,
   rows: [[drop, 2024-02-19, rows, 1000, ..., ..., ..., ...]]}
collapse_is_accepted: {arguments: {<<: *a, normal_from: 2024-01-06, lookback: 66}, m: *collapsed}
acceptance_lies_ahead:
  {arguments: {<<: *a, normal_from: 2024-04-01}, rows: [[drop, 2024-03-11, rows, 1010, ..., ..., ..., ...]], m: *collapsed}
accepted_level_is_watched:
  {arguments: {<<: *a, normal_from: "2024-03-02"}, rows: [[drop, 2024-03-11, rows, 500, 1000, ..., ..., -50]],
   m: "select date '2024-03-12' - i::int d, case when i = 1 then 500 when i <= 10 then 1000 else 100 end n from generate_series(1, 120) g(i)"}
recovery_from_a_collapse_is_quiet:
  {arguments: {<<: *a, lookback: 80},
   m: "select date '2024-03-12' - i::int d, case when i between 81 and 115 then 10 else 1000 end n from generate_series(1, 250) g(i)"}
gradual_decline_is_followed:
  {arguments: *a,
   m: "select date '2024-03-12' - i::int d, round(1000 * power(1.15, least(greatest(i - 14, 0), 15))) n from generate_series(1, 150) g(i)"}

_farms: &farms >
  select farm, date '2024-03-12' - i::int d, n from generate_series(1, 90) g(i)
  join (values ('steady', 1, 90, 1000), (null, 2, 90, 50), ('sold', 41, 90, 300), ('new', 2, 20, 900), ('typo', 50, 50, 80))
    f(farm, newest, oldest, n) on i between newest and oldest
groups:
  {arguments: {<<: *a, group_by: farm}, rows: [[drop, null, 2024-03-11, rows, 0, 50, ..., ..., ...],
     [drop, sold, 2024-03-11, rows, 0, 300, ..., ..., ...]],
   m: *farms}
retired_group:
  {arguments: {<<: *a, group_by: farm, retire_after: 30 days}, rows: [[drop, null, 2024-03-11, rows, 0, 50, ..., ..., ...]],
   m: *farms}
group_collapses_to_an_irregular_trickle:
  {arguments: {<<: *a, group_by: g, lookback: 2},
   rows: [[drop, 2, 2024-03-10, rows, 0, 1000, ..., ..., -100], [drop, 2, 2024-03-11, rows, 1, 1000, ..., ..., ...]],
   m: "select g, date '2024-03-12' - i::int d, case when g = 1 or i > 20 then 1000 when i % 3 = 2 then 0 else 1 end n
       from generate_series(1, 120) s(i), generate_series(1, 2) t(g)"}
stopped_groups_are_accepted:
  {arguments: {<<: *a, group_by: farm, normal_from: 2024-02-01}, rows: [[drop, null, 2024-03-11, rows, 0, 50, ..., ..., ...]],
   m: *farms}
_too_slow: &too_slow {bigquery: its stand-in takes many minutes over this many series}
_shops: &shops >
  select shop, date '2024-03-12' - i::int d, 1000 + (i + shop) * (i + shop) * 7919 % 151 n, i
  from generate_series(1, 120) g(i), generate_series(1, 60) s(shop)
lone_group_needs_a_larger_change:
  {arguments: {<<: *a, group_by: shop, count: "sum(case when i > 1 or shop > 2 then n when shop = 1 then n * 0.6 else n / 10 end)"},
   m: *shops, rows: [[drop, 2, 2024-03-11, rows, ..., ..., ..., ..., ...]]}
many_groups_move_together:
  {arguments: {<<: *a, group_by: shop, count: "sum(case when i > 1 or shop > 7 then n else n * 0.6 end)"},
   m: *shops, config: {limit: 1, warn_if: ">1"}, failures: 7, rows: [[drop, ..., 2024-03-11, rows, ..., ..., ..., ..., ...]]}
small_source_among_many_stops:
  {arguments: {<<: *a, group_by: shop, count: "sum(case when shop > 1 then n * 1000 when i > 1 then 12 else 0 end)"},
   m: *shops, rows: [[drop, 1, 2024-03-11, rows, 0, 12, ..., ..., -100]]}
_buyers: &buyers >
  select 0 as buyer, date '2024-03-12' - i::int d, 50000 n, i from generate_series(1, 130) g(i)
  union all
  select buyer, date '2024-03-12' - i::int, 1 + (i * buyer) % 90, i
  from generate_series(1, 130) g(i), generate_series(1, 150) b(buyer)
  where (i * i * 31 + buyer * buyer * 17 + i * buyer * 7919) % 1009 < 200
occasional_buyers_are_quiet: {arguments: {<<: *a, group_by: buyer, lookback: 14}, skip: *too_slow, m: *buyers}
occasional_buyers_all_stay_away:
  {arguments: {<<: *a, group_by: buyer}, config: {where: "i > 1 or buyer = 0"}, skip: *too_slow, m: *buyers,
   rows: [[drop, null, 2024-03-11, sparse groups, 0, ..., ..., null, -100]]}
buyer_who_came_twice_is_no_source:
  {arguments: {<<: *a, group_by: g, lookback: 7},
   m: "select 1 g, date '2024-03-12' - i::int d, 1000 n from generate_series(1, 99) s(i)
       union all select 2, date '2024-03-12' - i::int, 40 from generate_series(50, 57, 7) s(i)"}
their_absence_is_accepted:
  {arguments: {<<: *a, group_by: buyer, normal_from: 2024-03-11}, config: {where: "i > 1 or buyer = 0"}, skip: *too_slow, m: *buyers}
only_occasional_buyers: {arguments: {<<: *a, group_by: buyer}, config: {where: "buyer > 0"}, skip: *too_slow, m: *buyers}
new_group_is_noticed_once:
  {arguments: {<<: *a, group_by: farm, lookback: 10}, rows: [[new_group, large, 2024-03-05, rows, 400, null, null, null, null]],
   m: "select farm, date '2024-03-12' - i::int d, n from generate_series(1, 90) g(i)
       join (values ('old', 1, 90, 1000), ('large', 8, 8, 3), ('large', 1, 7, 400), ('small', 1, 5, 30)) f(farm, newest, oldest, n)
       on i between newest and oldest"}
where: {arguments: {<<: *a, group_by: [farm]}, config: {where: "farm = 'steady'"}, m: *farms}
keys_named_like_ours:
  {arguments: {<<: *a, group_by: [measure, period]}, names: [problem, measure_key, period, period_start], rows: [[drop, x, y, 2024-03-11, rows, 0, 1000, ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, 'x' as measure, 'y' as period, 1000 n from generate_series(2, 90) g(i)"}

closed_days_are_not_judged:
  {arguments: {<<: *a, closed_dates: 2024-03-11, closed_weekdays: [Saturday, sunday]}, rows: [[drop, 2024-03-08, rows, 500, 1000, ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, case i when 4 then 500 else 1000 end n from generate_series(4, 90) g(i)"}
closed_days_are_not_learned:
  {arguments: {<<: *a, closed_dates: [2024-03-04, 2024-02-26, 2024-02-19, 2024-02-12]}, rows: *half_reported,
   m: "select date '2024-03-12' - i::int d, case when i % 7 = 1 and i < 30 then 500 else 1000 end n from generate_series(1, 90) g(i)"}
comparables_reach_past_a_closure:
  {arguments: {<<: *a, closed_dates: "2024-03-04, 2024-02-26, 2024-02-19, 2024-02-12, 2024-02-05, 2024-01-29"},
   m: *half, rows: *half_reported}
third_open_day:
  {arguments: {<<: *a, closed_weekdays: "fri, sat, sun"}, rows: *half_reported,
   m: "select date '2024-03-12' - i::int d, case when i <= 6 then 500 else 1000 end n from generate_series(1, 90) g(i)"}
no_seasonality:
  {arguments: {<<: *a, seasonality: none}, rows: *half_reported,
   m: "select date '2024-03-12' - i::int d, case i when 1 then 500 else 1000 end n from generate_series(1, 5) g(i)"}
third_day_without_seasonality:
  {arguments: {<<: *a, seasonality: none}, rows: *half_reported,
   m: "select date '2024-03-12' - i::int d, case when i <= 3 then 500 else 1000 end n from generate_series(1, 90) g(i)"}
month_ends_compare:
  {arguments: {<<: *a, seasonality: day_of_month, lookback: 45},
   m: "select date '2024-03-12' - i::int d, case when extract(day from date '2024-03-13' - i::int) = 1 then 5000 else 1000 end n from generate_series(1, 300) g(i)"}
billing_day_is_missed:
  {arguments: {<<: *a, seasonality: Day_Of_Month, as_of: 2024-03-01}, rows: [[drop, 2024-02-29, rows, 1000, 5000, ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, case when extract(day from date '2024-03-13' - i::int) = 1 and i > 12 then 5000 else 1000 end n from generate_series(1, 300) g(i)"}
week:
  {arguments: {<<: *a, period: week}, rows: [[drop, 2024-03-04, rows, 3500, 7000, ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, case when i between 2 and 8 then 500 else 1000 end n from generate_series(1, 90) g(i)"}
week_with_closed_dates:
  {arguments: {<<: *a, period: week, closed_weekdays: [sat, sun], closed_dates: [2024-03-07, 2024-03-08]},
   m: "select date '2024-03-12' - i::int d, 1000 n from generate_series(6, 90) g(i)"}
third_month:
  {arguments: {<<: *a, period: month}, rows: [[drop, 2024-02-01, rows, 14500, ..., ..., ..., ...]],
   m: "select date '2024-03-12' - i::int d, case when i < 103 then 500 else 1000 end n from generate_series(1, 900) g(i)"}
quarter:
  {arguments: {<<: *a, period: quarter}, rows: [[drop, 2023-10-01, rows, 46000, ..., ..., ..., ...]],
   m: &years "select date '2024-03-12' - i::int d, case when i < 164 then 500 else 1000 end n from generate_series(1, 2627) g(i)"}
year:
  {arguments: {<<: *a, period: year}, rows: [[drop, 2023-01-01, rows, 319000, ..., ..., ..., ...]], m: *years}
months_of_growth:
  {arguments: {<<: *a, period: month, lookback: 20},
   m: "select date '2024-03-12' - i::int d, round(100000 * power(0.997, i)) n from generate_series(1, 770) g(i)"}

hour:
  {arguments: {<<: *a, period: hour, as_of: "2024-03-11 15:20"}, rows: [[drop, "2024-03-11 14:00:00", rows, 0, 900, ..., ..., ...]],
   m: "select timestamp '2024-03-12' - i * interval '1 hour' d, case when i % 24 between 6 and 16 then 900 else 90 end n from generate_series(1, 900) g(i) where i <> 10"}
_three_bad_days: &three_bad_days "select timestamp '2024-03-12' - i * interval '1 hour' d, case when i <= 72 then 500 else 1000 end n from generate_series(1, 900) g(i)"
hour_on_the_third_day:
  {arguments: {<<: *a, period: hour}, rows: [[drop, "2024-03-11 23:00:00", rows, 500, 1000, ..., ..., ...]],
   m: *three_bad_days}
hour_without_seasonality:
  {arguments: {<<: *a, period: hour, seasonality: none, as_of: 2024-03-11},
   rows: [[drop, "2024-03-10 23:00:00", rows, 500, 1000, ..., ..., ...]],
   m: *three_bad_days}
two_lost_hours_do_not_excuse_a_third:
  {arguments: {<<: *a, period: hour, seasonality: none}, rows: [[drop, "2024-03-11 23:00:00", rows, 0, 900, ..., ..., -100]],
   m: "select timestamp '2024-03-12' - i * interval '1 hour' d, 900 n from generate_series(2, 300) g(i) where i not in (30, 90)"}
hours_of_closed_days:
  {arguments: {<<: *a, period: hour, lookback: 48, closed_weekdays: sunday},
   m: "select timestamp '2024-03-12' - i * interval '1 hour' d, 900 n from generate_series(1, 900) g(i) where i not between 25 and 48"}

# New York's clocks went forward on 10 March 2024, and back on 3 November.
_new_york: &new_york {date_column: d, count: sum(n), period: hour, lookback: 72, timezone: America/New_York}
_office_hours: &office_hours >
  select d, timezone('America/New_York', d) as local_time,
    case when extract(hour from timezone('America/New_York', d)) between 9 and 17 then 900 else 90 end n
  from (select timestamptz '2024-11-06 00:00+00' - i * interval '1 hour' d from generate_series(1, 7000) g(i)) hours
clocks_go_forward: {arguments: {<<: *new_york, as_of: 2024-03-12}, m: *office_hours}
clocks_go_back: {arguments: {<<: *new_york, as_of: 2024-11-05}, m: *office_hours}
clocks_go_back_in_a_local_column:
  {arguments: {<<: *new_york, as_of: 2024-11-05, date_column: local_time, column_timezone: America/New_York}, m: *office_hours}
repeated_hour_is_lost:
  {arguments: {<<: *new_york, as_of: 2024-11-05}, config: {where: "d <> '2024-11-03 06:00:00+00'"}, m: *office_hours,
   rows: [[drop, "2024-11-03 01:00:00", rows, 0, 90, ..., ..., -100]]}
short_day:
  {arguments: {<<: *new_york, period: day, lookback: 3, as_of: 2024-03-12, min_change_percent: 1},
   m: "select timestamptz '2024-03-13 00:00+00' - i * interval '1 hour' d, 10000 n from generate_series(1, 1000) g(i)"}
days_in_sydney:
  {arguments: {<<: *a, timezone: Australia/Sydney}, rows: [[drop, 2024-03-11, rows, 0, 240, ..., ..., ...]],
   m: "select timestamptz '2024-03-12 00:00+00' - i * interval '1 hour' d, 10 n from generate_series(1, 1000) g(i) where i not between 12 and 35"}
ambiguous_timezone:
  {arguments: {<<: *a, timezone: Australia/Sydney}, rows: [[ambiguous_timezone, null, null, null, null, null, null, null]],
   m: *three_bad_days}

bad_count: {arguments: {<<: *a, count: n}, error: "`count`", m: *half}
bad_direction: {arguments: {<<: *a, direction: down}, error: "`direction`", m: *half}
bad_sensitivity: {arguments: {<<: *a, sensitivity: 3}, error: "`sensitivity`", m: *half}
bad_seasonality: {arguments: {<<: *a, seasonality: weekly}, error: "`seasonality`", m: *half}
bad_min_change: {arguments: {<<: *a, min_change_percent: "0,5"}, error: "`min_change_percent`", m: *half}
bad_normal_from: {arguments: {<<: *a, normal_from: last week}, error: "`normal_from`", m: *half}
bad_lookback: {arguments: {<<: *a, lookback: 0}, error: "`lookback`", m: *half}
misspelt_argument: {arguments: {<<: *a, sensitivty: low}, error: "`sensitivty`", m: *half}
