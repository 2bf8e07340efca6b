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


{# A 32-bit float would lose digits, and the widest integers, which hold hashes, would overflow. #}
{% macro safe_total(column) -%}
    sum({{ tieout.to_double(column.sql) if column.type.base in ['real', 'hugeint', 'uhugeint'] else column.sql }})
{%- endmacro %}


{# Whether a key tells the rows of one side apart: the keys that repeat, and the same for keys that hold a NULL. #}
{% macro diff_key_faults(plan, side, table) -%}
{%- set keys = plan.key_pairs -%}
with keys as (
    select
        {%- for pair in keys %}
        {{ pair[side] }} as {{ pair.alias }}{{ ',' if not loop.last }}
        {%- endfor %}
    from {{ table.rows }}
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
