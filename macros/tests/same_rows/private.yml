# Keeps these macros out of a project's docs site. `make format` writes this file.
macros:
  - {name: about_same_rows, docs: {show: false}}
  - {name: column_mismatches, docs: {show: false}}
  - {name: default__is_among, docs: {show: false}}
  - {name: is_among, docs: {show: false}}
  - {name: postgres__is_among, docs: {show: false}}
  - {name: rows_that_may_differ, docs: {show: false}}
