{#
  The counts of `tieout diff` where no key repeats: the rows added, removed and changed, then the changed rows of each
  compared column. `plan` is from core/comparison, with the pull request's table as `model` and production's as `to`.
#}
{% macro diff_by_key(plan, model, to, has_null_keys) -%}
{%- set changes = tieout.numbered('changed', plan.compared) -%}
with
{%- if has_null_keys %} both_sides as (
    {{- tieout.both_sides(plan, model, to) }}
),

{{ tieout.pair_rows(plan, 'both_sides') }}
{%- else %} {{ tieout.join_rows(plan, model, to) }}
{%- endif %}

select
    count(case when to_rows = 0 then 1 end) as added,
    count(case when model_rows = 0 then 1 end) as removed,
    count(case when model_rows = to_rows then 1 end) as changed
    {%- for change in changes %},
    count(case when model_rows = to_rows and {{ change }} = 1 then 1 end) as {{ change }}
    {%- endfor %}
from paired_rows
where model_rows <> to_rows
    {%- for change in changes %}
    or {{ change }} = 1
    {%- endfor %}
{%- endmacro %}


{# The `paired_rows` of `tieout.pair_rows`, without its sort. That needs keys that are unique and never NULL. #}
{% macro join_rows(plan, model, to) -%}
{%- for side, table in [('model', model), ('to', to)] -%}
{{ side }}_side as (
    {{- tieout.one_side(plan.key_pairs + plan.compared, side, table) }}
),

{% endfor -%}
paired_rows as (
    select
        {{- tieout.changes_between(plan, 'model_side', 'to_side') }}
        case when model_side.key_1 is null then 0 else 1 end as model_rows,
        case when to_side.key_1 is null then 0 else 1 end as to_rows
    from model_side
    full join to_side on {{ tieout.keys_match(plan.key_pairs, 'model_side', 'to_side') }}
)
{%- endmacro %}
