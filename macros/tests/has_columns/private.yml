# Keeps these macros out of a project's docs site. `make format` writes this file.
macros:
  - {name: about_has_columns, docs: {show: false}}
  - {name: as_contract, docs: {show: false}}
  - {name: contract_type, docs: {show: false}}
  - {name: contracted_name, docs: {show: false}}
  - {name: type_satisfies, docs: {show: false}}
