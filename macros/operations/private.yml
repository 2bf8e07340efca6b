# Keeps these macros out of a project's docs site. `make format` writes this file.
macros:
  - {name: band_of_test, docs: {show: false}}
  - {name: environment, docs: {show: false}}
  - {name: insert_statements, docs: {show: false}}
  - {name: is_own_row, docs: {show: false}}
  - {name: lower_case_rows, docs: {show: false}}
  - {name: may_write, docs: {show: false}}
  - {name: prepare_store, docs: {show: false}}
  - {name: store, docs: {show: false}}
  - {name: stored_literal, docs: {show: false}}
  - {name: stored_literals, docs: {show: false}}
  - {name: stored_rows, docs: {show: false}}
  - {name: utc_now, docs: {show: false}}
  - {name: write_or_fail, docs: {show: false}}
