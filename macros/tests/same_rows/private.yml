# Keeps these macros out of a project's docs site. `make format` writes this file.
macros:
  - {name: about_same_rows, docs: {show: false}}
  - {name: column_mismatches, docs: {show: false}}
  - {name: default__sorted_whole_rows, docs: {show: false}}
  - {name: digest_to_join, docs: {show: false}}
  - {name: join_single_rows, docs: {show: false}}
  - {name: postgres__sorted_whole_rows, docs: {show: false}}
  - {name: redshift__sorted_whole_rows, docs: {show: false}}
  - {name: sorted_whole_rows, docs: {show: false}}
