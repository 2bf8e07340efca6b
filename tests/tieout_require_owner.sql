{{ config(
    enabled=tieout.as_boolean('tieout_require_owner', tieout.setting('tieout_require_owner', false)),
    severity='error'
) }}

{% if execute %}
    {{ tieout.ownerless_tests_sql() }}
{% endif %}
