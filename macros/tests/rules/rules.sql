{% test rules(model, columns=none, checks=none, keys=none, warn_above_percent=none, error_above_percent=none,
              column_name=none) %}
{%- set about = tieout.about_rules() %}
{%- set has_budget = warn_above_percent is not none or error_above_percent is not none %}
{%- if not execute %}{{ return(tieout.declare(about, has_budget)) }}{% endif %}

{%- set budget = tieout.as_budget(warn_above_percent, error_above_percent) if has_budget else none %}
{%- set table = tieout.table(model) %}
{%- set rules = tieout.as_rules(about, table, dict(kwargs, columns=columns, checks=checks), column_name) %}
{%- set keys = tieout.columns(table, 'keys', keys) %}
{%- set flags = tieout.numbered('breaks', rules) %}
{%- set labels = [] %}
{%- for rule in rules %}
    {%- do labels.append([loop.index, tieout.word(rule.name)]) %}
{%- endfor -%}

with checked as (
    select
        {{- tieout.select_keys(keys) }}
        {%- for rule in rules %}
        {{ rule.broken }} as breaks_{{ loop.index }}{{ ',' if not loop.last }}
        {%- endfor %}
    from {{ table.rows }}
),

broken_rows as (
    select *
    from checked
    where {{ tieout.rarely(flags | join(' or ')) }}
),

rules as (
    {{ tieout.constant_rows(['rule_number', 'rule'], labels) }}
),

counts as (
    select
        {%- for flag in flags %}
        count(case when {{ flag }} then 1 end) as failed_{{ loop.index }},
        {%- endfor %}
        count(*) as bad_rows
    from broken_rows
),

per_rule as (
    select
        rule_number,
        rule,
        {{ tieout.pick('rule_number', tieout.numbered('failed', rules)) }} as failed_rows,
        bad_rows,
        (select count(*) from {{ table.rows }}) as total_rows
    from counts
    cross join rules
    where bad_rows > 0
),

{%- if keys %}

{{ tieout.rule_examples(keys, flags) }},
{%- endif %}

failures as (
    select
        {{ tieout.word('broken_rule') }} as problem,
        per_rule.*,
        100 * {{ tieout.to_double('failed_rows') }} / total_rows as failed_percent,
        {{ 'examples.examples' if keys else tieout.to_text('null') }} as examples,
        {{ tieout.budget_level(budget) }} as level
    from per_rule
    {%- if keys %}
    left join examples on examples.rule_number = per_rule.rule_number
    {%- endif %}
    where failed_rows > 0
)

{{ tieout.failing_rows(about) }}
{% endtest %}


{% macro about_rules() %}
    {{ return({
        'name': 'rules',
        'arguments': ['columns', 'checks', 'keys', 'warn_above_percent', 'error_above_percent'],
        'evidence': ['rule', 'failed_rows', 'total_rows', 'failed_percent', 'examples', 'bad_rows', 'level'],
        'reveals': {'examples': 'keys'},
        'worst_first': 'failed_rows desc',
        'dimension': 'validity',
        'any_data': true
    }) }}
{% endmacro %}


{# CTEs that end in `examples`: the first three keys that break each rule. #}
{% macro rule_examples(keys, flags) -%}
-- Rows that break the same rules need only three of their kind.
candidates as (
    select
        *,
        row_number() over (partition by {{ flags | join(', ') }} order by {{ tieout.key_list(keys) }}) as place_in_kind
    from broken_rows
),

ranked_examples as (
    select
        rule_number,
        {% for key in keys -%}
        coalesce({{ tieout.as_text(dict(key, sql=key.alias)) }}, 'NULL'){{ " || '/' || " if not loop.last }}
        {%- endfor %} as example,
        row_number() over (partition by rule_number order by {{ tieout.key_list(keys) }}) as place
    from candidates
    cross join rules
    where place_in_kind <= 3 and {{ tieout.pick('rule_number', flags) }}
),

examples as (
    select
        rule_number,
        max(case when place = 1 then example end)
            || max(case when place = 2 then ', ' || example else '' end)
            || max(case when place = 3 then ', ' || example else '' end) as examples
    from ranked_examples
    where place <= 3
    group by rule_number
)
{%- endmacro %}


{# For the query that lists the offending rows. None if a check has a window, which cannot stand in a `where`. #}
{% macro offending_condition_rules(table, arguments) %}
    {% set given = dict(arguments) %}
    {% set column_name = given.pop('column_name') if 'column_name' in given else none %}
    {% set rules = tieout.as_rules(tieout.about_rules(), table, given, column_name) %}
    {% set has_window = rules | selectattr('has_window') | list %}
    {{ return(none if has_window else rules | map(attribute='broken') | join('\n    or ')) }}
{% endmacro %}
