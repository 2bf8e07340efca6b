macros:
  - name: save_baseline
    description: An operation that saves the fingerprints with which `tieout.unchanged` compares, replacing this environment's old ones.
    arguments:
      - {name: model, type: any, description: "A model, a `source.table` or a list of them. By default, all that have the test."}
