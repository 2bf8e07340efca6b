{#
  What may leave the warehouse for a log, the history, a report or a message.
    - A key is left out, unless the var `tieout_show_keys` is on.
    - A key, amount or date that reads a column marked `contains_pii` is shown as ***.
#}

{% macro shows_keys() %}
    {{ return(tieout.setting('tieout_show_keys', false) | string | trim | lower in ['true', 'yes', '1']) }}
{% endmacro %}


{# The marked columns of these nodes, in lower case. `*` is all of them: the node is marked whole, or unknown. #}
{% macro personal_columns(node_ids) %}
    {% set personal = [] %}
    {% for id in node_ids %}
        {% set node = tieout.node_by_id(id) %}
        {% set marked = [] %}
        {% for column in (node.columns if node else {}).values() if tieout.is_marked(column) %}
            {# A marked field makes its whole struct personal. #}
            {% do marked.extend([column.name.strip('"` ') | lower, column.name.split('.')[0].strip('"` ') | lower]) %}
        {% endfor %}
        {% if not marked and (not node or tieout.is_marked(node)) %}
            {% do marked.append('*') %}
        {% endif %}
        {% do personal.extend(marked | unique | list) %}
    {% endfor %}
    {{ return(personal) }}
{% endmacro %}


{% macro is_marked(node) %}
    {% set mark = tieout.meta_of(node).get('contains_pii') | string | trim | lower %}
    {{ return(mark not in ['false', 'no', '0', 'none', '']) }}
{% endmacro %}


{# Whether any of these pieces of SQL can show a personal value of these nodes. It errs towards yes. #}
{% macro reveals_personal(expressions, node_ids, personal) %}
    {% set tables = ['dbt_subquery', 'tieout_rows'] %}
    {% for id in node_ids if personal and tieout.node_by_id(id) %}
        {% set node = tieout.node_by_id(id) %}
        {% do tables.append(modules.re.escape((node.identifier or node.alias) | lower)) %}
    {% endfor %}
    {% set one_count = 'count *[(][^()]*[)]$' %}
    {% set jinja = '[{][{%]|\\b(env_)?var *[(]' %}
    {% set whole_row = '[(.,] *[*]|columns *[(]|#[0-9]|\\b(' ~ tables | join('|') ~ ')\\b"?(?![."])' %}

    {% for sql in expressions | map('lower') | map('trim') if personal and not modules.re.match(one_count, sql) %}
        {% set takes_whole_row = modules.re.search('[(:]', sql)
            and modules.re.search(whole_row, sql.replace('count(*)', '')) %}
        {% if '*' in personal or takes_whole_row or modules.re.search(jinja, sql) %}
            {{ return(true) }}
        {% endif %}
        {% for name in personal if modules.re.search('(^|\\W)' ~ modules.re.escape(name) ~ '($|\\W)', sql) %}
            {{ return(true) }}
        {% endfor %}
    {% endfor %}
    {{ return(false) }}
{% endmacro %}


{#
  Failing rows, cut down to what may be shown, as {rows, hidden_keys}. A row is then its problem, keys and evidence.
  `check` has the `about`, `arguments` and `parents` of a test. Without `arguments` nothing is known, so little shows.
#}
{% macro disclose(check, rows) %}
    {% set is_known = check.arguments is not none %}
    {% set personal = tieout.personal_columns(check.parents) if is_known else ['*'] %}
    {% set shown = [] %}
    {% for row in rows %}
        {% do shown.append({}) %}
    {% endfor %}

    {% set hidden_keys = [] %}
    {% for column in tieout.failing_columns(check, rows[0] | list if rows else []) %}
        {% if column.is_key and not (is_known and tieout.shows_keys()) %}
            {% for row in rows if row[column.stored] is not none %}
                {% do hidden_keys.append(column.name) if loop.first %}
            {% endfor %}
        {% else %}
            {% for row in rows %}
                {% set value = row[column.stored] %}
                {% set is_personal = personal and column.argument and (column.is_key or value is not none)
                    and tieout.reveals_personal(tieout.sql_behind(check, column, row), check.parents, personal) %}
                {% do shown[loop.index0].update({column.name: '***' if is_personal else value}) %}
            {% endfor %}
        {% endif %}
    {% endfor %}
    {{ return({'rows': shown, 'hidden_keys': hidden_keys}) }}
{% endmacro %}


{#
  The columns of a failing row in the order to show them, each as:
    name, stored   what to call it, and what the warehouse calls it
    is_key         whatever is not known to be evidence is taken for a key
    argument       the argument whose values it can show, if any
#}
{% macro failing_columns(check, names) %}
    {% set about = check.about %}
    {% set arguments = check.arguments or {} %}
    {% set reveals = about.get('reveals') or {} %}
    {% set bookkeeping = ['failing_rows', 'bad_rows', 'level'] %}
    {% set key_argument = about.get('keys') or 'keys' %}
    {% set declared_keys = tieout.texts_in(arguments.get(key_argument) or arguments.get('column_name')) | join(' ') %}

    {% set evidence, keys, amounts = {}, [], [] %}
    {% for name in names %}
        {% set lower = name | lower %}
        {% set is_amount = about.get('amounts') and arguments.get('measures')
            and lower.startswith(about.amounts) and lower not in declared_keys | lower %}
        {% if lower in ['problem', 'failing_rows'] or lower in about.evidence %}
            {% do evidence.update({lower: name}) %}
        {% elif is_amount %}
            {% do amounts.append({'name': lower, 'stored': name, 'is_key': false, 'argument': 'measures'}) %}
        {% else %}
            {% do keys.append({'name': name, 'stored': name, 'is_key': true, 'argument': key_argument}) %}
        {% endif %}
    {% endfor %}

    {% set columns = [] %}
    {% for name in ['problem'] + about.evidence if name in evidence and name not in bookkeeping %}
        {# The examples of `rules` and the value of `mix` stand among the evidence, but they are keys. #}
        {% set is_key = name in ['examples', 'value'] %}
        {% set argument = reveals.get(name) or (key_argument if is_key else none) %}
        {% do columns.append({'name': name, 'stored': evidence[name], 'is_key': is_key, 'argument': argument}) %}
    {% endfor %}
    {{ return(columns[:1] + keys + columns[1:] + amounts) }}
{% endmacro %}


{# The SQL that a value of a failing row came from: its own key or measure if that can be told, else all of them. #}
{% macro sql_behind(check, column, row) %}
    {% set arguments = check.arguments or {} %}
    {% set declared = arguments.get(column.argument)
        or (column.is_key and arguments.get('columns'))
        or arguments.get('column_name')
        or (column.argument == 'date_column' and check.event_time)
        or [] %}
    {% set is_row_key = column.is_key and column.name not in check.about.evidence %}
    {% set label = column.name if is_row_key else row.get('measure') or row.get('MEASURE') or '' %}
    {% if column.argument == 'measures' and column.name not in check.about.evidence %}
        {% set label = column.name.split('_', 1)[1] %}
    {% endif %}
    {% set labels = [tieout.letters_of(label), tieout.letters_of(label | lower | replace('_key', ''))] %}

    {% set own = [] %}
    {% for item in tieout.as_expressions(declared) %}
        {% set entries = item if item is mapping else {item | string: none} %}
        {% for name in entries if tieout.letters_of(name) in labels %}
            {% do own.extend([name] + tieout.texts_in(entries[name])) %}
        {% endfor %}
    {% endfor %}
    {% set by_name = [label, label | lower | replace('_key', '')] if is_row_key else [] %}
    {{ return((own or tieout.texts_in(declared)) + by_name or (['*'] if check.arguments is none else [])) }}
{% endmacro %}


{% macro letters_of(text) %}
    {{ return(modules.re.sub('[\\W_]', '', text | string | lower)) }}
{% endmacro %}


{# Every piece of text in an argument, however it is nested. #}
{% macro texts_in(value) %}
    {% if value is string or value is not iterable %}
        {{ return([value] if value is string else []) }}
    {% endif %}
    {% set texts = [] %}
    {% for item in value %}
        {% do texts.extend(tieout.texts_in(item)) %}
        {% if value is mapping %}
            {% set sides = value[item] %}
            {% do texts.extend(tieout.texts_in(sides.values() | list if sides is mapping else sides)) %}
        {% endif %}
    {% endfor %}
    {{ return(texts) }}
{% endmacro %}


{# A warehouse quotes the value that it choked on, so its message is treated as a key that reads every column. #}
{% macro disclose_error(message, node_ids) %}
    {% set own_words = modules.re.match('(Compilation Error)[^\\n]*?\\s+(tieout: [^\\n]*)', message) %}
    {% if own_words %}
        {{ return(own_words.groups() | join(': ')) }}
    {% elif tieout.shows_keys() and node_ids and not tieout.personal_columns(node_ids) %}
        {{ return(message[:1000]) }}
    {% endif %}
    {% set kind = modules.re.match('(Compilation|Database|Runtime) Error', message) %}
    {{ return(kind.group(0) if kind else 'Error') }}
{% endmacro %}
