{#
  The select of a statistical test; docs/statistics.md gives the method. A series is one measure of one group.

  `watched` says what the test looks at:
    measures     each with a `name` and an `aggregate`, and perhaps
                   is_total   it is 0 in a period with no rows, where other measures have no value
                   one_row    in SQL, what one row adds to a value near `expected`; this sets the sampling noise
    kind         `count` (above 0, compared by ratio), `percent` (by difference) or `number` (by ratio while it keeps its sign)
    row_count    the aggregate that counts rows, if it is not count(*)
    min_change   the default `min_change_percent` at medium sensitivity
#}
{% macro baseline(about, table, watched, clock, group_by, seasonality, direction, sensitivity, min_change_percent) %}
    {% set keys = tieout.columns(table, 'group_by', group_by) %}
    {% set history = tieout.baseline_history(clock, seasonality) %}
    {% set band = tieout.band_settings(watched, direction, sensitivity, min_change_percent) %}
    {% do tieout.allow_deep_query() %}

    with {{ tieout.series_ctes(watched, clock, keys, history) }},
    {{ tieout.learning_ctes(watched, keys, history) }},
    {{ tieout.band_ctes(watched, clock, keys, history, band) }},
    {{ tieout.verdict_ctes(watched, clock, keys, band) }}
    {{ tieout.failing_rows(about, keys, clock) }}
{% endmacro %}


{# How wide the band is. `fall` and `climb` are the smallest changes reported: points for a percent, else shares. #}
{% macro band_settings(watched, direction, sensitivity, min_change_percent) %}
    {% set width, sigmas, patience = {'low': (1.5, 4, 1.4), 'medium': (1, 3, 1), 'high': (0.75, 2.5, 0.6)}[
        tieout.as_word('sensitivity', 'medium' if sensitivity is none else sensitivity, ['low', 'medium', 'high'])] %}
    {% set is_given = min_change_percent is not none %}
    {% set percent = tieout.as_number('min_change_percent', min_change_percent) | float if is_given else watched.min_change * patience %}

    {# Never 0, or the rounding of floats would count as a change. #}
    {% set fall = [percent if watched.kind == 'percent' else percent / 100, 0.000000001] | max %}
    {{ return({
        'direction': tieout.as_word('direction', 'both' if direction is none else direction, ['both', 'drop', 'rise']),
        'width': width,
        'sigmas': sigmas,
        'fall': fall | round(12),
        'climb': (fall / (1 - fall) if watched.kind == 'count' and not is_given else fall) | round(12)
    }) }}
{% endmacro %}


{% macro forecast_about(name, arguments, dimension) %}
    {% set reveals = {'period_start': 'date_column'} %}
    {% for amount in ['actual', 'expected', 'lower_bound', 'upper_bound', 'change_percent'] if 'measures' in arguments %}
        {% do reveals.update({amount: 'measures'}) %}
    {% endfor %}
    {{ return({
        'reveals': reveals,
        'name': name, 'statistical': true, 'dimension': dimension, 'keys': 'group_by',
        'arguments': arguments + [
            'date_column', 'group_by', 'as_of', 'timezone', 'column_timezone', 'closed_weekdays', 'closed_dates',
            'retire_after', 'period', 'delay', 'lookback', 'direction', 'sensitivity', 'min_change_percent', 'seasonality'],
        'evidence': ['period_start', 'measure', 'actual', 'expected', 'lower_bound', 'upper_bound', 'change_percent'],
        'worst_first': 'period_start desc, abs(change_percent) desc', 'notices': ['not_enough_history'],
        'unchecked': ['no_rows', 'not_a_date', 'ambiguous_timezone']
    }) }}
{% endmacro %}
