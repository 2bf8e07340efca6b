{# What `unchanged` and `save_baseline` share. Stored baselines depend on how ids and fingerprints are made here. #}

{# The arguments of an `unchanged` test, settled: its `rows`, the `key_columns`, the `columns` compared and the `id` of its baseline. #}
{% macro fingerprint_plan(test, relation, group_by, columns, exclude) %}
    {% set table = tieout.table(relation) %}
    {% do tieout.can_list_columns(table) %}
    {% set plan, typed = {'rows': table.rows, 'key_columns': [], 'columns': []}, {} %}
    {% set named = tieout.as_list(columns) %}
    {% for argument, given in [('group_by', group_by), ('columns', named or table.types | list), ('exclude', exclude)] %}
        {% do typed.update({argument: []}) %}
        {% for column in tieout.columns(table, argument, given) %}
            {% do typed[argument].append(dict(column, listed_name=column.text if column.is_expression else column.name)) %}
        {% endfor %}
    {% endfor %}
    {% if typed.group_by | length > 10 %}
        {% do tieout.bad_argument('group_by', 'at most 10 columns or expressions', group_by) %}
    {% endif %}

    {% set left_out = typed.exclude | map(attribute='listed_name') | list %}
    {% for column in typed.columns | sort(attribute='listed_name') if column.listed_name not in left_out %}
        {% do plan.columns.append(dict(column, type=column.type.base)) %}
    {% else %}
        {% do tieout.bad_argument('exclude', 'a list that leaves a column to compare', exclude) %}
    {% endfor %}
    {% for key in typed.group_by %}
        {% do plan.key_columns.append(dict(key, type=key.type.base)) %}
    {% endfor %}

    {% set parts = [tieout.check_ids([test])[test.unique_id], typed.group_by | map(attribute='listed_name') | join(','),
                    (typed.columns if named else []) | map(attribute='listed_name') | sort | join(','), left_out | sort | join(',')] %}
    {{ return(dict(plan, id=local_md5(parts | join('\n') | lower))) }}
{% endmacro %}


{# A select of group_id, row_count, fingerprint and the keys as text. A sum ignores row order, yet sees a doubled row. #}
{% macro fingerprints_sql(plan) %}
    {% set keys, key_texts, group_parts, row_parts = plan.key_columns, [], [], [] %}
    {% for key in keys %}
        {% do key_texts.append(dict(key, sql=tieout.stable_text(key.alias, key.type))) %}
        {% do group_parts.append(tieout.delimited(key.alias, key.type)) %}
    {% endfor %}
    {% for column in plan.columns %}
        {% do row_parts.append(tieout.delimited(tieout.stable_text(column.sql, column.type), column.type)) %}
    {% endfor %}
    {% set names = tieout.text_literal(plan.columns | map(attribute='listed_name') | join('|') | lower ~ '|') %}

    select
        {{ dbt.hash(group_parts | join(" || '|' || ") or "''") }} as group_id,
        {{ tieout.carry_keys(keys) }}
        cast(sum(row_count) as {{ dbt.type_bigint() }}) as row_count,
        {{ dbt.hash(names ~ ' || ' ~ tieout.to_text('coalesce(sum(hash_sum), 0)')) }} as fingerprint
    from (
        select {{ tieout.select_keys(key_texts) }} row_count, hash_sum
        from (
            select
                {{ tieout.select_keys(keys) }}
                count(*) as row_count,
                sum({{ tieout.md5_number(row_parts | join("\n || '|' || ")) }}) as hash_sum
            from {{ plan.rows }}
            {{ tieout.group_by_first(keys | length) }}
        ) summed
    ) as_text
    {{ tieout.key_list(keys, 'group by') }}
{% endmacro %}


{# NULL is empty. Text that could be empty or hold a `|` comes after its length, so no two rows read alike. #}
{% macro delimited(text, type) %}
    {% set is_plain = type == 'boolean' or tieout.type_family(type) in ['number', 'time'] %}
    {{ return('coalesce(' ~ (text if is_plain else tieout.to_text('length(' ~ text ~ ')') ~ " || ':' || " ~ text) ~ ", '')") }}
{% endmacro %}
