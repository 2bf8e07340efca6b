# A row is: problem, keys, value, period_start, measure, actual, expected, lower_bound, upper_bound, change_percent.
# Age i = 1 is Monday 11 March 2024, the judged day. Each case makes its column from i and the row's number j.
_a: &a {date_column: d, as_of: 2024-03-12}
_payments: &payments >
  select
    date '2024-03-12' - i::int d, i, j,
    case when j % 10 < 6 then 'card' else 'cash' end as steady,
    case when j % 100 < case i when 1 then 35 else 60 end then 'card' else 'cash' end as moved,
    case when i <= 3 and j = 1 then 'CARD' else 'card' end as respelt,
    case when i > 20 and j <= 10 then 'voucher' else 'card' end as vanished,
    case when i > 1 or j > 200 then true end as paid,
    case when j > 40 + i * i * 7919 % 61 then 0 else i * 13 % 200 + 1 end as batch
  from generate_series(1, 70) g(i), generate_series(1, 1000) r(j)

share_moves:
  {arguments: {<<: *a, columns: [steady, moved]}, m: *payments,
   names: [problem, value, period_start, measure, actual, expected, lower_bound, upper_bound, change_percent],
   rows: [[drop, card, 2024-03-11, moved, 35, 60, ..., ..., -25], [rise, cash, 2024-03-11, moved, 65, 40, ..., ..., 25]]}
under_a_column:
  {arguments: {<<: *a, direction: rise}, column: moved, m: *payments, rows: [[rise, cash, 2024-03-11, moved, 65, 40, ..., ..., 25]]}
steady_while_volume_halves: {arguments: {<<: *a, columns: steady}, config: {where: "i > 1 or j <= 500"}, m: *payments}
min_change_is_in_points: {arguments: {<<: *a, columns: moved, min_change_percent: 30}, m: *payments}
one_row_of_a_new_value_is_noticed_once:
  {arguments: {<<: *a, columns: respelt, lookback: 5}, m: *payments,
   rows: [[new_value, CARD, 2024-03-09, respelt, 0.1, null, null, null, null]]}
vanished_value_is_not_learned:
  {arguments: {<<: *a, columns: vanished}, m: *payments, rows: [[drop, voucher, 2024-03-11, vanished, 0, 1, ..., ..., -1]]}
vanished_value_is_accepted: {arguments: {<<: *a, columns: vanished, normal_from: 2024-02-21}, m: *payments}
null_is_a_value:
  {arguments: {<<: *a, columns: paid}, m: *payments,
   rows: [[new_value, null, 2024-03-11, paid, 20, null, null, null, null], [drop, "true", 2024-03-11, paid, 80, 100, ..., 100, -20]]}
shares_are_of_the_group:
  {arguments: {<<: *a, columns: moved, group_by: "j > 500", direction: drop}, m: *payments,
   rows: [[drop, true, card, 2024-03-11, moved, 35, 60, ..., ..., -25], [drop, false, card, 2024-03-11, moved, 35, 60, ..., ..., -25]]}
rare_batches_among_known_values:
  {arguments: {<<: *a, columns: "case when batch = 0 then 0 else batch % 11 + 1 end", lookback: 14}, m: *payments}
empty_day_has_no_shares: {arguments: {<<: *a, columns: steady}, config: {where: i > 1}, m: *payments}
stopped:
  {arguments: {<<: *a, columns: steady}, config: {where: i > 5}, m: *payments,
   rows: [[no_rows, null, null, null, null, null, null, null, null]]}
too_young:
  {arguments: {<<: *a, columns: steady}, config: {where: i < 10}, m: *payments,
   rows: [[not_enough_history, null, null, null, null, null, null, null, null]]}
too_many_values:
  {arguments: {<<: *a, columns: [steady, i + j]}, error: "up to 1000 values", m: *payments,
   skip: {bigquery: the table is too large for its stand-in}}
no_columns: {arguments: *a, error: "`columns`", m: *payments}
