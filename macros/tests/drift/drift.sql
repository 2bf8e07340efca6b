{% test drift(model, measures=none, date_column=none, group_by=none, period='day', seasonality='weekday',
              direction='both', sensitivity='medium', min_change_percent=none, delay=0, lookback=1, as_of=none,
              timezone=none, column_timezone=none, closed_weekdays=none, closed_dates=none, retire_after=none,
              column_name=none) %}
{% if not execute %}{{ return(tieout.declare(tieout.about_drift())) }}{% endif %}
{% do tieout.reject_unknown_arguments(tieout.about_drift(), kwargs) %}
{% set table = tieout.table(model) %}

{% set clock = tieout.clock(table, date_column or column_name, as_of, timezone, column_timezone, closed_weekdays,
                            closed_dates, retire_after, period, delay, 1 if lookback is none else lookback) %}
{% set given, measures = tieout.as_measures(measures), [] %}
{% for name in given %}
    {% set aggregate = tieout.aggregate(table, 'measures.' ~ name, given[name]) %}
    {% set linear = tieout.aggregate_parts(aggregate) %}
    {% set linear = linear if linear.is_linear else none %}
    {% set functions = linear.calls | map(attribute='function') | list if linear else [] %}
    {% set is_total = linear is not none and 'avg' not in functions %}
    {% set is_count = is_total and 'sum' not in functions and not modules.re.search('[-*/]', linear.between | join) %}
    {% do measures.append({'name': name, 'aggregate': aggregate, 'is_total': is_total, 'one_row': '1' if is_count else none}) %}
{% endfor %}
{% set watched = {'measures': measures, 'kind': 'number', 'min_change': 10} %}

{{ tieout.baseline(tieout.about_drift(), table, watched, clock, group_by, seasonality, direction, sensitivity, min_change_percent) }}
{% endtest %}


{% macro about_drift() %}
    {{ return(tieout.forecast_about('drift', ['measures'], 'validity')) }}
{% endmacro %}
