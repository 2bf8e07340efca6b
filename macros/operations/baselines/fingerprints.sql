{# What `unchanged` and `save_baseline` share. Stored baselines depend on how ids and fingerprints are made here. #}

{#
  The arguments of an `unchanged` test, settled:
    rows, keys, columns   what is read, grouped by and compared
    ids                   under which its baseline may be stored; a new save takes the first
#}
{% macro fingerprint_plan(test_node, table, group_by, columns, exclude) %}
    {% set keys = tieout.columns(table, 'group_by', group_by) %}
    {% if keys | length > 10 %}
        {% do tieout.bad_argument('group_by', 'at most 10 columns or expressions', group_by) %}
    {% endif %}
    {% set named = tieout.columns(table, 'columns', columns) %}
    {% set excluded = tieout.columns(table, 'exclude', exclude) %}
    {% for column in excluded if column.is_expression %}
        {% do tieout.no_such_column(table, 'exclude', column.text) %}
    {% endfor %}

    {% set candidates = named | list %}
    {% for name in table.types if not named %}
        {% do candidates.append(tieout.named_column(table, name)) %}
    {% endfor %}
    {% set left_out = tieout.stored_names(excluded) %}
    {% set compared = [] %}
    {% for name in tieout.stored_names(candidates) %}
        {% do compared.append(dict(candidates[loop.index0], name=name)) if name not in left_out %}
    {% endfor %}
    {% if not compared %}
        {% do tieout.bad_argument('exclude', 'a list that leaves a column to compare', exclude) %}
    {% endif %}

    {% set selection = [
        tieout.stored_names(keys) | join(','),
        tieout.stored_names(named) | sort | join(','),
        left_out | sort | join(',')
    ] %}
    {% set ids = [] %}
    {% for check_id in tieout.identity_of(test_node).ids %}
        {% do ids.append(local_md5(([check_id] + selection) | join('\n') | lower)) %}
    {% endfor %}
    {{ return({'rows': table.rows, 'keys': keys, 'columns': compared | sort(attribute='name') | list, 'ids': ids}) }}
{% endmacro %}


{# A column counts by its name, and an expression by its text. #}
{% macro stored_names(columns) %}
    {% set names = [] %}
    {% for column in columns %}
        {% do names.append(column.text if column.is_expression else column.name) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}


{#
  The CTEs that end in `fingerprints`: each group's keys as text, group_id, row_count and fingerprint.
  A sum ignores the order of rows, yet sees a doubled row. The salt keeps a hash from being looked up.
#}
{% macro fingerprint_ctes(plan, salt) -%}
{%- set keys = plan['keys'] %}
{%- set values, key_values = [], [] %}
{%- for column in plan.columns %}
    {%- do values.append(tieout.delimited(tieout.fingerprint_text(column.sql, column.type), column.type)) %}
{%- endfor %}
{%- for key in keys %}
    {%- do key_values.append(tieout.delimited(key.alias, key.type)) %}
{%- endfor %}
{%- set group_line = tieout.text_literal(salt) ~ (' || ' ~ tieout.joined_by_bars(key_values) if keys else '') %}
{%- set names = tieout.text_literal(salt ~ plan.columns | map(attribute='name') | join('|') | lower ~ '|') -%}
hashed as (
    select
        {{- tieout.select_keys(keys) }}
        count(*) as row_count,
        sum({{ tieout.md5_number(tieout.joined_by_bars(values)) }}) as hash_sum
    from {{ plan.rows }}
    {{ tieout.group_by_first(keys | length) }}
),

keys_as_text as (
    select
        {%- for key in keys %}
        {{ tieout.fingerprint_text(key.alias, key.type) }} as {{ key.alias }},
        {%- endfor %}
        row_count,
        hash_sum
    from hashed
),

fingerprints as (
    select
        {{- tieout.carry_keys(keys) }}
        {{ tieout.md5_text(group_line) }} as group_id,
        cast(sum(row_count) as {{ dbt.type_bigint() }}) as row_count,
        {{ tieout.md5_text(names ~ ' || ' ~ tieout.to_text('coalesce(sum(hash_sum), 0)')) }} as fingerprint
    from keys_as_text
    {{ tieout.key_list(keys, 'group by') }}
)
{%- endmacro %}


{# A domain is written as any other uncommon type, whatever it is a domain over. #}
{% macro fingerprint_text(value, type) %}
    {{ return(tieout.stable_text(value, 'domain' if ' over ' in type.spelling else type.base)) }}
{% endmacro %}


{# NULL is empty. Text that could be empty or hold a `|` comes after its length, so no two rows read alike. #}
{% macro delimited(text, type) -%}
    {%- if type.kind in ['text', 'other', 'unknown'] or ' over ' in type.spelling -%}
        coalesce(cast(length({{ text }}) as {{ tieout.type_name('text') }}) || ':' || {{ text }}, '')
    {%- else -%}
        coalesce({{ text }}, '')
    {%- endif -%}
{%- endmacro %}


{# In brackets of 40, since warehouses limit the depth of an expression. #}
{% macro joined_by_bars(texts) -%}
    {%- for batch in texts | batch(40) -%}
        {{ " || '|' || " if not loop.first }}({{ batch | join("\n            || '|' || ") }})
    {%- endfor -%}
{%- endmacro %}
