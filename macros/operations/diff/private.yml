# Keeps these macros out of a project's docs site. `make format` writes this file.
macros:
  - {name: count_suspect_digests, docs: {show: false}}
  - {name: default__count_suspect_digests, docs: {show: false}}
  - {name: diff_by_key, docs: {show: false}}
  - {name: diff_checksums, docs: {show: false}}
  - {name: diff_examples, docs: {show: false}}
  - {name: diff_key_faults, docs: {show: false}}
  - {name: diff_listing, docs: {show: false}}
  - {name: diff_suspect_keys, docs: {show: false}}
  - {name: diff_totals, docs: {show: false}}
  - {name: diff_whole_rows, docs: {show: false}}
  - {name: duckdb__count_suspect_digests, docs: {show: false}}
  - {name: join_rows, docs: {show: false}}
  - {name: one_side, docs: {show: false}}
  - {name: safe_total, docs: {show: false}}
  - {name: unmatched_rows, docs: {show: false}}
