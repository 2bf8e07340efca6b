{#
  The last select of every test. It reads the CTE `failures` (problem, key_1, key_2, ..., the evidence, then
  amount_1, amount_2, ...), and gives the keys and the `amounts` the user's names.

  dbt counts the rows that come back, unless their column `failing_rows` holds a count to use instead.
#}
{% macro failing_rows(about, keys=[], clock=none, amounts=[]) -%}
    {%- set limit = config.get('limit') %}
    {%- if limit == 0 %}
        {%- do tieout.bad_argument('limit', '1 or more, because a limit of 0 hides every failure', limit) %}
    {%- endif %}
    {%- if about.statistical %}
        {%- set severity = tieout.setting('tieout_statistical_severity', 'warn') %}
        {%- do tieout.as_word('tieout_statistical_severity', severity, ['warn', 'error']) %}
    {%- endif %}

    {%- if tieout.is_sampled() and not about.any_data %}
        {{- return(tieout.sampled_row(about)) }}
    {%- elif clock and clock.is_ambiguous %}
        {{- return(tieout.only_problem(about, 'ambiguous_timezone', tieout.count_that_trips(), keys)) }}
    {%- endif %}

    {%- set may_have_bad_dates = clock and clock.unreadable %}
    {%- if may_have_bad_dates %}
, {{ tieout.failures_and_bad_dates(about, keys, clock) }}

{% endif -%}

select
    problem,
    {%- for name in tieout.key_names(keys, about.evidence + amounts) %}
    {{ keys[loop.index0].alias }} as {{ tieout.quote_name(name) }},
    {%- endfor %}
    {%- for name in about.evidence %}
    {{ name }},
    {%- endfor %}
    {%- for name in amounts %}
    amount_{{ loop.index }} as {{ tieout.quote_name(name) }},
    {%- endfor %}
    {{ tieout.count_for_dbt(about, limit) }} as failing_rows
from {{ 'failures_and_bad_dates' if may_have_bad_dates else 'failures' }}
{%- if flags.EMPTY %}
where problem in ('missing_column', 'extra_column', 'wrong_type', 'column_mismatch')
{%- endif %}
{%- if limit %}
order by {{ tieout.unchecked_first(about) }}{{ about.worst_first }}
{%- endif %}
{%- endmacro %}


{% macro failures_and_bad_dates(about, keys, clock) -%}
bad_dates as (
    select distinct {{ clock.unreadable }} as problem
    from {{ clock.rows }}
),

failures_and_bad_dates as (
    select *
    from failures
    where not exists (select 1 from bad_dates where bad_dates.problem = 'ambiguous_timezone')

    union all

    select problem{{ tieout.nulls(keys | length + about.evidence | length) }}
    from bad_dates
    where problem is not null
)
{%- endmacro %}


{# NULL where counting the rows gives the right verdict. #}
{% macro count_for_dbt(about, limit) -%}
    {%- set has_thresholds = tieout.count_that_trips() > 1 %}
    {%- set count = 'count(*) over ()' if limit and has_thresholds else 'cast(null as integer)' %}
    {%- if 'level' in about.evidence -%}
        case when level = 'pass' then 0 else bad_rows end
    {%- elif has_thresholds and about.unchecked -%}
    case
        {%- for notice in about.notices or [] %}
        when problem = '{{ notice }}' then {{ tieout.count_that_trips(['warn_if']) }}
        {%- endfor %}
        when problem in ('{{ about.unchecked | join("', '") }}') then {{ tieout.count_that_trips() }}
        else count(*) over ()
    end
    {%- else -%}
        {{ count }}
    {%- endif %}
{%- endmacro %}


{# The smallest count that is above every number in the test's thresholds: 1 by default, and 11 beside `> 10`. #}
{% macro count_that_trips(thresholds=['warn_if', 'error_if']) %}
    {% set numbers = [0] %}
    {% for name in thresholds %}
        {% do numbers.extend(modules.re.findall('[0-9]+', config.get(name) or '') | map('int')) %}
    {% endfor %}
    {{ return(numbers | max + 1) }}
{% endmacro %}


{# So that a `limit` cannot cut off the row that says that nothing was checked. #}
{% macro unchecked_first(about) -%}
    {%- if about.unchecked -%}
        case when problem in ('{{ about.unchecked | join("', '") }}') then 0 else 1 end,{{ ' ' }}
    {%- endif %}
{%- endmacro %}


{# dbt's Rust engine shows `--sample` only in its command line. #}
{% macro is_sampled() %}
    {% set command = invocation_args_dict.get('invocation_command') or '' %}
    {{ return(invocation_args_dict.get('sample') or ' --sample' in command) }}
{% endmacro %}


{# A count of -1 is `!= 0`, which warns, but not `> 0`, which would fail. #}
{% macro sampled_row(about) %}
    {% set count = tieout.count_that_trips(['warn_if']) %}
    {{ return(tieout.only_problem(about, 'sampled', count if count > 1 else -1)) }}
{% endmacro %}


{% macro only_problem(about, problem, count, keys=[]) -%}
select
    {{ tieout.word(problem) }} as problem,
    {%- for name in tieout.key_names(keys, about.evidence) %}
    cast(null as integer) as {{ tieout.quote_name(name) }},
    {%- endfor %}
    {%- for name in about.evidence %}
    {{ tieout.word('warn') if name == 'level' else 'cast(null as integer)' }} as {{ name }},
    {%- endfor %}
    {{ count }} as failing_rows
{%- endmacro %}


{# The column name of each key in a failing row: the user's, with `_key` added where that one is taken. #}
{% macro key_names(keys, evidence) %}
    {% set taken = ['problem', 'failing_rows'] + evidence | map('lower') | list %}
    {% set names = [] %}
    {% for key in keys %}
        {% set suffix = '_KEY' if key.name.isupper() else '_key' %}
        {% set name = key.name ~ suffix if key.name | lower in taken else key.name %}
        {% set name = name ~ '_' ~ loop.index if name | lower in taken else name %}
        {% do names.append(name) %}
        {% do taken.append(name | lower) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}


{# A select of the given rows of text or none, for failures that Jinja has found. There may be no rows. #}
{% macro rows_of_text(names, rows) -%}
    {%- set no_text = tieout.to_text('null') %}
    {%- set literals = [] %}
    {%- for row in rows or [[none] * names | length] %}
        {%- do literals.append([]) %}
        {%- for value in row %}
            {%- do literals[-1].append(no_text if value is none else tieout.word(value)) %}
        {%- endfor %}
    {%- endfor -%}
    {{ tieout.constant_rows(names, literals) }}
    {%- if not rows %}
    where false
    {%- endif %}
{%- endmacro %}


{# The comma-separated names of the (name, condition) pairs that hold. Batched, as an expression's depth is limited. #}
{% macro names_where(pairs) -%}
    substring(
        {%- for batch in pairs | batch(50) %}
            {{ '|| ' if not loop.first }}(''
                {%- for name, condition in batch %}
                || case when {{ condition }} then {{ tieout.text_literal(',' ~ name) }} else '' end
                {%- endfor %})
        {%- endfor %}, 2)
{%- endmacro %}
