{# Failing rows as columns of {name, cells, is_number}, for the terminal, Markdown and HTML alike. #}
{% macro display_columns(test_name, rows) %}
    {% set evidence = (tieout.about(test_name) or {}).get('evidence', []) %}
    {% set columns = [] %}
    {% for name in rows[0] %}
        {% set values, cells = [], [] %}
        {% for row in rows %}
            {% set value = row.get(name) %}
            {% do values.append(value) if value is not none %}
            {% do cells.append(('' if name in evidence else 'NULL') if value is none
                               else tieout.tidy_amount(name, value) if name in evidence else value | truncate(60, true, '…', 0)) %}
        {% endfor %}
        {% if values or name not in evidence %}
            {% do columns.append({'name': name, 'cells': cells,
                                  'is_number': name in evidence and modules.re.match('[-+0-9.e]+$', values[0]) and '-' not in values[0][1:5]}) %}
        {% endif %}
    {% endfor %}
    {{ return(columns) }}
{% endmacro %}


{# Without the noise of floats and padded decimals, but never rounded to 0. #}
{% macro tidy_amount(name, text) %}
    {% set number = modules.re.match('(-?[0-9]+)[.]([0-9]+)$', text) %}
    {% if not number %}
        {{ return(modules.re.sub('^([0-9-]{10})T', '\\1 ', text) | truncate(120, true, '…', 0)) }}
    {% endif %}
    {% set decimals = number.group(2).rstrip('0') %}
    {% set zeros = decimals | length - decimals.lstrip('0') | length if number.group(1) | int == 0 else 0 %}
    {% set places = zeros + (4 if name in ['model_value', 'to_value', 'difference', 'allowed'] else 2) %}
    {% if decimals | length > places and number.group(1) | length < 12 %}
        {{ return((('%.' ~ places ~ 'f') | format(text | float)).rstrip('0').rstrip('.')) }}
    {% endif %}
    {{ return(number.group(1) ~ ('.' ~ decimals if decimals else '')) }}
{% endmacro %}


{# On one line, and without the codes that steer a terminal or reverse the text. #}
{% macro printable(text) %}
    {{ return(modules.re.sub('[\\x00-\\x1f\\x7f-\\x9f\\u2028-\\u202e\\u2066-\\u2069]', '\ufffd',
                             (text | string).replace('\n', '\\n').replace('\r', '\\r').replace('\t', '\\t'))) }}
{% endmacro %}
