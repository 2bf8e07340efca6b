{# Failing rows as columns of {name, cells, is_number}, for the terminal, Markdown and HTML alike. #}
{% macro display_columns(about, rows) %}
    {% set columns = [] %}
    {% for name in rows[0] %}
        {% set is_amount = name in about.evidence and name not in ['examples', 'value']
            or about.amounts and name.startswith(about.amounts) %}
        {% set values, cells = [], [] %}
        {% for row in rows %}
            {% set value = row.get(name) %}
            {% if value is none %}
                {% do cells.append('' if name in about.evidence or is_amount else 'NULL') %}
            {% else %}
                {% do values.append(value) %}
                {% do cells.append(tieout.tidy_amount(name, value) if is_amount else tieout.clipped(value, 60)) %}
            {% endif %}
        {% endfor %}
        {% if values or name not in about.evidence %}
            {% set is_number = is_amount and values and tieout.plain_number(values[0]) is not none %}
            {% do columns.append({'name': name, 'cells': cells, 'is_number': is_number}) %}
        {% endif %}
    {% endfor %}
    {{ return(columns) }}
{% endmacro %}


{# One failing row in a line: what is wrong, where, and by how much. #}
{% macro finding_text(about, row) %}
    {% set cells = {} %}
    {% for column in tieout.display_columns(about, [row]) %}
        {% do cells.update({column.name: column.cells[0]}) %}
    {% endfor %}
    {% set facts = [] %}
    {% if about.statistical and 'expected' in cells and 'actual' in cells %}
        {% for name in cells if name == 'value' or name not in ['problem'] + about.evidence %}
            {% do facts.append(name ~ ' ' ~ cells[name]) %}
        {% endfor %}
        {% do facts.append(cells.measure ~ ' on ' ~ cells.period_start ~ ' came to ' ~ cells.actual) %}
        {% do facts.append('expected about ' ~ cells.expected) %}
    {% else %}
        {% for name in cells if name != 'problem' %}
            {% do facts.append(name ~ ' ' ~ cells[name]) %}
        {% endfor %}
    {% endif %}
    {{ return([cells.problem, facts | join(', ')] | select | join(': ')) }}
{% endmacro %}


{# Without the noise of floats and padded decimals, but never rounded to 0. #}
{% macro tidy_amount(name, text) %}
    {% set number = modules.re.match('(-?[0-9]+)[.]([0-9]+)$', text) %}
    {% if not number %}
        {% set is_timestamp = modules.re.match('[0-9-]{10}T', text) %}
        {{ return(text.replace('T', ' ') if is_timestamp else tieout.clipped(text, 120)) }}
    {% endif %}
    {% set whole, decimals = number.group(1), number.group(2).rstrip('0') %}
    {% set leading_zeros = decimals | length - decimals.lstrip('0') | length if whole | int == 0 else 0 %}
    {% set places = leading_zeros + (4 if name in ['model_value', 'to_value', 'difference', 'allowed'] else 2) %}
    {% if decimals | length > places and whole | length < 12 %}
        {% set rounded = ('%.' ~ places ~ 'f') | format(text | float) %}
        {{ return(rounded.rstrip('0').rstrip('.')) }}
    {% endif %}
    {{ return(whole ~ '.' ~ decimals if decimals else whole) }}
{% endmacro %}


{% macro clipped(text, length) %}
    {{ return(text if text | length <= length else text[:length - 1] ~ '…') }}
{% endmacro %}


{# `1 failure`, `2 failures`. #}
{% macro counted(count, noun) %}
    {{ return(count ~ ' ' ~ noun ~ ('' if count == 1 else 's')) }}
{% endmacro %}


{# On one line, and without the codes that steer a terminal or reverse the text. #}
{% macro printable(text) %}
    {% set one_line = (text | string).replace('\n', '\\n').replace('\r', '\\r').replace('\t', '\\t') %}
    {{ return(modules.re.sub('[\\x00-\\x1f\\x7f-\\x9f\\u2028-\\u202e\\u2066-\\u2069]', '\ufffd', one_line)) }}
{% endmacro %}
