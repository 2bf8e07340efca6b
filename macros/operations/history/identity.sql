{#
  For each of `tests`, by unique id, the id of its check, which outlives a change of thresholds. dbt's own
  id does not. Stored history and baselines are found by this id, so the way it is made must never change.
#}
{% macro check_ids(tests) %}
    {% set identities, prefixes = {}, {} %}
    {% for test in tests %}
        {% set identity = tieout.identity_of(test) %}
        {% do identities.update({test.unique_id: identity}) %}
        {% do prefixes.update({identity.prefix: true}) if identity.prefix %}
    {% endfor %}

    {# Twins differ in thresholds alone, as when one warns and one blocks. This run may hold only one of them. #}
    {% set other_ids = graph.nodes | reject('in', identities) | join('\n') if prefixes else '' %}
    {% for prefix in prefixes if prefix in other_ids %}
        {% for id in modules.re.findall(modules.re.escape(prefix) ~ '.*', other_ids) if id in graph.nodes and id not in identities %}
            {% do identities.update({id: tieout.identity_of(graph.nodes[id])}) %}
        {% endfor %}
    {% endfor %}
    {% set severities = {} %}
    {% for identity in identities.values() %}
        {% do severities.setdefault(identity.text, []).append(identity.severity) %}
    {% endfor %}

    {% set ids = {} %}
    {% for id, identity in identities.items() %}
        {% set twins = severities[identity.text] %}
        {% set suffix = '' if twins | length == 1 else identity.severity if twins.count(identity.severity) == 1 else id %}
        {% do ids.update({id: local_md5(identity.text ~ suffix)}) %}
    {% endfor %}
    {{ return(ids) }}
{% endmacro %}


{# A test that the user has named is known by that name; another by its arguments. A twin's id has the same `prefix`. #}
{% macro identity_of(test) %}
    {% set call = test.test_metadata %}
    {% if not call %}
        {{ return({'text': test.unique_id}) }}
    {% endif %}
    {% set subject = modules.re.findall("'([^']*)'", call.kwargs.get('model', '')) or [''] %}
    {% set generated = (call.namespace ~ '_' if call.namespace else '') ~ ('source_' if 'source(' in call.kwargs.get('model', '') else '')
                       ~ call.name ~ '_' ~ subject[0] ~ '_' %}
    {% set is_named = not test.name.startswith(generated) %}
    {% set parts = [test.name] if is_named else [] %}
    {% if not is_named %}
        {% set thresholds = '(model|tolerance|tolerance_percent|\\w+_above_percent|min_change_percent|(min|max)(_value|_length|_rows|_age)?|above|below'
                            ~ '|at_least|at_most|\\w*threshold|\\w*sensitivity|strictly|inclusive|precision|interval|lookback|delay|as_of'
                            ~ '|retire_after|closed_weekdays|closed_dates|allow_(nulls|empty|extra|new_groups))$' %}
        {# Flattened to `.measures.sacks=sum(sacks)`, so that order, case and a list of one make no difference. #}
        {% for path, value in [('', call.kwargs)] recursive %}
            {% set children = [] %}
            {% if value is mapping %}
                {% for name in value %}
                    {% if path and name in ['model', 'to'] %}
                        {% do children.append((path, value[name])) %}
                    {% elif not modules.re.match(thresholds, name | string) %}
                        {% do children.append(((path ~ '.' ~ name) | lower, value[name])) %}
                    {% endif %}
                {% endfor %}
            {% elif value is iterable and value is not string %}
                {% for item in value %}{% do children.append((path, item)) %}{% endfor %}
            {% endif %}
            {% do loop(children) if children else parts.append(path ~ '=' ~ ('' if value is mapping else value | string | trim | lower)) %}
        {% endfor %}
    {% endif %}
    {{ return({
        'text': ([test.package_name, generated] + subject + parts | unique | sort) | join('\n'),
        'prefix': 'test.' ~ test.package_name ~ '.' ~ (test.name ~ '.' if is_named else generated),
        'severity': test.config.severity | lower
    }) }}
{% endmacro %}
