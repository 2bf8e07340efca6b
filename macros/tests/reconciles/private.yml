# Keeps these macros out of a project's docs site. `make format` writes this file.
macros:
  - {name: about_reconciles, docs: {show: false}}
  - {name: group_pairs, docs: {show: false}}
  - {name: paired_measures, docs: {show: false}}
  - {name: settle_arithmetic, docs: {show: false}}
