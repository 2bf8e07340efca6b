# Keeps these macros out of a project's docs site. `make format` writes this file.
macros:
  - {name: about_mix, docs: {show: false}}
  - {name: refuse_too_many_values, docs: {show: false}}
