{#
  The counts of `tieout.diff_by_key` where there is no key. A changed row is then one removed and one added, and a
  column's changed rows are the fewest that would turn its old values into its new ones.
#}
{% macro diff_whole_rows(plan, model, to) -%}
with {{ tieout.unmatched_rows(plan, model, to) }}

select
    coalesce(sum(greatest(surplus, 0)), 0) as added,
    coalesce(sum(greatest(-surplus, 0)), 0) as removed,
    0 as changed
    {%- for pair in plan.compared %},
    (
        select coalesce(least(sum(greatest(surplus, 0)), sum(greatest(-surplus, 0))), 0)
        from (select sum(surplus) as surplus from unmatched_rows group by {{ pair.alias }}) per_value
    ) as changed_{{ loop.index }}
    {%- endfor %}
from unmatched_rows
{%- endmacro %}


{# The query that a reviewer runs: each row that only one side has. A changed row is there in both its versions. #}
{% macro diff_listing(plan, model, to) -%}
{%- set pairs = plan.key_pairs + plan.compared -%}
with {{ tieout.unmatched_rows(plan, model, to) }}

select
    case when surplus < 0 then 'before' else 'after' end as tieout_side,
    abs(surplus) as tieout_copies
    {%- for pair in pairs %},
    unmatched_rows.{{ pair.alias }} as {{ tieout.quote_name(pair.name) }}
    {%- endfor %}
from unmatched_rows
order by {% for pair in plan.key_pairs %}unmatched_rows.{{ pair.alias }}, {% endfor %}unmatched_rows.surplus
{%- endmacro %}


{# The first `count` keys that were added, removed and changed, as text. Only those in `shown` leave the warehouse. #}
{% macro diff_examples(plan, model, to, shown, count) -%}
with {{ tieout.unmatched_rows(plan, model, to) }},

changes as (
    select
        {{- tieout.carry_keys(plan.key_pairs) }}
        case when min(surplus) > 0 then 'added' when max(surplus) < 0 then 'removed' else 'changed' end as change
    from unmatched_rows
    group by {{ tieout.key_list(plan.key_pairs) }}
),

numbered as (
    select *, row_number() over (partition by change order by {{ tieout.key_list(plan.key_pairs) }}) as place
    from changes
)

select change{% for pair in shown %}, {{ tieout.to_text(pair.alias) }} as shown_{{ loop.index }}{% endfor %}
from numbered
where place <= {{ count }}
order by change, place
{%- endmacro %}


{#
  CTEs up to `unmatched_rows`: each distinct row that one side has more often, with the model's `surplus` of it.
  Equal rows cancel first. In what is left, numbers within a column's tolerance of each other are given one value,
  so that rows which differ only by noise cancel too.
#}
{% macro unmatched_rows(plan, model, to) -%}
{%- set pairs = plan.key_pairs + plan.compared %}
{%- set inexact = plan.compared | selectattr('tolerance') | list -%}
both_sides as (
    {{- tieout.both_sides(plan, model, to) }}
),

{{ 'unequal_rows' if inexact else 'unmatched_rows' }} as (
    select {{ tieout.key_list(pairs) }}, sum(side) as surplus
    from both_sides
    group by {{ tieout.key_list(pairs) }}
    having sum(side) <> 0
)
{%- if inexact %},

neighbours as (
    select
        *
        {%- for pair in inexact %},
        lag({{ pair.alias }}) over (order by {{ pair.alias }}) as below_{{ pair.alias }}
        {%- endfor %}
    from unequal_rows
),

without_noise as (
    select
        {%- for pair in pairs %}
        {%- if pair.tolerance %}
        case when {{ pair.alias }} is not null then max(
            case when {{ tieout.values_differ(pair, pair.alias, 'below_' ~ pair.alias) }} then {{ pair.alias }} end
        ) over (order by {{ pair.alias }}) end as {{ pair.alias }},
        {%- else %}
        {{ pair.alias }},
        {%- endif %}
        {%- endfor %}
        surplus
    from neighbours
),

unmatched_rows as (
    select {{ tieout.key_list(pairs) }}, sum(surplus) as surplus
    from without_noise
    group by {{ tieout.key_list(pairs) }}
    having sum(surplus) <> 0
)
{%- endif %}
{%- endmacro %}
