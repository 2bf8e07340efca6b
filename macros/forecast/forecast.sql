{#
  The select of a statistical test. A series is one measure of one group, and each file adds a step:
    past.sql       which periods to read, and which of them compare
    series.sql     one scan, to a row for each series and period
    learning.sql   what each period's past says about it
    band.sql       the forecast, and how far its band reaches
    bounds.sql     that band in the measure's own units, and a wider one for one series among many
    verdict.sql    what falls outside
    failures.sql   what users see, and what could not be judged
  docs/statistics.md gives the method with an example.

  `watched` says what the test looks at:
    kind           `count` (above 0), `percent` or `number`; see `on_scale`
    measures       each with a `name` and an `aggregate`, and perhaps
                     is_total   it is 0 in a period with no rows, where other measures have no value
                     one_row    in SQL, what one row adds to a value near `expected`; this sets the sampling noise
    row_count      the aggregate that counts rows, if it is not count(*)
    cushion        for a percent; see `on_scale`
    counts_nulls   whether 100 percent means that a column is gone
    min_change     the default `min_change_percent`
    drastic_factor the factor from which a change stays a fault, however long it lasts
    newcomer       {problem, rows, share}: what a new series is reported as, and the least that it must bring
    pools          whether groups that are too sparse to judge alone are judged together
    by_value       for `mix`: its own CTEs up to `measurements`, with a series for each `value`
#}
{% macro forecast(about, plan, watched) -%}
    {%- set of_group = plan.groups | map(attribute='alias') | list + ['measure'] %}
    {%- set of_series = of_group + (['value'] if watched.by_value else []) %}

    {#- `series` tells one series from another, and `whole` the rows of which a series has a part. #}
    {%- set plan = dict(
        plan,
        series=of_series | join(', '),
        whole=of_group | join(', ') if watched.by_value else 'measure',
        has_many=of_series | length > 1 or watched.measures | length > 1
    ) %}
    {%- do tieout.run_without_jit() -%}

with {{ watched.by_value or tieout.measured_ctes(plan, watched) }},

{{ tieout.series_ctes(plan, watched) }},

{{ tieout.learning_ctes(plan, watched) }},

{{ tieout.band_ctes(plan, watched) }},

{{ tieout.bounds_ctes(plan, watched) }},

{{ tieout.verdict_ctes(plan, watched) }},

{% if plan.for_chart -%}
shown as (
    {{ tieout.shown_series(plan, watched) }}
)

select
    problem,
    {%- for name in tieout.key_names(plan.groups, about.evidence) %}
    {{ plan.groups[loop.index0].alias }} as {{ tieout.quote_name(name) }},
    {%- endfor %}
    {{ about.evidence | join(', ') }}
from shown
{%- else -%}
{{ tieout.failures_ctes(plan, watched) }}

{{ tieout.failing_rows(about, plan.groups, plan.clock) }}
{%- endif %}
{%- endmacro %}


{# The model, and the arguments that all statistical tests share. `for_chart` is set by `band_of_test` alone. #}
{% macro forecast_plan(about, model, arguments, declared_under=none) %}
    {% do tieout.reject_unknown_arguments(about, arguments | reject('equalto', 'for_chart') | list) %}
    {% set given = arguments.get %}
    {% set table = tieout.table(model) %}
    {% set clock = tieout.clock(
        table, given('date_column') or declared_under, given('as_of'), given('timezone'), given('column_timezone'),
        given('closed_weekdays'), given('closed_dates'), given('retire_after'), given('period'), given('delay'),
        1 if given('lookback') is none else given('lookback')
    ) %}

    {% set seasonalities = ['weekday', 'day_of_month', 'none'] %}
    {% set seasonality = tieout.as_word('seasonality', given('seasonality') or 'weekday', seasonalities) %}
    {% set sensitivity = tieout.as_word('sensitivity', given('sensitivity') or 'medium', ['low', 'medium', 'high']) %}
    {% set min_change, normal_from = given('min_change_percent'), given('normal_from') %}
    {% set normal_from = none if normal_from is none else tieout.as_moment('normal_from', normal_from, clock.zone) %}
    {{ return({
        'table': table,
        'clock': clock,
        'groups': tieout.columns(table, 'group_by', given('group_by')),
        'past': tieout.past(clock, seasonality),
        'direction': tieout.as_word('direction', given('direction') or 'both', ['both', 'drop', 'rise']),
        'sensitivity': {
            'low': {'width': 1.5, 'sigmas': 4, 'min_change': 2},
            'medium': {'width': 1, 'sigmas': 3, 'min_change': 1},
            'high': {'width': 0.75, 'sigmas': 2.5, 'min_change': 0.5}
        }[sensitivity],
        'min_change': none if min_change is none else tieout.as_number('min_change_percent', min_change) | float,
        'normal_from': none if normal_from is none else tieout.period_at(clock, normal_from),
        'evaluate_once': tieout.evaluate_once(),
        'for_chart': given('for_chart')
    }) }}
{% endmacro %}


{# What the statistical tests' `about_` macros share. `measured` is the argument whose values the amounts show. #}
{% macro forecast_about(name, dimension, arguments, measured=none) %}
    {% set amounts = ['actual', 'expected', 'lower_bound', 'upper_bound', 'change_percent'] %}
    {% set reveals = {'period_start': 'date_column'} %}
    {% for amount in amounts if measured %}
        {% do reveals.update({amount: measured}) %}
    {% endfor %}
    {{ return({
        'name': name,
        'arguments': arguments + [
            'date_column', 'group_by', 'period', 'seasonality', 'direction', 'sensitivity', 'min_change_percent',
            'normal_from', 'delay', 'lookback', 'as_of', 'timezone', 'column_timezone', 'closed_weekdays',
            'closed_dates', 'retire_after'
        ],
        'keys': 'group_by',
        'evidence': ['period_start', 'measure'] + amounts,
        'reveals': reveals,
        'worst_first': 'period_start desc, abs(change_percent) desc',
        'unchecked': ['no_rows', 'no_value', 'not_enough_history', 'not_a_date', 'ambiguous_timezone'],
        'notices': ['not_enough_history'],
        'dimension': dimension,
        'statistical': true
    }) }}
{% endmacro %}
