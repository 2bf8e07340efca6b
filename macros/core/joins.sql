{#
  The two sides of a join, as subqueries `model_side` and `to_side` that hold only what it reads:
  the keys and, for a point-in-time join, `valid_at` against `valid_from` and `valid_until`.
#}
{% macro join_sides(model, to, keys, to_where, valid_at) %}
    {% set to_rows = tieout.rows_of_to(to, to_where) %}
    {% set model_keys, to_keys = tieout.as_key_pairs('keys', keys, required=true) %}
    {% set matches = tieout.keys_match(model_keys, 'model_side', 'to_side') %}
    {% set moment, validity = '', '' %}

    {% if valid_at is not none %}
        {% set accepts = 'a mapping such as {column: ordered_at, from: valid_from, until: valid_to}' %}
        {% set valid_at = tieout.as_mapping('valid_at', valid_at, accepts) %}
        {% do tieout.reject_unknown_names('valid_at', valid_at, ['column', 'from', 'until']) %}
        {% set moment = ', ' ~ tieout.as_column('valid_at.column', valid_at.get('column')).sql ~ ' as valid_at' %}
        {% set validity = ', ' ~ tieout.as_column('valid_at.from', valid_at.get('from')).sql ~ ' as valid_from, '
                          ~ tieout.as_column('valid_at.until', valid_at.get('until')).sql ~ ' as valid_until' %}
        {% set matches = matches ~ ' and to_side.valid_from <= model_side.valid_at'
                                 ~ ' and (model_side.valid_at < to_side.valid_until or to_side.valid_until is null)' %}
    {% endif %}

    {{ return({
        'key_columns': model_keys,
        'model': '(select ' ~ tieout.select_keys(model_keys)[:-2] ~ moment ~ ' from ' ~ tieout.rows_of(model) ~ ') model_side',
        'to': '(select ' ~ tieout.select_keys(to_keys)[:-2] ~ validity ~ ' from ' ~ to_rows ~ ') to_side',
        'matches': matches
    }) }}
{% endmacro %}
