{% test cardinality(model, columns=none, date_column=none, group_by=none, period='day', seasonality='weekday',
                    direction='both', sensitivity='medium', min_change_percent=none, delay=0, lookback=1, as_of=none,
                    timezone=none, column_timezone=none, closed_weekdays=none, closed_dates=none, retire_after=none,
                    column_name=none) %}
{% if not execute %}{{ return(tieout.declare(tieout.about_cardinality())) }}{% endif %}
{% do tieout.reject_unknown_arguments(tieout.about_cardinality(), kwargs) %}
{% set table = tieout.table(model) %}

{% set clock = tieout.clock(table, date_column, as_of, timezone, column_timezone, closed_weekdays,
                            closed_dates, retire_after, period, delay, 1 if lookback is none else lookback) %}

{# Five values among a thousand rows are as certain as the thousand. #}
{% set one_row = 'case when expected > 0 and row_count > expected then expected / row_count else 1 end' %}
{% set measures = [] %}
{% for column in tieout.columns(table, 'columns', column_name if columns is none else columns, required=true) %}
    {% set name, distinct_values = column.text if column.is_expression else column.name, 'count(distinct ' ~ column.sql ~ ')' %}
    {% do measures.append({'name': name ~ '.distinct_values', 'aggregate': distinct_values, 'is_total': true, 'one_row': one_row}) %}
    {% do measures.append({
        'name': name ~ '.rows_per_value',
        'aggregate': tieout.to_double('count(' ~ column.sql ~ ')') ~ ' / nullif(' ~ distinct_values ~ ', 0)',
        'one_row': one_row}) %}
{% endfor %}
{% set watched = {'measures': measures, 'kind': 'count', 'min_change': 25} %}

{{ tieout.baseline(tieout.about_cardinality(), table, watched, clock, group_by, seasonality, direction, sensitivity, min_change_percent) }}
{% endtest %}


{% macro about_cardinality() %}
    {{ return(tieout.forecast_about('cardinality', ['columns'], 'uniqueness')) }}
{% endmacro %}
