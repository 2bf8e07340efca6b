{# One page with no script and nothing to fetch. Every text of the user's goes through `e`. #}
{% macro report_html(report) %}
{%- set blocking = report.checks | selectattr('status', 'in', ['fail', 'error']) | list -%}
{%- set alerts = report.checks | selectattr('alert_state') | list -%}
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none';style-src 'unsafe-inline'">
<title>{{ report.headline }} · data checks</title>
<style>{{ tieout.report_style() }}</style>
<header class="{{ report.verdict }}">
<p class="quiet">Data checks · {{ target.name | e }}{% if report.checks %} · last run {{ tieout.short_time(report.last_run_at) }} UTC{% endif %}</p>
<h1>{{ report.headline }}</h1>
<p>{{ report.summary | e }}</p>
{%- if report.checks %}
{{ tieout.html_bar(report.checks) }}
<div class="dimensions">
{%- for dimension, checks in report.checks | groupby('dimension') %}
<div><b>{{ checks | selectattr('status', 'eq', 'pass') | list | length }}</b> of {{ checks | length }} pass<br><span class="quiet">{{ dimension | e }}</span></div>
{%- endfor %}
</div>
{%- endif %}
</header>

{%- for id, title, checks in [('blocking', 'Blocking', blocking), ('queue', 'Alert queue', alerts)] if checks %}
<section id="{{ id }}"><h2>{{ title }} <span class="quiet">{{ checks | length }}</span></h2>
{%- for check in checks %}{{ tieout.html_card(check) }}{% endfor %}
</section>
{%- endfor %}

{%- set models = {} %}
{%- for check in report.checks %}{% do models.setdefault(check.model_name or 'No model', []).append(check) %}{% endfor %}
{%- if models %}
<section id="models"><h2>Status by model</h2>
{%- for name, checks in models.items() %}
<details><summary><span class="tag {{ checks[0].status | e }}">{{ checks[0].status | e }}</span><b>{{ name | e }}</b>
<span class="quiet">{{ checks | selectattr('status', 'eq', 'pass') | list | length }} of {{ checks | length }} pass</span>{{ tieout.html_bar(checks) }}</summary>
<div class="wide"><table><tr><th>status<th>check<th>dimension<th>owner<th class="n">failures<th>last runs
{%- for check in checks %}
<tr><td><span class="tag {{ check.status | e }}">{{ check.status | e }}</span><td class="name">{{ check.test_name | e }}<td>{{ check.dimension | e }}<td>{{ (check.owner or '') | e }}<td class="n">{{ check.failures if check.failures is not none }}<td>{{ tieout.html_trend(check.trend) }}
{%- endfor %}
</table></div></details>
{%- endfor %}
</section>
{%- endif %}
{%- if report.checks | selectattr('keys_hidden') | list %}
<p class="quiet">Keys are hidden. The var <code>tieout_show_keys</code> shows them.</p>
{%- endif %}
</html>
{% endmacro %}


{% macro html_card(check) %}
<article class="{{ check.status | e }}">
<h3><span class="tag">{{ (check.alert_state or check.status) | e }}</span><span class="name">{{ check.test_name | e }}</span>{{ tieout.html_trend(check.trend) }}</h3>
<p class="quiet">{{ check.test_type | e }}{% if check.model_name %} on <b>{{ check.model_name | e }}</b>{% endif %}
{%- if check.failures %} · {{ check.failures }} failure{{ 's' if check.failures != 1 }}{% endif %}
 · {% if check.owner %}owner <b>{{ check.owner | e }}</b>{% else %}no owner{% endif %}
 · since {{ tieout.short_time(check.since) }}{% if check.streak > 1 %}, {{ check.streak }} runs in a row{% endif %}</p>
{%- for note in [check.message, tieout.alert_note(check)] if note %}
<p class="note">{{ note | e }}</p>
{%- endfor %}
{%- set rows = check.failing_rows + check.earlier_rows[:7] %}
{%- if rows %}
{%- set columns = tieout.display_columns(check.test_type[7:], rows) %}
{%- set charts = tieout.band_charts(rows) if (tieout.about(check.test_type[7:]) or {}).statistical else [] %}
{%- set columns = columns | rejectattr('name', 'in', ['lower_bound', 'upper_bound'] if charts else []) | list %}
<div class="wide"><table><tr>
{%- for column in columns %}<th{% if column.is_number %} class="n"{% endif %}>{{ column.name | e }}{% endfor %}
{%- if charts %}<th>actual ● against the expected band{% endif %}
{%- for n in range(rows | length) %}
<tr>{% for column in columns %}<td{% if column.is_number %} class="n"{% endif %}>{{ column.cells[n] | e }}{% endfor %}
{%- if charts %}<td>{{ charts[n] }}{% endif %}
{%- endfor %}
</table></div>
{%- endif %}
</article>
{%- endmacro %}


{% macro html_bar(checks) -%}
<span class="bar">{% for status in checks | map(attribute='status') | unique %}<i class="{{ status | e }}" style="flex:{{ checks | selectattr('status', 'eq', status) | list | length }}"></i>{% endfor %}</span>
{%- endmacro %}


{% macro html_trend(trend) -%}
<span class="trend" role="img" aria-label="{{ trend | e }}">{% for letter in trend | e %}<i class={{ letter }}></i>{% endfor %}</span>
{%- endmacro %}


{% macro report_style() -%}
:root{color-scheme:light dark;--page:#f5f6f8;--card:#fff;--ink:#1b2330;--quiet:#5d6878;--line:#e2e6ec;--band:#cfe0f5;--c:#8791a0}
@media(prefers-color-scheme:dark){:root{--page:#12161c;--card:#1b212a;--ink:#e7ebf1;--quiet:#9aa5b4;--line:#2d3541;--band:#2d476b}}
.pass,.P{--c:#23935a}.warn,.W,.incomplete{--c:#c27c00}.fail,.F{--c:#d6383b}.error,.E{--c:#9150c8}.skipped{--c:#8791a0}
body{font:15px/1.45 system-ui,sans-serif;background:var(--page);color:var(--ink);max-width:980px;margin:24px auto;padding:0 16px}
header,article,details{background:var(--card);border:1px solid var(--line);border-radius:10px;padding:14px 18px;margin:10px 0}
header{padding:20px 24px}article{box-shadow:inset 4px 0 var(--c)}details{padding:9px 18px;margin:6px 0}
h1{font-size:32px;line-height:1.2;margin:0;color:var(--c)}h2{font-size:18px;margin:26px 0 8px}h3{font-size:16px;margin:0}p{margin:3px 0}
h3,summary{display:flex;gap:10px;align-items:center}summary{cursor:pointer}summary b{flex:1}summary:after{content:"+";width:10px}[open]>summary:after{content:"–"}
.quiet,th{color:var(--quiet);font-weight:400;font-size:13px}p,.name,summary b{overflow-wrap:anywhere}.note{white-space:pre-wrap;font-weight:600;font-size:14px}
.tag{display:inline-block;flex:none;min-width:40px;text-align:center;font:700 11px/20px system-ui,sans-serif;text-transform:uppercase;color:#fff;background:var(--c);border-radius:5px;padding:0 7px}
.bar{display:flex;gap:2px;height:8px}header .bar{height:10px;margin:14px 0}summary .bar{width:18%}i{background:var(--c);border-radius:2px}
.trend{display:inline-flex;gap:2px;margin-left:auto}.trend i{width:7px;height:15px}.trend .P{height:9px;align-self:end}
.dimensions{display:flex;flex-wrap:wrap;gap:8px 40px}.dimensions b{font-size:20px}
.wide{overflow-x:auto;margin-top:8px}table{border-collapse:collapse;width:100%;font-size:14px;font-variant-numeric:tabular-nums}
th,td{text-align:left;padding:4px 14px 4px 0}td{border-top:1px solid var(--line)}article td{white-space:pre}.n{text-align:right}
svg{display:block;margin:7px 0 -3px}svg rect{fill:var(--band)}svg path{stroke:var(--quiet)}svg circle{fill:var(--c)}svg text{font-size:10px;fill:var(--quiet)}
{%- endmacro %}
