"""Both hooks over the cases of every test, whose failing rows have every shape that the package can give."""

import json

import pytest

from integration_tests.harness.cases import declare_cases, load_cases

pytestmark = pytest.mark.slow


def test_every_failure_is_explained_and_recorded_with_its_keys(engine, project):
    failing = [case for case in load_cases() if case.rows and engine not in case.skip]
    one_of_each = {(case.test, case.rows[0][0], bool(case.column), *sorted(case.arguments)): case for case in failing}
    cases = {case.name: case for case in one_of_each.values()}
    project.warehouse.load(declare_cases(project, list(cases.values())))
    hooks = ["{{ tieout.explain(results) }}", "{{ tieout.record(results) }}"]
    project.configure({"on-run-end": hooks, "vars": {"tieout_show_keys": True}})
    run = project.dbt("test", "--log-level-file", "none")
    assert run.exit_code == 1, run.output[-3000:]
    assert "can no longer be read" not in run.output

    recorded = {row["test_name"]: row for row in project.warehouse.query("select * from main.tieout_results")}
    assert {name: row["status"] for name, row in recorded.items()} == {name: run.statuses[name] for name in cases}
    failed = {name: row for name, row in recorded.items() if row["status"] in ("fail", "warn")}
    assert [name for name, row in failed.items() if not row["rows_query"]] == []
    project.warehouse.query_each([f"explain {row['rows_query']}" for row in failed.values()])
    shapes = {name: [len(row) for row in json.loads(result["failing_rows"])] for name, result in failed.items()}
    for name, shape in shapes.items():
        case = cases[name]
        bookkeeping = 2 if case.test in ("no_orphans", "rules") else 0
        if "limit" not in case.config:
            assert shape == [len(row) - bookkeeping for row in case.rows[:5]], name
