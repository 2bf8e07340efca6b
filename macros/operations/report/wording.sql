{# The phrases that the Markdown and HTML reports share. #}

{# The incidents as two sections of (id, title, incidents), each incident with its `checks`. #}
{% macro report_sections(report) %}
    {% set by_id = {} %}
    {% for check in report.checks %}
        {% do by_id.update({check.check_id: check}) %}
    {% endfor %}
    {% set blocking, warnings = [], [] %}
    {% for incident in report.incidents %}
        {% set checks = [] %}
        {% for id in incident.check_ids %}
            {% do checks.append(by_id[id]) %}
        {% endfor %}
        {% do (warnings if incident.status == 'warn' else blocking).append(dict(incident, checks=checks)) %}
    {% endfor %}
    {{ return([('blocking', 'Blocking', blocking), ('queue', 'Warnings', warnings)]) }}
{% endmacro %}


{# `2024-03-11 06:00`, from the report's ISO form. #}
{% macro short_time(moment) %}
    {{ return(moment[:16].replace('T', ' ')) }}
{% endmacro %}


{% macro check_facts(check) %}
    {% set in_a_row = tieout.counted(check.streak, check.streak_unit) ~ ' in a row ' if check.streak > 1 else '' %}
    {{ return([
        check.test_type ~ (' on ' ~ check.model_name if check.model_name else ''),
        check.failures and tieout.counted(check.failures, 'failure'),
        'owner ' ~ check.owner if check.owner else 'no owner',
        in_a_row ~ 'since ' ~ tieout.short_time(check.since),
        check.status == 'skipped' and 'skipped in the last run'
    ] | select | join(' · ')) }}
{% endmacro %}


{# What to know or do about a check. A symptom does not repeat the advice of its cause. #}
{% macro check_notes(check, cause) %}
    {{ return([
        check.message,
        (check.check_id == cause.check_id or check.advice != cause.advice) and check.advice,
        check.is_acknowledged and 'Acknowledged until ' ~ check.acknowledged_until[:10] ~ '.'
    ] | select | list) }}
{% endmacro %}


{% macro hidden_keys_note(check) -%}
    Hidden keys: {{ check.hidden_keys | join(', ') }}. To see them, test and report with the var tieout_show_keys: true.
{%- endmacro %}


{# `Exposures: yield_dashboard. Downstream: a, b, c and 4 more.` Empty if nothing reads the model. #}
{% macro reach_text(incident) %}
    {% set sentences = [] %}
    {% for label, names in [('Exposures', incident.exposures), ('Downstream', incident.downstream_models)] if names %}
        {% set rest = ' and ' ~ (names | length - 8) ~ ' more' if names | length > 8 else '' %}
        {% do sentences.append(label ~ ': ' ~ names[:8] | join(', ') ~ rest ~ '.') %}
    {% endfor %}
    {{ return(sentences | join(' ')) }}
{% endmacro %}
