{#
  How a row's range is read:
    start, end           the two columns
    starts_at, ends_at   the same in one type that sorts in order of time; an open range has no `ends_at`
    is_open              a condition on the row
    rows                 what to select those from
    is_parsed            true if `starts_at` and `ends_at` are NULL for a value that cannot be read
    has_nan              a condition on the CTE `ranges`, unless neither type has a NaN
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
        {% set span = tieout.range_of_unknown_type(table, start, end) %}
    {% elif tieout.is_number(start.type) and tieout.is_number(end.type) %}
        {% set pair = tieout.column_pair(start, end) %}
        {% set span = {'starts_at': pair.model, 'ends_at': pair.to, 'is_float': pair.kind == 'float'} %}
    {% else %}
        {% set span = tieout.range_of_times(start, end) %}
    {% endif %}

    {% set is_open = '(' ~ open_ends | join(' or ') ~ ')' %}
    {% if open_ends | length > 1 %}
        {% do span.update(ends_at='case when not ' ~ is_open ~ ' then ' ~ span.ends_at ~ ' end') %}
    {% endif %}
    {% set nans = [tieout.holds_nan(dict(start, sql='valid_from')), tieout.holds_nan(dict(end, sql='valid_until'))] %}
    {% do span.update(rows=span.rows or table.rows, is_open=is_open, has_nan=nans | select | join(' or ')) %}
    {{ return(dict(span, start=start, end=end)) }}
{% endmacro %}


{# Two kinds of time, and text, meet as timestamps in UTC. #}
{% macro range_of_times(start, end) %}
    {% if tieout.is_time(start.type) and start.type.base == end.type.base %}
        {{ return({'starts_at': start.sql, 'ends_at': end.sql}) }}
    {% endif %}
    {{ return({
        'starts_at': tieout.utc_timestamp('valid_from', start),
        'ends_at': tieout.utc_timestamp('valid_until', end),
        'is_parsed': not (tieout.is_time(start.type) and tieout.is_time(end.type))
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


{# An ephemeral model does not tell whether it holds numbers or times, so the text of its values must. #}
{% macro range_of_unknown_type(table, start, end) %}
    {% set rows -%}
    {{ table.rows }}
    cross join (
        select count(*) > 0 as tieout_holds_times
        from {{ table.rows }}
        where trim({{ tieout.to_text(start.sql) }}) like '____-__-__%'
            or trim({{ tieout.to_text(end.sql) }}) like '____-__-__%'
    ) tieout_kind
    {%- endset %}
    {{ return({
        'rows': rows,
        'starts_at': tieout.number_or_microseconds('valid_from', start),
        'ends_at': tieout.number_or_microseconds('valid_until', end),
        'is_parsed': true
    }) }}
{% endmacro %}


{% macro number_or_microseconds(argument, column) -%}
    {%- set text = tieout.to_text(column.sql) %}
    {%- set seconds = tieout.epoch_seconds(tieout.utc_timestamp(argument, column)) -%}
    case
            when lower({{ text }}) in ('-infinity', '-inf') then cast('-9e21' as {{ dbt.type_numeric() }})
            when tieout_holds_times then cast(round({{ seconds }} * 1000000) as bigint)
            when {{ tieout.matches_whole(text, '-?[0-9]+([.][0-9]+)?([eE][+-]?[0-9]+)?') }}
                then cast({{ text }} as {{ dbt.type_numeric() }})
        end
{%- endmacro %}
