{#
  A pair is one column of the model and one of `to`, written so that they meet in one type with no value changed:
    name, alias   as for a column
    model, to     the SQL for each side
    kind          the kind of type that they meet in; `mixed` where they do not
    columns       the two columns as they were
#}

{# The keys of a join or of two groupings. They are equal where the user's own join would match them. #}
{% macro key_pairs(model, to, argument, value, required=false) %}
    {% set pairs = [] %}
    {% for own, other in tieout.paired_texts(model, value) %}
        {% set pair = tieout.key_pair(tieout.column(model, argument, own), tieout.column(to, argument, other)) %}
        {% if pair.kind == 'mixed' %}
            {% do tieout.refuse_pair(argument, pair) %}
        {% endif %}
        {% do pairs.append(dict(pair, alias='key_' ~ loop.index)) %}
    {% endfor %}
    {% if required and not pairs %}
        {% do tieout.bad_argument(argument, 'one or more column names or SQL expressions', value) %}
    {% endif %}
    {{ return(pairs) }}
{% endmacro %}


{# An argument as a list of (the model's text, that of `to`). A name serves both sides; a mapping pairs two. #}
{% macro paired_texts(model, value) %}
    {% set items = tieout.as_list(value) %}
    {% set items = items if items | select('mapping') | list else tieout.split_columns(model, items) %}
    {% set texts = [] %}
    {% for item in items %}
        {% for pair in (item | items if item is mapping else [(item, item)]) %}
            {% do texts.append(pair) if pair not in texts %}
        {% endfor %}
    {% endfor %}
    {{ return(texts) }}
{% endmacro %}


{% macro refuse_pair(argument, pair) %}
    {% set own, other = pair.columns %}
    {% set message -%}
        `{{ argument }}` pairs `{{ own.text }}` ({{ own.type.spelling }})
        {{- ' with ' }}`{{ other.text }}` ({{ other.type.spelling }}). Say how they meet, for instance:
        {{- ' {' }}"cast({{ own.text }} as {{ other.type.spelling }})": {{ other.text }}}
    {%- endset %}
    {% do tieout.refuse(message) %}
{% endmacro %}


{# `tieout.column_pair`, and where the warehouse's joins convert text to the other side's type, that too. #}
{% macro key_pair(own, other) %}
    {% set pair = tieout.column_pair(own, other) %}
    {% set has_one_text = pair.kind == 'mixed' and 'text' in [own.type.kind, other.type.kind] %}
    {{ return(tieout.with_text_converted(pair) if has_one_text else pair) }}
{% endmacro %}


{% macro with_text_converted(pair) %}
    {% set own, other = pair.columns %}
    {% set text_side, typed_side = ('model', 'to') if own.type.kind == 'text' else ('to', 'model') %}
    {% set type = (other if own.type.kind == 'text' else own).type %}
    {% set text, typed = pair[text_side], pair[typed_side] %}

    {% if type.kind == 'other' and type.base != 'uuid' %}
        {% do pair.update({'kind': 'text', typed_side: tieout.to_text(typed)}) %}
    {% elif not tieout.traits().converts_text or type.kind == 'timestamptz' %}
        {{ return(pair) }}
    {% elif (tieout.digits_of(type) or [0, 1])[1] == 0 %}
        {% do pair.update({'kind': 'text', text_side: tieout.integer_text(text), typed_side: tieout.to_text(typed)}) %}
    {% else %}
        {% do pair.update({'kind': type.kind, text_side: 'cast(' ~ text ~ ' as ' ~ type.spelling ~ ')'}) %}
    {% endif %}
    {{ return(pair) }}
{% endmacro %}


{# `007` as `7`. Text that is no integer stays as it is, and so matches none. #}
{% macro integer_text(text) -%}
    case
            when {{ tieout.matches_whole(text, ' *[+-]?[0-9]{1,38}([.]0*)? *') }}
                then {{ tieout.to_text('cast(' ~ text ~ ' as decimal(38, 0))') }}
            else {{ text }}
        end
{%- endmacro %}


{% macro column_pair(own, other) %}
    {% set pair = {'name': own.name, 'model': own.sql, 'to': other.sql, 'columns': [own, other]} %}
    {% do pair.update(kind=own.type.kind) %}
    {% set is_one_type = own.type.base == other.type.base and own.type.sizes == other.type.sizes %}
    {% set integers = ['smallint', 'integer', 'bigint'] %}
    {% if (is_one_type and pair.kind != 'other') or (own.type.base in integers and other.type.base in integers) %}
        {{ return(pair) }}
    {% endif %}
    {{ return(tieout.in_one_type(pair)) }}
{% endmacro %}


{% macro in_one_type(pair) %}
    {% set own, other = pair.columns %}
    {% set kinds = [own.type.kind, other.type.kind] %}
    {% set sides = [('model', own), ('to', other)] %}

    {% if 'unknown' in kinds %}
        {% do pair.update(kind='unknown') %}

    {% elif kinds == ['other', 'other'] and tieout.family_of(own.type) != tieout.family_of(other.type) %}
        {% do pair.update(kind='text', model=tieout.to_text(own.sql), to=tieout.to_text(other.sql)) %}

    {% elif kinds == ['other', 'other'] %}
        {% for side, column in sides %}
            {% do pair.update({side: tieout.comparable(column.sql, column.type)}) %}
        {% endfor %}

    {% elif tieout.is_number(own.type) and tieout.is_number(other.type) %}
        {% do pair.update(tieout.number_pair(own, other)) %}

    {# The warehouse would read the side without a zone in the connection's. #}
    {% elif tieout.is_time(own.type) and tieout.is_time(other.type) %}
        {% for side, column in sides if column.type.kind == 'timestamptz' and kinds[0] != kinds[1] %}
            {% do pair.update({side: tieout.in_zone(column.sql, 'UTC'), 'kind': 'timestamp'}) %}
        {% endfor %}

    {# A join ignores trailing blanks in a padded `char`, and also in the `varchar` that meets it. #}
    {% elif kinds == ['text', 'text'] %}
        {% for side, column in sides if 'char' in [own.type.base, other.type.base] and column.type.spelling != 'text' %}
            {% do pair.update({side: 'rtrim(' ~ column.sql ~ ')'}) %}
        {% endfor %}

    {% else %}
        {% do pair.update(kind='mixed') %}
    {% endif %}
    {{ return(pair) }}
{% endmacro %}


{# Uncommon types of one family meet by themselves: two kinds of array, of struct or of JSON. #}
{% macro family_of(type) %}
    {% set name = type.base.replace('<', '(').split('(')[0] %}
    {{ return('array' if type.base.endswith(']') else 'json' if name == 'jsonb' else name) }}
{% endmacro %}


{# Numbers of two types. Left alone, a warehouse may meet them in a type that rounds one. #}
{% macro number_pair(own, other) %}
    {% set kinds = [own.type.kind, other.type.kind] %}
    {% set bases = [own.type.base, other.type.base] %}
    {% set own_digits, other_digits = tieout.digits_of(own.type), tieout.digits_of(other.type) %}

    {% if 'float' in kinds %}
        {# 0.1 as a decimal is the 32-bit float 0.1, but not that float made longer. #}
        {% set type = tieout.type_name('real' if 'real' in bases and 'decimal' in kinds else 'double') %}
    {% elif 'uhugeint' in bases %}
        {% set type = 'decimal(38, 0)' %}
    {% elif own_digits and other_digits %}
        {% set whole = [own_digits[0], other_digits[0]] | max %}
        {% set places = [own_digits[1], other_digits[1]] | max %}
        {% set has_room = whole + places <= 38 or [own_digits | sum, other_digits | sum] | max > 38 %}
        {% set type = none if has_room else 'decimal(38, ' ~ places ~ ')' %}
    {% endif %}

    {% set pair = {'kind': 'float' if 'float' in kinds else 'decimal' if 'decimal' in kinds else 'integer'} %}
    {% for side, column in [('model', own), ('to', other)] if type %}
        {% do pair.update({side: 'cast(' ~ column.sql ~ ' as ' ~ type ~ ')'}) %}
    {% endfor %}
    {{ return(pair) }}
{% endmacro %}


{# The pairs of text in which only one side ignores case or accents. #}
{% macro differently_collated(pairs, model, to) %}
    {% set found = [] %}
    {% for pair in pairs if pair.columns | map(attribute='type.kind') | list == ['text', 'text'] %}
        {% if tieout.has_collation(model, pair.columns[0]) != tieout.has_collation(to, pair.columns[1]) %}
            {% do found.append(pair) %}
        {% endif %}
    {% endfor %}
    {{ return(found) }}
{% endmacro %}
