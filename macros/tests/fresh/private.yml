# Keeps these macros out of a project's docs site. `make format` writes this file.
macros:
  - {name: about_fresh, docs: {show: false}}
  - {name: by_date_or_time, docs: {show: false}}
  - {name: closed_seconds, docs: {show: false}}
  - {name: closed_time, docs: {show: false}}
  - {name: dated_between, docs: {show: false}}
  - {name: fresh_scan, docs: {show: false}}
  - {name: silent_seconds, docs: {show: false}}
