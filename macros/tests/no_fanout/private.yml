# Keeps these macros out of a project's docs site. `make format` writes this file.
macros:
  - {name: about_no_fanout, docs: {show: false}}
