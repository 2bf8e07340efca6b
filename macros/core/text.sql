{% macro to_text(value) %}
    {{ return('cast(' ~ value ~ ' as ' ~ tieout.text_type() ~ ')') }}
{% endmacro %}


{# True for text that is empty or only white space; NULL for NULL. #}
{% macro is_blank(value) %}
    {{ return('(' ~ tieout.trim_leading(tieout.to_text(value), tieout.text_literal(' \t\n\r\u00a0')) ~ " = '')") }}
{% endmacro %}


{# The comma-separated names of those (name, condition) pairs that hold. Batched, as warehouses limit the depth of an expression. #}
{% macro names_where(pairs) -%}
    substr({% for batch in pairs | batch(50) %}(''
        {%- for name, condition in batch %}
        || case when {{ condition }} then {{ tieout.text_literal(',' ~ name) }} else '' end
        {%- endfor %}){{ ' || ' if not loop.last }}{% endfor %}, 2)
{%- endmacro %}


{# A select of the given rows of text or none; there may be no rows. #}
{% macro rows_of_text(names, rows) %}
    {% set no_text = tieout.to_text('null') %}
    {% set literals = [] %}
    {% for row in rows or [[none] * names | length] %}
        {% do literals.append([]) %}
        {% for value in row %}
            {% do literals[-1].append(no_text if value is none else tieout.text_literal(value)) %}
        {% endfor %}
    {% endfor %}
    {{ return(tieout.constant_rows(names, literals) ~ ('' if rows else ' where false')) }}
{% endmacro %}
