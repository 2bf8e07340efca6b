{#
  What the rest of the package must know about each test.
    arguments    named when an argument is misspelt
    keys         the argument that supplies the key columns of a failing row
    evidence     the columns that follow the keys
    worst_first  the order for `limit` and for reports
    notices      the problems that only warn
    any_data     true if the verdict also holds on stale or partial data
#}
{% macro catalog(test_name) %}
    {% set calendar = 'date_column, group_by, as_of, timezone, column_timezone, closed_weekdays, closed_dates, retire_after' %}
    {% set periods = calendar ~ ', period, delay, lookback' %}
    {% set budget = 'warn_above_percent, error_above_percent' %}
    {% set comparison = 'to, to_where, tolerance, tolerance_percent, allow_empty' %}

    {% set statistical = {
        'volume': ['count', 'volume'],
        'null_rate': ['columns, blank_is_null', 'completeness'],
        'cardinality': ['columns', 'uniqueness'],
        'drift': ['measures', 'validity']
    }.get(test_name) %}
    {% if statistical %}
        {{ return({
            'statistical': true, 'dimension': statistical[1], 'keys': 'group_by',
            'arguments': statistical[0] ~ ', ' ~ periods ~ ', direction, sensitivity, min_change_percent, seasonality',
            'evidence': ['period_start', 'measure', 'actual', 'expected', 'lower_bound', 'upper_bound', 'change_percent'],
            'worst_first': 'period_start desc, abs(change_percent) desc', 'notices': ['not_enough_history']
        }) }}
    {% endif %}

    {{ return({
        'grain': {
            'dimension': 'uniqueness', 'any_data': true, 'keys': 'columns', 'arguments': 'columns, allow_nulls',
            'evidence': ['row_count'], 'worst_first': 'row_count desc'},
        'no_fanout': {
            'dimension': 'uniqueness', 'any_data': true, 'keys': 'keys', 'arguments': 'to, keys, to_where, valid_at',
            'evidence': ['matches', 'model_rows', 'extra_rows'], 'worst_first': 'extra_rows desc', 'notices': ['nothing_to_compare']},
        'no_orphans': {
            'dimension': 'completeness', 'keys': 'keys', 'arguments': 'to, keys, to_where, valid_at, allow_nulls, ' ~ budget,
            'evidence': ['row_count', 'bad_rows', 'level'], 'worst_first': 'row_count desc'},
        'no_ties': {
            'dimension': 'uniqueness', 'any_data': true, 'keys': 'partition_by', 'arguments': 'partition_by, order_by',
            'evidence': ['row_count'], 'worst_first': 'row_count desc'},
        'not_empty': {
            'dimension': 'completeness', 'arguments': 'min_rows',
            'evidence': ['row_count'], 'worst_first': 'row_count'},
        'reconciles': {
            'dimension': 'consistency', 'keys': 'group_by', 'arguments': comparison ~ ', group_by, measures',
            'evidence': ['measure', 'model_value', 'to_value', 'difference', 'difference_percent', 'allowed'],
            'worst_first': 'abs(difference) desc'},
        'same_rows': {
            'dimension': 'consistency', 'keys': 'keys', 'arguments': comparison ~ ', keys, columns, exclude',
            'evidence': ['changed_columns', 'model_rows', 'to_rows'], 'worst_first': 'abs(model_rows - to_rows) desc'},
        'rules': {
            'dimension': 'validity', 'any_data': true, 'arguments': 'columns, checks, keys, ' ~ budget,
            'evidence': ['rule', 'failed_rows', 'total_rows', 'failed_percent', 'examples', 'bad_rows', 'level'],
            'worst_first': 'failed_rows desc'},
        'has_columns': {
            'dimension': 'validity', 'any_data': true, 'arguments': 'columns, allow_extra',
            'evidence': ['column_name', 'expected_type', 'actual_type'], 'worst_first': 'column_name'},
        'no_gaps': {
            'dimension': 'completeness', 'keys': 'group_by', 'arguments': periods ~ ', start, end',
            'evidence': ['gap_start', 'gap_end', 'missing_periods'], 'worst_first': 'gap_end desc, missing_periods desc'},
        'fresh': {
            'dimension': 'timeliness', 'keys': 'group_by', 'arguments': 'max_age, ' ~ calendar,
            'evidence': ['newest', 'age_hours'], 'worst_first': 'age_hours desc'},
        'unchanged': {
            'dimension': 'consistency', 'keys': 'group_by', 'arguments': 'group_by, columns, exclude, allow_new_groups',
            'evidence': ['row_count', 'baseline_row_count'], 'worst_first': 'abs(row_count - baseline_row_count) desc',
            'notices': ['no_baseline']}
    }.get(test_name)) }}
{% endmacro %}
