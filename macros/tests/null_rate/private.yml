# Keeps these macros out of a project's docs site. `make format` writes this file.
macros:
  - {name: about_null_rate, docs: {show: false}}
