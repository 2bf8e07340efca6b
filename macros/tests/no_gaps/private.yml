# Keeps these macros out of a project's docs site. `make format` writes this file.
macros:
  - {name: about_no_gaps, docs: {show: false}}
  - {name: default__for_few_groups, docs: {show: false}}
  - {name: for_few_groups, docs: {show: false}}
  - {name: gap_window, docs: {show: false}}
  - {name: look_back_from_last_row, docs: {show: false}}
  - {name: open_gaps, docs: {show: false}}
  - {name: postgres__for_few_groups, docs: {show: false}}
  - {name: redshift__for_few_groups, docs: {show: false}}
  - {name: seen_periods, docs: {show: false}}
  - {name: shows_that_series_began, docs: {show: false}}
  - {name: slice_of_period, docs: {show: false}}
