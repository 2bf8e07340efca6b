{% macro report(format='markdown', last_run=false) %}
    {% do tieout.reject_unknown_names('tieout.report', kwargs, ['format', 'last_run']) %}
    {% set format = tieout.as_word('format', 'markdown' if format | string | trim | lower in ['md', 'none'] else format, ['markdown', 'html', 'json']) %}
    {% set last_run = tieout.as_boolean('last_run', last_run) %}
    {% if execute %}
        {% set report = tieout.summarise(tieout.reported_checks(last_run)) %}
        {% do print((tieout.report_markdown(report) if format == 'markdown' else tieout.report_html(report) if format == 'html'
                     else tojson(report)) | trim) %}
    {% endif %}
    {{ return('') }}
{% endmacro %}


{# The scorecard's rows, worst first. What was recorded is disclosed again, under today's vars and marks. #}
{% macro reported_checks(last_run) %}
    {% set store = tieout.store('results') %}
    {% if not tieout.stored_columns(store) %}
        {{ return([]) }}
    {% endif %}
    {% set declared = tieout.declared_checks() %}
    {% set scorecard = tieout.text_rows(
        'select * from (' ~ tieout.scorecard_sql(store.relation, [] if last_run else declared | list,
                                                 '(select max(recorded_at) from ' ~ store.relation ~ ')') ~ ') scorecard'
        ~ " order by case status when 'fail' then 1 when 'error' then 2 when 'warn' then 3 when 'skipped' then 4 else 5 end,"
        ~ " case alert_state when 'defect' then 1 when 'open' then 2 else 3 end, model_name nulls last, test_name") %}

    {% set checks, charted = [], {} %}
    {% for row in scorecard %}
        {% set check = {} %}
        {% for name in row %}{% do check.update({name | lower: row[name]}) %}{% endfor %}
        {% set test = declared.get(check.check_id) %}
        {% for name in ['failures', 'previous_failures', 'streak', 'runs'] if check[name] %}
            {% do check.update({name: check[name] | int}) %}
        {% endfor %}
        {% for name in ['since', 'last_run_at'] if check[name] %}
            {% do check.update({name: check[name][:10] ~ 'T' ~ check[name][11:19] ~ 'Z'}) %}
        {% endfor %}
        {% do check.update(
            message=check.message and tieout.disclose_error(check.message, test.depends_on.nodes if test else []),
            failing_rows=tieout.recorded_rows(check, test, check.failing_rows) if check.failing_rows else [],
            keys_hidden=true if check.failing_rows and test and tieout.hides_keys(test) else false,
            earlier_rows=[]) %}
        {% do charted.update({check.check_id: check}) if check.failing_rows and 'expected' in check.failing_rows[0] and check.streak > 1
                                                         and tieout.about(check.test_type[7:]).statistical %}
        {% do checks.append(check) %}
    {% endfor %}

    {# What a statistical check found earlier in its streak, for its chart. #}
    {% set earlier %}
        select check_id, failing_rows, age
        from (
            select check_id, failing_rows, row_number() over (partition by check_id order by recorded_at desc) as age
            from {{ store.relation }}
            where check_id in ('{{ charted | join("', '") }}') and status <> 'skipped'
        ) runs
        where age between 2 and 7 and failing_rows is not null
        order by age
    {% endset %}
    {% for id, rows, age in (run_query(earlier).rows if charted else []) if age <= charted[id].streak %}
        {% set known = (charted[id].failing_rows + charted[id].earlier_rows) | map(attribute='period_start') | list %}
        {% do charted[id].earlier_rows.extend(tieout.recorded_rows(charted[id], declared.get(id), rows)
                                              | selectattr('period_start') | rejectattr('period_start', 'in', known)) %}
    {% endfor %}
    {{ return(checks) }}
{% endmacro %}


{% macro recorded_rows(check, test, json) %}
    {{ return(tieout.disclose(check.test_type[7:], test.test_metadata.kwargs if test else none, test.depends_on.nodes if test else [], fromjson(json))) }}
{% endmacro %}


{# What every format shows; as it stands, the JSON report. #}
{% macro summarise(checks) %}
    {% set counts, parts = {}, [] %}
    {% for status, word in [('fail', 'failed'), ('error', 'could not run'), ('warn', 'warned'), ('skipped', 'skipped'), ('pass', 'passed')] %}
        {% do counts.update({status: checks | selectattr('status', 'eq', status) | list | length}) %}
        {% do parts.append(counts[status] ~ ' ' ~ word) if counts[status] %}
    {% endfor %}
    {% set verdict, headline =
        ('no_history', 'No test results are recorded') if not checks
        else ('fail', 'Blocked') if counts.fail or counts.error
        else ('incomplete', 'Incomplete') if counts.skipped
        else ('warn', 'Passed with warnings') if checks | selectattr('alert_state') | list
        else ('pass', 'Passed') %}
    {{ return({
        'format_version': 1,
        'verdict': verdict,
        'headline': headline,
        'summary': parts | join(', ') or 'To record them, add this line to dbt_project.yml and run `dbt test`: on-run-end: "{{ tieout.record(results) }}"',
        'last_run_at': checks | map(attribute='last_run_at') | max if checks else none,
        'counts': counts,
        'checks': checks
    }) }}
{% endmacro %}


{# `2024-03-11 06:00`, from the report's ISO form. #}
{% macro short_time(moment) %}
    {{ return(moment[:16].replace('T', ' ')) }}
{% endmacro %}


{# A few words on where an alert stands. #}
{% macro alert_note(check) %}
    {{ return(check.advice or ('Acknowledged until ' ~ check.acknowledged_until[:10] ~ '.' if check.alert_state == 'acknowledged' else '')) }}
{% endmacro %}
