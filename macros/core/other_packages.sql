{#
  What to write for an argument of dbt_utils, dbt_expectations or Elementary. None for any other name.
  `accepted` holds the names that are valid where it was written, and so tells which advice applies.
#}
{% macro advice_on_argument(name, accepted) %}
    {% set is_totals = 'measures' in accepted and 'allow_empty' in accepted and 'to' not in accepted %}
    {% set valid_here = accepted | list + ['anywhere'] + (['totals'] if is_totals else []) %}
    {% for names, place, advice in tieout.other_packages_arguments() if name in names.split() and place in valid_here %}
        {{ return(advice or 'Here it is `' ~ place ~ '`.') }}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}


{# Their names; one of ours that must be valid there; and the advice, or none to say that ours replaces them. #}
{% macro other_packages_arguments() %}
    {{ return([
        ('row_condition where_expression from_condition where', 'anywhere',
            'To filter the model, write `config: {where: ...}` beside `arguments`.'),

        ('min_value', 'min', none),
        ('min_value', 'min_rows', none),
        ('max_value', 'max', none),
        ('min_value max_value', 'totals',
            'Write `min` and `max`, as in `measures: {avg(price): {min: 1, max: 9}}`.'),
        ('min_value max_value', 'checks', 'Write `min` and `max`, as in `columns: {price: {min: 1, max: 9}}`.'),
        ('min_value ignore_small_changes', 'min_change_percent',
            'To ignore small changes, write `min_change_percent`.'),
        ('min_value max_value', 'anywhere',
            'Bounds are `min` and `max`: in `tieout.rules` for a column, in `tieout.totals` for an aggregate.'),
        ('strictly inclusive', 'anywhere', '`min` and `max` include their bound, and `above` and `below` do not.'),
        ('value_set', 'values', none),
        ('regex', 'pattern', 'Here it is `pattern`, which must match the whole value.'),
        ('value_set values regex', 'checks',
            "Write it for a column, as in `columns: {status: {values: [a], pattern: a.*}}`."),
        ('expression', 'required', 'Write `checks: {a_name: a condition}` under `arguments`.'),
        ('expression', 'checks', none),
        ('expression compare_expression', 'measures', none),
        ('context_columns', 'checks', 'Here `keys` names the example rows.'),

        ('compare_model', 'to', none),
        ('compare_model', 'anywhere',
            'To compare two relations, use `tieout.reconciles` or `tieout.same_rows`, with `to`.'),
        ('compare_row_condition to_condition', 'to_where', none),
        ('field', 'valid_at', 'Write `keys: {the_column: its_field_in_to}`.'),
        ('compare_group_by', 'to', 'Write `group_by: {the_column: its_name_in_to}`.'),
        ('precision', 'tolerance', none),
        ('combination_of_columns column_list compare_columns', 'columns', none),
        ('exclude_columns', 'exclude', none),
        ('fail_on_added', 'allow_extra', 'Here an added column fails, unless you write `allow_extra: true`.'),
        ('group_by_columns dimensions', 'group_by', none),
        ('group_by group_by_columns', 'partition_by', none),
        ('lower_bound_column', 'valid_from', none),
        ('upper_bound_column', 'valid_until', none),
        ('gaps', 'allow_gaps', 'Write `allow_gaps: false` to forbid them.'),
        ('zero_length_range_allowed', 'allow_gaps', 'Leave it out: a range of no length always passes.'),
        ('quote quote_values quote_columns', 'anywhere', 'Leave it out: names and values are quoted as they need.'),

        ('timestamp_column date_col date_column_name field', 'date_column', none),
        ('datepart date_part interval time_bucket', 'max_age',
            'Write the unit with its number, as in `max_age: 2 days`.'),
        ('datepart date_part time_bucket', 'period', none),
        ('test_start_date', 'start', none),
        ('test_end_date', 'end', none),
        ('exclusion_condition', 'closed_dates', 'Write `closed_weekdays` or `closed_dates`.'),
        ('anomaly_direction', 'direction', none),
        ('anomaly_sensitivity sigma_threshold', 'sensitivity', 'Here it is `sensitivity`: low, medium or high.'),
        ('detection_delay', 'delay', 'Here it is `delay`, a number of periods.'),
        ('detection_period backfill_days test_periods', 'lookback', 'Here it is `lookback`, a number of periods.'),
        ('training_period days_back min_training_set_size', 'sensitivity',
            'Leave it out: the test reads the past that it needs.'),
        ('column_anomalies', 'sensitivity', 'Each metric has its test: `null_rate`, `cardinality` or `drift`.'),

        ('timestamp_column date_col datepart date_part time_bucket', 'anywhere',
            'Time belongs to `fresh`, `no_gaps` and the statistical tests, as `date_column` and `period`.')
    ]) }}
{% endmacro %}
