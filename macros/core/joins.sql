{#
  The join that `no_fanout` and `no_orphans` judge:
    model, to    its two tables
    key_pairs    its keys
    validity     for a point-in-time join, the SQL of `at` in the model and of `start` and `end` in `to`
#}
{% macro as_join(model, to, keys, to_where, valid_at) %}
    {% set other = tieout.other_table(to, to_where) %}
    {% set own = tieout.table(model) %}
    {{ return({
        'model': own,
        'to': other,
        'key_pairs': tieout.key_pairs(own, other, 'keys', keys, required=true),
        'validity': none if valid_at is none else tieout.as_validity(own, other, valid_at)
    }) }}
{% endmacro %}


{% macro as_validity(model, to, valid_at) %}
    {% set accepts = 'a mapping such as {column: ordered_at, from: valid_from, until: valid_to}' %}
    {% set given = tieout.as_mapping('valid_at', valid_at, accepts) %}
    {% do tieout.reject_unknown_names('valid_at', given, ['column', 'from', 'until']) %}
    {% for name in ['column', 'from', 'until'] if name not in given %}
        {% do tieout.bad_argument('valid_at.' ~ name, 'a column name or SQL expression') %}
    {% endfor %}
    {% set moment, start, end = tieout.on_one_clock([
        tieout.column(model, 'valid_at.column', given['column']),
        tieout.column(to, 'valid_at.from', given['from']),
        tieout.column(to, 'valid_at.until', given['until'])
    ]) %}
    {{ return({'at': moment, 'start': start, 'end': end}) }}
{% endmacro %}


{# The SQL of columns that are compared. Where only some have a zone, the others are UTC, not the connection's time. #}
{% macro on_one_clock(columns) %}
    {% set kinds = columns | map(attribute='type.kind') | list %}
    {% set is_mixed = 'date' in kinds or 'timestamp' in kinds %}
    {% set values = [] %}
    {% for column in columns %}
        {% set has_zone = column.type.kind == 'timestamptz' %}
        {% do values.append(tieout.in_zone(column.sql, 'UTC') if has_zone and is_mixed else column.sql) %}
    {% endfor %}
    {{ return(values) }}
{% endmacro %}


{# The CTEs `model_rows` and `to_rows`, which hold only what the join and the `amounts` read. #}
{% macro join_sides(join, amounts) -%}
model_rows {{ tieout.as_inlined() }} (
    select
        {%- for column in amounts.columns %}
        {{ column }},
        {%- endfor %}
        {%- if join.validity %}
        {{ join.validity.at }} as valid_at,
        {%- endif %}
        {%- for key in join.key_pairs %}
        {{ key.model }} as {{ key.alias }}{{ ',' if not loop.last }}
        {%- endfor %}
    from {{ join.model.rows }}
),

to_rows {{ tieout.as_inlined() }} (
    select
        {%- if join.validity %}
        {{ join.validity.start }} as valid_from,
        {{ join.validity.end }} as valid_until,
        {%- endif %}
        {%- for key in join.key_pairs %}
        {{ key.to }} as {{ key.alias }}{{ ',' if not loop.last }}
        {%- endfor %}
    from {{ join.to.rows }}
    {%- if join.to.filter %}
    where {{ join.to.filter }}
    {%- endif %}
)
{%- endmacro %}


{% macro join_condition(join, left, right) -%}
    {{ tieout.keys_match(join.key_pairs, left, right) }}
    {%- if join.validity %}
        and {{ right }}.valid_from <= {{ left }}.valid_at
        and ({{ left }}.valid_at < {{ right }}.valid_until or {{ right }}.valid_until is null)
    {%- endif %}
{%- endmacro %}


{#
  The `measures` of a join, which say how much it doubles or drops:
    names        of their evidence columns
    columns      what `model_rows` must select for them
    aggregates   over those columns
#}
{% macro as_amounts(table, measures, prefix) %}
    {% set amounts = {'names': [], 'columns': [], 'aggregates': []} %}
    {% for name, given in (tieout.as_measures(measures) if measures is not none else {}) | items %}
        {% do tieout.add_amount(amounts, table, name, given, prefix) %}
    {% endfor %}
    {{ return(amounts) }}
{% endmacro %}


{% macro add_amount(amounts, table, name, given, prefix) %}
    {% set aggregate = tieout.aggregate(table, 'measures.' ~ name, given) %}
    {% if not tieout.is_additive(aggregate) or 'distinct' in tieout.words_in(aggregate) %}
        {% do tieout.bad_argument('measures.' ~ name, 'a sum or count of the rows, such as sum(amount)', given) %}
    {% endif %}

    {% set parts = tieout.aggregate_parts(aggregate) %}
    {% set rewritten = [parts.between[0]] %}
    {% for call in parts.calls %}
        {% set term = 'term_' ~ (amounts.columns | length + 1) %}
        {% do amounts.columns.append(tieout.term_of(call) ~ ' as ' ~ term) %}
        {% do rewritten.extend([call.function, '(', term, ')', parts.between[loop.index]]) %}
    {% endfor %}
    {% do amounts.aggregates.append(rewritten | join) %}

    {% set label = tieout.fold_name(prefix ~ modules.re.sub('\\W+', '_', name | string | lower).strip('_')) %}
    {% set is_taken = label | lower == 'extra_rows' or label in amounts.names %}
    {% do amounts.names.append(label ~ '_' ~ (amounts.aggregates | length) if is_taken else label) %}
{% endmacro %}


{# What one row gives to a call such as `sum(amount) filter (where paid)`. #}
{% macro term_of(call) -%}
    {%- set term = '1' if call.term | trim == '*' else call.term %}
    {%- if call.filter -%}
        case when ({{ modules.re.split('(?i)where', call.filter, 1)[1] }} then {{ term }} end
    {%- else -%}
        {{ term }}
    {%- endif %}
{%- endmacro %}
