{#
  How a row's range is read:
    start, end           the two columns
    starts_at, ends_at   the same in one type that sorts in order of time; an open range has no `ends_at`
    is_open              a condition on the row
    unreadable           a condition on the CTE `ranges` for a value that has no place in that order, or none
#}
{% macro validity_range(table, valid_from, valid_until, snapshot) %}
    {% set start = tieout.column(table, 'valid_from', snapshot.valid_from if valid_from is none else valid_from) %}
    {% set end = tieout.column(table, 'valid_until', snapshot.valid_until if valid_until is none else valid_until) %}
    {% if start.sql == end.sql %}
        {% do tieout.bad_argument('valid_until', 'another column than `valid_from`', end.text) %}
    {% endif %}

    {% set open_ends = [end.sql ~ ' is null'] %}
    {% if snapshot.open_end and end.name | lower == tieout.unquoted(snapshot.valid_until) | lower %}
        {% do open_ends.append(end.sql ~ ' = (' ~ tieout.as_sql('dbt_valid_to_current', snapshot.open_end) ~ ')') %}
    {% endif %}
    {% if end.type.kind in ['text', 'unknown'] %}
        {% do open_ends.append('lower(' ~ tieout.as_text(end) ~ ") in ('infinity', 'inf')") %}
    {% endif %}

    {% if 'unknown' in [start.type.kind, end.type.kind] %}
        {% set span = tieout.range_of_unknown_type(start, end) %}
    {% elif tieout.is_number(start.type) and tieout.is_number(end.type) %}
        {% set span = tieout.range_of_numbers(start, end) %}
    {% else %}
        {% set span = tieout.range_of_times(start, end) %}
    {% endif %}

    {% set is_open = '(' ~ open_ends | join(' or ') ~ ')' %}
    {% if open_ends | length > 1 %}
        {% do span.update(ends_at='case when not ' ~ is_open ~ ' then ' ~ span.ends_at ~ ' end') %}
    {% endif %}
    {{ return(dict(span, start=start, end=end, is_open=is_open)) }}
{% endmacro %}


{% macro range_of_numbers(start, end) %}
    {% set pair = tieout.column_pair(start, end) %}
    {% set nans = [tieout.holds_nan(dict(start, sql='valid_from')), tieout.holds_nan(dict(end, sql='valid_until'))] %}
    {{ return({
        'starts_at': pair.model,
        'ends_at': pair.to,
        'unreadable': nans | select | join(' or '),
        'unreadable_problem': 'not_a_number',
        'is_float': pair.kind == 'float'
    }) }}
{% endmacro %}


{# Two kinds of time, and text, meet as timestamps in UTC. #}
{% macro range_of_times(start, end) %}
    {% if tieout.is_time(start.type) and start.type.base == end.type.base %}
        {{ return({'starts_at': start.sql, 'ends_at': end.sql}) }}
    {% endif %}
    {% set is_parsed = not (tieout.is_time(start.type) and tieout.is_time(end.type)) %}
    {{ return({
        'starts_at': tieout.utc_timestamp('valid_from', start),
        'ends_at': tieout.utc_timestamp('valid_until', end),
        'unreadable': 'starts_at is null or (ends_at is null and not is_open)' if is_parsed else none,
        'unreadable_problem': 'not_a_date'
    }) }}
{% endmacro %}


{% macro utc_timestamp(argument, column) %}
    {% set zone = tieout.as_zone(*tieout.argument_or_var('timezone', none)) or 'UTC' %}
    {% set column_zone = tieout.as_zone(*tieout.argument_or_var('column_timezone', none)) or zone %}
    {% set time = tieout.as_time(column, zone, column_zone) %}
    {% if not time %}
        {% set accepts = 'a date, a timestamp or ISO text, or a number if the other end is one too' %}
        {% do tieout.bad_argument(argument, accepts, column.text ~ ', a ' ~ column.type.spelling) %}
    {% elif time.text %}
        {{ return(time.sql) }}
    {% elif time.kind == 'timestamptz' %}
        {{ return(tieout.in_zone(time.sql, 'UTC')) }}
    {% elif time.kind == 'timestamp' %}
        {{ return(tieout.convert_zone(time.sql, column_zone, 'UTC')) }}
    {% endif %}
    {{ return(tieout.convert_zone('cast(' ~ time.sql ~ ' as ' ~ tieout.type_name('timestamp') ~ ')', zone, 'UTC')) }}
{% endmacro %}


{# An ephemeral model does not tell whether it holds numbers or times, so each value's text must. #}
{% macro range_of_unknown_type(start, end) %}
    {% set unreadable -%}
        starts_at is null or (ends_at is null and not is_open)
                or (not is_open and {{ tieout.reads_as_number('valid_from') }}
                    <> {{ tieout.reads_as_number('valid_until') }})
    {%- endset %}
    {{ return({
        'starts_at': tieout.number_or_microseconds('valid_from', start),
        'ends_at': tieout.number_or_microseconds('valid_until', end),
        'unreadable': unreadable,
        'unreadable_problem': 'not_a_date'
    }) }}
{% endmacro %}


{% macro reads_as_number(value) -%}
    {{ tieout.matches_whole(tieout.to_text(value), '-?[0-9]+([.][0-9]+)?([eE][+-]?[0-9]+)?') }}
{%- endmacro %}


{% macro number_or_microseconds(argument, column) -%}
    {%- set seconds = tieout.epoch_seconds(tieout.utc_timestamp(argument, column)) -%}
    case
            when lower({{ tieout.to_text(column.sql) }}) in ('-infinity', '-inf')
                then cast('-9e21' as {{ dbt.type_numeric() }})
            when {{ tieout.reads_as_number(column.sql) }}
                then cast({{ tieout.to_text(column.sql) }} as {{ dbt.type_numeric() }})
            else cast(round({{ seconds }} * 1000000) as bigint)
        end
{%- endmacro %}
