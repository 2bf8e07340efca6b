{# One page with no script and nothing to fetch. Every text of the user's goes through `e`. #}
{% macro report_html(report) -%}
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none';style-src 'unsafe-inline'">
<title>{{ report.headline }} · data checks</title>
<style>{{ tieout.report_style() }}</style>
<header class="{{ report.verdict }}">
  <p class="quiet">Data checks · {{ report.environment | e }}
    {%- if report.checks %} · last run {{ tieout.short_time(report.last_run_at) }} UTC{% endif %}</p>
  <h1>{{ report.headline }}</h1>
  <p>{{ report.summary | e }}
    {%- if report.incidents %} · {{ tieout.counted(report.incidents | length, 'incident') }}{% endif %}</p>
  {%- if report.checks %}
  {{ tieout.html_bar(report.checks) }}
  <div class="dimensions">
    {%- for dimension, checks in report.checks | groupby('dimension') %}
    <div>{{ tieout.html_passing(checks) }}<br><span class="quiet">{{ dimension | e }}</span></div>
    {%- endfor %}
  </div>
  {%- endif %}
</header>

{%- for id, title, incidents in tieout.report_sections(report) if incidents %}
<section id="{{ id }}">
  <h2>{{ title }} <span class="quiet">{{ tieout.counted(incidents | length, 'incident') }}</span></h2>
  {%- for incident in incidents %}
  {{ tieout.html_incident(incident, is_open=loop.index <= 5) }}
  {%- endfor %}
</section>
{%- endfor %}

{%- set models = {} %}
{%- for check in report.checks %}
    {%- set name = check.model_name or 'No model' %}
    {%- do models.update({name: models.get(name, []) + [check]}) %}
{%- endfor %}
{%- if models %}
<section id="models">
  <h2>Status by model</h2>
  {%- for name, checks in models.items() %}
  {{ tieout.html_model(name, checks) }}
  {%- endfor %}
</section>
{%- endif %}
</html>
{%- endmacro %}


{% macro html_incident(incident, is_open) -%}
{%- set cause = incident.checks[0] -%}
<details class="incident {{ incident.status }}"{{ ' open' if is_open else '' }}>
  <summary>
    <span class="tag">{{ incident.status }}</span>
    <span class="title"><b>{{ (incident.model_name or 'No model') | e }}</b>
      <span class="quiet">{{ (cause.finding or cause.test_name) | e }}</span></span>
    <span class="quiet count">{{ tieout.counted(incident.checks | length, 'check') }}</span>
  </summary>
  <p class="quiet">{{ tieout.reach_text(incident) | e }}</p>
  {%- for check in incident.checks %}
  <article class="{{ check.last_verdict | e }}">
    <h3>
      <span class="tag">{{ (check.alert_state or check.last_verdict) | e }}</span>
      <span class="name">{{ check.test_name | e }}</span>{{ tieout.html_trend(check.trend) }}
    </h3>
    <p class="quiet">{{ tieout.check_facts(check) | e }}</p>
    {%- for note in tieout.check_notes(check, cause) %}
    <p class="note">{{ note | e }}</p>
    {%- endfor %}
    {%- for series in check.series %}
    {{ tieout.html_chart(series, check.hidden_keys and 'group ' ~ loop.index) }}
    {%- endfor %}
    {%- if check.failing_rows %}
    {{ tieout.html_rows(check) }}
    {%- endif %}
    {%- if check.keys_hidden %}
    <p class="quiet">{{ tieout.hidden_keys_note(check) | e }}</p>
    {%- endif %}
    {%- if check.rows_query %}
    <details class="query">
      <summary>Query for the offending rows</summary>
      <pre>{{ check.rows_query | e }}</pre>
    </details>
    {%- endif %}
  </article>
  {%- endfor %}
</details>
{%- endmacro %}


{% macro html_rows(check) -%}
{%- set columns = tieout.display_columns(tieout.about_type(check.test_type), check.failing_rows) -%}
<div class="wide"><table>
  <tr>
    {%- for column in columns %}<th{{ ' class="n"' if column.is_number else '' }}>{{ column.name | e }}{% endfor %}
  {%- for row in range(check.failing_rows | length) %}
  <tr>
    {%- for column in columns %}<td{{ ' class="n"' if column.is_number else '' }}>{{ column.cells[row] | e }}</td>
    {%- endfor %}
  {%- endfor %}
</table></div>
{%- endmacro %}


{% macro html_model(name, checks) -%}
<details class="model">
  <summary>
    <span class="tag {{ checks[0].status | e }}">{{ checks[0].status | e }}</span>
    <b class="title">{{ name | e }}</b>
    <span class="quiet count">{{ tieout.html_passing(checks) }}</span>{{ tieout.html_bar(checks) }}
  </summary>
  <div class="wide"><table>
    <tr><th>status<th>check<th>dimension<th>owner<th class="n">failures<th>last runs
    {%- for check in checks %}
    <tr><td><span class="tag {{ check.status | e }}">{{ check.status | e }}</span>
      <td class="name">{{ check.test_name | e }}<td>{{ check.dimension | e }}<td>{{ (check.owner or '') | e }}
      <td class="n">{{ '' if check.failures is none else check.failures }}<td>{{ tieout.html_trend(check.trend) }}
    {%- endfor %}
  </table></div>
</details>
{%- endmacro %}


{% macro html_passing(checks) -%}
<b>{{ checks | selectattr('status', 'eq', 'pass') | list | length }}</b> of {{ checks | length }} pass
{%- endmacro %}


{% macro html_bar(checks) -%}
<span class="bar">
  {%- for status in checks | map(attribute='status') | unique -%}
  <i class="{{ status | e }}" style="flex:{{ checks | selectattr('status', 'eq', status) | list | length }}"></i>
  {%- endfor -%}
</span>
{%- endmacro %}


{% macro html_trend(trend) -%}
<span class="trend" role="img" aria-label="{{ trend | e }}">
  {%- for letter in trend if letter in 'PWFE' %}<i class={{ letter }}></i>{% endfor -%}
</span>
{%- endmacro %}
