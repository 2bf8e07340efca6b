{# The SQL of a row comparison, from its plan. #}

{# The rows of both tables, with `side` 1 for the model and -1 for `to`. The union gives each column one type. #}
{% macro both_sides(plan, model, to) -%}
    {%- for side, table, sign in [('model', model, 1), ('to', to, -1)] %}
    select
        {%- for pair in plan.key_pairs + plan.compared %}
        {{ pair[side] }} as {{ pair.alias }},
        {%- endfor %}
        {{ sign }} as side
    from {{ table.rows }}
    {%- if table.filter %}
    where {{ table.filter }}
    {%- endif %}
    {%- if loop.first %}

    union all
{% endif %}
    {%- endfor %}
{%- endmacro %}


{#
  CTEs from `rows` (of both sides) to `paired_rows`: the keys, `model_rows` and `to_rows` (0 or 1), and for each
  compared column `changed_<n>` (0 or 1). Rows that share a key are paired in sorted order.
#}
{% macro pair_rows(plan, rows) -%}
{%- set exact = plan.compared | rejectattr('tolerance') | list %}
{%- set tolerant = plan.compared | selectattr('tolerance') | list %}
{%- set partners = 'partition by ' ~ tieout.key_list(plan.key_pairs) ~ ', copy_number order by side' -%}
numbered_rows as (
    select
        *,
        row_number() over (
            partition by {{ tieout.key_list(plan.key_pairs) }}, side
            order by {{ tieout.key_list(exact + tolerant) }}
        ) as copy_number
    from {{ rows }}
),

-- Each row of the model gets the values of its partner in `to`, which sorts just before it.
side_by_side as (
    select
        *,
        {%- for pair in plan.compared %}
        lag({{ pair.alias }}) over ({{ partners }}) as to_{{ loop.index }},
        {%- endfor %}
        coalesce(lag(side) over ({{ partners }}), lead(side) over ({{ partners }})) is not null as has_partner
    from numbered_rows
),

paired_rows as (
    select
        {{- tieout.carry_keys(plan.key_pairs) }}
        {%- for pair in plan.compared %}
        {%- set differs = tieout.values_differ(pair, pair.alias, 'to_' ~ loop.index) %}
        case when {{ differs }} then 1 else 0 end as changed_{{ loop.index }},
        {%- endfor %}
        case when side = 1 then 1 else 0 end as model_rows,
        case when side = -1 or has_partner then 1 else 0 end as to_rows
    from side_by_side
    where side = 1 or not has_partner
)
{%- endmacro %}


{# The lines `changed_1,` of the same for two rows that a join has laid side by side. #}
{% macro changes_between(plan, model_row, to_row) -%}
    {%- for pair in plan.compared %}
        {%- set differs = tieout.values_differ(pair, model_row ~ '.' ~ pair.alias, to_row ~ '.' ~ pair.alias) %}
        case when {{ differs }} then 1 else 0 end as changed_{{ loop.index }},
    {%- endfor %}
{%- endmacro %}


{# NULL equals only NULL. #}
{% macro values_differ(pair, model_value, to_value) -%}
    {{ model_value }} is distinct from {{ to_value }}
    {%- if pair.tolerance %}
        {%- set last_bit = tieout.last_bit_of(pair, model_value) %}
        {%- set noise = last_bit and 'abs(' ~ to_value ~ ') * ' ~ last_bit %}
        {#- The product widens an integer, whose difference could overflow. #}
        {%- set difference = '(' ~ model_value ~ ' * ' ~ tieout.decimal_literal('1.0') ~ ' - ' ~ to_value ~ ')' %} and (
            {{ model_value }} is null
            or {{ to_value }} is null
            or {{ tieout.exceeds_tolerance(difference, to_value, pair.tolerance, noise) }}
        )
    {%- endif %}
{%- endmacro %}


{# The share of a float that its last bits hold, so that a value on the tolerance passes. None if it is exact. #}
{% macro last_bit_of(pair, value) %}
    {% for base in ['real', 'double', 'unknown'] %}
        {% for column in pair.columns if column.type.base == base %}
            {{ return(tieout.by_float_bits(value, column.type, {0: '0', 32: '2e-7', 64: '1e-15'})) }}
        {% endfor %}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}
