{# Whether the warehouse may be asked for columns. `dbt compile` must succeed before any model is built. #}
{% macro can_list_columns() %}
    {{ return(execute and flags.WHICH in ['test', 'build', 'retry', 'run-operation', 'show']) }}
{% endmacro %}


{% macro is_ephemeral(relation) %}
    {{ return('__dbt__cte__' in relation | string) }}
{% endmacro %}


{# The columns of a relation in their order, each as {name, type}. `remedy` completes the refusal of an ephemeral model. #}
{% macro columns_of(relation, remedy='') %}
    {% if tieout.is_ephemeral(relation) %}
        {% do exceptions.raise_compiler_error(
            'tieout: this test must list the columns of an ephemeral model, which has none in the warehouse. '
            ~ 'Make it a view' ~ remedy ~ '.') %}
    {% endif %}
    {{ return(tieout.describe(relation)) }}
{% endmacro %}


{# What a test that needs columns compiles to without them. It fails, in case someone runs the compiled file. #}
{% macro columns_not_listed() %}
    {{ return("-- The real SQL depends on the columns, which only `dbt test` and `dbt build` look up.\nselect 'not_compiled' as problem") }}
{% endmacro %}


{# The listed column that `tieout.as_column` names, or none. #}
{% macro find_column(listed, column) %}
    {% set found = [] if column.is_expression else listed | selectattr('name', 'equalto', column.name) | list %}
    {% if not found and not column.is_expression and not tieout.names_are_case_sensitive() %}
        {% for candidate in listed if candidate.name | lower == column.name | lower %}
            {{ return(candidate) }}
        {% endfor %}
    {% endif %}
    {{ return(found[0] if found else none) }}
{% endmacro %}


{# A listed column in the form that `tieout.as_column` gives. #}
{% macro listed_column(column) %}
    {{ return(dict(column, sql='tieout_rows.' ~ tieout.quote_name(column.name), text=column.name)) }}
{% endmacro %}


{# `Character Varying(10)[]` as {base: 'text[]', sizes: [10]}, with the warehouse's aliases resolved. #}
{% macro parse_type(text, aliases) %}
    {% set text = modules.re.sub('\\s+', ' ', text | string | trim | lower).split(' collate ')[0] %}
    {% set parts = modules.re.match('([^(\\[]*)(?:[(]([0-9, -]*)[)])?([^(\\[]*)((?:\\[[0-9]*\\])*)$', text) %}
    {% if not parts %}
        {{ return({'base': modules.re.sub('[ "]', '', text), 'sizes': []}) }}
    {% endif %}
    {% set base = (parts.group(1) | trim ~ ' ' ~ parts.group(3) | trim) | trim %}
    {{ return({
        'base': aliases.get(base, base) ~ parts.group(4),
        'sizes': (parts.group(2) or '').split(',') | map('trim') | select | map('int') | list
    }) }}
{% endmacro %}


{# Types of one family compare with each other. An `opaque` one has no equality, so it is compared as text. #}
{% macro type_family(base) %}
    {% if modules.re.match('(u?(tiny|small|big|huge)int|u?integer|decimal|real|double)$', base) %}
        {{ return('number') }}
    {% elif modules.re.match('(date|timestamp\\w*)$', base) %}
        {{ return('time') }}
    {% elif modules.re.match('(json|xml|point|polygon|geometry|geography|variant|object|array|money|bit|varbit|tsvector)(\\[|$)|\\w+<', base) %}
        {{ return('opaque') }}
    {% endif %}
    {{ return('array' if base.endswith(']') else 'text' if base == 'char' else base) }}
{% endmacro %}
