{# The rows 1 to `count`, in a column `n`. #}
{% macro numbers(count) -%}
    (select cast(generated_number as integer) as n from ({{ dbt.generate_series(count) }}) series)
{%- endmacro %}


{# A whole number from 0 to `below` - 1 that looks random, yet is the same on every engine. #}
{% macro noise(seed, salt, below) -%}
    ((({{ seed }}) * 7919 + {{ salt }} * 613) % 10007 * ((({{ seed }}) * 37 + {{ salt }}) % 997 + 1) % 9973 % {{ below }})
{%- endmacro %}


{# A moment of the harvest, whose day 0 is Monday 8 January and whose last day, 63, is Monday 11 March. #}
{% macro harvest_time(day, minute=0) -%}
    (timestamp '2024-01-08 00:00:00' + interval '1' minute * (({{ day }}) * 1440 + {{ minute }}))
{%- endmacro %}
