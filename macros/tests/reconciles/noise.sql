{#
  Floats round at each step, so two right totals can differ. A total's `noise` is the SQL for the most that its
  own rounding can explain, or none if it is exact. docs/tests/reconciles.md gives the figures in a table.
#}

{# Gives each of one table's totals, which has its `sql`, also its `type` and `noise`. #}
{% macro add_types_and_noise(table, totals) %}
    {% set asked = [] %}
    {% for total in totals %}
        {% do total.update(parts=tieout.aggregate_parts(total.sql)) %}
        {% do asked.append(total.sql) %}
        {% for call in total.parts.calls if tieout.adds_terms(call) %}
            {% do asked.append('max(' ~ call.term ~ ')') %}
        {% endfor %}
    {% endfor %}

    {% set types = dict(zip(asked, tieout.types_of(table, asked))) %}
    {% for total in totals %}
        {% do total.update(type=types[total.sql]) %}
        {% for call in total.parts.calls if tieout.adds_terms(call) %}
            {% do call.update(term_type=types['max(' ~ call.term ~ ')']) %}
        {% endfor %}
        {% do total.update(noise=tieout.noise_of(total)) %}
    {% endfor %}
{% endmacro %}


{# Whether a call is a plain sum or average, whose terms can be measured. #}
{% macro adds_terms(call) %}
    {% set words = tieout.words_in(call.term) %}
    {{ return(call.function in ['sum', 'avg'] and words[0] not in ['distinct', 'all'] and 'order' not in words) }}
{% endmacro %}


{% macro noise_of(total) %}
    {% set inexact = ['float', 'unknown'] %}
    {% set float_calls = total.parts.calls | selectattr('term_type') | selectattr('term_type.kind', 'in', inexact) | list %}
    {% if total.type.kind not in inexact %}
        {{ return(none) }}
    {% endif %}

    {# One division of exact sums, such as sum(cents) / 100.0, is off by a few last bits at most. #}
    {% set last_bits = '4e-15' %}
    {# Each addition can lose a last bit. The floor is for values that were themselves summed upstream. #}
    {% set summing = '(1e-12 + count(*) * 1.2e-16)' %}
    {# A sum kept in 32 bits goes wrong in its fifth digit. #}
    {% set short_sum = '1e-4' %}

    {% set is_one_step = not float_calls and tieout.only_divides(total.parts) %}
    {% set share = tieout.by_float_bits(
        total.sql, total.type, {0: '0', 32: short_sum, 64: last_bits if is_one_step else summing}) %}
    {% set noise -%}
        abs({{ tieout.to_double(total.sql) }}) * {{ share }}
        {%- if total.parts.is_linear and (float_calls or total.parts.calls | length > 1) %}
            + {{ tieout.noise_of_terms(total, last_bits, summing) }}
        {%- endif %}
    {%- endset %}
    {{ return(noise) }}
{% endmacro %}


{# Whether an aggregate is only arithmetic on sums, averages and counts. #}
{% macro only_divides(parts) %}
    {% set harmless = ['coalesce', 'nullif', 'cast', 'as', 'double', 'precision', 'float', 'float8', 'float64', 'abs'] %}
    {% for word in tieout.words_in(parts.between | join(' ')) if word not in harmless and not word.isdigit() %}
        {{ return(false) }}
    {% endfor %}
    {{ return(true) }}
{% endmacro %}


{# Terms can cancel to almost 0 and leave their rounding behind: the same formula, with each term's noise, all added. #}
{% macro noise_of_terms(total, last_bits, summing) -%}
    ({{ total.parts.between[0].replace('-', '+') }}
    {%- for call in total.parts.calls %}
        {%- if call.term_type and call.term_type.kind in ['float', 'unknown'] %}
            {%- set share = tieout.by_float_bits('max(' ~ call.term ~ ')', call.term_type, {0: '0', 32: '1e-7', 64: summing}) -%}
            coalesce({{ call.function }}(abs({{ tieout.to_double(call.term) }})){{ call.filter }} * {{ share }}, 0)
        {%- else %}
            {%- set share = tieout.by_float_bits(total.sql, total.type, {0: '0', 32: last_bits, 64: last_bits}) -%}
            coalesce(abs({{ tieout.to_double(call.function ~ '(' ~ call.term ~ ')' ~ call.filter) }}) * {{ share }}, 0)
        {%- endif %}
        {{- total.parts.between[loop.index].replace('-', '+') }}
    {%- endfor -%}
    )
{%- endmacro %}
