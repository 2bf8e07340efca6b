{% test null_rate(model, columns=none, blank_is_null=false, date_column=none, group_by=none, period='day', seasonality='weekday',
                  direction='both', sensitivity='medium', min_change_percent=none, delay=0, lookback=1, as_of=none,
                  timezone=none, column_timezone=none, closed_weekdays=none, closed_dates=none, retire_after=none,
                  column_name=none) %}
{% if not execute %}{{ return(tieout.declare(tieout.about_null_rate())) }}{% endif %}
{% do tieout.reject_unknown_arguments(tieout.about_null_rate(), kwargs) %}
{% set table = tieout.table(model) %}

{% set clock = tieout.clock(table, date_column, as_of, timezone, column_timezone, closed_weekdays,
                            closed_dates, retire_after, period, delay, 1 if lookback is none else lookback) %}
{% set blank_is_null = tieout.as_boolean('blank_is_null', blank_is_null) %}

{# A share varies less than a count as it nears 100%. #}
{% set one_row = '100.0 / row_count * greatest(1 - expected / 100, least(4.0 / row_count, 1))' %}
{% set measures = [] %}
{% for column in tieout.columns(table, 'columns', column_name if columns is none else columns, required=true) %}
    {% set filled = 'case when not ' ~ tieout.is_blank(tieout.as_text(column)) ~ ' then 1 end' if blank_is_null else column.sql %}
    {% do measures.append({
        'name': column.text if column.is_expression else column.name,
        'aggregate': '100 * ' ~ tieout.to_double('count(*) - count(' ~ filled ~ ')') ~ ' / count(*)',
        'one_row': one_row}) %}
{% endfor %}
{% set watched = {'measures': measures, 'kind': 'percent', 'min_change': 1} %}

{{ tieout.baseline(tieout.about_null_rate(), table, watched, clock, group_by, seasonality, direction, sensitivity, min_change_percent) }}
{% endtest %}


{% macro about_null_rate() %}
    {{ return(tieout.forecast_about('null_rate', ['columns', 'blank_is_null'], 'completeness')) }}
{% endmacro %}
