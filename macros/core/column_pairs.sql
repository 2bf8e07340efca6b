{#
  One column of both sides, in forms that a union brings to one type without changing a value. `types` is empty where
  they are unknown. `rows` and `listed` hold each side's rows and, unless it is ephemeral, its columns.
#}
{% macro column_pair(model_column, to_column, rows, listed, aliases) %}
    {% set pair = {'name': model_column.name, 'model': model_column.sql, 'to': to_column.sql, 'types': []} %}
    {% set known = [] %}
    {% for side, column in [('model', model_column), ('to', to_column)] if side in listed %}
        {% set found = {'type': tieout.type_of(column.sql, rows[side])} if column.is_expression else tieout.find_column(listed[side], column) %}
        {% do known.append(tieout.parse_type(found.type, aliases)) if found else pair.update({'missing': column.name}) %}
    {% endfor %}
    {% set types = known | map(attribute='base') | list %}
    {% if types | length < 2 %}
        {{ return(tieout.with_each_others_scale(pair, rows) if types == ['decimal'] else pair) }}
    {% endif %}

    {% set families = [tieout.type_family(types[0]), tieout.type_family(types[1])] %}
    {% if families == ['time', 'time'] and types | select('equalto', 'timestamptz') | list | length == 1 %}
        {# The warehouse would read the zoneless side in the connection's zone. #}
        {% for side in ['model', 'to'] %}
            {% do pair.update({side: tieout.timestamp_at(tieout.epoch_seconds(pair[side]))}) %}
        {% endfor %}
        {{ return(dict(pair, types=['timestamp'])) }}
    {% elif families == ['opaque', 'opaque'] %}
        {{ return(dict(pair, model=tieout.opaque_text(pair.model), to=tieout.opaque_text(pair.to), types=['text'])) }}
    {% elif families[0] != families[1] %}
        {{ return(dict(pair, model=tieout.to_text(pair.model), to=tieout.to_text(pair.to), types=['text'])) }}
    {% elif ('real' in types or 'double' in types) and 'int' in types | join %}
        {# A `float` has 32 bits in some warehouses, and an integer above 16 million would then equal its neighbour. #}
        {{ return(dict(pair, model=tieout.to_double(pair.model), to=tieout.to_double(pair.to), types=['double'], is_number=true)) }}
    {% elif types == ['decimal', 'decimal'] and (known[0].sizes + known[1].sizes) | length == 4 %}
        {% set pair = tieout.with_larger_scale(pair, known[0].sizes, known[1].sizes) %}
    {% elif types == ['decimal', 'decimal'] and not tieout.keeps_size('decimal', []) %}
        {% set pair = tieout.with_each_others_scale(pair, rows) %}
    {% endif %}
    {{ return(dict(pair, types=types, is_number=families[0] == 'number')) }}
{% endmacro %}


{# Where two decimals need over 38 digits between them, as a sum and its source do, a union would round off the fraction. #}
{% macro with_larger_scale(pair, model_sizes, to_sizes) %}
    {% if [model_sizes[0], to_sizes[0]] | max > 38 %}
        {{ return(pair) }}
    {% endif %}
    {% set scale = [model_sizes[1], to_sizes[1]] | max %}
    {% if [model_sizes[0] - model_sizes[1], to_sizes[0] - to_sizes[1]] | max + scale <= 38 %}
        {{ return(pair) }}
    {% endif %}
    {% set type = ' as decimal(38, ' ~ scale ~ '))' %}
    {{ return(dict(pair, model='cast(' ~ pair.model ~ type, to='cast(' ~ pair.to ~ type)) }}
{% endmacro %}


{# The same where a scale is unknown: adding a zero of the other side's type keeps the larger one. #}
{% macro with_each_others_scale(pair, rows) %}
    {% set scaled = {} %}
    {% for side, other in [('model', 'to'), ('to', 'model')] %}
        {% do scaled.update({side: '(' ~ pair[side] ~ ' + (select coalesce(min(' ~ pair[other] ~ '), 0) from ' ~ rows[other] ~ ' where false))'}) %}
    {% endfor %}
    {{ return(dict(pair, **scaled)) }}
{% endmacro %}
