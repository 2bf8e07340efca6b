{#
  What `same_rows` compares, or none while it needs columns that cannot be listed yet:
    key_columns, compared  each as {name, alias, model, to, types, tolerance}
    mismatches             a failing row for each column that only one side has
#}
{% macro plan_row_comparison(model, to, keys, columns, exclude, tolerance, tolerance_percent) %}
    {% set model_keys, to_keys = tieout.as_key_pairs('keys', keys) %}
    {% set chosen = tieout.as_keys('columns', columns, required=columns is not none) %}
    {% set excluded = tieout.as_keys('exclude', exclude) %}
    {% set tolerances = tieout.as_column_tolerances(tolerance, tolerance_percent, model_keys) %}

    {# A tolerance for all columns needs their types, to tell which are numbers. #}
    {% set must_list = not chosen or tolerances.everywhere %}
    {% if must_list and not tieout.can_list_columns() %}
        {{ return(none) }}
    {% endif %}
    {% set listed = {} %}
    {% for side, relation in [('model', model), ('to', to)] if must_list or (tieout.can_list_columns() and not tieout.is_ephemeral(relation)) %}
        {% do listed.update({side: tieout.columns_of(relation, ', or name the `columns` and give any tolerance by column')}) %}
    {% endfor %}
    {% set everything = listed.get('model', []) + listed.get('to', []) %}

    {% set left_out = [] %}
    {% for column in excluded if not column.is_expression %}
        {% if listed | length == 2 and not tieout.find_column(everything, column) %}
            {% do tieout.bad_argument('exclude', 'columns of the model or of `to`', column.text) %}
        {% endif %}
        {% do left_out.append(column.name | lower) %}
    {% endfor %}

    {# A key that is paired with another name is still compared with its namesake, if the other side has one. #}
    {% for model_key in model_keys %}
        {% set to_key = to_keys[loop.index0] %}
        {% for key, other_side in [(model_key, 'to'), (to_key, 'model')] if not key.is_expression %}
            {% set has_namesake = other_side not in listed or tieout.find_column(listed[other_side], key) %}
            {% do left_out.append(key.name | lower) if model_key.name | lower == to_key.name | lower or not has_namesake %}
        {% endfor %}
    {% endfor %}

    {% set candidates = chosen %}
    {% if not chosen %}
        {% for column in listed['model'] %}
            {% do candidates.append(tieout.listed_column(column)) %}
        {% endfor %}
        {% set model_names = listed['model'] | map(attribute='name') | list %}
        {% for column in listed['to'] if column.name not in model_names and not tieout.find_column(listed['model'], column) %}
            {% do candidates.append(tieout.listed_column(column)) %}
        {% endfor %}
    {% endif %}

    {% set aliases = tieout.type_aliases() %}
    {% set rows = {'model': tieout.rows_of(model), 'to': tieout.rows_of(to)} %}
    {% set key_columns, compared, mismatches = [], [], [] %}
    {% for key in model_keys %}
        {% set pair = tieout.column_pair(key, to_keys[loop.index0], rows, listed, aliases) %}
        {% do mismatches.append(['column_mismatch', pair.missing]) if pair.missing %}
        {% do key_columns.append(dict(pair, alias=key.alias)) %}
    {% endfor %}
    {% for column in candidates if column.is_expression or column.name | lower not in left_out %}
        {% set pair = tieout.column_pair(column, column, rows, listed, aliases) %}
        {% if pair.missing %}
            {% do mismatches.append(['column_mismatch', column.name]) %}
        {% else %}
            {% do compared.append(dict(pair, alias='value_' ~ loop.index, tolerance=tieout.tolerance_of(pair, tolerances))) %}
        {% endif %}
    {% endfor %}

    {% if not mismatches %}
        {% if not key_columns + compared or (key_columns + compared) | length > 800 %}
            {% do tieout.bad_argument('columns', '1 to 800 columns after `exclude`', (key_columns + compared) | length ~ ' columns') %}
        {% endif %}
        {% for name in tolerances.by_column if name not in compared | map(attribute='name') | map('lower') %}
            {% do tieout.bad_argument(tolerances.by_column[name].argument, 'given only for compared columns', name) %}
        {% endfor %}
    {% endif %}
    {{ return({'key_columns': key_columns or compared, 'compared': compared if key_columns else [], 'mismatches': mismatches}) }}
{% endmacro %}


{# `tolerance` and `tolerance_percent`, each one number or a mapping by column. #}
{% macro as_column_tolerances(tolerance, tolerance_percent, keys) %}
    {% set everywhere, by_column = {}, {} %}
    {% for argument, value in [('tolerance', tolerance), ('tolerance_percent', tolerance_percent)] if value is not none %}
        {% if not keys %}
            {% do tieout.bad_argument('keys', 'given with `' ~ argument ~ '`, to tell which rows to compare') %}
        {% elif value is mapping %}
            {% for column in value %}
                {% set own = by_column.setdefault(tieout.as_column(argument, column).name | lower, {'argument': argument}) %}
                {% do own.update({argument: tieout.as_number(argument ~ '.' ~ column, value.get(column))}) %}
            {% endfor %}
        {% else %}
            {% do everywhere.update({argument: tieout.as_number(argument, value)}) %}
        {% endif %}
    {% endfor %}
    {{ return({'everywhere': everywhere, 'by_column': by_column}) }}
{% endmacro %}


{% macro tolerance_of(pair, tolerances) %}
    {% set own = tolerances.by_column.get(pair.name | lower, {}) %}
    {% if own and pair.types and not pair.is_number %}
        {% do tieout.bad_argument(own.argument, 'given only for numeric columns', pair.name) %}
    {% endif %}
    {% set given = dict(tolerances.everywhere, **own) if own or pair.is_number else {} %}
    {{ return(given and tieout.as_tolerance(given.get('tolerance'), given.get('tolerance_percent'))) }}
{% endmacro %}
