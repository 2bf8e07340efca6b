macros:
  - name: explain
    description: An `on-run-end` hook that prints the owner and the worst failing rows of each tieout test that failed or warned.
    arguments:
      - {name: results, type: "list[any]", description: The hook's `results`.}
      - {name: rows, type: integer, description: How many rows to print for each test. The default is 5.}
