{# The columns of a relation or aliased subquery, in order, as name -> the warehouse's name of the type. #}
{% macro describe(relation) %}{{ return(adapter.dispatch('describe', 'tieout')(relation)) }}{% endmacro %}
{% macro default__describe(relation) %}
    {% set types = {} %}
    {% for column in adapter.get_column_schema_from_query('select * from ' ~ relation ~ ' where false limit 0') %}
        {% do types.update({column.name: tieout.own_float() if column.dtype | lower == 'float' else column.dtype}) %}
    {% endfor %}
    {{ return(types) }}
{% endmacro %}


{# A `float` has 32 bits in some warehouses and 64 in others. Only the longer one holds this number. #}
{% macro own_float() %}
    {% set probe = 'select cast(cast(16777217 as float) - 16777216 as integer)' %}
    {{ return('float' if adapter.execute(probe, fetch=true)[1].rows[0][0] == 1 else 'float over real') }}
{% endmacro %}


{# For a `describe` that has a query for the names and types. #}
{% macro described_by(query) %}
    {% set types = {} %}
    {% for row in adapter.execute(query, fetch=true)[1].rows %}
        {% do types.update({row[0]: row[1]}) %}
    {% endfor %}
    {{ return(types) }}
{% endmacro %}


{# The same for the columns of a select that returns no rows, as a list of types. #}
{% macro select_types(query, names) %}
    {{ return(adapter.dispatch('select_types', 'tieout')(query, names)) }}
{% endmacro %}
{% macro default__select_types(query, names) %}
    {{ return(tieout.describe('(' ~ query ~ ') typed').values() | list) }}
{% endmacro %}


{# Whether a text column ignores case or accents. #}
{% macro is_collated(column, rows) %}{{ return(adapter.dispatch('is_collated', 'tieout')(column, rows)) }}{% endmacro %}
{% macro default__is_collated(column, rows) %}{{ return('collate' in column.type.spelling | lower) }}{% endmacro %}


{# The same where no type shows it. A text takes on the collation of the column that it stands in for. #}
{% macro collation_probe(column, rows) -%}
    select coalesce(min({{ column.sql }}), 'a') in ('A', 'á') from {{ rows }} where false
{%- endmacro %}


{# Other names of a type -> the one name that the package knows it by. #}
{% macro type_aliases() %}{{ return(adapter.dispatch('type_aliases', 'tieout')()) }}{% endmacro %}
{% macro default__type_aliases() %}
    {{ return({
        'int': 'integer', 'int4': 'integer', 'int2': 'smallint',
        'int8': 'bigint', 'int64': 'bigint', 'long': 'bigint',
        'numeric': 'decimal', 'number': 'decimal', 'dec': 'decimal',
        'float4': 'real', 'float': 'double', 'float8': 'double', 'float64': 'double', 'double precision': 'double',
        'bool': 'boolean',
        'varchar': 'text', 'character varying': 'text', 'string': 'text', 'character': 'char', 'bpchar': 'char',
        'datetime': 'timestamp', 'timestamp_ntz': 'timestamp', 'timestamp without time zone': 'timestamp',
        'timestamp with time zone': 'timestamptz',
        'time without time zone': 'time', 'time with time zone': 'timetz',
        'bytea': 'binary', 'blob': 'binary', 'varbinary': 'binary', 'bit varying': 'varbit'
    }) }}
{% endmacro %}


{# Whether `describe` would show these sizes on a column of this type. #}
{% macro keeps_size(base, sizes) %}{{ return(adapter.dispatch('keeps_size', 'tieout')(base, sizes)) }}{% endmacro %}
{% macro default__keeps_size(base, sizes) %}{% do tieout.not_implemented('keeps_size') %}{% endmacro %}


{# For a cast to `text` of any length, `double`, `real`, `date`, `timestamp`, `timestamptz` or `wide_integer`. #}
{% macro type_name(kind) %}{{ return(adapter.dispatch('type_name', 'tieout')(kind)) }}{% endmacro %}
{% macro default__type_name(kind) %}
    {% set names = {
        'text': 'varchar',
        'double': 'double precision',
        'timestamptz': 'timestamp with time zone',
        'wide_integer': 'decimal(20, 0)'
    } %}
    {{ return(names.get(kind, kind)) }}
{% endmacro %}


{% macro to_text(value) %}cast({{ value }} as {{ tieout.type_name('text') }}){% endmacro %}

{% macro to_double(number) %}cast({{ number }} as {{ tieout.type_name('double') }}){% endmacro %}


{# A value of an uncommon type, such as JSON or an array, in a form that can be compared, sorted and grouped. #}
{% macro comparable(value, type) %}{{ return(adapter.dispatch('comparable', 'tieout')(value, type)) }}{% endmacro %}
{% macro default__comparable(value, type) %}{{ value }}{% endmacro %}


{# For a `describe` whose catalog does not know a subquery, on a warehouse with its own `select_types`. #}
{% macro described_by_select(subquery) %}
    {% set query = 'select * from ' ~ subquery ~ ' limit 0' %}
    {% set names = adapter.execute(query, fetch=true)[1].column_names %}
    {{ return(dict(zip(names, tieout.select_types(query, names)))) }}
{% endmacro %}
