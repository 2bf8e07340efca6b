harvest:
  target: dev
  outputs:
    dev:
      type: duckdb
      path: harvest.duckdb
