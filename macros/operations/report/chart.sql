{# For each failing row of a statistical test, an SVG of its actual value against its band. Rows of one measure share a scale. #}
{% macro band_charts(rows) %}
    {% set points, ranges, charts = [], {}, [] %}
    {% for row in rows %}
        {% set point = {} %}
        {% for name in ['actual', 'expected', 'lower_bound', 'upper_bound'] if modules.re.match('-?[0-9.]+(e[-+]?[0-9]+)?$', row.get(name) or '', 2) %}
            {% do point.update({name: row[name] | float}) %}
        {% endfor %}
        {% do points.append(point) %}
        {% do ranges.setdefault(row.get('measure'), []).extend(point.values()) %}
    {% endfor %}

    {% for row in rows %}
        {% set point, values, x = points[loop.index0], ranges[row.get('measure')], {} %}
        {% set chart -%}
        {%- if 'expected' in point -%}
            {%- for name in point %}{% do x.update({name: (30 + 220 * (point[name] - values | min) / (values | max - values | min or 1)) | round(1)}) %}{% endfor -%}
            {%- set left, right = x.get('lower_bound', 0), x.get('upper_bound', 280) -%}
            <svg width="280" height="32" role="img" aria-label="actual against the expected band">
            {#- -#}<path d="M0 11h280" opacity=".3"/><rect x="{{ left }}" y="3" width="{{ [right - left, 2] | max | round(1) }}" height="16" rx="3"/>
            {#- -#}<path d="M{{ x.expected }} 3v16" stroke-width="2"/>
            {%- if 'actual' in x %}<circle cx="{{ x.actual }}" cy="11" r="5.5"/>{% endif -%}
            {%- for name, anchor in [('lower_bound', 'end'), ('upper_bound', 'start')] if name in x -%}
            <text x="{{ x[name] }}" y="30" text-anchor="{{ anchor if right - left < 50 else 'middle' }}">{{ tieout.tidy_amount(name, row[name]) }}</text>
            {%- endfor -%}
            </svg>
        {%- endif -%}
        {%- endset %}
        {% do charts.append(chart) %}
    {% endfor %}
    {{ return(charts if charts | select | list else []) }}
{% endmacro %}
