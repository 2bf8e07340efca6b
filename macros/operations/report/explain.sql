{# Returns nothing, because dbt runs what a hook returns as SQL. #}
{% macro explain(results, rows=5) %}
    {% set count = tieout.as_integer('rows', rows, 1, 1000) %}
    {% set with_hidden_keys = [] %}
    {% for result in (results if execute else []) if result.status in ['fail', 'warn'] and tieout.tieout_test_name(result.node) %}
        {% set test, subject = result.node, tieout.subject_of(result.node) %}
        {% set owner = tieout.owner_of(test, subject.owner) %}
        {% set found = tieout.first_failing_rows(test, count + 1) %}

        {% set lines = tieout.aligned_lines(tieout.display_columns(test.test_metadata.name, found[:count])) if found
                       else ['The failing rows can no longer be read.'] %}
        {% do lines.append('... and more') if found and found | length > count %}
        {% set heading = ('FAIL' if result.status == 'fail' else 'WARN') ~ ' tieout.' ~ test.test_metadata.name
                         ~ ' on ' ~ subject.name ~ ': ' ~ result.failures
                         ~ (' failure' if result.failures == 1 else ' failures') ~ (', owner ' ~ owner if owner else '') %}
        {% do log(([tieout.printable(heading), tieout.printable(test.name)] + lines) | join('\n    ') ~ '\n', info=true) %}
        {% do with_hidden_keys.append(test) if found and tieout.hides_keys(test) %}
    {% endfor %}
    {% if with_hidden_keys %}
        {% do log("Keys are hidden. To see them, add --vars '{tieout_show_keys: true}'.", info=true) %}
    {% endif %}
    {{ return('') }}
{% endmacro %}


{% macro aligned_lines(columns) %}
    {% set padded = [] %}
    {% for column in columns %}
        {% set texts, cells = [], [] %}
        {% for cell in [column.name] + column.cells %}{% do texts.append(tieout.printable(cell)) %}{% endfor %}
        {% set width = texts | map('length') | max %}
        {% for text in texts %}{% do cells.append(text.rjust(width) if column.is_number else text.ljust(width)) %}{% endfor %}
        {% do padded.append(cells) %}
    {% endfor %}
    {% set lines = [] %}
    {% for cells in zip(*padded) %}{% do lines.append((cells | join('  ')).rstrip()) %}{% endfor %}
    {{ return(lines) }}
{% endmacro %}
