# Keeps these macros out of a project's docs site. `make format` writes this file.
macros:
  - {name: about_totals, docs: {show: false}}
  - {name: as_bounds, docs: {show: false}}
  - {name: bounded_measures, docs: {show: false}}
  - {name: refuse_whole_division, docs: {show: false}}
  - {name: shown_totals, docs: {show: false}}
  - {name: total_breaks_bound, docs: {show: false}}
