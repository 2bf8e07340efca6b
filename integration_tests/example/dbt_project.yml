name: harvest
profile: harvest

flags:
  send_anonymous_usage_stats: false

vars:
  # The generated data ends on Monday 11 March. A real project leaves the clock alone.
  tieout_as_of: "2024-03-12"
  tieout_show_keys: true

on-run-end:
  - "{{ tieout.explain(results) }}"
  - "{{ tieout.record(results) }}"

models:
  harvest:
    +materialized: table
    staging:
      +materialized: view
