{#
  A query to paste that lists the rows of the model behind a failure. It finds them as the test did, so it holds no
  key. Where the trouble is rows that are not there, it is the test's own query.
#}
{% macro rows_query(check, result, found) %}
    {% set failing = check.node.resource_type == 'test' and tieout.sql_of_test(check, result) %}
    {% if not failing %}
        {{ return(none) }}
    {% endif %}
    {% set query = tieout.attempt(tieout.model_rows_query, [check, result, found, failing | trim]) %}
    {{ return((query or failing) | trim) }}
{% endmacro %}


{% macro model_rows_query(check, result, found, failing) %}
    {% set absences = ['gap', 'vanished', 'missing_in_model', 'no_rows', 'sampled', 'ambiguous_timezone'] %}
    {% set problems = found.rows | map(attribute='problem') | reject('in', absences) | list %}
    {# dbt's own tests, and the column in which each returns the values that it objects to. #}
    {% set value_columns = {
        'not_null': none, 'unique': 'unique_field', 'accepted_values': 'value_field', 'relationships': 'from_field'
    } %}
    {% if not check.subject or not (problems or check.type in value_columns) %}
        {{ return(none) }}
    {% endif %}

    {% set rows = tieout.tested_rows(check) %}
    {% set ctes = [] %}
    {% if tieout.is_ephemeral(rows) %}
        {% do ctes.extend((result.node.extra_ctes or []) | map(attribute='sql') | map('trim') | list) %}
        {% if not ctes %}{{ return(none) }}{% endif %}
    {% endif %}

    {% if check.type == 'not_null' %}
        {{ return(tieout.rows_where(ctes, rows, check.arguments.column_name ~ ' is null')) }}
    {% elif check.type in value_columns %}
        {% set matches = [(check.arguments.column_name, value_columns[check.type])] %}
        {{ return(tieout.rows_matching(ctes, rows, failing, matches)) }}
    {% endif %}

    {% set table, arguments = tieout.table(rows), tieout.rendered_arguments(check) %}
    {# A test that judges rows one by one has a macro for its condition. #}
    {% set condition_of = tieout['offending_condition_' ~ check.about.name] %}
    {% if condition_of %}
        {% set condition = condition_of(table, arguments) %}
        {{ return(condition and tieout.rows_where(ctes, rows, condition)) }}
    {% endif %}

    {% set matches = tieout.key_matches(check, table, arguments, found.columns) %}
    {% if 'period_start' not in check.about.evidence %}
        {{ return(tieout.rows_matching(ctes, rows, failing, matches) if matches else tieout.rows_where(ctes, rows)) }}
    {% endif %}

    {% set clock = tieout.clock_of(arguments, table) %}
    {% set period = tieout.period_named(clock, found.rows[0].period_start) %}
    {% if period is not none and found.failures == 1 and not matches %}
        {{ return(tieout.rows_where(ctes, clock.rows, tieout.is_in_period(clock, period))) }}
    {% endif %}
    {% do matches.append((tieout.period_start(clock, tieout.period_of(clock, clock.column)), 'period_start')) %}
    {{ return(tieout.rows_matching(ctes, clock.rows, failing, matches)) }}
{% endmacro %}


{# Pairs of a key's SQL in the model and its column in a failing row. #}
{% macro key_matches(check, table, arguments, failing_names) %}
    {% set names = tieout.key_columns(check, failing_names) %}
    {% set declared = arguments.get(check.about.get('keys'))
        or check.type == 'tieout.same_rows' and (arguments.get('columns') or names)
        or arguments.get('column_name') %}
    {% set matches = [] %}
    {% for text, _ in (tieout.paired_texts(table, declared) if names else []) %}
        {% set key = tieout.column(table, 'keys', text) %}
        {% set sql = tieout.fingerprint_text(key.sql, key.type) if check.type == 'tieout.unchanged' else key.sql %}
        {% do matches.append((sql, tieout.quote_name(names[loop.index0]))) if loop.index <= names | length %}
    {% endfor %}
    {{ return(matches) }}
{% endmacro %}


{# The names of the columns between a failing row's problem and its evidence. #}
{% macro key_columns(check, failing_names) %}
    {% set columns = tieout.failing_columns(check, failing_names) | selectattr('is_key') %}
    {{ return(columns | rejectattr('name', 'in', check.about.evidence) | map(attribute='stored') | list) }}
{% endmacro %}


{% macro is_in_period(clock, period) -%}
    {%- set start = tieout.column_literal(clock, tieout.start_of_period(clock, period).utc) %}
    {%- set end = tieout.column_literal(clock, tieout.start_of_period(clock, period + 1).utc) -%}
    {{ clock.column }} >= {{ start }}
    and {{ clock.column }} < {{ end }}
{%- endmacro %}


{% macro rows_where(ctes, rows, condition=none) -%}
{% if ctes %}with {{ ctes | join(',\n') }}
{% endif -%}
select *
from {{ rows }}
{%- if condition %}
where {{ condition }}
{%- endif %}
{%- endmacro %}


{% macro rows_matching(ctes, rows, failing, matches) -%}
with {% for cte in ctes %}{{ cte }},

{% endfor %}failing_keys as (
    select distinct {{ matches | map('last') | join(', ') }}
    from (
{{ failing }}
    ) failing
),

model_rows as (
    select
        *
        {%- for sql, _ in matches %},
        {{ sql }} as failing_key_{{ loop.index }}
        {%- endfor %}
    from {{ rows }}
)

select model_rows.*
from model_rows
inner join failing_keys
    {%- for _, name in matches %}
    {%- set model_key = 'model_rows.failing_key_' ~ loop.index %}
    {{ 'on' if loop.first else 'and' }} failing_keys.{{ name }} is not distinct from {{ model_key }}
    {%- endfor %}
{%- endmacro %}
