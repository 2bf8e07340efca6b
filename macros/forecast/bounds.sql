{#
  From `reaches` to `bands`, in the measure's own units. Each series has its `own` band. Where a test has many series,
  each also has a `wide` one, so that together they raise about as few false alarms as one.
#}
{% macro bounds_ctes(plan, watched) -%}
    {%- set one_row = tieout.of_measure(watched, 'one_row', '0') %}

    {#- Real noise has long tails, so past a few series the band must grow with the logarithm of their number. #}
    {%- set few_series, growth = 4, 0.6 -%}

-- Sampling noise comes from the rows behind a value. A sum or an average has none that can be known.
with_sampling as (
    select
        *,
        {{ tieout.to_double(one_row) }} as one_row,
        {%- if watched.by_value %}
        expected / 100 * period_rows
        {%- elif watched.kind == 'number' %}
        case when {{ one_row }} = 0 then greatest(usual_rows, {{ tieout.plenty_of_rows() }}) else expected end
        {%- else %}
        {{ 'expected' if watched.row_count else 'usual_rows' }}
        {%- endif %} as expected_rows,
        {%- if plan.has_many %}
        1 + {{ growth }} * ln(greatest(shared_among / {{ few_series }}, 1)) as stretch,
        sqrt({{ plan.sensitivity.sigmas ** 2 }} + 2 * ln(shared_among)) as wide_sigmas,
        {%- endif %}
        {{ plan.sensitivity.sigmas }} as own_sigmas
    from reaches
    {{- plan.evaluate_once }}
),

-- A bound is the widest of the reach, the smallest change to report, and the sampling noise.
-- An empty period has no place on the scale. It is a fault where chance would hardly miss so many rows.
bands as (
    select
        *,
        {%- if plan.has_many %}
        {{ tieout.bounds(plan, watched, 'wide', ' * stretch') }},
        {{ tieout.misses_rows(plan, watched, 'wide') }}
            -- Among many, half a row must be a width away too: rows that come in batches can all stay away.
            and ln(greatest(2 * expected_rows, 1)) > width * stretch as wide_misses_rows,
        {%- endif %}
        {{ tieout.bounds(plan, watched, 'own') }},
        {{ tieout.misses_rows(plan, watched, 'own') }} as own_misses_rows
    from with_sampling
    {{- plan.evaluate_once }}
)
{%- endmacro %}


{# The two bounds of a band. #}
{% macro bounds(plan, watched, band, stretched='') -%}
    {%- set lowest, highest = 'forecast - reach_below' ~ stretched, 'forecast + reach_above' ~ stretched %}

    {#- Never 0, or the rounding of floats would count as a change. #}
    {%- set by_default = watched.min_change * plan.sensitivity.min_change %}
    {%- set percent = [by_default if plan.min_change is none else plan.min_change, 0.0000001] | max %}
    {%- set min_change = percent if watched.kind == 'percent' else 'abs(expected) * ' ~ percent ~ ' / 100' %}

    {#- The noise of a count is even on the scale of its square root. #}
    {%- set noise = band ~ '_sigmas * sqrt(one_row) / 2' %}

    {#- However noisy a column is, 98% NULL in a hundred rows is news, unless it was lately near that. On the scale: #}
    {%- set at_98_percent, at_89_percent = 3.5, 2 -%}

        least(
            case when usual is null then 0 else {{ tieout.off_scale(watched, lowest) }} end,
            expected - {{ min_change }},
            case when one_row = 0 then expected else power(greatest(sqrt(abs(expected)) - {{ noise }}, 0), 2) end
        ) as {{ band }}_lower,
        greatest(
            case
                when usual is null then 0
                {%- if watched.counts_nulls %}
                when {{ highest }} > {{ at_98_percent }} and row_count >= 100
                    and coalesce(held_at, recent_high) < {{ at_89_percent }} then 98
                {%- endif %}
                else {{ tieout.off_scale(watched, highest) }}
            end,
            expected + {{ min_change }},
            case when one_row = 0 then expected else power(sqrt(greatest(expected, one_row / 2)) + {{ noise }}, 2) end
        ) as {{ band }}_upper
{%- endmacro %}


{#
  Whether an empty period is outside a band. Chance misses n rows once in exp(n) times, and is z sigmas out about
  once in exp(z² / 2). One row less is asked for, since the series is known to be regular.
#}
{% macro misses_rows(plan, watched, band) -%}
        (held_at is not null or was_due = 1 and was_regular = 1
            {#- A key that came twice and went was a stray, not a source. #}
            {%- if plan.groups or watched.by_value %} and comparable_values >= 3{% endif %})
            and expected_rows > power({{ band }}_sigmas, 2) / 2 - 1
{%- endmacro %}


{# From this many rows on, chance alone hardly moves a series out of its band. #}
{% macro plenty_of_rows() %}{{ return(20) }}{% endmacro %}
