{#
  The `measures`, each with:
    name, sql, type   the aggregate as typed, as SQL, and its type
    is_number         false for a date or text
    noise             see core/noise.sql
    has_no_value      a condition on the CTE `totals`
    bounds            each as {kind, value, number, is_broken}, the last being such a condition too
#}
{% macro bounded_measures(table, value) %}
    {% set accepts = 'a mapping from an aggregate to its bounds, such as {avg(price): {min: 2, max: 6}}' %}
    {% set given = tieout.as_mapping('measures', value, accepts) or tieout.bad_argument('measures', accepts, value) %}
    {% if given | length > 500 %}
        {% do tieout.bad_argument('measures', 'at most 500 aggregates', given | length) %}
    {% endif %}

    {% set measures = [] %}
    {% for name, bounds in given | items %}
        {% set bounds = tieout.as_bounds('measures.' ~ name, bounds) %}
        {% do measures.append({
            'name': name | trim,
            'sql': tieout.aggregate(table, 'measures', name),
            'is_number': none not in bounds | map(attribute='number') | list,
            'bounds': bounds
        }) %}
    {% endfor %}
    {% do tieout.add_types_and_noise(table, measures) %}

    {% for measure in measures %}
        {% do tieout.refuse_whole_division(measure) %}
        {# The least and the greatest are stored values, which no rounding has moved. #}
        {% set is_stored = not measure.parts.calls and tieout.words_in(measure.sql)[0] in ['min', 'max'] %}
        {% do measure.update(noise=none) if is_stored or not measure.is_number %}

        {% set total = {'sql': 'total_' ~ loop.index, 'text': measure.name, 'type': measure.type} %}
        {% set noise = 'noise_' ~ loop.index if measure.noise else none %}
        {% do measure.update(has_no_value=[total.sql ~ ' is null', tieout.holds_nan(total)] | select | join(' or ')) %}
        {% for bound in measure.bounds %}
            {% do bound.update(is_broken=tieout.total_breaks_bound(total, bound, noise)) %}
        {% endfor %}
    {% endfor %}
    {{ return(measures) }}
{% endmacro %}


{% macro as_bounds(argument, value) %}
    {% set accepts = 'one or more bounds such as {min: 2, max: 6}, after an aggregate in quotes if it holds a comma' %}
    {% set bounds = [] %}
    {% for kind, bound in tieout.as_mapping(argument, value, accepts) | items %}
        {% set kind = kind | string | trim | lower %}
        {% do tieout.reject_unknown_names(argument, [kind], ['min', 'max', 'above', 'below']) %}
        {% do bounds.append({'kind': kind, 'value': bound, 'number': tieout.plain_number(bound)}) %}
    {% else %}
        {% do tieout.bad_argument(argument, accepts, value) %}
    {% endfor %}

    {% for low in bounds if low.number and low.kind in ['min', 'above'] %}
        {% for high in bounds if high.number and high.kind in ['max', 'below'] %}
            {% set leaves_nothing = low.number == high.number and [low.kind, high.kind] != ['min', 'max'] %}
            {% if leaves_nothing or low.number | float > high.number | float %}
                {% set accepts = 'less than `' ~ high.kind ~ '`, or no value could pass' %}
                {% do tieout.bad_argument(argument ~ '.' ~ low.kind, accepts, low.value) %}
            {% endif %}
        {% endfor %}
    {% endfor %}
    {{ return(bounds) }}
{% endmacro %}


{# Where 1 / 2 is 0, a share such as `count(a) / count(*)` would stay under any `max`. #}
{% macro refuse_whole_division(measure) %}
    {% set divides = measure.type.kind == 'integer' and ')/' in measure.sql.replace(' ', '').replace('//', '') %}
    {% if divides and '.' in measure.bounds | map(attribute='number') | join %}
        {% set cause = '`' ~ measure.name ~ '` divides whole numbers, and this warehouse drops the fraction.' %}
        {% do tieout.refuse(cause ~ ' Multiply by 1.0 before you divide.') %}
    {% endif %}
{% endmacro %}


{# A float that only its `noise` sets apart from the bound counts as equal to it. #}
{% macro total_breaks_bound(total, bound, noise) -%}
    {%- set operator = {'min': '<', 'max': '>', 'above': '<=', 'below': '>='}[bound.kind] %}
    {%- if bound.number and (tieout.is_number(total.type) or total.type.kind == 'unknown') -%}
        {{ tieout.compare_to_number(total, operator, bound.number) }}
    {%- else -%}
        {{ tieout.breaks_bound('measures.' ~ total.text ~ '.' ~ bound.kind, total, operator, bound.value) }}
    {%- endif %}
    {%- if noise %}
                {{ 'or' if '=' in operator else 'and not' }}
                {{- ' ' }}abs({{ tieout.to_double(total.sql) }} - ({{ bound.number }})) < coalesce({{ noise }}, 0)
    {%- endif %}
{%- endmacro %}
