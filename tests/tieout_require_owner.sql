{{ config(enabled=tieout.as_boolean('tieout_require_owner', var('tieout_require_owner', false)), severity='error') }}

{% if execute %}
    {{ tieout.ownerless_tests_sql() }}
{% endif %}
