{# A select can have 1,664 columns, and each test needs a few of its own. #}
{% macro postgres__traits() %}
    {{ return({
        'is_case_sensitive': true,
        'pseudo_columns': ['ctid', 'tableoid', 'xmin', 'xmax', 'cmin', 'cmax'],
        'decimals_hold_nan': true,
        'most_columns': 1600
    }) }}
{% endmacro %}

{# Only ASCII letters are folded. #}
{% macro postgres__fold_name(name) -%}
    {% for letter in name %}{{ letter | lower if letter <= 'Z' else letter }}{% endfor %}
{%- endmacro %}

{# `*` is refused if any column is. Of a subquery, every column can be read. #}
{% macro postgres__readable_columns(rows) %}
    {% if not rows.startswith('"') or not rows.endswith('"') %}
        {{ return('*') }}
    {% endif %}
    {% set query %}
        select string_agg(quote_ident(attname), ', ' order by attnum) filter (where is_readable), bool_and(is_readable)
        from pg_attribute, has_column_privilege(attrelid, attnum, 'select') as is_readable
        where attrelid = to_regclass({{ tieout.text_literal(rows) }}) and attnum > 0 and not attisdropped
    {% endset %}
    {% set names, reads_all = adapter.execute(query, fetch=true)[1].rows[0] %}
    {{ return(names if names and not reads_all else '*') }}
{% endmacro %}


{# Types #}

{# The catalog keeps sizes, and answers a role that may read only some columns. It does not know a subquery. #}
{% macro postgres__describe(relation) %}
    {% if relation is string %}
        {{ return(tieout.described_by_select(relation)) }}
    {% endif %}
    {% set query %}
        select attname, format_type(atttypid, atttypmod)
            || coalesce(' over ' || format_type(nullif(typbasetype, 0), typtypmod), '')
        from pg_attribute
        inner join pg_type on pg_type.oid = atttypid
        where attrelid = {{ tieout.text_literal(relation.render()) }}::regclass and attnum > 0
        order by attnum
    {% endset %}
    {{ return(tieout.described_by(query)) }}
{% endmacro %}

{# `coalesce` turns a domain into the type that it stands on. #}
{% macro postgres__select_types(query, names) %}
    {% set types %}
        select
            {%- for name in names %}
            pg_typeof(coalesce(typed.{{ tieout.quote_name(name) }}, null))::text as type_{{ loop.index }}
            {{- ',' if not loop.last }}
            {%- endfor %}
        from (select 1) one_row
        left join ({{ query }}) typed on false
    {% endset %}
    {{ return(adapter.execute(types, fetch=true)[1].rows[0] | list) }}
{% endmacro %}

{% macro postgres__is_collated(column, rows) %}
    {{ return(adapter.execute(tieout.collation_probe(column, rows), fetch=true)[1].rows[0][0]) }}
{% endmacro %}

{% macro postgres__keeps_size(base, sizes) %}
    {{ return(base != 'double' and not (base.startswith('time') and sizes == [6])) }}
{% endmacro %}

{% macro postgres__type_name(kind) %}
    {{ return({'double': 'float8', 'wide_integer': 'numeric'}.get(kind, kind)) }}
{% endmacro %}

{% macro postgres__comparable(value, type) %}
    {% set lack_order_or_hash = [
        'xml', 'point', 'line', 'lseg', 'box', 'path', 'polygon', 'circle', 'geometry', 'geography',
        'money', 'bit', 'varbit', 'tsvector', 'tsquery', 'cube', 'ltree', 'xid', 'cid', 'jsonpath'
    ] %}
    {% if type.base in ['json', 'json[]'] %}
        {{ return('cast(' ~ value ~ ' as ' ~ type.base.replace('json', 'jsonb') ~ ')') }}
    {% endif %}
    {{ return(tieout.to_text(value) if type.base.rstrip('[]') in lack_order_or_hash else value) }}
{% endmacro %}


{# Text #}

{% macro postgres__text_literal(text) %}{{ return(tieout.standard_literal(text)) }}{% endmacro %}

{# Flags must stay in front, and a word boundary is \y here. #}
{% macro postgres__matches_whole(text, pattern) -%}
    {%- set flags, body = modules.re.match('(?s)([(][?][a-z]+[)])?(.*)', pattern).groups() %}
    {%- set body = modules.re.sub('(?<!\\\\)((?:\\\\\\\\)*)\\\\b', '\\1\\\\y', body) -%}
    ({{ text }} ~ {{ tieout.text_literal((flags or '') ~ '^(?:' ~ body ~ ')$') }})
{%- endmacro %}

{% macro postgres__without_collation(text) %}({{ text }} collate "C"){% endmacro %}

{% macro postgres__is_blank(text) -%}
    ({{ text }} ~ '^[\s\u0085\u00a0\u1680\u2000-\u200b\u2028\u2029\u202f\u205f\u3000\ufeff]*$')
{%- endmacro %}


{# Time #}

{% macro postgres__time_literal(text, kind) %}{{ kind }} '{{ text }}'{% endmacro %}

{# A cast of 30 February raises an error, so a pattern first checks the day against its month and year. #}
{% macro postgres__try_time(text, kind) -%}
    {%- set any_year = '....-((0[1-9]|1[0-2])-(0[1-9]|1.|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)' %}
    {%- set leap_day = '(..(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29' -%}
    case
                when {{ text }} like '0000%' then null
                when {{ text }} ~ '^{{ any_year }}'
                    or {{ text }} ~ '^{{ leap_day }}'
                then cast({{ text }} as {{ kind }})
            end
{%- endmacro %}

{% macro postgres__days_between(first_date, last_date) %}({{ last_date }} - {{ first_date }}){% endmacro %}

{% macro postgres__date_at(days) %}(date '1970-01-01' + cast({{ days }} as integer)){% endmacro %}

{% macro postgres__epoch_seconds(value, kind) %}date_part('epoch', {{ value }}){% endmacro %}

{% macro postgres__timestamp_at(seconds) %}timezone('UTC', to_timestamp({{ seconds }})){% endmacro %}

{# The colon keeps a name such as CET from being read as the abbreviation of a fixed offset. #}
{% macro postgres__in_zone(value, zone) %}timezone('{{ ':' if zone != 'UTC' }}{{ zone }}', {{ value }}){% endmacro %}

{# The same function gives a zone to a timestamp that has none. #}
{% macro postgres__convert_zone(value, from_zone, to_zone) -%}
    {{ tieout.postgres__in_zone(tieout.postgres__in_zone(value, from_zone), to_zone) }}
{%- endmacro %}


{# Selects #}

{% macro postgres__for_each_integer(rows, first, last, name) -%}
    select *, generate_series({{ first }}, {{ last }}) as {{ name }} from {{ rows }}
{%- endmacro %}

{% macro postgres__as_inlined() %}as not materialized{% endmacro %}

{# A type's own function takes a fifth less time than that of a record. #}
{% macro postgres__engine_hash(pairs) %}
    {% set functions = {'integer': 'hashint8extended', 'text': 'hashtextextended', 'uuid': 'uuid_hash_extended'} %}
    {% set hashes = [] %}
    {% for pair in pairs %}
        {% set is_uuid = pair.columns | map(attribute='type.base') | unique | list == ['uuid'] %}
        {% set function = functions.get('uuid' if is_uuid else pair.kind) %}
        {% if function %}
            {% do hashes.append('coalesce(' ~ function ~ '(' ~ pair.alias ~ ', ' ~ loop.index ~ '), 0)') %}
        {% else %}
            {% do hashes.append('hash_record_extended(row(' ~ pair.alias ~ '), ' ~ loop.index ~ ')') %}
        {% endif %}
    {% endfor %}
    {{ return('(' ~ hashes | join(' # ') ~ ')') }}
{% endmacro %}
