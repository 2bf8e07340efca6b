# Keeps these macros out of a project's docs site. `make format` writes this file.
macros:
  - {name: all_names, docs: {show: false}}
  - {name: as_column_tolerances, docs: {show: false}}
  - {name: both_sides, docs: {show: false}}
  - {name: changes_between, docs: {show: false}}
  - {name: compared_pair, docs: {show: false}}
  - {name: exact_text, docs: {show: false}}
  - {name: lacks, docs: {show: false}}
  - {name: last_bit_of, docs: {show: false}}
  - {name: left_out_names, docs: {show: false}}
  - {name: name_in_either, docs: {show: false}}
  - {name: outgrows_a_float, docs: {show: false}}
  - {name: pair_rows, docs: {show: false}}
  - {name: plan_row_comparison, docs: {show: false}}
  - {name: tolerance_of, docs: {show: false}}
  - {name: values_differ, docs: {show: false}}
