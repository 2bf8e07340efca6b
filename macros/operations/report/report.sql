{% macro report(format='markdown', last_run=false) %}
    {% do tieout.reject_unknown_names('tieout.report', kwargs, ['format', 'last_run']) %}
    {% set format = 'markdown' if format | string | trim | lower in ['md', 'none'] else format %}
    {% set format = tieout.as_word('format', format, ['markdown', 'html', 'json']) %}
    {% set last_run = tieout.as_boolean('last_run', last_run) %}
    {% if execute %}
        {% set report = tieout.read_report(last_run) %}
        {% if format == 'markdown' %}
            {% do print(tieout.report_markdown(report) | trim) %}
        {% elif format == 'html' %}
            {% do print(tieout.report_html(report) | trim) %}
        {% else %}
            {% do print(tojson(report)) %}
        {% endif %}
    {% endif %}
    {{ return('') }}
{% endmacro %}


{# What every format and `tieout notify` show. As it stands, it is the JSON report. #}
{% macro read_report(last_run=false) %}
    {% set store = tieout.store('results') %}
    {% set tested_nothing = last_run and store.found and tieout.last_run_tested_nothing(store) %}
    {% set checks = tieout.reported_checks(store, last_run) if store.found and not tested_nothing else [] %}

    {% set counts, parts = {}, [] %}
    {% for status, word in [
        ('fail', 'failed'), ('error', 'could not run'), ('warn', 'warned'), ('skipped', 'skipped'), ('pass', 'passed')
    ] %}
        {% do counts.update({status: checks | selectattr('status', 'eq', status) | list | length}) %}
        {% do parts.append(counts[status] ~ ' ' ~ word) if counts[status] %}
    {% endfor %}

    {% if tested_nothing %}
        {% set verdict, headline = 'incomplete', 'Nothing was tested' %}
        {% do parts.append('the last run had no test.') %}
    {% elif not checks %}
        {% set verdict, headline = 'no_history', 'No test results are recorded' %}
        {% do parts.append('To record them for ' ~ tieout.environment() ~ ', add this line to dbt_project.yml and run '
            ~ '`dbt test`: on-run-end: "{{ tieout.record(results) }}"') %}
    {% elif counts.fail or counts.error %}
        {% set verdict, headline = 'fail', 'Blocked' %}
    {% elif counts.skipped %}
        {% set verdict, headline = 'incomplete', 'Incomplete' %}
    {% elif checks | selectattr('alert_state') | list %}
        {% set verdict, headline = 'warn', 'Passed with warnings' %}
    {% else %}
        {% set verdict, headline = 'pass', 'Passed' %}
    {% endif %}

    {{ return({
        'format_version': 1,
        'environment': tieout.environment(),
        'verdict': verdict,
        'headline': headline,
        'summary': parts | join(', '),
        'last_run_at': checks | map(attribute='last_run_at') | max if checks else none,
        'counts': counts,
        'incidents': tieout.reported_incidents(checks),
        'checks': checks
    }) }}
{% endmacro %}


{# `dbt source freshness` does not count as a run, or it would hide the build before it. #}
{% macro last_tests_recorded_at(store) -%}
    (select coalesce(max(case when test_type <> 'source_freshness' then recorded_at end), max(recorded_at))
    from {{ tieout.stored_rows(store) }} results)
{%- endmacro %}


{% macro last_run_tested_nothing(store) %}
    {% set runs = tieout.store('runs') %}
    {% set later_runs %}
        select count(*)
        from {{ tieout.stored_rows(runs) }} runs
        where recorded_at > {{ tieout.last_tests_recorded_at(store) }}
    {% endset %}
    {{ return(runs.found and run_query(later_runs).rows[0][0] > 0) }}
{% endmacro %}


{# The scorecard's rows, worst first. #}
{% macro reported_checks(store, last_run) %}
    {% set declared = tieout.declared_checks() %}
    {% set check_ids = [] if last_run else tieout.check_ids(declared.values() | list, declared, store).values() %}
    {% set recent = tieout.last_tests_recorded_at(store) %}
    {% set sql %}
        select *
        from ({{ tieout.scorecard_sql(tieout.stored_rows(store), check_ids | list, recent) }}) scorecard
        order by
            case status when 'fail' then 1 when 'error' then 2 when 'warn' then 3 when 'skipped' then 4 else 5 end,
            case alert_state when 'defect' then 1 when 'open' then 2 else 3 end,
            model_name nulls last,
            test_name
    {% endset %}

    {% set checks = tieout.lower_case_rows(tieout.without_compiling(sql)) %}
    {% for row in checks %}
        {% for name in ['failures', 'previous_failures', 'streak', 'runs'] if row[name] %}
            {% do row.update({name: row[name] | int}) %}
        {% endfor %}
        {% for name in ['since', 'last_run_at'] if row[name] %}
            {% do row.update({name: row[name][:10] ~ 'T' ~ row[name][11:19] ~ 'Z'}) %}
        {% endfor %}
        {% do row.update({'is_acknowledged': row.is_acknowledged == '1'}) %}
        {% do row.update(tieout.recorded_evidence(row, declared.get(row.test_id))) %}
    {% endfor %}
    {{ return(checks) }}
{% endmacro %}


{# What was recorded, disclosed again under today's vars and marks. `node` is none if the test has changed since. #}
{% macro recorded_evidence(row, node) %}
    {% set evidence = {
        'failing_rows': [], 'earlier_rows': [], 'series': [], 'hidden_keys': [], 'keys_hidden': false, 'finding': none
    } %}
    {% if row.message %}
        {% set parents = tieout.check_of(node).parents if node else [] %}
        {% do evidence.update({'message': tieout.disclose_error(row.message, parents)}) %}
    {% endif %}
    {% set about = row.failing_rows and tieout.about_type(row.test_type) %}
    {% if not about %}
        {{ return(evidence) }}
    {% endif %}

    {% set check = tieout.check_of(node) if node else {'about': about, 'arguments': none, 'parents': []} %}
    {% set shown = tieout.disclose(check, fromjson(row.failing_rows)) %}
    {% set hidden_keys = (row.hidden_keys.split(', ') if row.hidden_keys else []) + shown.hidden_keys %}
    {# Format 1, which has no `node_id`, did not note the keys that it left out. #}
    {% if node and not row.node_id and not hidden_keys and not tieout.key_columns(check, shown.rows[0] | list) %}
        {% set hidden_keys = tieout.texts_in(check.arguments.get(about.get('keys'))) %}
    {% endif %}
    {% set series = tieout.disclosed_series(check, fromjson(row.series)) if row.series else [] %}
    {% do evidence.update({
        'failing_rows': shown.rows,
        'finding': tieout.finding_text(about, shown.rows[0]),
        'hidden_keys': hidden_keys,
        'keys_hidden': hidden_keys | length > 0,
        'series': series,
        'earlier_rows': tieout.earlier_rows(series, shown.rows)
    }) %}
    {{ return(evidence) }}
{% endmacro %}


{% macro about_type(test_type) %}
    {{ return(tieout.about('fresh' if test_type == 'source_freshness' else test_type.split('.')[-1])) }}
{% endmacro %}


{# The scorecard's incidents, worst first, each with the ids of its checks (the cause first) and what it reaches. #}
{% macro reported_incidents(checks) %}
    {% set members = {} %}
    {% for check in checks if check.incident_id %}
        {% set others = members.get(check.incident_id, []) %}
        {% set is_cause = check.check_id == check.incident_id %}
        {% do members.update({check.incident_id: [check] + others if is_cause else others + [check]}) %}
    {% endfor %}

    {% set readers = tieout.readers_by_node() if members else {} %}
    {% set reaches, incidents = {}, [] %}
    {% for id, symptoms in members.items() %}
        {% set cause = symptoms[0] %}
        {% set node_id = cause.node_id or '' %}
        {% do reaches.update({node_id: tieout.downstream_of(node_id, readers)}) if node_id not in reaches %}
        {% set verdicts = symptoms | map(attribute='last_verdict') | list %}
        {% do incidents.append({
            'incident_id': id,
            'model_name': cause.model_name,
            'status': ['fail', 'error', 'warn'] | select('in', verdicts) | first,
            'since': symptoms | map(attribute='since') | min,
            'check_ids': symptoms | map(attribute='check_id') | list,
            'downstream_models': reaches[node_id].models,
            'exposures': reaches[node_id].exposures
        }) %}
    {% endfor %}
    {{ return(incidents) }}
{% endmacro %}
