{# The keys of `group_by`. Each side is grouped by itself, so both must agree on which keys are equal. #}
{% macro group_pairs(tables, group_by) %}
    {% set keys = tieout.key_pairs(tables.model, tables.to, 'group_by', group_by) %}
    {% for key in tieout.differently_collated(keys, tables.model, tables.to) %}
        {% set cause = '`group_by` pairs `' ~ key.name ~ '` with text of another collation.' %}
        {% do tieout.refuse(cause ~ ' Say how they meet, for instance: lower(' ~ key.columns[0].text ~ ')') %}
    {% endfor %}
    {{ return(keys) }}
{% endmacro %}


{#
  The `measures`, each with:
    number, label     its place from 1, and the literals of its row in the CTE `measures`
    model, to         each side's total: its `sql`, `type`, `noise` (see noise.sql) and the `zero` that stands in for it
    has_noise         false where both totals are exact
    tolerance         see `as_tolerance`; `allowed` is the SQL for the larger of its two parts
    to_or_zero        the SQL for the total of `to`, or 0 if it is missing
#}
{% macro paired_measures(tables, value, tolerance, tolerance_percent) %}
    {% set measures = [] %}
    {% for name, given in (tieout.as_measures(value) if value is not none else {'rows': 'count(*)'}) | items %}
        {% set argument = 'measures.' ~ name %}
        {% set has_sides = given is mapping %}
        {% if has_sides %}
            {% set accepts = 'a mapping such as {model: sum(sacks), to: sum(net_kg) / 60.0}' %}
            {% set given = tieout.as_mapping(argument, given, accepts) %}
            {% do tieout.reject_unknown_names(argument, given, ['model', 'to', 'tolerance', 'tolerance_percent']) %}
        {% else %}
            {% set given = {'model': given, 'to': given} %}
        {% endif %}

        {% set measure = {'number': loop.index, 'argument': argument} %}
        {% do measure.update(label=[loop.index, tieout.word(name)]) %}
        {% for side in ['model', 'to'] %}
            {% set side_argument = argument ~ '.' ~ side if has_sides else argument %}
            {% do measure.update({side: {'sql': tieout.aggregate(tables[side], side_argument, given.get(side))}}) %}
        {% endfor %}
        {% set has_own_tolerance = 'tolerance' in given or 'tolerance_percent' in given %}
        {% do measure.update(tolerance=tieout.as_tolerance(
            given.get('tolerance', tolerance),
            given.get('tolerance_percent', tolerance_percent),
            argument ~ '.' if has_own_tolerance else '')) %}
        {% do measures.append(measure) %}
    {% endfor %}

    {% for side in ['model', 'to'] %}
        {% do tieout.add_types_and_noise(tables[side], measures | map(attribute=side) | list) %}
    {% endfor %}
    {% for measure in measures %}
        {% do tieout.settle_arithmetic(measure) %}
    {% endfor %}
    {{ return(measures) }}
{% endmacro %}


{% macro settle_arithmetic(measure) %}
    {% set totals = [measure.model, measure.to] %}
    {% for total in totals if not tieout.is_number(total.type) and total.type.kind != 'unknown' %}
        {% do tieout.bad_argument(measure.argument, 'a number', total.sql ~ ', a ' ~ total.type.spelling) %}
    {% endfor %}

    {# A wide zero widens an integer, whose difference could overflow. It would cost a decimal some of its places. #}
    {% for total in totals %}
        {% set has_places = total.type.kind == 'float' or total.type.sizes[1:] | sum %}
        {% set type = tieout.type_name('wide_integer') if total.type.kind == 'integer' else 'bigint' %}
        {% do total.update(zero='0' if has_places else 'cast(0 as ' ~ type ~ ')') %}
    {% endfor %}
    {% set to_or_zero = 'coalesce(to_' ~ measure.number ~ ', ' ~ measure.to.zero ~ ')' %}

    {% set has_noise = totals | selectattr('noise') | list | length > 0 %}
    {% for total in totals if has_noise and not total.noise %}
        {% do total.update(noise=tieout.to_double(0)) %}
    {% endfor %}
    {% do measure.update(
        to_or_zero=to_or_zero,
        has_noise=has_noise,
        allowed=tieout.allowed_difference(measure.tolerance, to_or_zero)) %}
{% endmacro %}
