{# Forms that several warehouses share. #}

{% macro standard_literal(text) %}{{ return("'" ~ text.replace("'", "''") ~ "'") }}{% endmacro %}

{% macro backslashed_literal(text) %}
    {{ return("'" ~ text.replace('\\', '\\\\').replace("'", "\\'").replace('\n', '\\n').replace('\r', '\\r') ~ "'") }}
{% endmacro %}

{% macro pick(position, expressions) -%}
    {% if expressions | unique(case_sensitive=true) | list | length == 1 %}{{ expressions[0] }}
    {%- else %}case {{ position }} {% for expression in expressions %}when {{ loop.index }} then {{ expression }} {% endfor %}end{% endif %}
{%- endmacro %}

{# `constant_rows` without a `values` clause. #}
{% macro unioned_rows(names, rows) -%}
    select * from (
        select {{ zip(rows[0], names) | map('join', ' as ') | join(', ') }}
        {%- for row in rows[1:] %}
        union all select {{ row | join(', ') }}
        {%- endfor %}
    ) constants
{%- endmacro %}

{# The table inside the selects that dbt wraps around it for `where` and `--empty`. #}
{% macro table_in(relation) %}
    {{ return(modules.re.match('(?:[(]select [*] from )*((?:"(?:[^"]|"")*"|`[^`]*`|[^\\s"`])+)', relation | string).group(1)) }}
{% endmacro %}

{# The result of a query for names and types, as `describe` returns it. #}
{% macro named_rows(result) %}
    {% set columns = [] %}
    {% for row in result.rows %}
        {% do columns.append({'name': row[0], 'type': row[1]}) %}
    {% endfor %}
    {{ return(columns) }}
{% endmacro %}

{# A quantile of `size` sorted items. In `item`, `#` stands for a position counted from 0. #}
{% macro interpolated(item, size, fraction) %}
    {% set place = '(nullif(' ~ size ~ ', 0) - 1) * ' ~ fraction %}
    {% set below, above = item.replace('#', 'floor(' ~ place ~ ')'), item.replace('#', 'ceil(' ~ place ~ ')') %}
    {{ return('(' ~ below ~ ' + mod(' ~ place ~ ', 1) * (' ~ above ~ ' - ' ~ below ~ '))') }}
{% endmacro %}
