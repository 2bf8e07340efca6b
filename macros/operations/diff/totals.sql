{# The SQL that `tieout diff` runs on each table by itself. A table is as in core/tables.sql. #}

{# One row: for each table its rows, and for each of its `columns` the NULLs, the total, the least and the greatest. #}
{% macro diff_totals(tables) -%}
select *
from
    {%- for table in tables %}
    {%- set prefix = 'table_' ~ loop.index %}
    {{ 'cross join ' if not loop.first }}(
        select
            count(*) as {{ prefix }}_rows
            {%- for column in table.columns %},
            count(*) - count({{ column.sql }}) as {{ prefix }}_nulls_{{ loop.index }}
            {%- if tieout.is_number(column.type) %},
            {{ tieout.to_text(tieout.safe_total(column)) }} as {{ prefix }}_total_{{ loop.index }}
            {%- endif %}
            {%- if column.is_inexact %},
            {{ tieout.to_text('min(' ~ column.sql ~ ')') }} as {{ prefix }}_least_{{ loop.index }},
            {{ tieout.to_text('max(' ~ column.sql ~ ')') }} as {{ prefix }}_greatest_{{ loop.index }}
            {%- endif %}
            {%- endfor %}
        from {{ table.rows }}
    ) {{ prefix }}
    {%- endfor %}
{%- endmacro %}


{# A sum of 32-bit floats would lose digits. One of 128-bit hashes would overflow, and so they get none. #}
{% macro safe_total(column) -%}
    {%- if column.type.base in ['hugeint', 'uhugeint'] %}
        {%- set is_small = 'abs(' ~ tieout.to_double(column.sql) ~ ') < 1e27' -%}
        case when bool_and({{ is_small }}) then sum(case when {{ is_small }} then {{ column.sql }} end) end
    {%- else -%}
        sum({{ tieout.to_double(column.sql) if column.type.base == 'real' else column.sql }})
    {%- endif %}
{%- endmacro %}


{# A table's columns for one `side` of some pairs, under their aliases. #}
{% macro one_side(pairs, side, table) %}
    select
        {%- for pair in pairs %}
        {{ pair[side] }} as {{ pair.alias }}{{ ',' if not loop.last }}
        {%- endfor %}
    from {{ table.rows }}
    {%- if table.filter %}
    where {{ table.filter }}
    {%- endif %}
{%- endmacro %}


{# Whether a key tells the rows of one side apart: the keys that repeat, that hold a NULL, and that do both. #}
{% macro diff_key_faults(keys, side, table) -%}
with keys as (
    {{- tieout.one_side(keys, side, table) }}
),

faults as (
    select
        {{ tieout.any_key_is_null(keys) }} as has_null,
        count(*) as copies
    from keys
    group by {{ tieout.key_list(keys) }}
    having count(*) > 1 or {{ tieout.any_key_is_null(keys) }}
)

select
    count(case when not has_null then 1 end) as repeated_keys,
    count(case when has_null then 1 end) as null_keys,
    count(case when has_null and copies > 1 then 1 end) as repeated_null_keys
from faults
{%- endmacro %}
