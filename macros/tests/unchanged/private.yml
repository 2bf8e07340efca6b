# Keeps these macros out of a project's docs site. `make format` writes this file.
macros:
  - {name: about_unchanged, docs: {show: false}}
  - {name: sql_for_node_unchanged, docs: {show: false}}
