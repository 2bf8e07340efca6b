# Keeps these macros out of a project's docs site. `make format` writes this file.
macros:
  - {name: about_drift, docs: {show: false}}
  - {name: counts_rows, docs: {show: false}}
