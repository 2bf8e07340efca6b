{% test drift(model, measures=none, date_column=none, group_by=none, period='day', seasonality='weekday',
              direction='both', sensitivity='medium', min_change_percent=none, delay=0, lookback=1, as_of=none,
              timezone=none, column_timezone=none, closed_weekdays=none, closed_dates=none, retire_after=none,
              column_name=none) %}
{% if not execute %}{{ return(tieout.declare('drift')) }}{% endif %}
{% do tieout.reject_unknown_arguments('drift', kwargs) %}

{% set clock = tieout.clock(model, date_column or column_name, as_of, timezone, column_timezone, closed_weekdays,
                            closed_dates, retire_after, period, delay, 1 if lookback is none else lookback) %}
{% set given, measures = tieout.as_measures(measures), [] %}
{% for name in given %}
    {% set aggregate = tieout.as_aggregate('measures.' ~ name, given[name]) %}

    {# One sum or count, perhaps scaled by a constant, is 0 where there are no rows. #}
    {% set total = modules.re.match('(sum|count|count_?if) *[(](?:[^()]|[(](?:[^()]|[(][^()]*[)])*[)])*[)]'
                                    ~ '(?: *filter *[(](?:[^()]|[(][^()]*[)])*[)])?( *[*/] *[0-9.]+)?$', aggregate | lower) %}
    {% set is_count = total and total.group(1) != 'sum' and not total.group(2) %}
    {% do measures.append({'name': name, 'aggregate': aggregate, 'is_total': total is not none, 'one_row': '1' if is_count else none}) %}
{% endfor %}
{% set watched = {'measures': measures, 'kind': 'number', 'min_change': 10} %}

{{ tieout.baseline('drift', watched, clock, group_by, seasonality, direction, sensitivity, min_change_percent) }}
{% endtest %}
