{#
  What is compared between two tables, for `same_rows` and `tieout diff`. None while columns cannot be listed yet.
    key_pairs    what pairs the rows; without `keys` (see `has_keys`), every compared column
    compared     the other columns, each a pair (see pairs.sql) with its `tolerance`
    mismatches   the names of the columns that only one side has
#}
{% macro plan_row_comparison(model, to, keys, columns, exclude, tolerance=none, tolerance_percent=none) %}
    {% set key_texts = tieout.paired_texts(model, keys) %}
    {% set tolerances = tieout.as_column_tolerances(tolerance, tolerance_percent, key_texts) %}

    {# A tolerance for all columns needs their types, to tell which are numbers. #}
    {% for table in [model, to] if columns is none or tolerances.everywhere %}
        {% if not tieout.can_list_columns(table, ', or name the `columns` and give any tolerance by column') %}
            {{ return(none) }}
        {% endif %}
    {% endfor %}
    {% set texts = tieout.all_names(model, to) if columns is none else tieout.paired_texts(model, columns) %}

    {% set plan = {'key_pairs': [], 'has_keys': key_texts | length > 0, 'compared': [], 'mismatches': []} %}
    {% for own, other in key_texts %}
        {% set pair = tieout.compared_pair(model, to, 'keys', own, other) %}
        {% do plan.mismatches.append(pair.missing) if pair.missing %}
        {% do plan.key_pairs.append(dict(pair, alias='key_' ~ loop.index)) %}
    {% endfor %}

    {% set left_out = tieout.left_out_names(model, to, exclude, key_texts) %}
    {% for own, other in texts if tieout.name_in_either(model, to, own) not in left_out %}
        {% set pair = tieout.compared_pair(model, to, 'columns', own, other, tolerances) %}
        {% do plan.mismatches.append(pair.missing) if pair.missing %}
        {% do plan.compared.append(dict(pair, alias='value_' ~ (plan.compared | length + 1))) %}
    {% endfor %}
    {% if plan.mismatches %}
        {{ return(plan) }}
    {% endif %}

    {% set count = plan.key_pairs | length + plan.compared | length %}
    {% if count == 0 or count > 800 %}
        {% do tieout.bad_argument('columns', '1 to 800 columns after `exclude`', count ~ ' columns') %}
    {% endif %}
    {% set compared_names = plan.compared | map(attribute='name') | map('lower') | list %}
    {% for name, given in tolerances.by_column | items if name not in compared_names %}
        {% do tieout.bad_argument(given | first, 'given only for compared columns', name) %}
    {% endfor %}
    {{ return(plan if plan.key_pairs else dict(plan, key_pairs=plan.compared, compared=[])) }}
{% endmacro %}


{# Every column of either table, as (the model's name, that of `to`). One of the two is none if that side lacks it. #}
{% macro all_names(model, to) %}
    {% set names, paired = [], [] %}
    {% for name in model.types %}
        {% set other = tieout.find_name(to, name) %}
        {% set is_taken = other != name and (other in model.types or other in paired) %}
        {% do names.append((name, none if is_taken else other)) %}
        {% do paired.append(other) if not is_taken %}
    {% endfor %}
    {% for name in to.types if name not in paired %}
        {% do names.append((name, none)) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}


{# One name for a column in whatever case it is typed: the model's, or else that of `to`. #}
{% macro name_in_either(model, to, text) %}
    {% set typed = tieout.unquoted(text | string | trim) | lower %}
    {{ return(tieout.find_name(model, text) or tieout.find_name(to, text) or typed) }}
{% endmacro %}


{# What is not compared as a value: `exclude`, and the keys. #}
{% macro left_out_names(model, to, exclude, key_texts) %}
    {% set names = [] %}
    {% for text in tieout.split_columns(model, exclude) %}
        {% set is_missing = tieout.lacks(model, text) and tieout.lacks(to, text) %}
        {% if is_missing %}
            {% set nearest = ', such as `' ~ tieout.nearest_name(text | string, model.types) ~ '`' %}
            {% do tieout.bad_argument('exclude', 'columns of the model or of `to`' ~ nearest, text) %}
        {% endif %}
        {% do names.append(tieout.name_in_either(model, to, text)) %}
    {% endfor %}

    {# A key that is paired with another name is still compared with its namesake, if the other side has one. #}
    {% for own, other in key_texts %}
        {% set own_name, other_name = tieout.name_in_either(model, to, own), tieout.name_in_either(model, to, other) %}
        {% do names.append(own_name) if own_name == other_name or tieout.lacks(to, own) %}
        {% do names.append(other_name) if tieout.lacks(model, other) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}


{% macro lacks(table, text) %}
    {{ return(table.types is not none and not tieout.is_only_compiling() and tieout.find_name(table, text) is none) }}
{% endmacro %}


{# A pair, or {missing} with the name of a column that only one side has. #}
{% macro compared_pair(model, to, argument, own, other, tolerances=none) %}
    {% set are_listed = model.types is not none and to.types is not none %}
    {% if other is none or (own == other and are_listed and tieout.lacks(model, own) != tieout.lacks(to, own)) %}
        {{ return({'missing': tieout.name_in_either(model, to, own)}) }}
    {% endif %}
    {% set own, other = tieout.column(model, argument, own), tieout.column(to, argument, other) %}
    {% set pair = tieout.key_pair(own, other) if argument == 'keys' else tieout.column_pair(own, other) %}
    {% set tolerance = tolerances and tieout.tolerance_of(pair, tolerances) %}

    {% for side, column, facing, facing_table in [('model', own, other, to), ('to', other, own, model)] %}
        {% set digits = tieout.digits_of(column.type) %}
        {% if pair.kind == 'mixed' %}
            {% do pair.update({side: tieout.as_text(column)}) %}
        {% elif pair.kind == 'unknown' and 'decimal' in [own.type.kind, other.type.kind] %}
            {% do pair.update({side: tieout.with_places_of(column.sql, facing.sql, facing_table.rows)}) %}
        {% elif pair.kind == 'float' and not tolerance and tieout.outgrows_a_float(column.type) %}
            {% do pair.update(model=tieout.exact_text(own.sql, pair.model), to=tieout.exact_text(other.sql, pair.to)) %}
            {% do pair.update(kind='text') %}
        {% elif argument != 'keys' and own.type.kind == 'text' and other.type.kind == 'text' %}
            {% do pair.update({side: tieout.without_collation(pair[side])}) %}
        {% endif %}
    {% endfor %}
    {{ return(dict(pair, kind='text' if pair.kind == 'mixed' else pair.kind, tolerance=tolerance)) }}
{% endmacro %}


{# Whether a type holds whole numbers that a 64-bit float would round. #}
{% macro outgrows_a_float(type) %}
    {% set digits = tieout.digits_of(type) or ((38, 0) if type.kind == 'decimal' else (0, 0)) %}
    {{ return(digits[0] > 15 and digits[1] == 0) }}
{% endmacro %}


{# Every digit of a whole number, and any other as a float shows it. #}
{% macro exact_text(number, as_float) -%}
    case
            when abs({{ tieout.to_double(number) }}) < 9.2e18 and {{ number }} = floor({{ number }})
                then {{ tieout.to_text('cast(' ~ number ~ ' as bigint)') }}
            else {{ tieout.to_text(as_float) }}
        end
{%- endmacro %}


{# `tolerance` and `tolerance_percent`, each one number or a mapping by column. #}
{% macro as_column_tolerances(tolerance, tolerance_percent, keys) %}
    {% set everywhere, by_column = {}, {} %}
    {% set given = {'tolerance': tolerance, 'tolerance_percent': tolerance_percent} %}
    {% for argument, value in given | items if value is not none %}
        {% if not keys %}
            {% do tieout.bad_argument('keys', 'given with `' ~ argument ~ '`, to tell which rows to compare') %}
        {% elif value is mapping %}
            {% for column, number in value | items %}
                {% set name = tieout.unquoted(column | string | trim) | lower %}
                {% set own = by_column.setdefault(name, {}) %}
                {% do own.update({argument: tieout.as_number(argument ~ '.' ~ column, number)}) %}
            {% endfor %}
        {% else %}
            {% do everywhere.update({argument: tieout.as_number(argument, value)}) %}
        {% endif %}
    {% endfor %}
    {{ return({'everywhere': everywhere, 'by_column': by_column}) }}
{% endmacro %}


{% macro tolerance_of(pair, tolerances) %}
    {% set own = tolerances.by_column.get(pair.name | lower, {}) %}
    {% set is_number = pair.kind in ['integer', 'decimal', 'float'] %}
    {% if own and not is_number and pair.kind != 'unknown' %}
        {% do tieout.bad_argument(own | first, 'given only for numeric columns', pair.name) %}
    {% endif %}
    {% set given = dict(tolerances.everywhere, **own) if own or is_number else {} %}
    {{ return(tieout.as_tolerance(given.get('tolerance'), given.get('tolerance_percent')) if given else none) }}
{% endmacro %}
