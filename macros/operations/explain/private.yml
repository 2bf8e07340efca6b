# Keeps these macros out of a project's docs site. `make format` writes this file.
macros:
  - {name: aligned_lines, docs: {show: false}}
  - {name: explanation, docs: {show: false}}
