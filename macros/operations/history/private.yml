# Keeps these macros out of a project's docs site. `make format` writes this file.
macros:
  - {name: acknowledged_until, docs: {show: false}}
  - {name: check_state_ctes, docs: {show: false}}
  - {name: incident_ctes, docs: {show: false}}
  - {name: outcome_of, docs: {show: false}}
  - {name: prune_store, docs: {show: false}}
  - {name: read_notifications, docs: {show: false}}
  - {name: readable_json, docs: {show: false}}
  - {name: record_notifications, docs: {show: false}}
  - {name: record_results, docs: {show: false}}
  - {name: record_run_without_tests, docs: {show: false}}
  - {name: scorecard_model_sql, docs: {show: false}}
  - {name: scorecard_sql, docs: {show: false}}
  - {name: shortened, docs: {show: false}}
