{#
  The last select of every test. It reads the CTE `failures` (problem, key_1, key_2, ..., then the
  evidence that the catalog lists) and gives the keys the user's names.
#}
{% macro failing_rows(test_name, keys=[], clock=none) %}
    {% set test = tieout.catalog(test_name) %}
    {% set limit = config.get('limit') %}
    {% if limit == 0 %}
        {% do tieout.bad_argument('limit', '1 or more, because a limit of 0 hides every failure', limit) %}
    {% endif %}
    {% if test.statistical %}
        {% do tieout.as_word('tieout_statistical_severity', var('tieout_statistical_severity', 'warn'), ['warn', 'error']) %}
    {% endif %}
    {% set counts_past_limit = 'failing_rows' in (config.get('fail_calc') or '') %}

    {% if invocation_args_dict.get('sample') and not test.any_data %}
        {{ return("select 'sampled' as problem" ~ (", 1 as bad_rows, 'warn' as level" if 'level' in test.evidence else '')
                  ~ (', 1 as failing_rows' if counts_past_limit else '')) }}
    {% endif %}

    {% set reported = 'failures' %}
    {% if clock and not clock.column_zone %}
        {% set reported = 'failures_or_doubt' %}
        , failures_or_doubt as (
            select * from failures where not {{ tieout.is_zoneless(clock) }}
            union all
            select 'ambiguous_timezone' {{ tieout.nulls(keys | length + test.evidence | length) }}
            from (select 1 as one) one_row
            where {{ tieout.is_zoneless(clock) }}
        )
    {% endif %}

    select
        problem
        {%- for name in tieout.key_names(keys, test.evidence) %},
        {{ keys[loop.index0].alias }} as {{ tieout.quote_name(name) }}
        {%- endfor %},
        {{ test.evidence | join(', ') }}
        {%- if counts_past_limit %},
        (select count(*) from {{ reported }}) as failing_rows
        {%- endif %}
    from {{ reported }}
    {%- if flags.EMPTY %}
    where problem in ('missing_column', 'extra_column', 'wrong_type', 'column_mismatch', 'ambiguous_timezone')
    {%- endif %}
    {%- if limit %}
    order by {{ test.worst_first }}
    {%- endif %}
{% endmacro %}


{# The column name of each key in a failing row: the user's, with `_key` added where that one is taken. #}
{% macro key_names(keys, evidence) %}
    {% set taken = ['problem', 'failing_rows'] + evidence %}
    {% set names = [] %}
    {% for key in keys %}
        {% set name = key.name ~ ('_key' | upper if key.name.isupper() else '_key') if key.name | lower in taken else key.name %}
        {% set name = name ~ '_' ~ loop.index if name | lower in taken else name %}
        {% do names.append(name) %}
        {% do taken.append(name | lower) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}


{# Pads a row that has only a problem to tell. #}
{% macro nulls(count) %}
    {{ return(', null' * count) }}
{% endmacro %}
