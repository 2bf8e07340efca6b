{# What to write for an argument of dbt_utils, dbt_expectations or Elementary. None for any other name. #}
{% macro advice_on_argument(name, accepted) %}
    {% if name in ['row_condition', 'where_expression', 'from_condition', 'where'] %}
        {{ return('To filter the model, write `config: {where: ...}` beside `arguments`.') }}
    {% elif name in ['min_value', 'max_value'] and ('measures' in accepted or 'checks' in accepted) %}
        {% set example = 'measures: {avg(price)' if 'measures' in accepted else 'columns: {price' %}
        {{ return('Write `' ~ name[:3] ~ '` inside, as in `' ~ example ~ ': {' ~ name[:3] ~ ': 1}}`.') }}
    {% endif %}

    {% set counterparts = {
        'min_value': ['min', 'min_rows'],
        'max_value': ['max'],
        'compare_model': ['to'],
        'compare_row_condition': ['to_where'],
        'to_condition': ['to_where'],
        'field': ['date_column', 'keys'],
        'timestamp_column': ['date_column'],
        'date_col': ['date_column'],
        'datepart': ['period', 'max_age'],
        'date_part': ['period'],
        'time_bucket': ['period'],
        'interval': ['max_age'],
        'combination_of_columns': ['columns'],
        'column_list': ['columns'],
        'compare_columns': ['columns'],
        'exclude_columns': ['exclude'],
        'group_by_columns': ['group_by'],
        'dimensions': ['group_by'],
        'expression': ['checks', 'measures'],
        'value_set': ['values'],
        'regex': ['pattern'],
        'lower_bound_column': ['valid_from'],
        'upper_bound_column': ['valid_until'],
        'anomaly_direction': ['direction'],
        'anomaly_sensitivity': ['sensitivity']
    } %}
    {% for counterpart in counterparts.get(name, []) if counterpart in accepted %}
        {{ return('Here it is `' ~ counterpart ~ '`.') }}
    {% endfor %}
    {% if name in ['min_value', 'max_value'] %}
        {{ return('Bounds are `min` and `max`: in `tieout.rules` for a column, in `tieout.totals` for an aggregate.') }}
    {% endif %}
    {{ return(none) }}
{% endmacro %}
