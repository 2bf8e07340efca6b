# An argument of dbt_utils, dbt_expectations or Elementary gets an error that says what to write here.
_rows: &rows ["id int, day date", "(1,'2024-03-01')"]

grain_row_condition: {test: grain, arguments: {row_condition: id > 0}, m: *rows, error: "write `config: {where: ...}`"}
no_fanout_row_condition: {test: no_fanout, arguments: {row_condition: id > 0}, m: *rows, t: *rows, error: "write `config: {where: ...}`"}
no_orphans_row_condition: {test: no_orphans, arguments: {row_condition: id > 0}, m: *rows, t: *rows, error: "write `config: {where: ...}`"}
no_ties_row_condition: {test: no_ties, arguments: {row_condition: id > 0}, m: *rows, error: "write `config: {where: ...}`"}
not_empty_row_condition: {test: not_empty, arguments: {row_condition: id > 0}, m: *rows, error: "write `config: {where: ...}`"}
reconciles_row_condition: {test: reconciles, arguments: {row_condition: id > 0}, m: *rows, t: *rows, error: "write `config: {where: ...}`"}
same_rows_row_condition: {test: same_rows, arguments: {row_condition: id > 0}, m: *rows, t: *rows, error: "write `config: {where: ...}`"}
rules_row_condition: {test: rules, arguments: {row_condition: id > 0}, m: *rows, error: "write `config: {where: ...}`"}
has_columns_row_condition: {test: has_columns, arguments: {row_condition: id > 0}, m: *rows, error: "write `config: {where: ...}`"}
no_gaps_row_condition: {test: no_gaps, arguments: {row_condition: id > 0}, m: *rows, error: "write `config: {where: ...}`"}
fresh_row_condition: {test: fresh, arguments: {row_condition: id > 0}, m: *rows, error: "write `config: {where: ...}`"}
totals_row_condition: {test: totals, arguments: {row_condition: id > 0}, m: *rows, error: "write `config: {where: ...}`"}
no_overlaps_row_condition: {test: no_overlaps, arguments: {row_condition: id > 0}, m: *rows, error: "write `config: {where: ...}`"}
volume_row_condition: {test: volume, arguments: {row_condition: id > 0}, m: *rows, error: "write `config: {where: ...}`"}
null_rate_row_condition: {test: null_rate, arguments: {row_condition: id > 0}, m: *rows, error: "write `config: {where: ...}`"}
cardinality_row_condition: {test: cardinality, arguments: {row_condition: id > 0}, m: *rows, error: "write `config: {where: ...}`"}
drift_row_condition: {test: drift, arguments: {row_condition: id > 0}, m: *rows, error: "write `config: {where: ...}`"}
mix_row_condition: {test: mix, arguments: {row_condition: id > 0}, m: *rows, error: "write `config: {where: ...}`"}
unchanged_row_condition: {test: unchanged, arguments: {row_condition: id > 0}, m: *rows, error: "write `config: {where: ...}`"}

totals_min_value: {test: totals, arguments: {min_value: 1}, m: *rows, error: "as in `measures: {avg(price)"}
totals_bound: {test: totals, arguments: {measures: {avg(id): {max_value: 1}}}, m: *rows, error: "Here it is `max`"}
totals_strictly: {test: totals, arguments: {strictly: true}, m: *rows, error: "`above` and `below` do not"}
totals_expression: {test: totals, arguments: {expression: avg(id)}, m: *rows, error: "Here it is `measures`"}
totals_group_by_columns: {test: totals, arguments: {group_by_columns: [id]}, m: *rows, error: "Here it is `group_by`"}
totals_compare_model: {test: totals, arguments: {compare_model: other}, m: *rows, error: "use `tieout.reconciles`"}
totals_timestamp_column: {test: totals, arguments: {timestamp_column: day}, m: *rows, error: "Time belongs to"}
rules_min_value: {test: rules, arguments: {min_value: 1}, m: *rows, error: "as in `columns: {price"}
rules_min_value_under_a_column: {test: rules, column: id, arguments: {min_value: 1}, m: *rows, error: "Here it is `min`"}
rules_regex: {test: rules, column: id, arguments: {regex: a}, m: *rows, error: "must match the whole value"}
rules_value_set: {test: rules, column: id, arguments: {value_set: [1]}, m: *rows, error: "Here it is `values`"}
rules_expression: {test: rules, arguments: {expression: id > 0}, m: *rows, error: "Here it is `checks`"}
rules_expression_under_a_column: {test: rules, column: id, arguments: {expression: "> 0"}, m: *rows, error: "Write `checks:"}
rules_row_condition_under_a_column: {test: rules, column: id, arguments: {row_condition: id > 0}, m: *rows, error: "write `config:"}
rules_quote: {test: rules, column: id, arguments: {quote: false}, m: *rows, error: "Leave it out"}
not_empty_min_value: {test: not_empty, arguments: {min_value: 1}, m: *rows, error: "Here it is `min_rows`"}
grain_combination_of_columns: {test: grain, arguments: {combination_of_columns: [id]}, m: *rows, error: "Here it is `columns`"}
reconciles_min_value: {test: reconciles, arguments: {min_value: 1}, m: *rows, t: *rows, error: "in `tieout.totals` for an aggregate"}
reconciles_compare_model: {test: reconciles, arguments: {compare_model: other}, m: *rows, t: *rows, error: "Here it is `to`"}
reconciles_compare_row_condition: {test: reconciles, arguments: {compare_row_condition: id > 0}, m: *rows, t: *rows, error: "Here it is `to_where`"}
reconciles_compare_group_by: {test: reconciles, arguments: {compare_group_by: [id]}, m: *rows, t: *rows, error: "Write `group_by: {"}
same_rows_exclude_columns: {test: same_rows, arguments: {exclude_columns: [id]}, m: *rows, t: *rows, error: "Here it is `exclude`"}
same_rows_precision: {test: same_rows, arguments: {precision: 2}, m: *rows, t: *rows, error: "Here it is `tolerance`"}
no_orphans_field: {test: no_orphans, arguments: {field: id}, m: *rows, t: *rows, error: "Write `keys: {"}
has_columns_fail_on_added: {test: has_columns, arguments: {fail_on_added: true}, m: *rows, error: "allow_extra: true"}
no_overlaps_lower_bound_column: {test: no_overlaps, arguments: {lower_bound_column: day}, m: *rows, error: "Here it is `valid_from`"}
no_overlaps_gaps: {test: no_overlaps, arguments: {gaps: not_allowed}, m: *rows, error: "allow_gaps: false"}
fresh_field: {test: fresh, arguments: {field: day}, m: *rows, error: "Here it is `date_column`"}
fresh_datepart: {test: fresh, arguments: {datepart: day}, m: *rows, error: "as in `max_age: 2 days`"}
no_gaps_date_col: {test: no_gaps, arguments: {date_col: day}, m: *rows, error: "Here it is `date_column`"}
no_gaps_datepart: {test: no_gaps, arguments: {datepart: day}, m: *rows, error: "Here it is `period`"}
no_gaps_test_end_date: {test: no_gaps, arguments: {test_end_date: "2024-03-01"}, m: *rows, error: "Here it is `end`"}
volume_timestamp_column: {test: volume, arguments: {timestamp_column: day}, m: *rows, error: "Here it is `date_column`"}
volume_time_bucket: {test: volume, arguments: {time_bucket: {period: day, count: 1}}, m: *rows, error: "Here it is `period`"}
volume_anomaly_sensitivity: {test: volume, arguments: {anomaly_sensitivity: 3}, m: *rows, error: "low, medium or high"}
volume_days_back: {test: volume, arguments: {days_back: 30}, m: *rows, error: "Leave it out"}
drift_min_value: {test: drift, arguments: {min_value: 1}, m: *rows, error: "write `min_change_percent`"}
null_rate_column_anomalies: {test: null_rate, arguments: {column_anomalies: [null_count]}, m: *rows, error: "Each metric has its test"}
