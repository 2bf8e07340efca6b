{% test volume(model, count='count(*)', date_column=none, group_by=none, period='day', seasonality='weekday',
               direction='both', sensitivity='medium', min_change_percent=none, delay=0, lookback=1, as_of=none,
               timezone=none, column_timezone=none, closed_weekdays=none, closed_dates=none, retire_after=none,
               column_name=none) %}
{% if not execute %}{{ return(tieout.declare(tieout.about_volume())) }}{% endif %}
{% do tieout.reject_unknown_arguments(tieout.about_volume(), kwargs) %}
{% set table = tieout.table(model) %}

{% set clock = tieout.clock(table, date_column or column_name, as_of, timezone, column_timezone, closed_weekdays,
                            closed_dates, retire_after, period, delay, 1 if lookback is none else lookback) %}
{% set count = tieout.aggregate(table, 'count', 'count(*)' if count is none else count) %}
{% set measures = [{'name': 'rows', 'aggregate': count, 'is_total': true, 'one_row': '1'}] %}
{% set watched = {'measures': measures, 'kind': 'count', 'row_count': count, 'min_change': 25} %}

{{ tieout.baseline(tieout.about_volume(), table, watched, clock, group_by, seasonality, direction, sensitivity, min_change_percent) }}
{% endtest %}


{% macro about_volume() %}
    {{ return(tieout.forecast_about('volume', ['count'], 'volume')) }}
{% endmacro %}
