{% macro postgres__text_literal(text) %}{{ return(tieout.standard_literal(text)) }}{% endmacro %}

{# Postgres folds ASCII letters only. #}
{% macro postgres__fold_name(name) -%}
    {% for letter in name %}{{ letter | lower if letter <= 'Z' else letter }}{% endfor %}
{%- endmacro %}

{% macro postgres__names_are_case_sensitive() %}{{ return(true) }}{% endmacro %}


{# Sorting one integer a row beats grouping the keys, which spills at the default work_mem. #}
{% macro postgres__may_repeat(rows, keys, also) -%}
    {%- set digest = tieout.can_list_columns() and not tieout.is_ephemeral(rows) and tieout.postgres_key_digest(rows, keys) -%}
    {%- if not digest %}{{ return('true') }}{% endif -%}
    (select count(distinct case when not {{ also }} then {{ digest }} end) < count(*) from {{ rows }})
{%- endmacro %}


{# An integer that is equal for equal keys, or none if a type has no hash. Going by type is a quarter faster than hashing a record. #}
{% macro postgres_key_digest(rows, keys) %}
    {% set types = run_query('select pg_typeof(' ~ keys | map(attribute='alias') | join(')::text, pg_typeof(')
                             ~ ')::text from (select 1) one_row left join ' ~ rows ~ ' on false').rows[0] | list %}
    {% if types | length == 1 and types[0] in ['integer', 'bigint', 'date', 'timestamp without time zone', 'timestamp with time zone'] %}
        {{ return('key_1') }}
    {% elif types == ['integer', 'integer'] %}
        {{ return('key_1::bigint * 4294967296 + (key_2::bigint & 4294967295)') }}
    {% elif modules.re.search('\\b(money|bit|tsvector|tsquery|cube|ltree)\\b', types | join(' ')) %}
        {{ return(none) }}
    {% endif %}
    {% set functions = {'integer': 'hashint4extended', 'bigint': 'hashint8extended', 'uuid': 'uuid_hash_extended',
                        'text': 'hashtextextended', 'character varying': 'hashtextextended'} %}
    {% set digest = namespace(sql='0') %}
    {% for key in keys %}
        {% set function = functions.get(types[loop.index0]) %}
        {% set digest.sql = (function ~ '(' ~ key.alias if function else 'hash_array_extended(array[' ~ key.alias ~ ']') ~ ', ' ~ digest.sql ~ ')' %}
    {% endfor %}
    {{ return(digest.sql) }}
{% endmacro %}


{% macro postgres__for_each_integer(rows, first, last, name) -%}
    select *, generate_series({{ first }}, {{ last }}) as {{ name }} from {{ rows }}
{%- endmacro %}


{# A date drops a literal's time, and a zoneless timestamp its offset. Unlike pg_typeof, this folds while planning. #}
{% macro postgres__time_type(value) -%}
    {%- set noon = tieout.typed_like(value, "'2000-01-01 12:00+00'") -%}
    case when {{ noon }} = '2000-01-01 13:00+00' then 'date' when {{ noon }} = '2000-01-01 13:00+01' then 'zoned' else 'zoneless' end
{%- endmacro %}

{% macro postgres__epoch_seconds(value) %}{{ return("date_part('epoch', " ~ value ~ ')') }}{% endmacro %}

{% macro postgres__timestamp_at(seconds) %}{{ return("timezone('UTC', to_timestamp(" ~ seconds ~ '))') }}{% endmacro %}

{# The colon keeps a name such as CET from being read as the abbreviation of a fixed offset. #}
{% macro postgres__add_zone_offset(seconds, zone) -%}
    date_part('epoch', timezone(':{{ zone }}', to_timestamp({{ seconds }})))
{%- endmacro %}

{% macro postgres__remove_zone_offset(seconds, zone) -%}
    date_part('epoch', timezone(':{{ zone }}', {{ tieout.timestamp_at(seconds) }}))
{%- endmacro %}


{# The catalog alone keeps sizes, and covers materialized views. #}
{% macro postgres__describe(relation) %}
    {{ return(tieout.named_rows(run_query(
        'select attname, format_type(atttypid, atttypmod) from pg_attribute where attrelid = ' ~ tieout.text_literal(tieout.table_in(relation))
        ~ '::regclass and attnum > 0 and not attisdropped order by attnum'))) }}
{% endmacro %}

{% macro postgres__type_of(expression, rows) %}
    {{ return(run_query('select pg_typeof((select ' ~ expression ~ ' from ' ~ rows ~ ' where false))::text')[0][0]) }}
{% endmacro %}

{% macro postgres__keeps_size(base, sizes) %}
    {{ return(base != 'double' and not (base.startswith('time') and sizes == [6])) }}
{% endmacro %}


{# Flags must stay in front, and a word boundary is \y here. #}
{% macro postgres__matches_whole(text, pattern) -%}
    {%- set flags, body = modules.re.match('(?s)([(][?][a-z]+[)])?(.*)', pattern).groups() -%}
    {%- set body = modules.re.sub('(?<!\\\\)((?:\\\\\\\\)*)\\\\b', '\\1\\\\y', body) -%}
    ({{ text }} ~ {{ tieout.text_literal((flags or '') ~ '^(?:' ~ body ~ ')$') }})
{%- endmacro %}

{# The first test folds to false for integers, which then need no cast. #}
{% macro postgres__is_nan(number) -%}
    ({{ tieout.typed_like(number, 1) }} / 2 > 0 and {{ number }} = cast('NaN' as numeric))
{%- endmacro %}


{#
  Postgres' hashes drop a decimal's sign and fold a bigint in half, so those parts are added; a type
  that is not known to be safe goes in as text. A record's hash is linear in its fields, so it is mixed again, as a seed.
#}
{% macro postgres__row_hash(columns) -%}
    hashint4extended(0, hash_record_extended(row(
        {%- for column in columns -%}
        {%- if 'decimal' in column.types %}{{ column.alias }}, {{ column.alias }} < 0, {{ column.alias }} = 'NaN'
        {%- elif column.is_number %}{{ column.alias }}{{ ', ' ~ column.alias ~ ' >> 32' if 'bigint' in column.types and not column.types | select('in', ['real', 'double']) | list }}
        {%- elif column.types | first in ['text', 'boolean', 'date', 'timestamp', 'timestamptz', 'uuid'] %}{{ column.alias }}
        {%- else %}{{ tieout.to_text(column.alias) }}
        {%- endif %}{{ ', ' if not loop.last }}
        {%- endfor %}), 6364136223846793005))
{%- endmacro %}

{% macro postgres__hash_bucket(keys) -%}
    (hash_record(row({{ tieout.key_list(keys) }})) & 4095)
{%- endmacro %}

{# `exists` is checked once, before the scan. `is true` keeps the planner from making a join on a guess of the rows. #}
{% macro postgres__is_among(value, query) -%}
    exists ({{ query }}) and ({{ value }} in ({{ query }})) is true
{%- endmacro %}

{# Many types, such as boolean and uuid, have no max(). #}
{% macro postgres__only_value(column, condition) -%}
    {%- if column.is_number or (column.types and (column.types[0].endswith(']') or column.types[0] in ['text', 'date', 'timestamp', 'timestamptz'])) -%}
    {{ tieout.default__only_value(column, condition) }}
    {%- else -%}
    (array_agg({{ column.alias }}) filter (where {{ condition }}))[1]
    {%- endif -%}
{%- endmacro %}


{% macro postgres__epoch_days(value) %}{{ return(tieout.epoch_days_by_cast(value)) }}{% endmacro %}

{# An equality is guessed to keep 0.5% of the rows. A larger guess costs the parallel scan, and half a second of JIT. #}
{% macro postgres__rarely(condition) %}{{ return('case when ' ~ condition ~ ' then 1 end = 1') }}{% endmacro %}

{# The planner expects as many days as timestamps, and so groups in one process. A union hides those statistics. #}
{% macro postgres__for_few_groups(rows) %}
    {{ return('(select * from ' ~ rows ~ ' union all select * from ' ~ rows ~ ' where false) tieout_rows') }}
{% endmacro %}
