{% macro report_style() %}
:root {
  color-scheme: light dark;
  --page: #f5f6f8; --card: #fff; --ink: #1b2330; --quiet: #5d6878; --line: #e2e6ec; --band: #d7e5f7; --status: #8791a0;
}
@media (prefers-color-scheme: dark) {
  :root { --page: #12161c; --card: #1b212a; --ink: #e7ebf1; --quiet: #9aa5b4; --line: #2d3541; --band: #2d476b; }
}
.pass, .P { --status: #23935a; }
.warn, .W, .incomplete { --status: #c27c00; }
.fail, .F { --status: #d6383b; }
.error, .E { --status: #9150c8; }
.skipped { --status: #8791a0; }

body { font: 15px/1.45 system-ui, sans-serif; background: var(--page); color: var(--ink); }
body { max-width: 980px; margin: 24px auto; padding: 0 12px; }
h1 { font-size: 32px; line-height: 1.2; margin: 0; color: var(--status); }
h2 { font-size: 18px; margin: 26px 0 8px; }
h3 { font-size: 15px; margin: 0; }
p { margin: 3px 0; }
p, .name, .title, figcaption { overflow-wrap: anywhere; }
.quiet, th { color: var(--quiet); font-weight: 400; font-size: 13px; }
.note { white-space: pre-wrap; font-weight: 600; font-size: 14px; }

header, .incident, .model { background: var(--card); border: 1px solid var(--line); border-radius: 10px; }
header { padding: 20px 24px; }
.incident, .model { padding: 9px 16px; margin: 6px 0; }
.incident { box-shadow: inset 4px 0 var(--status); }
article { border-top: 1px solid var(--line); margin-top: 10px; padding: 12px 0 4px; }
summary { cursor: pointer; }
h3, section > details > summary { display: flex; gap: 10px; align-items: center; }
section > details > summary:after { content: "+"; flex: 0 0 10px; }
section > [open] > summary:after { content: "–"; }
.title { flex: 1; min-width: 0; }
.title .quiet { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; overflow: hidden; }
.count { white-space: nowrap; }

.tag { display: inline-block; flex: none; min-width: 40px; padding: 0 7px; border-radius: 5px; text-align: center; }
.tag { font: 700 11px/20px system-ui, sans-serif; text-transform: uppercase; color: #fff; background: var(--status); }
i { background: var(--status); border-radius: 2px; }
.bar { display: flex; gap: 2px; height: 8px; }
header .bar { height: 10px; margin: 14px 0; }
summary .bar { width: 14%; }
.trend { display: inline-flex; flex: none; gap: 2px; margin-left: auto; }
.trend i { width: 7px; height: 15px; }
.trend .P { height: 9px; align-self: end; }
.dimensions { display: flex; flex-wrap: wrap; gap: 8px 40px; }
.dimensions b { font-size: 20px; }

.wide { overflow-x: auto; margin-top: 8px; }
table { border-collapse: collapse; width: 100%; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { text-align: left; padding: 4px 14px 4px 0; }
td { border-top: 1px solid var(--line); }
td.name { min-width: 180px; }
article td { white-space: pre; }
.n { text-align: right; }
.query { margin-top: 6px; font-size: 13px; color: var(--quiet); }
pre { max-height: 320px; overflow: auto; padding: 10px; background: var(--page); color: var(--ink); user-select: all; }

figure { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 0 8px; margin: 12px 0; font-size: 12px; }
figcaption { grid-column: 1 / 3; margin-bottom: 14px; font-size: 13px; font-weight: 600; }
.values, .periods { display: flex; justify-content: space-between; color: var(--quiet); white-space: nowrap; }
.values { flex-direction: column; text-align: right; margin: -8px 0; }
.periods { grid-column: 2; margin-top: 10px; }
svg { width: 100%; height: 130px; overflow: visible; border: solid var(--line); border-width: 1px 0; }
svg path { fill: none; vector-effect: non-scaling-stroke; stroke-linecap: round; stroke-linejoin: round; }
svg .band { fill: var(--band); }
svg .actual { stroke: var(--ink); stroke-width: 1.5; }
svg .marked { stroke: var(--status); stroke-width: 9; }
{% endmacro %}
