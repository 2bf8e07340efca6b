{# Only the first checks of a section show their rows, so that the text fits a pull request comment. #}
{% macro report_markdown(report) %}
    {% set icon = {'fail': '❌', 'warn': '⚠️', 'incomplete': '⚠️', 'pass': '✅'}.get(report.verdict) %}
    {% if not icon %}
        {{ return('## ' ~ report.headline ~ '\n\n' ~ report.summary.replace(': on-run', ':\n\n    on-run')) }}
    {% endif %}
    {% set blocks = ['## ' ~ icon ~ ' ' ~ report.headline ~ ': ' ~ report.summary] %}
    {% set blocking = report.checks | selectattr('status', 'in', ['fail', 'error']) | list %}
    {% set warnings = report.checks | selectattr('status', 'eq', 'warn') | selectattr('alert_state') | list %}

    {% for title, checks in [('Blocking', blocking), ('Warnings', warnings)] if checks %}
        {% do blocks.append('### ' ~ title) %}
        {% for check in checks[:15] %}
            {% do blocks.append(tieout.markdown_check(check)) %}
            {% do blocks.append(tieout.markdown_table(tieout.display_columns(check.test_type[7:], check.failing_rows))) if check.failing_rows %}
        {% endfor %}
        {% for check in checks[15:60] %}{% do blocks.append('- ' ~ tieout.markdown_check(check)) %}{% endfor %}
        {% do blocks.append('… and ' ~ (checks | length - 60) ~ ' more.') if checks | length > 60 %}
    {% endfor %}

    {% set for_trend = report.counts.warn - warnings | length %}
    {% do blocks.append('Last run ' ~ tieout.short_time(report.last_run_at) ~ ' UTC.'
        ~ (' Warnings kept only for their trend: ' ~ for_trend ~ '.' if for_trend else '')
        ~ (' Keys are hidden; the var `tieout_show_keys` shows them.' if report.checks | selectattr('keys_hidden') | list else '')) %}
    {{ return(blocks | join('\n\n')) }}
{% endmacro %}


{% macro markdown_check(check) %}
    {% set facts = [
        check.test_type ~ (' on ' ~ check.model_name if check.model_name else ''),
        check.message if check.status == 'error' else check.failures ~ (' failure' if check.failures == 1 else ' failures'),
        'owner ' ~ check.owner if check.owner else 'no owner',
        check.streak > 1 and check.streak ~ ' runs in a row since ' ~ check.since[:10],
        tieout.alert_note(check)] %}
    {{ return('**' ~ tieout.markdown_text(check.test_name | trim) ~ '** · ' ~ tieout.markdown_text(facts | select | join(' · '))) }}
{% endmacro %}


{% macro markdown_table(columns) %}
    {% set cells_by_column, lines = [], [] %}
    {% for column in columns %}
        {% set cells = [tieout.markdown_text(column.name), '--:' if column.is_number else '---'] %}
        {% for cell in column.cells %}{% do cells.append(tieout.markdown_text(cell)) %}{% endfor %}
        {% do cells_by_column.append(cells) %}
    {% endfor %}
    {% for cells in zip(*cells_by_column) %}{% do lines.append('| ' ~ cells | join(' | ') ~ ' |') %}{% endfor %}
    {{ return(lines | join('\n')) }}
{% endmacro %}


{# An underscore inside a word is no markup, so names stay readable and searchable. #}
{% macro markdown_text(text) %}
    {% set markup = '[\\\\`*\\[\\]|~$#]|(?<!\\w)_+|_+(?!\\w)|:(?=//|[a-z_+-]+:)|(?<=www)[.]' %}
    {% set text = tieout.printable(text).replace('&', '&amp;').replace('<', '&lt;').replace('>', '&gt;') %}
    {% set parts = [] %}
    {% for part in modules.re.split('(' ~ markup ~ ')', text) %}
        {% do parts.append('\\' ~ part | list | join('\\') if loop.index is even else part) %}
    {% endfor %}
    {{ return(parts | join) }}
{% endmacro %}
