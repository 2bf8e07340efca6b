{#
  How a test reads its `date_column`, whatever that is stored as:
    rows, column    what to select from, and the date there
    kind            date, timestamp or timestamptz
    column_zone     the zone of a timestamp
    is_ambiguous    true for a timestamp whose zone nobody has stated
    local_zone      the zone of values that were written without one, or none if there are no such values
  and for text or integers, as SQL:
    unreadable      `not_a_date` or `ambiguous_timezone` for a value that cannot be read, else NULL
    has_no_time     whether a text is a bare date
#}
{% macro date_reading(table, column, zone, column_zone) %}
    {% set kind = column.type.kind %}
    {% set is_in_doubt = zone != 'UTC' and not column_zone %}
    {% set column_zone = column_zone or zone %}
    {% if tieout.is_time(column.type) %}
        {{ return({
            'rows': table.rows,
            'column': tieout.as_time(column, zone, column_zone).sql,
            'kind': kind,
            'column_zone': column_zone,
            'is_ambiguous': kind == 'timestamp' and is_in_doubt,
            'local_zone': column_zone if kind == 'timestamp' else none
        }) }}
    {% endif %}
    {{ return(tieout.parsed_reading(table, column, zone, column_zone, is_in_doubt)) }}
{% endmacro %}


{# The same for text and integers. #}
{% macro parsed_reading(table, column, zone, column_zone, is_in_doubt) %}
    {% set parsed = tieout.parsed_time(column, zone, column_zone) %}
    {% if not parsed or (parsed.kind == 'date' and tieout.holds_long_numbers(table, column)) %}
        {% set accepts = 'a date, a timestamp, ISO text or an integer such as 20240311 (convert others in SQL)' %}
        {% do tieout.bad_argument('date_column', accepts, column.text ~ ', a ' ~ column.type.spelling) %}
    {% endif %}

    {% set rows -%}
    (
        select
            {{ '*' if table.types is none else tieout.readable_columns(table.rows) }},
            {{ parsed.sql }} as tieout_date
        from {{ table.rows }}
    ) dated
    {%- endset %}
    {% set unreadable -%}
    case
        {%- if column.type.kind == 'unknown' %}
        when {{ parsed.text }} in ('infinity', '-infinity') then null
        {%- endif %}
        when {{ column.sql }} is not null and tieout_date is null then 'not_a_date'
        {%- if parsed.text and is_in_doubt %}
        when {{ tieout.matches_whole(parsed.text, tieout.iso_patterns().timestamp) }} then 'ambiguous_timezone'
        {%- endif %}
    end
    {%- endset %}
    {{ return({
        'rows': rows,
        'column': 'tieout_date',
        'kind': parsed.kind,
        'column_zone': 'UTC',
        'local_zone': column_zone if parsed.text and not is_in_doubt else none,
        'unreadable': unreadable,
        'has_no_time': parsed.text and 'length(' ~ parsed.text ~ ') <= 10'
    }) }}
{% endmacro %}


{# Seconds since 1970, or a date with its hour: which of the two, one cannot know. #}
{% macro holds_long_numbers(table, column) %}
    {% if tieout.is_only_compiling() %}
        {{ return(false) }}
    {% endif %}
    {% set query %}
        select {{ column.sql }} from {{ table.rows }} where {{ column.sql }} > 0 limit 1
    {% endset %}
    {% set sample = adapter.execute(query, fetch=true)[1].rows %}
    {{ return(sample | length > 0 and sample[0][0] | int > 99999999) }}
{% endmacro %}


{#
  A column as a time, {sql, kind}, which is NULL for a value that is no date. None for a type that holds no dates.
  Text becomes a timestamp in UTC, and `text` is then its SQL.
#}
{% macro as_time(column, zone, column_zone) %}
    {% set type = column.type %}
    {% if type.base == 'timestamp_ns' %}
        {# Nanoseconds span too few years to be compared with every date. #}
        {{ return({'sql': 'cast(' ~ column.sql ~ ' as timestamp)', 'kind': 'timestamp'}) }}
    {% elif tieout.is_time(type) %}
        {{ return({'sql': column.sql, 'kind': type.kind}) }}
    {% endif %}
    {{ return(tieout.parsed_time(column, zone, column_zone)) }}
{% endmacro %}


{% macro parsed_time(column, zone, column_zone) %}
    {% set type = column.type %}
    {% if type.kind == 'integer' or (type.kind == 'decimal' and not type.sizes[1:] | sum) %}
        {{ return({'sql': tieout.date_from_digits(tieout.to_text(column.sql)), 'kind': 'date'}) }}
    {% elif type.kind in ['text', 'unknown'] %}
        {% set text = 'trim(' ~ (column.sql if type.kind == 'text' else tieout.iso_text(column.sql)) ~ ')' %}
        {{ return({'sql': tieout.utc_from_text(text, zone, column_zone), 'kind': 'timestamp', 'text': text}) }}
    {% endif %}
    {{ return(none) }}
{% endmacro %}


{% macro date_from_digits(text, kind='date') -%}
    {%- set dashed -%}
        (substring({{ text }}, 1, 4) || '-' || substring({{ text }}, 5, 2) || '-' || substring({{ text }}, 7, 2))
    {%- endset -%}
    case when {{ tieout.matches_whole(text, '[0-9]{8}') }} then {{ tieout.try_time(dashed, kind) }} end
{%- endmacro %}


{% macro iso_patterns() %}
    {% set date = '[0-9]{4}-[0-9]{2}-[0-9]{2}' %}
    {% set timestamp = date ~ '[ T]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]+)?)?' %}
    {% set offset = '(Z| UTC| ?[+-](0[0-9]|1[0-4])(:?[0-5][0-9]){0,2})' %}
    {{ return({'date': date, 'timestamp': timestamp, 'timestamptz': timestamp ~ offset}) }}
{% endmacro %}


{# A bare date is its midnight in `zone`, so that it is never shifted to another day. #}
{% macro utc_from_text(text, zone, column_zone) -%}
    {%- set patterns = tieout.iso_patterns() %}
    {%- set local = tieout.try_time(text, 'timestamp') %}
    {%- set with_tight_offset -%}
        replace(replace(replace({{ text }}, ' UTC', 'Z'), ' +', '+'), ' -', '-')
    {%- endset -%}
    case
                when {{ tieout.matches_whole(text, patterns.date) }}
                    then {{ tieout.convert_zone(local, zone, 'UTC') }}
                when {{ tieout.matches_whole(text, patterns.timestamp) }}
                    then {{ tieout.convert_zone(local, column_zone, 'UTC') }}
                when {{ tieout.matches_whole(text, patterns.timestamptz) }}
                    then {{ tieout.in_zone(tieout.try_time(with_tight_offset, 'timestamptz'), 'UTC') }}
                else {{ tieout.convert_zone(tieout.date_from_digits(text, 'timestamp'), zone, 'UTC') }}
            end
{%- endmacro %}


{# A value of the clock's column as the clocks of its `zone` show it. A date is never shifted. #}
{% macro local_time(clock, value) %}
    {% if clock.kind == 'timestamptz' %}
        {{ return(tieout.in_zone(value, clock.zone)) }}
    {% endif %}
    {{ return(value if clock.kind == 'date' else tieout.convert_zone(value, clock.column_zone, clock.zone)) }}
{% endmacro %}


{# The same in real seconds since 1970. #}
{% macro utc_seconds(clock, value) %}
    {% if clock.kind == 'timestamptz' %}
        {{ return(tieout.epoch_seconds(value, 'timestamptz')) }}
    {% elif clock.kind == 'date' %}
        {% set midnight = 'cast(' ~ value ~ ' as ' ~ tieout.type_name('timestamp') ~ ')' %}
        {{ return(tieout.epoch_seconds(tieout.convert_zone(midnight, clock.zone, 'UTC'))) }}
    {% endif %}
    {{ return(tieout.epoch_seconds(tieout.convert_zone(value, clock.column_zone, 'UTC'))) }}
{% endmacro %}


{# A real time as a constant to compare the clock's column with. #}
{% macro column_literal(clock, utc) %}
    {% set zone = clock.column_zone if clock.kind == 'timestamp' else clock.zone %}
    {{ return(tieout.moment_literal(tieout.moment_at_utc(utc, zone), clock.kind)) }}
{% endmacro %}
