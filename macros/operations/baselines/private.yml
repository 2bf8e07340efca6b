# Keeps these macros out of a project's docs site. `make format` writes this file.
macros:
  - {name: declared_plan, docs: {show: false}}
  - {name: delimited, docs: {show: false}}
  - {name: fingerprint_ctes, docs: {show: false}}
  - {name: fingerprint_plan, docs: {show: false}}
  - {name: fingerprint_text, docs: {show: false}}
  - {name: insert_baseline_sql, docs: {show: false}}
  - {name: joined_by_bars, docs: {show: false}}
  - {name: saved_baseline, docs: {show: false}}
  - {name: stored_names, docs: {show: false}}
  - {name: unchanged_checks, docs: {show: false}}
