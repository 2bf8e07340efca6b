# The other package's side of each pair in docs/switching.md. The tables are those of tables.py.
#   arguments   what the replacement on the page stands for
#   good, bad   the tables on which both must pass and both must object, where those are not `good` and `bad`
#   other       the table that ref('other') names, where it is not the good one
#   differs     table -> the difference in verdict that the page's note names

unique: {arguments: {column_name: id}}
not_null: {arguments: {column_name: owner}}
accepted_values: {arguments: {column_name: status, values: [open, paid]}}
relationships: {arguments: {column_name: id, to: ref('other'), field: id}}

dbt_utils.accepted_range: {arguments: {column_name: price, min_value: 2, max_value: 6}}
dbt_utils.at_least_one: {arguments: {column_name: owner}}
dbt_utils.cardinality_equality: {arguments: {column_name: status, to: ref('other'), field: status}}
dbt_utils.equal_rowcount: {arguments: {compare_model: ref('other')}, differs: {good_empty: stricter}}
dbt_utils.equality: {arguments: {compare_model: ref('other')}, differs: {doubled: stricter}}
dbt_utils.expression_is_true: {arguments: {expression: price > cost}}
dbt_utils.fewer_rows_than: {arguments: {compare_model: ref('other')}, other: bad}
dbt_utils.mutually_exclusive_ranges:
  {arguments: {lower_bound_column: since, upper_bound_column: till}, differs: {open_ended: laxer, no_length: laxer}}
dbt_utils.not_accepted_values: {arguments: {column_name: status, values: [lost]}}
dbt_utils.not_constant: {arguments: {column_name: price}}
dbt_utils.not_empty_string: {arguments: {column_name: code}, differs: {tabbed: stricter}}
dbt_utils.not_null_proportion: {arguments: {column_name: owner, at_least: 0.9}}
dbt_utils.recency: {arguments: {field: day, datepart: day, interval: 2}, differs: {future_row: stricter}}
dbt_utils.relationships_where: {arguments: {column_name: id, to: ref('other'), field: id, to_condition: price > 0}}
dbt_utils.sequential_values: {arguments: {column_name: id}}
dbt_utils.unique_combination_of_columns: {arguments: {combination_of_columns: [id, price]}}

dbt_expectations.equal_expression: {arguments: {expression: sum(price), compare_model: ref('other')}}
dbt_expectations.expression_between: {arguments: {expression: sum(price), min_value: 10, max_value: 20}}
dbt_expectations.expression_is_true: {arguments: {expression: price > cost}}
dbt_expectations.expect_column_distinct_count_to_be_greater_than: {arguments: {column_name: status, value: 1}}
dbt_expectations.expect_column_distinct_count_to_be_less_than: {arguments: {column_name: code, value: 4}}
dbt_expectations.expect_column_distinct_count_to_equal: {arguments: {column_name: status, value: 2}}
dbt_expectations.expect_column_distinct_count_to_equal_other_table:
  {arguments: {column_name: status, compare_model: ref('other')}}
dbt_expectations.expect_column_distinct_values_to_be_in_set:
  {arguments: {column_name: status, value_set: [open, paid]}}
dbt_expectations.expect_column_distinct_values_to_contain_set:
  {arguments: {column_name: status, value_set: [open, paid]}}
dbt_expectations.expect_column_distinct_values_to_equal_set:
  {arguments: {column_name: status, value_set: [open, paid]}}
dbt_expectations.expect_column_max_to_be_between: {arguments: {column_name: price, min_value: 2, max_value: 6}}
dbt_expectations.expect_column_mean_to_be_between: {arguments: {column_name: price, min_value: 2, max_value: 6}}
dbt_expectations.expect_column_median_to_be_between: {arguments: {column_name: price, min_value: 2, max_value: 6}}
dbt_expectations.expect_column_min_to_be_between: {arguments: {column_name: price, min_value: 2, max_value: 6}}
dbt_expectations.expect_column_most_common_value_to_be_in_set:
  {arguments: {column_name: status, value_set: [paid], top_n: 1}}
dbt_expectations.expect_column_proportion_of_unique_values_to_be_between:
  {arguments: {column_name: price, min_value: 0.5}}
dbt_expectations.expect_column_quantile_values_to_be_between:
  {arguments: {column_name: price, quantile: 0.9, max_value: 6}}
dbt_expectations.expect_column_stdev_to_be_between: {arguments: {column_name: price, min_value: 1, max_value: 2}}
dbt_expectations.expect_column_sum_to_be_between: {arguments: {column_name: price, min_value: 10, max_value: 20}}
dbt_expectations.expect_column_unique_value_count_to_be_between:
  {arguments: {column_name: status, min_value: 2, max_value: 5}}
dbt_expectations.expect_column_values_to_be_between: {arguments: {column_name: price, min_value: 2, max_value: 6}}
dbt_expectations.expect_column_values_to_be_decreasing:
  {arguments: {column_name: id, sort_column: -since}, bad: doubled}
dbt_expectations.expect_column_values_to_be_increasing: {arguments: {column_name: id, sort_column: since}}
dbt_expectations.expect_column_values_to_be_in_set: {arguments: {column_name: status, value_set: [open, paid]}}
dbt_expectations.expect_column_values_to_be_in_type_list:
  {arguments: {column_name: cost, column_type_list: [integer, bigint]}, bad: reshaped}
dbt_expectations.expect_column_values_to_be_null: {arguments: {column_name: note}}
dbt_expectations.expect_column_values_to_be_of_type:
  {arguments: {column_name: cost, column_type: integer}, bad: reshaped}
dbt_expectations.expect_column_values_to_be_unique: {arguments: {column_name: id}}
dbt_expectations.expect_column_values_to_have_consistent_casing: {arguments: {column_name: code}}
dbt_expectations.expect_column_values_to_not_be_in_set: {arguments: {column_name: status, value_set: [lost]}}
dbt_expectations.expect_column_values_to_not_be_null: {arguments: {column_name: owner}}
dbt_expectations.expect_column_values_to_be_within_n_moving_stdevs:
  {arguments: {column_name: price, date_column_name: made_at, test_periods: 1}, good: series, bad: spoiled}
dbt_expectations.expect_column_values_to_be_within_n_stdevs:
  {arguments: {column_name: cost, group_by: [since], sigma_threshold: 2}}
dbt_expectations.expect_row_values_to_have_data_for_every_n_datepart: {arguments: {date_col: day}}
dbt_expectations.expect_column_pair_values_A_to_be_greater_than_B: {arguments: {column_A: price, column_B: cost}}
dbt_expectations.expect_column_pair_values_to_be_equal: {arguments: {column_A: id, column_B: till}}
dbt_expectations.expect_column_pair_values_to_be_in_set:
  {arguments: {column_A: price, column_B: cost, value_pairs_set: [[2, 1], [4, 1], [4, 2], [6, 3]]}}
dbt_expectations.expect_compound_columns_to_be_unique: {arguments: {column_list: [id, price]}}
dbt_expectations.expect_multicolumn_sum_to_equal: {arguments: {column_list: [price, cost], sum_total: 23}}
dbt_expectations.expect_select_column_values_to_be_unique_within_record: {arguments: {column_list: [price, cost]}}
dbt_expectations.expect_column_value_lengths_to_be_between:
  {arguments: {column_name: code, min_value: 2, max_value: 3}}
dbt_expectations.expect_column_value_lengths_to_equal: {arguments: {column_name: code, value: 2}}
dbt_expectations.expect_column_values_to_match_like_pattern: {arguments: {column_name: code, like_pattern: a%}}
dbt_expectations.expect_column_values_to_match_like_pattern_list:
  {arguments: {column_name: code, like_pattern_list: [a%, b%]}}
dbt_expectations.expect_column_values_to_match_regex:
  {arguments: {column_name: code, regex: "a[a-z]"}, differs: {longer_code: stricter}}
dbt_expectations.expect_column_values_to_match_regex_list: {arguments: {column_name: code, regex_list: ["^a", "^b"]}}
dbt_expectations.expect_column_values_to_not_match_like_pattern: {arguments: {column_name: code, like_pattern: test%}}
dbt_expectations.expect_column_values_to_not_match_like_pattern_list:
  {arguments: {column_name: code, like_pattern_list: [test%, tmp%], match_on: all}}
dbt_expectations.expect_column_values_to_not_match_regex: {arguments: {column_name: code, regex: "^t"}}
dbt_expectations.expect_column_values_to_not_match_regex_list:
  {arguments: {column_name: code, regex_list: ["^t", "x$"], match_on: all}}
dbt_expectations.expect_column_to_exist: {arguments: {column_name: price}, bad: reshaped}
dbt_expectations.expect_grouped_row_values_to_have_recent_data:
  {arguments: {group_by: [status], timestamp_column: day, datepart: day, interval: 5}}
dbt_expectations.expect_row_values_to_have_recent_data: {arguments: {column_name: day, datepart: day, interval: 2}}
dbt_expectations.expect_table_aggregation_to_equal_other_table:
  {arguments: {expression: sum(price), compare_model: ref('other'), group_by: [status]}}
dbt_expectations.expect_table_column_count_to_equal: {arguments: {value: 10}, bad: reshaped}
dbt_expectations.expect_table_columns_to_contain_set: {arguments: {column_list: [id, price]}, bad: reshaped}
dbt_expectations.expect_table_columns_to_match_ordered_list:
  {arguments: {column_list: [id, price, cost, code, status, owner, note, since, till, day]}, bad: reshaped, differs: {reordered: laxer}}
dbt_expectations.expect_table_columns_to_match_set:
  {arguments: {column_list: [id, price, cost, code, status, owner, note, since, till, day]}, bad: reshaped}
dbt_expectations.expect_table_columns_to_not_contain_set: {arguments: {column_list: [password]}, bad: reshaped}
dbt_expectations.expect_table_row_count_to_be_between: {arguments: {min_value: 1, max_value: 5}}
dbt_expectations.expect_table_row_count_to_equal: {arguments: {value: 4}}
dbt_expectations.expect_table_row_count_to_equal_other_table: {arguments: {compare_model: ref('other')}}
dbt_expectations.expect_table_row_count_to_equal_other_table_times_factor:
  {arguments: {compare_model: ref('other'), factor: 2}, other: half}

elementary.volume_anomalies: {arguments: {timestamp_column: made_at}, good: series, bad: thinned}
elementary.volume_threshold: {arguments: {timestamp_column: made_at}, good: series, bad: thinned}
elementary.table_anomalies:
  {arguments: {timestamp_column: made_at, table_anomalies: [row_count]}, good: series, bad: thinned}
elementary.column_anomalies:
  {arguments: {timestamp_column: made_at, column_name: price, column_anomalies: [average]}, good: series, bad: spoiled}
elementary.all_columns_anomalies:
  {arguments: {timestamp_column: made_at, column_anomalies: [null_percent]}, good: series, bad: spoiled}
elementary.dimension_anomalies:
  {arguments: {timestamp_column: made_at, dimensions: [status]}, good: series, bad: spoiled}
elementary.freshness_anomalies: {arguments: {timestamp_column: made_at}, good: series, bad: stopped}
elementary.event_freshness_anomalies:
  {arguments: {event_timestamp_column: made_at, update_timestamp_column: loaded_at}, good: series, bad: spoiled}
elementary.data_freshness_sla:
  {arguments: {timestamp_column: made_at, sla_time: "00:00", timezone: UTC}, good: series, bad: stopped}
elementary.schema_changes: {bad: reshaped}
elementary.schema_changes_from_baseline: {bad: reshaped}
elementary.exposure_schema_validity:
  {arguments: {node: m, exposures: {e: {name: e, url: none, depends_on: {nodes: [m]}, meta: {referenced_columns: [{column_name: id}, {column_name: price}]}}}}, bad: reshaped}
elementary.accepted_range_with_context: {arguments: {column_name: price, min_value: 2, max_value: 6}}
elementary.not_null_with_context: {arguments: {column_name: owner}}
elementary.expect_column_values_to_not_be_null_with_context: {arguments: {column_name: owner}}
elementary.expect_column_values_to_be_unique_with_context: {arguments: {column_name: id}}
elementary.expect_column_values_to_match_regex_with_context: {arguments: {column_name: code, regex: "^a"}}
elementary.relationships_with_context: {arguments: {column_name: id, to: ref('other'), field: id}}
