{# What may leave the warehouse for a log, the history or a report. #}

{#
  Failing `rows` of the tieout test `test_name`, cut down to what may be shown. The problem and the
  catalog's evidence always are. A key needs the var `tieout_show_keys`, and is masked if it reads
  personal data in one of the nodes `node_ids`. A column that is none of these is left out.
#}
{% macro disclose(test_name, arguments, node_ids, rows) %}
    {% set test = tieout.about(test_name) or {'evidence': []} %}
    {% set evidence = ['problem'] + test.evidence | reject('in', ['examples', 'bad_rows', 'level']) | list %}
    {% set key_sql = tieout.key_sql_by_name(test_name, arguments, rows[0] | list) if rows and tieout.shows_keys() else {} %}
    {% set personal = tieout.personal_columns(node_ids) if key_sql else [] %}
    {% set disclosed = [] %}
    {% for row in rows %}
        {% set shown = {} %}
        {% for name in row %}
            {% if name | lower in evidence %}
                {% do shown.update({name | lower: row[name]}) %}
            {% elif name | lower in key_sql %}
                {% do shown.update({name | lower if name | lower in test.evidence else name:
                                    '***' if tieout.reads_any(key_sql[name | lower], personal) else row[name]}) %}
            {% endif %}
        {% endfor %}
        {% do disclosed.append(shown) %}
    {% endfor %}
    {{ return(disclosed) }}
{% endmacro %}


{# A warehouse quotes the value that it choked on, so its message is treated as a key that reads every column. #}
{% macro disclose_error(message, node_ids) %}
    {% set own_words = modules.re.match('(Compilation Error)[^\\n]*?\\s+(tieout: [^\\n]*)', message) %}
    {% if own_words %}
        {{ return(own_words.groups() | join(': ')) }}
    {% elif tieout.shows_keys() and node_ids and not tieout.personal_columns(node_ids) %}
        {{ return(message[:1000]) }}
    {% endif %}
    {{ return((modules.re.findall('^(?:Compilation|Database|Runtime) Error', message) + ['Error'])[0]) }}
{% endmacro %}


{% macro shows_keys() %}
    {{ return(var('tieout_show_keys', false) | string | trim | lower in ['true', 'yes', '1']) }}
{% endmacro %}


{# Names in lower case. `*` stands for a table that is marked without saying which columns, or that is unknown. #}
{% macro personal_columns(node_ids) %}
    {% set names, unmarked = [], ['false', 'no', '0', 'none', ''] %}
    {% for id in node_ids %}
        {% set node, marked = tieout.node_by_id(id), [] %}
        {% for column in (node.columns if node else {}).values()
               if tieout.meta_of(column).get('contains_pii') | string | trim | lower not in unmarked %}
            {% do marked.append(column.name.split('.')[0].strip('"` ') | lower) %}
        {% endfor %}
        {% set is_marked = not node or tieout.meta_of(node).get('contains_pii') | string | trim | lower not in unmarked %}
        {% do names.extend(marked or (['*'] if is_marked else [])) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}


{# Errs towards yes: SQL that is unknown (`*`) or takes a whole row reads every column. #}
{% macro reads_any(sql, columns) %}
    {% for name in columns if name == '*' or modules.re.search(
            '^[*]$|tieout_rows(?![.][\\w"`])|columns *[(]|#[0-9]|(?<!\\w)' ~ modules.re.escape(name) ~ '(?!\\w)', sql | lower) %}
        {{ return(true) }}
    {% endfor %}
    {{ return(false) }}
{% endmacro %}


{# For each key among the `names` of a failing row, in lower case, the SQL behind it on both sides. #}
{% macro key_sql_by_name(test_name, arguments, names) %}
    {% set test = tieout.about(test_name) %}
    {% if not test or arguments is none %}
        {{ return({}) }}
    {% endif %}
    {% set argument = 'keys' if test_name == 'rules' else test.get('keys') %}
    {% set declared = arguments.get(argument) or (arguments.get('columns') if test_name == 'same_rows'
                      else arguments.get('column_name') if argument in ['columns', 'keys'] and test_name != 'rules' else none) %}
    {% set names = names | map('lower') | reject('in', ['problem', 'failing_rows', 'bad_rows', 'level']) | list %}
    {% set found = {} %}

    {# A node keeps its arguments unrendered, so what Jinja put there is unknown. #}
    {% if modules.re.search('[{][{%]|\\b(env_)?var *[(]', declared | string) %}
        {% for name in names %}{% do found.update({name: '*'}) %}{% endfor %}
    {% elif test_name == 'same_rows' and not declared %}
        {% for name in names %}{% do found.update({name: name ~ ' ' ~ name.rsplit('_key', 1)[0]}) %}{% endfor %}
    {% elif declared %}
        {% set blind = {'types': none} %}
        {% set pairs = tieout.key_pairs(blind, blind, argument, declared) %}
        {% set model_keys, to_keys = pairs | map(attribute='columns.0') | list, pairs | map(attribute='columns.1') | list %}
        {% for name in tieout.key_names(model_keys, test.evidence) %}
            {% do found.update({name | lower: model_keys[loop.index0].text ~ ' ' ~ to_keys[loop.index0].text}) %}
        {% endfor %}
        {{ return({'examples': found.values() | join(' ')} if test_name == 'rules' else found) }}
    {% endif %}
    {{ return(found) }}
{% endmacro %}
