{#
  For the chart of a statistical alert: its worst series over the weeks before, as they are stored.
    row      the series' latest failing row, as far as it may be shown
    points   lists of period_start, problem, actual, expected, lower_bound and upper_bound
#}
{% macro series_of(check, found) %}
    {% set worst = found.rows[0] %}
    {% set rows = tieout.tested_rows(check) %}
    {% if worst.expected in [none, '***'] or worst.period_start == '***' or tieout.is_ephemeral(rows) %}
        {{ return(none) }}
    {% endif %}

    {% set arguments = tieout.rendered_arguments(check) %}
    {% set periods = {'hour': 168, 'day': 42, 'week': 26}.get(tieout.clock_of(arguments).period, 24) %}
    {% set names = [] %}
    {% for name in tieout.key_columns(check, found.columns) %}
        {% do names.append(tieout.quote_name(name)) %}
    {% endfor %}
    {% set series = (names + ['measure'] + (['value'] if 'value' in check.about.evidence else [])) | join(', ') %}
    {% set sql %}
        select *
        from (
            select *, dense_rank() over (order by last_alert desc, worst_change desc, {{ series }}) as series_number
            from (
                select
                    *,
                    max(case when problem is not null then period_start end)
                        over (partition by {{ series }}) as last_alert,
                    max(case when problem is not null then coalesce(abs(change_percent), 0) end)
                        over (partition by {{ series }}) as worst_change
                from ({{ tieout.band_of_test(check.about.name, rows, arguments, periods) }}) band
            ) rated
            where last_alert is not null
        ) ranked
        where series_number <= 4
        order by series_number, period_start
    {% endset %}

    {% set points, alerts = {}, {} %}
    {% for row in tieout.try_query(sql) or [] %}
        {% set values = dict(zip(row | map('lower') | list, row.values() | list)) %}
        {% set point = [values.period_start, values.problem] %}
        {% for name in ['actual', 'expected', 'lower_bound', 'upper_bound'] %}
            {% do point.append(values[name] and tieout.tidy_amount(name, values[name])) %}
        {% endfor %}
        {% do points.update({values.series_number: points.get(values.series_number, []) + [point]}) %}
        {# A series that went wrong only before the periods which this run judged is no part of the alert. #}
        {% if values.problem and values.period_start in found.rows | map(attribute='period_start') | list %}
            {% do alerts.update({values.series_number: dict(row.items() | selectattr('0', 'in', found.columns))}) %}
        {% endif %}
    {% endfor %}

    {% set stored = [] %}
    {% for number, row in alerts.items() %}
        {% do stored.append({'row': tieout.disclose(check, [row]).rows[0], 'points': points[number]}) %}
    {% endfor %}
    {{ return(stored | selectattr('row.expected') | rejectattr('row.expected', 'eq', '***') | list) }}
{% endmacro %}


{# Stored series as a report has them, under today's vars and marks: a `measure`, its `keys` and its `points`. #}
{% macro disclosed_series(check, stored) %}
    {% set fields = ['period_start', 'problem', 'actual', 'expected', 'lower_bound', 'upper_bound'] %}
    {% set shown = [] %}
    {% for series in stored %}
        {% set row = tieout.disclose(check, [series.row]).rows[0] %}
        {% set keys, points = {}, [] %}
        {% for name in row if name == 'value' or name not in ['problem'] + check.about.evidence %}
            {% do keys.update({name: row[name]}) %}
        {% endfor %}
        {% for point in series.points %}
            {% do points.append(dict(zip(fields, point))) %}
        {% endfor %}
        {% if '***' not in [row.period_start, row.expected] %}
            {% do shown.append({'measure': row.measure, 'keys': keys, 'points': points}) %}
        {% endif %}
    {% endfor %}
    {{ return(shown) }}
{% endmacro %}


{# The other periods in which those series left their band, newest first. #}
{% macro earlier_rows(all_series, failing_rows) %}
    {% set failing_periods = failing_rows | map(attribute='period_start') | list if all_series else [] %}
    {% set rows = [] %}
    {% for series in all_series %}
        {% for point in series.points | reverse if point.problem and point.period_start not in failing_periods %}
            {% do rows.append(dict(point, measure=series.measure, **series['keys'])) %}
        {% endfor %}
    {% endfor %}
    {{ return(rows) }}
{% endmacro %}
