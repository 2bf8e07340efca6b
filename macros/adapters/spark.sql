{# Spark 3.4 and later, which Databricks inherits. Its `timestamp` has a zone, and `timestamp_ntz` has none. #}

{% macro spark__traits() %}{{ return({'pseudo_columns': ['_metadata'], 'converts_text': true}) }}{% endmacro %}

{% macro spark__quote_name(name) %}`{{ name.replace('`', '``') }}`{% endmacro %}

{% macro spark__star_except(names) %}* except ({{ names | join(', ') }}){% endmacro %}


{# Types #}

{# Unlike a query, a table shows the length of a varchar. A row without a type ends its columns. #}
{% macro spark__describe(relation) %}
    {% set subject = 'query select * from ' ~ relation if relation is string else 'table ' ~ relation.render() %}
    {% set types = {} %}
    {% for row in adapter.execute('describe ' ~ subject, fetch=true)[1].rows %}
        {% if not row[1] %}{{ return(types) }}{% endif %}
        {% do types.update({row[0]: row[1]}) %}
    {% endfor %}
    {{ return(types) }}
{% endmacro %}

{% macro spark__type_aliases() %}
    {{ return(dict(
        tieout.default__type_aliases(),
        byte='tinyint', short='smallint', float='real', char='text', character='text',
        timestamp='timestamptz', timestamp_ltz='timestamptz'
    )) }}
{% endmacro %}

{% macro spark__keeps_size(base, sizes) %}{{ return(false) }}{% endmacro %}

{% macro spark__type_name(kind) %}
    {% set names = {'text': 'string', 'timestamp': 'timestamp_ntz', 'timestamptz': 'timestamp', 'double': 'double'} %}
    {{ return(names.get(kind) or tieout.default__type_name(kind)) }}
{% endmacro %}

{% macro spark__comparable(value, type) -%}
    {%- if 'map<' in type.base or 'variant' in type.base -%}
        to_json(named_struct('v', {{ value }}), map('timeZone', 'UTC'))
    {%- else -%}
        {{ value }}
    {%- endif %}
{%- endmacro %}


{# Text and numbers #}

{# Spark would replace `${name}` even inside a literal. #}
{% macro spark__text_literal(text) %}{{ return(tieout.backslashed_literal(text).replace('${', '$\\{')) }}{% endmacro %}

{# Java's `$` also matches before a last newline. #}
{% macro spark__matches_whole(text, pattern) -%}
    ({{ text }} rlike {{ tieout.text_literal('(?s)\\A(?:' ~ pattern ~ ')\\z') }})
{%- endmacro %}

{# A decimal of 38 digits rounds the other side. That can only make two numbers equal, so doubles break the tie. #}
{% macro spark__compare_exactly(left, operator, right) -%}
    {%- set joiner = 'and' if operator in ['=', '<=', '>='] else 'or' -%}
    ({{ left }} {{ operator }} {{ right }} {{ joiner }} double({{ left }}) {{ operator }} double({{ right }}))
{%- endmacro %}


{# Time. Spark's own functions go through the session's zone, so these count from 1970 instead. #}

{% macro spark__days_between(first_date, last_date) %}datediff({{ last_date }}, {{ first_date }}){% endmacro %}

{% macro spark__date_at(days) %}date_from_unix_date(int({{ days }})){% endmacro %}

{% macro spark__epoch_seconds(value, kind) -%}
    {%- if kind == 'timestamptz' -%}
        (unix_micros({{ value }}) / 1e6)
    {%- else -%}
        double(cast({{ value }} - timestamp_ntz '1970-01-01' as decimal(18, 6)))
    {%- endif %}
{%- endmacro %}

{% macro spark__timestamp_at(seconds) -%}
    (timestamp_ntz '1970-01-01' + make_dt_interval(0, 0, 0, cast({{ seconds }} as decimal(18, 6))))
{%- endmacro %}

{% macro spark__in_zone(value, zone) -%}
    {{ tieout.convert_zone(tieout.timestamp_at('unix_micros(' ~ value ~ ') * 0.000001'), 'UTC', zone) }}
{%- endmacro %}

{% macro spark__convert_zone(value, from_zone, to_zone) -%}
    convert_timezone('{{ from_zone }}', '{{ to_zone }}', {{ value }})
{%- endmacro %}

{# A cast to text leaves the offset out. #}
{% macro spark__iso_text(value) -%}
    if(typeof({{ value }}) = 'timestamp', get_json_object(to_json(array({{ value }}), map(
        'timestampFormat', 'yyyy-MM-dd HH:mm:ss.SSSSSSXXX', 'timeZone', 'UTC')), '$[0]'), string({{ value }}))
{%- endmacro %}


{# Selects #}

{# `sequence` would count down to a smaller `last`. #}
{% macro spark__for_each_integer(rows, first, last, name) -%}
    select *, explode(if({{ first }} <= {{ last }}, sequence(int({{ first }}), int({{ last }})), null)) as {{ name }}
    from {{ rows }}
{%- endmacro %}
