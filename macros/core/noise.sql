{#
  Floats round at each step, so two right totals can differ. A total's `noise` is the SQL for the most that its
  own rounding can explain, or none if it is exact. docs/tests/reconciles.md gives the figures in a table.
  In each `choices`, 0 stands for an exact type, and 32 and 64 for the bits of a float.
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


{# Each cause of rounding, as a share of the value that it rounds. #}
{% macro rounding_shares() %}
    {% set shares = {} %}
    {# One step on exact sums, such as sum(cents) / 100.0, is off by a few last bits at most. #}
    {% do shares.update(one_step='4e-15') %}
    {# Each addition can lose a last bit. The floor is for values that were themselves summed upstream. #}
    {% do shares.update(long_sum='(1e-12 + count(*) * 1.2e-16)') %}
    {# A 32-bit float has seven digits, and a sum that is kept in one goes wrong in its fifth. #}
    {% do shares.update(short_term='1e-7', short_sum='1e-4') %}
    {{ return(shares) }}
{% endmacro %}


{% macro noise_of(total) -%}
    {%- if not tieout.may_be_float(total.type) %}{{ return(none) }}{% endif %}
    {%- set shares, parts = tieout.rounding_shares(), total.parts %}
    {%- set sums = parts.calls | selectattr('function', 'in', ['sum', 'avg']) | list %}
    {%- set typed_sums = sums | selectattr('term_type') | list %}
    {%- set exact_sums = typed_sums | selectattr('term_type.kind', 'in', ['integer', 'decimal']) | list %}

    {#- A linear formula is followed term by term. Any other counts as a long sum, unless its own sums are exact. #}
    {%- set follows_terms = parts.is_linear and typed_sums == sums %}
    {%- set is_one_step = follows_terms or (exact_sums == sums and tieout.is_only_arithmetic(parts)) %}
    {%- set choices = {0: '0', 32: shares.short_sum, 64: shares.one_step if is_one_step else shares.long_sum} -%}

    abs({{ tieout.to_double(total.sql) }}) * {{ tieout.by_float_bits(total.sql, total.type, choices) }}
    {%- if follows_terms %}
            + {{ tieout.noise_of_terms(total, shares) }}
    {%- endif %}
{%- endmacro %}


{% macro may_be_float(type) %}
    {{ return(type.kind in ['float', 'unknown']) }}
{% endmacro %}


{# Whether nothing but arithmetic lies between an aggregate's sums, averages and counts. #}
{% macro is_only_arithmetic(parts) %}
    {% set harmless = ['coalesce', 'nullif', 'abs', 'cast', 'as', 'double', 'precision', 'float8', 'float64'] %}
    {% for word in tieout.words_in(parts.between | join(' ')) if word not in harmless and not word.isdigit() %}
        {{ return(false) }}
    {% endfor %}
    {{ return(true) }}
{% endmacro %}


{#
  Terms can cancel to almost 0 and leave their rounding behind. So this writes the formula again, with each
  call's noise for the call and with every minus as a plus: `sum(a) - sum(b) / 60` gives `noise(a) + noise(b) / 60`.
#}
{% macro noise_of_terms(total, shares) -%}
    {%- set choices = {0: '0', 32: shares.one_step, 64: shares.one_step} %}
    {%- set if_exact = tieout.by_float_bits(total.sql, total.type, choices) -%}
    ({{ total.parts.between[0].replace('-', '+') }}
    {%- for call in total.parts.calls %}
        {%- if call.term_type and tieout.may_be_float(call.term_type) %}
            {%- set choices = {0: if_exact, 32: shares.short_term, 64: shares.long_sum} %}
            {%- set share = tieout.by_float_bits('max(' ~ call.term ~ ')', call.term_type, choices) -%}
            coalesce({{ call.function }}(abs({{ tieout.to_double(call.term) }})){{ call.filter }} * {{ share }}, 0)
        {%- else %}
            {%- set whole_call = call.function ~ '(' ~ call.term ~ ')' ~ call.filter -%}
            coalesce(abs({{ tieout.to_double(whole_call) }}) * {{ if_exact }}, 0)
        {%- endif %}
        {{- total.parts.between[loop.index].replace('-', '+') }}
    {%- endfor -%}
    )
{%- endmacro %}
