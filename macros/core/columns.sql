{#
  What an argument means in a table: the column that it spells, or else a SQL expression.
    sql    reads it from the table's rows
    name   what a failing row calls it
    text   as typed
    type   see types.sql
#}
{% macro column(table, argument, value) %}
    {% set name = tieout.find_name(table, value) %}
    {% if name is not none %}
        {{ return(tieout.named_column(table, name, value)) }}
    {% endif %}
    {{ return(tieout.unlisted_column(table, argument, value)) }}
{% endmacro %}


{# An expression, a pseudo-column, or a name in a table that cannot be asked. Anything else is an error. #}
{% macro unlisted_column(table, argument, value) %}
    {% set accepts = 'a column name or SQL expression (in quotes, if YAML reads it as a number or boolean)' %}
    {% set is_year = table.types is none and value is number and value is not boolean and value > 999 %}
    {% set text = value | string if is_year else tieout.as_sql(argument, value, accepts) %}
    {% if text == '*' or (tieout.plain_number(text) and not is_year) or modules.re.match("'[^']*'$", text) %}
        {% do tieout.bad_argument(argument, 'a column name or an expression that reads one', value) %}
    {% endif %}

    {% set is_pseudo_column = text | lower in tieout.traits().get('pseudo_columns', []) %}
    {% set seeming_name = none if is_pseudo_column else tieout.name_by_spelling(text) %}
    {% set is_listed = table.types is not none %}
    {% set is_subtraction = is_listed and '-' in text and tieout.reads_only_columns(table, text) %}
    {% set is_name = seeming_name and not is_subtraction %}
    {% if is_listed and not tieout.is_only_compiling() and (is_name or not tieout.reads_a_column(table, text)) %}
        {% do tieout.no_such_column(table, argument, text) %}
    {% elif is_name %}
        {{ return(tieout.named_column(table, seeming_name, value)) }}
    {% endif %}

    {% set sql = text if is_pseudo_column else '(' ~ text ~ ')' %}
    {% set spelling = tieout.traits().get('pseudo_types', {}).get(text | lower) %}
    {% set words = modules.re.sub('[^a-z0-9]+', '_', text | lower).strip('_')[:50] %}
    {{ return({
        'sql': sql,
        'name': tieout.fold_name(words or 'expression'),
        'text': text,
        'type': tieout.parse_type(spelling, table.aliases) if spelling else tieout.types_of(table, [sql])[0],
        'is_expression': true
    }) }}
{% endmacro %}


{% macro named_column(table, name, text=none) %}
    {% set spelling = (table.types or {}).get(name) %}
    {{ return({
        'sql': tieout.quote_name(name),
        'name': name,
        'text': (name if text is none else text) | string,
        'type': tieout.parse_type(spelling, table.aliases) if spelling else tieout.unknown_type(),
        'is_expression': false
    }) }}
{% endmacro %}


{# Several columns, each once. They get an `alias` (key_1, key_2, ...), so that no user's name meets one of ours. #}
{% macro columns(table, argument, value, required=false) %}
    {% set found = {} %}
    {% for text in tieout.split_columns(table, value) %}
        {% set column = tieout.column(table, argument, text) %}
        {% do found.setdefault(column.sql, dict(column, alias='key_' ~ (found | length + 1))) %}
    {% endfor %}
    {% if required and not found %}
        {% do tieout.bad_argument(argument, 'one or more column names or SQL expressions', value) %}
    {% endif %}
    {{ return(found.values() | list) }}
{% endmacro %}


{# A comma or bracket in the name of a column does not split it. #}
{% macro split_columns(table, value) %}
    {% set items = [] %}
    {% for item in tieout.as_list(value) %}
        {% set needs_quotes = item is string and item in (table.types or {}) and (',' in item or '(' in item) %}
        {% do items.append('"' ~ item.replace('"', '""') ~ '"' if needs_quotes else item) %}
    {% endfor %}
    {{ return(tieout.as_expressions(items)) }}
{% endmacro %}


{# The table's name for the column that a value spells, exactly or else in another case. None if it spells none. #}
{% macro find_name(table, value) %}
    {% if table.types is none or value is none %}
        {{ return(none) }}
    {% endif %}
    {% set text = value | string %}
    {{ return(text if text in table.types else tieout.find_in_any_case(table, text)) }}
{% endmacro %}


{% macro find_in_any_case(table, text) %}
    {% set name = tieout.unquoted(text | trim) %}
    {% set alike = [] %}
    {% for known in table.types if known | lower == name | lower %}
        {% do alike.append(known) %}
    {% endfor %}
    {% if alike | length < 2 %}
        {{ return(alike[0] if alike else none) }}
    {% endif %}
    {{ return(([name, tieout.fold_name(name)] | select('in', alike) | list + [none])[0]) }}
{% endmacro %}


{% macro unquoted(text) %}
    {% set is_quoted = text[:1] in '"`' and modules.re.match('("([^"]|"")+"|`[^`]+`)$', text) %}
    {{ return(text[1:-1].replace('""', '"') if is_quoted else text) }}
{% endmacro %}


{# The names, keywords and numbers in SQL, in lower case and without quotes. #}
{% macro words_in(sql) %}
    {% set words = [] %}
    {% set word_pattern = "'[^']*'|\"(?:[^\"]|\"\")+\"|`[^`]+`|[^\\s!-#%-/:-@\\[-^`{-~]+" %}
    {% for word in modules.re.findall(word_pattern, sql | lower) if word[0] != "'" %}
        {% do words.append(tieout.unquoted(word)) %}
    {% endfor %}
    {{ return(words) }}
{% endmacro %}


{# Whether text has no operator, bracket or keyword, and so can only be a name: `net kg`, but not `not paid`. #}
{% macro is_only_words(text) %}
    {% set infixes = ['is', 'and', 'or', 'xor', 'like', 'ilike', 'rlike', 'when', 'collate', 'div', 'mod'] %}
    {% set words = (text | lower).split() %}
    {% set has_keyword = words[1:-1] | select('in', infixes) | list
                         or (words | length > 1 and (words[0] == 'not' or words[-1] in ['isnull', 'notnull'])) %}
    {{ return(not has_keyword and words == tieout.words_in(text)) }}
{% endmacro %}


{% macro reads_only_columns(table, sql) %}
    {% for word in tieout.words_in(sql) if not word.isdigit() and word not in table.types | map('lower') | list %}
        {{ return(false) }}
    {% endfor %}
    {{ return(true) }}
{% endmacro %}


{% macro reads_a_column(table, sql) %}
    {% set names = table.types | map('lower') | list + tieout.traits().get('pseudo_columns', []) %}
    {{ return(tieout.words_in(sql) | select('in', names) | list | length > 0) }}
{% endmacro %}


{% macro no_such_column(table, argument, text) %}
    {% set cause = '`' ~ argument ~ '` must be a column of ' ~ table.label ~ ' or an expression that reads one' %}
    {% set nearest = tieout.nearest_name(text, table.types) %}
    {% do tieout.refuse(cause ~ ", but got '" ~ text | truncate(200) ~ "'. Did you mean `" ~ nearest ~ '`?') %}
{% endmacro %}


{# The name that shares the most with a text: its pairs of letters, and less so its single letters. #}
{% macro nearest_name(text, names) %}
    {% set wanted = ' ' ~ text | lower ~ ' ' %}
    {% set best = namespace(name=none, score=-1) %}
    {% for name in names %}
        {% set padded = ' ' ~ name | lower ~ ' ' %}
        {% set shared = namespace(count=0) %}
        {% for start in range(padded | length - 1) %}
            {% set points = 2 if padded[start:start + 2] in wanted else 1 if padded[start] in wanted else 0 %}
            {% set shared.count = shared.count + points %}
        {% endfor %}
        {% set score = shared.count / (padded | length + wanted | length) %}
        {% if score > best.score %}
            {% set best.name = name %}
            {% set best.score = score %}
        {% endif %}
    {% endfor %}
    {{ return(best.name) }}
{% endmacro %}
