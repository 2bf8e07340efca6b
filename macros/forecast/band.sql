{# From what was `learned` to `bands`: `expected`, `lower_bound` and `upper_bound` in the measure's own units. #}
{% macro band_ctes(watched, clock, keys, history, band) %}

{# Too few recent values for a level or for misses: the comparable periods' own scatter stands in. #}
{% set stand_in = 'case when is_settled then 0 else 8 * coalesce(usual_scatter, 0) end' %}

{# A value from fewer rows than most is less certain. A total falls with its rows, so it goes by those of comparable periods. #}
{% set rows = 'case when not is_total then row_count' ~ (' else comparable_rows end' if watched.kind == 'number' else ' end') %}
{% set thinness = 'sqrt(greatest(coalesce(usual_rows / ' ~ rows ~ ', 1), 1))' %}

{% set one_row = [] %}
{% for measure in watched.measures %}{% do one_row.append(measure.one_row or tieout.to_double('null')) %}{% endfor %}
{% set of_expected, of_latest = ('1', '1') if watched.kind == 'percent' else ('abs(expected)', 'abs(latest_value)') %}

widths as (
    select
        *,
        {{ band.width }} * {{ thinness }} * greatest(2 * miss_below + 3.5 * scatter, {{ stand_in }}) as below,
        {{ band.width }} * {{ thinness }} * 1.25 * greatest(2 * miss_above + 3.5 * scatter, {{ stand_in }}) as above
    from learned
    {{ tieout.evaluate_once() }}
),

{# Two steps well off the level, on one side, are a fault in the making: it is not followed, and a third needs less to be reported. #}
forecasts as (
    select
        *,
        usual + level + case
            when is_falling or is_climbing then 0
            when polarity = 0 then 0.7 * greatest(-below, least(lead_1, above))
            else 0.7 * greatest(-below, -0.4, least(lead_1, above, 0.4))
        end as forecast
    from (
        select *, greatest(lead_1, lead_2) < -0.6 * below as is_falling, least(lead_1, lead_2) > 0.6 * above as is_climbing
        from widths
    ) runs
    {{ tieout.evaluate_once() }}
),

unscaled as (
    select
        *,
        {{ tieout.unscale('forecast') }} as expected,
        {{ tieout.unscale('coalesce(latest, forecast)') }} as latest_value,
        {{ tieout.unscale('forecast + least(-below * case when is_falling then 0.6 else 1 end, 1.5 * last_year_low)') }} as low,
        {{ tieout.unscale('forecast + greatest(above * case when is_climbing then 0.6 else 1 end, 1.5 * last_year_high)') }} as high
    from forecasts
    {{ tieout.evaluate_once() }}
),

{# The noise of a count is even on the scale of its square root. An empty period is always below it, and has a rule of its own. #}
widened as (
    select
        *,
        least(
            low,
            expected - {{ band.fall }} * {{ of_expected }},
            latest_value - {{ band.fall / 2 }} * {{ of_latest }},
            case when one_row is null then low
                else one_row * power(greatest(sqrt(abs(expected) / one_row) - {{ band.sigmas / 2 }}, case when period > seen then 0.1 else 0 end), 2) end
        ) as lowest,
        greatest(
            high,
            expected + {{ band.climb }} * {{ of_expected }},
            latest_value + {{ band.climb / 2 }} * {{ of_latest }},
            case when one_row is null then high
                else one_row * power(sqrt(greatest(expected / one_row, 0.5)) + {{ band.sigmas / 2 }}, 2) end
        ) as highest,
        {{ tieout.relative_length(clock) }} as relative_length
    from (select *, {{ tieout.pick('measure', one_row) }} as one_row from unscaled) with_one_row
    {{ tieout.evaluate_once() }}
),

bands as (
    select
        {{ tieout.carry_keys(keys) }} measure, period, last_seen, actual, expected,
        least(lowest, lowest * relative_length) as lower_bound,
        greatest(highest, highest * relative_length) as upper_bound,
        case
            when period > last_seen and period - first_seen >= {{ 4 * history.cycle }}
                {#- A key that came and went within one cycle was a stray, not a source. #}
                {%- if keys %} and last_seen - first_seen >= {{ [history.cycle - history.step, 1] | max }} {%- endif %} then true
            when is_total or actual is null then comparables >= 4
            else comparable_values >= 4
        end as is_old_enough,
        case
            when not is_total then true
            when period = seen then not is_often_empty or comparable_values > 4
            when period - seen >= {{ 14 * history.step }} and comparable_values >= 4 then true
            else not is_often_empty and comparable_values >= least(comparables, 3) and last_year_empty = 0
                and (one_row is null or round(expected) >= 5 or (fewest_rows >= 3 and comparable_values >= 4))
        end as can_fall
    from widened
)
{%- endmacro %}


{# Back from the scale of `scaled`. With no comparable value it is 0. Warehouses raise an error where `exp` leaves the floats. #}
{% macro unscale(scaled) -%}
    case when usual is null then 0 when polarity = 0 then {{ scaled }}
        else polarity * exp(greatest(-600, least(polarity * ({{ scaled }}), 600))) end
{%- endmacro %}
