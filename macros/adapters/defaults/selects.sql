{# A select of rows of SQL literals, to which a `where` can be appended. #}
{% macro constant_rows(names, rows) %}
    {{ return(adapter.dispatch('constant_rows', 'tieout')(names, rows)) }}
{% endmacro %}
{% macro default__constant_rows(names, rows) -%}
    select *
    from (values
        {%- for row in rows %}
        ({{ row | join(', ') }}){{ ',' if not loop.last }}
        {%- endfor %}
    ) as constants ({{ names | join(', ') }})
{%- endmacro %}


{# A select of each row of `rows` once for every whole number from `first` through `last`, as the column `name`. #}
{% macro for_each_integer(rows, first, last, name) %}
    {{ return(adapter.dispatch('for_each_integer', 'tieout')(rows, first, last, name)) }}
{% endmacro %}

{# Counts to ten million, from the highest digit down, so that no join makes a row that is not needed. #}
{% macro default__for_each_integer(rows, first, last, name) -%}
    {%- set terms = [first] %}
    {%- set joins %}
        {%- for place in range(6, -1, -1) %}
            {%- do terms.append('digit_' ~ place ~ '.worth') %}
    inner join (select 0 as worth
            {%- for digit in range(1, 10) %} union all select {{ digit }}{{ '0' * place }}{% endfor -%}
    ) digit_{{ place }}
        on {{ terms | join(' + ') }} <= {{ last }}
        {%- endfor %}
    {%- endset -%}
    select each_row.*, {{ terms | join(' + ') }} as {{ name }}
    from (select * from {{ rows }}) each_row
    {{- joins }}
{%- endmacro %}


{# The `from` clause for the rows of `left` that `condition` pairs with no row of `right`. #}
{% macro from_unmatched(left, right, condition) %}
    {{ return(adapter.dispatch('from_unmatched', 'tieout')(left, right, condition)) }}
{% endmacro %}
{% macro default__from_unmatched(left, right, condition) -%}
    from {{ left }}
    where not exists (select 1 from {{ right }} where {{ condition }})
{%- endmacro %}


{# The `as` of a CTE that is to be read anew at each use, and not stored. #}
{% macro as_inlined() %}{{ return(adapter.dispatch('as_inlined', 'tieout')()) }}{% endmacro %}
{% macro default__as_inlined() %}as{% endmacro %}


{# A fast 64-bit hash of columns that is equal for equal values, or none. It may only pick suspects. #}
{% macro engine_hash(pairs) %}{{ return(adapter.dispatch('engine_hash', 'tieout')(pairs)) }}{% endmacro %}
{% macro default__engine_hash(pairs) %}{{ return(none) }}{% endmacro %}
