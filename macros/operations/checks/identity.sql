{#
  dbt's id of a test changes with any argument. The id of its check outlives a change of thresholds.
  Stored results and baselines are found by these ids, so the text that they are made from must never change.
#}

{#
  The check id of each of `nodes`, by dbt's unique id. Twins are tests that differ only in thresholds. Nothing in the
  project says which of them came first, but the history does: a test keeps the id under which it was recorded.
#}
{% macro check_ids(nodes, declared, store) %}
    {% set recorded_sql %}
        select test_id, check_id, severity
        from {{ tieout.stored_rows(store) }} results
        where test_id is not null and check_id is not null
        group by test_id, check_id, severity
        order by max(recorded_at) desc
    {% endset %}
    {% set ids, taken, severities = {}, {}, {} %}
    {% for test_id, check_id, severity in (run_query(recorded_sql).rows if store.found else []) %}
        {% if test_id in declared and test_id not in ids and check_id not in taken %}
            {% do ids.update({test_id: check_id}) %}
            {% do taken.update({check_id: true}) %}
        {% endif %}
        {% do severities.update({check_id: severities.get(check_id, severity)}) %}
    {% endfor %}

    {% set newcomers = nodes | rejectattr('unique_id', 'in', ids) | list %}
    {% do tieout.add_ids_of_newcomers(newcomers, declared, ids, taken, severities) if newcomers %}
    {{ return(ids) }}
{% endmacro %}


{# A new test, or one with new thresholds, takes over a check that has lost its test, or else starts one. #}
{% macro add_ids_of_newcomers(newcomers, declared, ids, taken, severities) %}
    {% set identities = tieout.identities_with_twins(newcomers, declared) %}
    {% for step in ['take over with the same severity', 'take over', 'start'] %}
        {% for node in newcomers if node.unique_id not in ids %}
            {% set identity = identities[node.unique_id] %}
            {% for id in [identity.first_id] + identity.ids if id not in taken %}
                {% set fits = id in severities and (step == 'take over' or severities[id] == identity.severity) %}
                {% if (fits or step == 'start') and node.unique_id not in ids %}
                    {% do ids.update({node.unique_id: id}) %}
                    {% do taken.update({id: true}) %}
                {% endif %}
            {% endfor %}
        {% endfor %}
    {% endfor %}
{% endmacro %}


{# The identity of each of `nodes`, with the `first_id` that it gets where it has no history. #}
{% macro identities_with_twins(nodes, declared) %}
    {% set kinds = {} %}
    {% for node in nodes if node.test_metadata %}
        {% do kinds.update({node.test_metadata.name ~ node.test_metadata.kwargs.model: true}) %}
    {% endfor %}
    {% set candidates = nodes | list %}
    {% for node in (declared.values() if kinds else []) if node.test_metadata %}
        {% do candidates.append(node) if node.test_metadata.name ~ node.test_metadata.kwargs.model in kinds %}
    {% endfor %}

    {% set identities, severities = {}, {} %}
    {% for node in candidates %}
        {% if node.unique_id not in identities %}
            {% set identity = tieout.identity_of(node) %}
            {% do identities.update({node.unique_id: identity}) %}
            {% do severities.update({identity.ids[0]: severities.get(identity.ids[0], []) + [identity.severity]}) %}
        {% endif %}
    {% endfor %}

    {% for identity in identities.values() %}
        {% set alone, by_severity, by_test = identity.ids %}
        {% set twins = severities[alone] %}
        {% set differs_in_severity = twins.count(identity.severity) == 1 %}
        {% do identity.update({
            'first_id': alone if twins | length == 1 else by_severity if differs_in_severity else by_test
        }) %}
    {% endfor %}
    {{ return(identities) }}
{% endmacro %}


{# A test's `severity`, and the `ids` that it can have: alone, told from a twin by severity, and by dbt's id. #}
{% macro identity_of(node) %}
    {% set text = tieout.identity_text(node) if node.test_metadata else node.unique_id %}
    {% set severity = (node.config.severity or 'error') | lower %}
    {{ return({
        'severity': severity,
        'ids': [local_md5(text), local_md5(text ~ severity), local_md5(text ~ node.unique_id)]
    }) }}
{% endmacro %}


{# A test that the user has named is known by that name, and another by its arguments. #}
{% macro identity_text(node) %}
    {% set call = node.test_metadata %}
    {% set model_call = call.kwargs.get('model', '') %}
    {% set subject = modules.re.findall("'([^']*)'", model_call) or [''] %}
    {% set generated_name = [call.namespace, 'source(' in model_call and 'source', call.name] | select | list %}
    {% set generated_name = (generated_name + [subject[0], '']) | join('_') %}
    {# These say how strict a test is or what it shows. Unlike a threshold's, their names could also be a rule's. #}
    {% set settings = ['normal_from', 'recent', 'allow_gaps'] if call.namespace == 'tieout' else [] %}
    {% do settings.append('measures') if settings and call.name in ['no_fanout', 'no_orphans'] %}
    {% set arguments = {} %}
    {% for name in call.kwargs if name not in settings %}
        {% do arguments.update({name: call.kwargs[name]}) %}
    {% endfor %}
    {% set parts = tieout.argument_paths('', arguments) if node.name.startswith(generated_name) else [node.name] %}
    {{ return(([node.package_name, generated_name] + subject + parts | unique | sort) | join('\n')) }}
{% endmacro %}


{# Arguments without their thresholds, as `.measures.sacks=sum(sacks)`. Order, case and a list of one do not count. #}
{% macro argument_paths(path, value) %}
    {% set threshold = '(model|tolerance|tolerance_percent|\\w+_above_percent|min_change_percent'
        ~ '|(min|max)(_value|_length|_rows|_age)?|above|below|at_least|at_most|\\w*threshold|\\w*sensitivity'
        ~ '|strictly|inclusive|precision|interval|lookback|delay|as_of|retire_after|closed_weekdays|closed_dates'
        ~ '|allow_(nulls|empty|extra|new_groups))$' %}
    {% set paths = [] %}
    {% if value is mapping %}
        {% for name in value %}
            {% if path and name in ['model', 'to'] %}
                {% do paths.extend(tieout.argument_paths(path, value[name])) %}
            {% elif not modules.re.match(threshold, name | string) %}
                {% do paths.extend(tieout.argument_paths((path ~ '.' ~ name) | lower, value[name])) %}
            {% endif %}
        {% endfor %}
    {% elif value is iterable and value is not string %}
        {% for item in value %}
            {% do paths.extend(tieout.argument_paths(path, item)) %}
        {% endfor %}
    {% endif %}
    {{ return(paths or [path ~ '=' ~ ('' if value is mapping else value | string | trim | lower)]) }}
{% endmacro %}
