# Keeps these macros out of a project's docs site. `make format` writes this file.
macros:
  - {name: about_grain, docs: {show: false}}
  - {name: as_keyed, docs: {show: false}}
  - {name: default__as_keyed, docs: {show: false}}
  - {name: default__rows_that_may_repeat, docs: {show: false}}
  - {name: duckdb__as_keyed, docs: {show: false}}
  - {name: duckdb__rows_that_may_repeat, docs: {show: false}}
  - {name: postgres__as_keyed, docs: {show: false}}
  - {name: postgres__rows_that_may_repeat, docs: {show: false}}
  - {name: redshift__as_keyed, docs: {show: false}}
  - {name: rows_of_recent_keys, docs: {show: false}}
  - {name: rows_that_may_repeat, docs: {show: false}}
