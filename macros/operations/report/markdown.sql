{# Only the first checks of a section show their rows, and only the first queries, so that it fits a comment. #}
{% macro report_markdown(report) %}
    {% set icon = {'fail': '❌', 'warn': '⚠️', 'incomplete': '⚠️', 'pass': '✅'}.get(report.verdict) %}
    {% if not icon %}
        {% set advice = report.summary.replace(report.environment, tieout.markdown_text(report.environment), 1) %}
        {{ return('## ' ~ report.headline ~ '\n\n' ~ advice.replace(': on-run', ':\n\n    on-run')) }}
    {% endif %}
    {% set checks_in_full, checks_by_name = 15, 60 %}
    {% set room = namespace(for_queries=20000) %}
    {% set blocks = ['## ' ~ icon ~ ' ' ~ report.headline ~ ': ' ~ report.summary] %}

    {% for id, title, incidents in tieout.report_sections(report) if incidents %}
        {% do blocks.append('### ' ~ title) %}
        {% set seen = namespace(checks=0) %}
        {% for incident in incidents %}
            {% if seen.checks < checks_by_name %}
                {% do blocks.append(tieout.markdown_incident(incident)) %}
            {% endif %}
            {% for check in incident.checks %}
                {% set seen.checks = seen.checks + 1 %}
                {% if seen.checks <= checks_by_name %}
                    {% do blocks.append(tieout.markdown_check(check, incident.checks[0])) %}
                {% endif %}
                {% if seen.checks <= checks_in_full %}
                    {% do blocks.append(tieout.markdown_table(check)) if check.failing_rows %}
                    {% do blocks.append(tieout.markdown_text(tieout.hidden_keys_note(check))) if check.keys_hidden %}
                    {% if check.rows_query and check.rows_query | length < room.for_queries %}
                        {% set room.for_queries = room.for_queries - check.rows_query | length %}
                        {% do blocks.append(tieout.markdown_query(check.rows_query)) %}
                    {% endif %}
                {% endif %}
            {% endfor %}
        {% endfor %}
        {% do blocks.append('… and ' ~ (seen.checks - checks_by_name) ~ ' more.') if seen.checks > checks_by_name %}
    {% endfor %}

    {% set for_trend = report.checks | selectattr('status', 'eq', 'warn') | selectattr('tier') | list | length %}
    {% do blocks.append('Warnings kept only for their trend: ' ~ for_trend ~ '.') if for_trend %}
    {% do blocks.append('Last run ' ~ tieout.short_time(report.last_run_at) ~ ' UTC.') if report.last_run_at %}
    {{ return(blocks | join('\n\n')) }}
{% endmacro %}


{% macro markdown_incident(incident) %}
    {% set size = ': ' ~ incident.checks | length ~ ' checks, one incident' if incident.checks | length > 1 else '' %}
    {% set heading = '#### ' ~ tieout.markdown_text(incident.model_name or 'No model') ~ size %}
    {{ return([heading, tieout.markdown_text(tieout.reach_text(incident))] | select | join('\n\n')) }}
{% endmacro %}


{% macro markdown_check(check, cause) %}
    {% set facts = ([tieout.check_facts(check)] + tieout.check_notes(check, cause)) | join(' · ') %}
    {{ return('**' ~ tieout.markdown_text(check.test_name | trim) ~ '** · ' ~ tieout.markdown_text(facts)) }}
{% endmacro %}


{% macro markdown_table(check) -%}
{%- set columns = tieout.display_columns(tieout.about_type(check.test_type), check.failing_rows) -%}
|{% for column in columns %} {{ tieout.markdown_text(column.name) }} |{% endfor %}
|{% for column in columns %} {{ '--:' if column.is_number else '---' }} |{% endfor %}
{%- for row in range(check.failing_rows | length) %}
|{% for column in columns %} {{ tieout.markdown_text(column.cells[row]) }} |{% endfor %}
{%- endfor %}
{%- endmacro %}


{# No text can end an indented block, as it could a fenced one. #}
{% macro markdown_query(sql) -%}
<details><summary>Query for the offending rows</summary>

    {{ sql.replace('\r', '\n').replace('\n', '\n    ') }}

</details>
{%- endmacro %}


{# An underscore inside a word is no markup, so names stay searchable. A space of no width defuses a mention. #}
{% macro markdown_text(text) %}
    {% set markup = [
        '[\\\\`*\\[\\]|~$#]', '(?<!\\w)_+', '_+(?!\\w)', ':(?=//|[a-z_+-]+:)', '(?<=www)[.]'
    ] | join('|') %}
    {% set text = tieout.printable(text).replace('&', '&amp;').replace('<', '&lt;').replace('>', '&gt;') %}
    {% set parts = [] %}
    {% for part in modules.re.split('(' ~ markup ~ ')', text.replace('@', '@\u200b')) %}
        {% do parts.append('\\' ~ part | list | join('\\') if loop.index is even else part) %}
    {% endfor %}
    {{ return(parts | join) }}
{% endmacro %}
