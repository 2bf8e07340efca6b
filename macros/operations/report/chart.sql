{#
  One series over time on a scale of its own: the band, the actual values, and a dot for each period out of band.
  The drawing stretches to any width. The labels are ordinary text around it, so they stay legible and cannot overlap.
#}
{% macro html_chart(series, hidden_group) -%}
    {%- set points, values = [], [] %}
    {%- for point in series.points %}
        {%- set numbers = {} %}
        {%- for name in ['actual', 'lower_bound', 'upper_bound'] if tieout.plain_number(point[name]) is not none %}
            {%- do numbers.update({name: point[name] | float}) %}
        {%- endfor %}
        {%- do points.append(numbers) %}
        {%- do values.extend(numbers.values() | list) %}
    {%- endfor %}
    {%- set lowest, highest = (values or [0]) | min, (values or [0]) | max %}

    {#- Each period is 10 wide, and the drawing is 100 high. #}
    {%- set band, line, marked = [], [], [] %}
    {%- for numbers in points %}
        {%- set left, y = loop.index0 * 10, {} %}
        {%- for name, value in numbers.items() %}
            {%- do y.update({name: (100 * (highest - value) / (highest - lowest or 1)) | round(1)}) %}
        {%- endfor %}
        {%- if 'lower_bound' in y and 'upper_bound' in y %}
            {%- do band.append('M%s %sh10V%sh-10z' | format(left, y.upper_bound, y.lower_bound)) %}
        {%- endif %}
        {%- if 'actual' in y %}
            {%- set continues = not loop.first and 'actual' in points[loop.index0 - 1] %}
            {%- set place = '%s %sh0' | format(left + 5, y.actual) %}
            {%- do line.append(('L' if continues else 'M') ~ place) %}
            {%- do marked.append((place, series.points[loop.index0])) if series.points[loop.index0].problem %}
        {%- endif %}
    {%- endfor %}

    {%- set labels = [series.measure, hidden_group] | select | list %}
    {%- for name, value in series['keys'].items() %}
        {%- do labels.append(name ~ ' ' ~ tieout.clipped('NULL' if value is none else value, 60)) %}
    {%- endfor -%}
<figure>
  <figcaption>{{ labels | join(' · ') | e }} <span class="quiet">against the expected band</span></figcaption>
  <div class="values">
    {%- for value in [highest, lowest] %}
    <span>{{ tieout.tidy_amount('actual', (value | round if highest - lowest >= 100 else value) | string) }}</span>
    {%- endfor %}
  </div>
  <svg viewBox="0 0 {{ points | length * 10 }} 100" preserveAspectRatio="none" role="img" aria-label="chart">
    <path class="band" d="{{ band | join }}"/>
    <path class="actual" d="{{ line | join }}"/>
    {%- for place, point in marked %}
    <path class="marked" d="M{{ place }}">
      <title>{{ point.period_start | e }}: {{ tieout.tidy_amount('actual', point.actual) | e }}</title>
    </path>
    {%- endfor %}
  </svg>
  <div class="periods">
    <span>{{ tieout.short_time(series.points[0].period_start) | e }}</span>
    <span>{{ tieout.short_time(series.points[-1].period_start) | e }}</span>
  </div>
</figure>
{%- endmacro %}
