{% test rules(model, columns=none, checks=none, keys=none, warn_above_percent=none, error_above_percent=none, column_name=none) %}
{% if not execute %}{{ return(tieout.declare('rules')) }}{% endif %}
{% do tieout.reject_unknown_arguments('rules', kwargs) %}

{% set rules = tieout.as_rules(columns, checks) %}
{% set keys = tieout.as_keys('keys', keys) %}
{% set rows = tieout.rows_of(model) %}

{# A row's broken rules are the bits of a few integers, so that rows which fail alike collapse early. #}
{% set batches = rules | batch(60) | list %}
{% set masks = 'mask_' ~ range(1, batches | length + 1) | join(', mask_') %}
{% set mask_has_rule %}
    mod(case mask_number {% for batch in batches %}when {{ loop.index }} then mask_{{ loop.index }} {% endfor %}end, rule_bit * 2) >= rule_bit
{% endset %}

with broken as (
    select
        {{ tieout.select_keys(keys) }}
        {%- for batch in batches %}
        cast(0 as bigint)
            {%- for rule in batch %}
            + case when {{ rule.broken }} then {{ 2 ** loop.index0 }} else 0 end
            {%- endfor %} as mask_{{ loop.index }}{{ ',' if not loop.last }}
        {%- endfor %}
    from {{ rows }}
    where {{ tieout.rarely(rules | map(attribute='broken') | join('\n        or ')) }}
),

rules as (
    {{ tieout.rule_table(batches) }}
),

patterns as (
    select {{ masks }}, count(*) as row_count
    from broken
    group by {{ masks }}
),

counted as (
    select mask_number, rule_bit, rule, sum(row_count) as failed_rows
    from patterns
    inner join rules on {{ mask_has_rule }}
    group by mask_number, rule_bit, rule
),

{% if keys %}
ranked_examples as (
    select
        rule,
        {% for key in keys %}coalesce({{ tieout.to_text(key.alias) }}, 'NULL'){{ " || '/' || " if not loop.last }}{% endfor %} as example,
        row_number() over (partition by rule order by {{ tieout.key_list(keys) }}) as place
    from (
        select *, row_number() over (partition by {{ masks }} order by {{ tieout.key_list(keys) }}) as place_in_pattern
        from broken
    ) candidates
    inner join rules on {{ mask_has_rule }}
    where place_in_pattern <= 3
),

examples as (
    select
        rule,
        max(case when place = 1 then example end)
            || max(case when place = 2 then ', ' || example else '' end)
            || max(case when place = 3 then ', ' || example else '' end) as examples
    from ranked_examples
    where place <= 3
    group by rule
),
{% endif %}

totals as (
    select counted.*, (select sum(row_count) from patterns) as bad_rows, (select count(*) from {{ rows }}) as total_rows
    from counted
),

levelled as (
    select *, {{ tieout.budget_level(warn_above_percent, error_above_percent, 'bad_rows', 'total_rows') }} as level
    from totals
),

failures as (
    select
        'broken_rule' as problem,
        levelled.*,
        100 * {{ tieout.to_double('failed_rows') }} / total_rows as failed_percent,
        {{ 'examples.examples' if keys else tieout.to_text('null') }} as examples
    from levelled
    {% if keys %}left join examples on examples.rule = levelled.rule{% endif %}
    where level is not null
)

{{ tieout.failing_rows('rules') }}
{% endtest %}


{% macro rule_table(batches) %}
    {% set rows = [] %}
    {% for batch in batches %}
        {% set mask_number = loop.index %}
        {% for rule in batch %}
            {% do rows.append([mask_number, 'cast(' ~ 2 ** loop.index0 ~ ' as bigint)', tieout.text_literal(rule.name)]) %}
        {% endfor %}
    {% endfor %}
    {{ return(tieout.constant_rows(['mask_number', 'rule_bit', 'rule'], rows)) }}
{% endmacro %}
