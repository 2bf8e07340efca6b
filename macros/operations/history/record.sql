{# The hook that keeps the history. It returns nothing, because dbt runs what a hook returns as SQL. #}
{% macro record(results) %}
    {% if not tieout.may_write() %}
        {{ return('') }}
    {% endif %}
    {% set verdicts = results | selectattr('node.resource_type', 'in', ['test', 'unit_test', 'source']) | list %}
    {% set refusal = tieout.record_results(verdicts) if verdicts else tieout.record_run_without_tests() %}
    {% if refusal %}
        {% do log('tieout: the results of this run were NOT recorded: ' ~ refusal, info=true) %}
    {% endif %}
    {{ return('') }}
{% endmacro %}


{# Returns none, or why nothing was written. #}
{% macro record_results(results) %}
    {% set store = tieout.store('results') %}
    {% set refusal = tieout.prepare_store(store) %}
    {% if refusal and store.first_columns | reject('in', store.found) | list %}
        {{ return(refusal) }}
    {% elif refusal %}
        {% do log('tieout: ' ~ store.relation ~ ' is still in format 1, without environments or incidents: '
            ~ refusal ~ '. Record one run as the owner of that table.', info=true) %}
    {% endif %}

    {% set declared = tieout.declared_checks() %}
    {% set nodes = [] %}
    {% for result in results %}
        {% do nodes.append(declared.get(result.node.unique_id) or result.node) %}
    {% endfor %}
    {% set check_ids = tieout.check_ids(nodes, declared, store) %}

    {# What many checks share is worked out once, so that a green run stays fast. #}
    {% set subjects, dimensions, timings, rows = {}, {}, {}, [] %}
    {% set plain_pass = {'status': 'pass', 'failures': 0, 'run_day': tieout.timing_at({}).run_day} %}
    {% for result in results %}
        {% set check = tieout.check_of(nodes[loop.index0]) %}
        {% set config = check.node.config %}
        {% set meta = tieout.meta_of(check.node) if config.meta or check.node.meta or check.node.source_meta else {} %}
        {% set subject_id = check.subject.unique_id if check.subject else none %}
        {% set subject_key = check.id if meta or config.group else subject_id or '' %}
        {% if subject_key not in subjects %}
            {% do subjects.update({subject_key: {
                'model_name': check.subject and tieout.name_of(check.subject), 'owner': tieout.owner_of(check)
            }}) %}
        {% endif %}
        {% do dimensions.update({check.type: tieout.dimension_of(check)}) if check.type not in dimensions %}

        {% set row = {
            'invocation_id': invocation_id,
            'check_id': check_ids[check.id],
            'test_id': check.id,
            'test_name': check.name,
            'test_type': check.type,
            'node_id': subject_id,
            'severity': (config.severity or 'error') | lower,
            'dimension': (meta.get('tieout_dimension') or dimensions[check.type]) | string | trim | lower,
            'tier': 'info' if meta.get('tieout_tier') | string | trim | lower == 'info' else none,
            'acknowledged_until': tieout.acknowledged_until(check, meta) if meta else none,
            'duration_seconds': (result.execution_time or 0) | round(3)
        } %}
        {% do row.update(subjects[subject_key]) %}
        {% set is_plain_pass = result.status == 'pass' and config.warn_if == '!= 0'
            and 'warn_above_percent' not in check.arguments
            and not (check.about and 'as_of' in check.about.arguments) %}
        {% do row.update(plain_pass if is_plain_pass else tieout.outcome_of(check, result, timings)) %}
        {% do rows.append(row) %}
    {% endfor %}
    {{ return(tieout.try_write(store.relation, tieout.insert_statements(store, rows))) }}
{% endmacro %}


{# Without this, a report of the last run would pass on the tests of the run before. #}
{% macro record_run_without_tests() %}
    {% if flags.WHICH not in ['build', 'run', 'test', 'retry'] or not tieout.store('results').found %}
        {{ return(none) }}
    {% endif %}
    {% set store = tieout.store('runs') %}
    {{ return(tieout.prepare_store(store)
        or tieout.try_write(store.relation, tieout.insert_statements(store, [{'invocation_id': invocation_id}]))) }}
{% endmacro %}


{# The columns of a result that tell how it went. #}
{% macro outcome_of(check, result, timings) %}
    {% set status = tieout.status_of(check, result) %}
    {% set timing = tieout.timing_of(check, status, timings) %}
    {% set outcome = {'status': status, 'run_day': timing.run_day, 'judged_period': timing.judged_period} %}
    {% if status == 'skipped' %}
        {{ return(outcome) }}
    {% elif status == 'pass' %}
        {{ return(dict(outcome, failures=tieout.tolerated_failures(check, result))) }}
    {% endif %}

    {% do outcome.update({'upstream': '|' ~ tieout.upstream_of(check.parents) | join('|') ~ '|'}) %}
    {% if status == 'error' %}
        {{ return(dict(outcome, message=tieout.disclose_error(result.message or '', check.parents))) }}
    {% endif %}

    {% set found = tieout.failures_of(check, result, 5) %}
    {% do outcome.update({
        'failures': found.failures,
        'rows_query': tieout.rows_query(check, result, found),
        'hidden_keys': found.hidden_keys | join(', ') or none
    }) %}
    {% if found.rows %}
        {% set series = check.about.statistical and tieout.attempt(tieout.series_of, [check, found]) %}
        {% do outcome.update(tieout.attempt(tieout.pattern_of, [check, found.rows, timing]) or {}) %}
        {% do outcome.update({
            'failing_rows': tieout.readable_json(tieout.shortened(found.rows)),
            'series': tieout.readable_json(series) if series else none
        }) %}
    {% endif %}
    {{ return(outcome) }}
{% endmacro %}


{% macro shortened(rows) %}
    {% for row in rows %}
        {% for name in row | list if row[name] %}
            {% do row.update({name: tieout.clipped(row[name], 200)}) %}
        {% endfor %}
    {% endfor %}
    {{ return(rows) }}
{% endmacro %}


{# JSON with letters beyond ASCII as themselves, so that SQL can search for them. Control codes stay escaped. #}
{% macro readable_json(value) -%}
    {%- set backslash_or_escapes = '(\\\\\\\\|(?:\\\\u(?!00[0-9]|20[26])[0-9a-f]{4})+)' -%}
    {%- for part in modules.re.split(backslash_or_escapes, tojson(value)) -%}
        {{ fromjson('"' ~ part ~ '"') if loop.index is even and part[1] == 'u' else part }}
    {%- endfor -%}
{%- endmacro %}


{# An ISO date or none. A bad date is reported, not raised, which would cost the run and its history. #}
{% macro acknowledged_until(check, meta) %}
    {% set given = meta.get('tieout_acknowledged_until') %}
    {% set parts = modules.re.match('([12][0-9]{3})-(0?[1-9]|1[0-2])-([0-9]{1,2})([T ]|$)', given | string | trim) %}
    {% if parts %}
        {% set year, month, day = parts.groups()[:3] | map('int') | list %}
        {% set date = modules.datetime.date(year, month, 1) + modules.datetime.timedelta(days=day - 1) %}
        {% if date.month == month %}
            {{ return(date.isoformat()) }}
        {% endif %}
    {% endif %}
    {% if given %}
        {% do log('tieout: `tieout_acknowledged_until` of ' ~ check.name ~ ' must be an ISO date such as 2024-03-11, '
            ~ "but got '" ~ given ~ "'. It is ignored.", info=true) %}
    {% endif %}
    {{ return(none) }}
{% endmacro %}
