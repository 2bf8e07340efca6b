# Keeps these macros out of a project's docs site. `make format` writes this file.
macros:
  - {name: about_no_overlaps, docs: {show: false}}
  - {name: as_ranges, docs: {show: false}}
  - {name: default__as_ranges, docs: {show: false}}
  - {name: default__ranges_may_be_at_fault, docs: {show: false}}
  - {name: duckdb__as_ranges, docs: {show: false}}
  - {name: duckdb__ranges_may_be_at_fault, docs: {show: false}}
  - {name: number_or_microseconds, docs: {show: false}}
  - {name: postgres__as_ranges, docs: {show: false}}
  - {name: postgres__ranges_may_be_at_fault, docs: {show: false}}
  - {name: range_of_times, docs: {show: false}}
  - {name: range_of_unknown_type, docs: {show: false}}
  - {name: ranges_may_be_at_fault, docs: {show: false}}
  - {name: redshift__as_ranges, docs: {show: false}}
  - {name: redshift__ranges_may_be_at_fault, docs: {show: false}}
  - {name: snapshot_defaults, docs: {show: false}}
  - {name: utc_timestamp, docs: {show: false}}
  - {name: validity_range, docs: {show: false}}
