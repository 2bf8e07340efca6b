{# When a result is from, and which period its failure is about. Streaks and incidents are built on these. #}

{# The test's clock. Without a table it serves only to count periods. #}
{% macro clock_of(arguments, table=none) %}
    {{ return(tieout.clock(
        table or {'rows': '', 'types': {'day': 'date'}, 'aliases': {}},
        arguments.get('date_column') if table else 'day',
        arguments.get('as_of'), arguments.get('timezone'), arguments.get('column_timezone'),
        arguments.get('closed_weekdays'), arguments.get('closed_dates'), none,
        arguments.get('period'), arguments.get('delay'), takes_minutes=true)) }}
{% endmacro %}


{#
  The `run_day` by the test's `clock`, and the start of its `judged_period` if it judges periods.
  Most checks share their time arguments, so `known` keeps the answers.
#}
{% macro timing_of(check, status, known) %}
    {% set arguments = {} %}
    {% if check.about and 'as_of' in check.about.arguments and status not in ['error', 'skipped'] %}
        {% do arguments.update({'period': 'day'}) if 'period' in check.about.arguments %}
        {% for name in ['as_of', 'timezone', 'closed_weekdays', 'closed_dates', 'period', 'delay'] %}
            {% do arguments.update({name: check.arguments[name]}) if name in check.arguments %}
        {% endfor %}
    {% endif %}
    {% set key = arguments | string %}
    {% do known.update({key: tieout.timing_at(arguments)}) if key not in known %}
    {{ return(known[key]) }}
{% endmacro %}


{# Setting up a clock takes longer than recording a hundred results, so it is done only where it could differ. #}
{% macro timing_at(arguments) %}
    {% set needs_clock = arguments or tieout.setting('tieout_as_of') or tieout.setting('tieout_timezone') %}
    {% set by_the_real_clock = {'run_day': run_started_at.isoformat()[:10], 'judged_period': none} %}
    {{ return(needs_clock and tieout.attempt(tieout.timing_by_clock, [arguments]) or by_the_real_clock) }}
{% endmacro %}


{% macro timing_by_clock(arguments) %}
    {% set clock = tieout.clock_of(tieout.rendered(arguments)) %}
    {% set judged = tieout.start_of_period(clock, tieout.count_back(clock, clock.last, 1)) %}
    {{ return({
        'clock': clock,
        'run_day': tieout.iso_day(clock.now_wall // 86400),
        'judged_period': tieout.datetime_at(judged.wall).isoformat(' ') if 'period' in arguments else none
    }) }}
{% endmacro %}


{% macro start_of_period(clock, period) %}
    {% if clock.period in ['hour', 'minute'] %}
        {{ return(tieout.moment_at_utc(period * clock.seconds - clock.hour_shift, clock.zone)) }}
    {% endif %}
    {{ return(tieout.moment_at_wall(tieout.first_day_of(clock, period) * 86400, clock.zone)) }}
{% endmacro %}


{# The period in which a time of a failing row lies. None if it is masked, missing or no ordinary date. #}
{% macro period_named(clock, text) %}
    {% set is_time = clock and text and modules.re.match('[12][0-9]{3}-[0-9]{2}-[0-9]{2}', text) %}
    {{ return(tieout.period_at(clock, tieout.as_moment('period', text[:19], clock.zone)) if is_time else none) }}
{% endmacro %}


{% macro iso_day(day) %}
    {{ return(tieout.datetime_at(day * 86400).isoformat()[:10]) }}
{% endmacro %}


{#
  What the worst failing row shows: the days from `affected_from` through `affected_until`, and a `pattern`.
    silent      data has stopped, and has not come back
    missing     some rows are missing
    unchecked   nothing could be checked
#}
{% macro pattern_of(check, rows, timing) %}
    {% set row = rows[0] %}
    {% set clock = timing.clock or (tieout.attempt(tieout.clock_of, [{}]) if 'newest' in row else none) %}
    {% set first = tieout.period_named(clock, row.get('gap_start') or row.get('period_start')) %}
    {% set last = tieout.period_named(clock, row.get('gap_end') or row.get('period_start')) %}
    {% set newest = tieout.period_named(clock, row.get('newest')) if row.problem == 'stale' else none %}

    {% set found = {} %}
    {% if first is not none and last is not none %}
        {% set last_day = [tieout.first_day_of(clock, last), tieout.first_day_of(clock, last + 1) - 1] | max %}
        {% do found.update({
            'affected_from': tieout.iso_day(tieout.first_day_of(clock, first)),
            'affected_until': tieout.iso_day(last_day)
        }) %}
    {% elif newest is not none %}
        {# A date says that its day is there, and a timestamp only that part of it is. #}
        {% set first_lost = tieout.iso_day(newest + 1 if row.newest | length == 10 else newest) %}
        {% do found.update({'affected_from': [first_lost, timing.run_day] | min, 'affected_until': timing.run_day}) %}
    {% endif %}

    {% set is_share = check.type in ['tieout.null_rate', 'tieout.mix'] %}
    {% set fell_to_nothing = row.problem == 'drop' and not is_share and tieout.plain_number(row.actual) == '0' %}
    {% set is_empty_period = fell_to_nothing or 'gap_end' in row and row.problem not in check.about.unchecked
        or check.about.statistical and row.problem == 'no_value' %}
    {% set is_over = last is not none and last < tieout.count_back(clock, clock.last, 1) %}
    {% set has_too_few = row.problem == 'too_few_rows' or row.problem == 'drop' and check.type == 'tieout.volume' %}
    {% if row.problem in ['sampled'] + (check.about.notices or []) %}
        {% do found.update({'pattern': 'unchecked'}) %}
    {% elif row.problem in ['stale', 'no_rows'] or is_empty_period and not is_over %}
        {% do found.update({'pattern': 'silent'}) %}
    {% elif is_empty_period or has_too_few %}
        {% do found.update({'pattern': 'missing'}) %}
    {% endif %}
    {{ return(found) }}
{% endmacro %}
