# Keeps these macros out of a project's docs site. `make format` writes this file.
macros:
  - {name: any_key_is_null, docs: {show: false}}
  - {name: backslashed_literal, docs: {show: false}}
  - {name: carry_keys, docs: {show: false}}
  - {name: group_by_first, docs: {show: false}}
  - {name: key_list, docs: {show: false}}
  - {name: keys_match, docs: {show: false}}
  - {name: nulls, docs: {show: false}}
  - {name: numbered, docs: {show: false}}
  - {name: pick, docs: {show: false}}
  - {name: plain_number, docs: {show: false}}
  - {name: select_keys, docs: {show: false}}
  - {name: standard_literal, docs: {show: false}}
  - {name: unioned_rows, docs: {show: false}}
