{# Returns nothing, because dbt runs what a hook returns as SQL. #}
{% macro record(results) %}
    {% set tested = (results if tieout.may_write() else []) | selectattr('node.resource_type', 'in', ['test', 'unit_test']) | list %}
    {% if not tested %}
        {{ return('') }}
    {% endif %}
    {% set store, now = tieout.store('results'), tieout.stored_moment() %}
    {% set check_ids = tieout.check_ids(tested | map(attribute='node') | list) %}

    {# A macro call costs as much as the rest of a row, so subjects, dimensions and literals are each made once. #}
    {% set subjects, dimensions, literals, rows = {}, {}, {none: 'null'}, [] %}
    {% for result in tested %}
        {% set test, call = result.node, result.node.test_metadata %}
        {% set meta = tieout.meta_of(test) if test.config.meta or test.meta else {} %}
        {% set test_type = (call.namespace ~ '.' if call.namespace else '') ~ call.name if call
                           else 'singular' if test.resource_type == 'test' else 'unit' %}
        {% do dimensions.update({test_type: tieout.dimension_of(test_type)}) if test_type not in dimensions %}
        {% set about = call.kwargs.get('model') ~ test.attached_node if call else test.unique_id %}
        {% do subjects.update({about: tieout.subject_of(test)}) if about not in subjects %}
        {% set outcome = {'status': 'pass', 'failures': 0} if result.status == 'pass' and test.config.warn_if == '!= 0'
                             and not (call and 'warn_above_percent' in call.kwargs) else tieout.outcome_of(result) %}

        {% set texts = [
            invocation_id, check_ids[test.unique_id], test.unique_id, test.name, test_type, subjects[about].name, outcome.status,
            (test.config.severity or 'error') | lower,
            tieout.owner_of(test, subjects[about].owner) if meta or test.config.group else subjects[about].owner,
            (meta.get('tieout_dimension') or dimensions[test_type]) | string | trim | lower,
            'info' if meta.get('tieout_tier') | string | trim | lower == 'info' else none,
            outcome.get('message'), outcome.get('failing_rows')] %}
        {% set row = [store.format_version, now, tieout.acknowledged_until(test, meta) if meta else 'null',
                      'null' if outcome.failures is none else outcome.failures, '%.3f' | format(result.execution_time or 0)] %}
        {% for text in texts %}
            {% if text not in literals %}
                {% do literals.update({text: "'" ~ text ~ "'" if modules.re.fullmatch('[\\w.-]*', text) else tieout.text_literal(text.replace('\x00', ''))}) %}
            {% endif %}
            {% do row.append(literals[text]) %}
        {% endfor %}
        {% do rows.append('(' ~ row | join(', ') ~ ')') %}
    {% endfor %}

    {% set inserts = [] %}
    {% for batch in rows | batch(250) %}
        {% set insert %}
            insert into {{ store.relation }} (
                format_version, recorded_at, acknowledged_until, failures, duration_seconds, invocation_id, check_id, test_id,
                test_name, test_type, model_name, status, severity, owner, dimension, tier, message, failing_rows
            ) values {{ batch | join(',\n') }}
        {% endset %}
        {% do inserts.append(insert) %}
    {% endfor %}
    {% set refusal = tieout.write_store(store, inserts) %}
    {% do log('tieout: the results of this run were NOT recorded: ' ~ refusal, info=true) if refusal %}
    {{ return('') }}
{% endmacro %}


{# dbt reports 0 failures for a pass under a threshold, and stops counting at `limit`. #}
{% macro outcome_of(result) %}
    {% set test = result.node %}
    {% set status = (['pass', 'warn', 'fail', 'error'] | select('eq', result.status) | list + ['skipped'])[0] %}
    {% if status in ['error', 'skipped'] %}
        {{ return({'status': status, 'failures': none,
                   'message': tieout.disclose_error(result.message or '', test.depends_on.nodes) if status == 'error' else none}) }}
    {% endif %}
    {% set failures = result.failures or 0 %}
    {% if test.resource_type == 'test' and (status == 'pass' or test.config.limit is not none) %}
        {% set counted = tieout.true_failure_count(test) %}
        {% set failures = counted if counted is not none or status == 'pass' else failures %}
    {% endif %}
    {% set rows = status != 'pass' and tieout.tieout_test_name(test) and tieout.first_failing_rows(test, 5) %}
    {% for row in rows or [] %}
        {% for name in row | list if row[name] %}{% do row.update({name: row[name] | truncate(200, true, '…', 0)}) %}{% endfor %}
    {% endfor %}
    {{ return({'status': status, 'failures': failures, 'failing_rows': tieout.readable_json(rows) if rows else none}) }}
{% endmacro %}


{% macro dimension_of(test_type) %}
    {% set entry = test_type.startswith('tieout.') and tieout.about(test_type[7:]) %}
    {% if entry %}
        {{ return(entry.dimension) }}
    {% endif %}
    {% for dimension, words in [
        ('uniqueness', 'unique'), ('completeness', 'null|empty|at_least_one|sequential|every_n'), ('timeliness', 'recen|fresh'),
        ('consistency', 'relationships|equal(ity|_rowcount)|other_(table|model)|cardinality_eq'), ('volume', 'volume|row_count'),
        ('validity', 'accepted|range|between|expression|match|in_set|type|length')
    ] if modules.re.search(words, test_type.split('.')[-1]) %}
        {{ return(dimension) }}
    {% endfor %}
    {{ return('other') }}
{% endmacro %}


{# As SQL. A bad date is reported, not raised, which would cost the run and its history. #}
{% macro acknowledged_until(test, meta) %}
    {% set given = meta.get('tieout_acknowledged_until') %}
    {% set parts = modules.re.match('([12][0-9]{3})-(0?[1-9]|1[0-2])-([0-9]{1,2})([T ]|$)', given | string | trim) %}
    {% set year, month, day = parts.groups()[:3] | map('int') | list if parts else [0, 0, 0] %}
    {% set date = parts and tieout.datetime_at((tieout.day_number(year, month, 1) + day - 1) * 86400).date() %}
    {% if date and date.month == month %}
        {{ return("cast('" ~ date.isoformat() ~ "' as date)") }}
    {% endif %}
    {% do log('tieout: `tieout_acknowledged_until` of ' ~ test.name ~ " must be an ISO date such as 2024-03-11, but got '"
              ~ given ~ "'. It is ignored.", info=true) if given %}
    {{ return('null') }}
{% endmacro %}


{# With letters beyond ASCII as themselves, so that SQL can search for them. #}
{% macro readable_json(value) -%}
    {%- for part in modules.re.split('(\\\\\\\\|(?:\\\\u(?!00[0-9]|20[26])[0-9a-f]{4})+)', tojson(value)) -%}
        {{ fromjson('"' ~ part ~ '"') if loop.index is even and part[1] == 'u' else part }}
    {%- endfor -%}
{%- endmacro %}
