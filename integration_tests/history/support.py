"""What the tests of the hooks, the queue and the report share."""

import json
from typing import Any

from integration_tests.harness.dbt_process import Run
from integration_tests.harness.project import Project

RECORD = {"on-run-end": "{{ tieout.record(results) }}"}
SHOW_KEYS = ("--vars", "{tieout_show_keys: 'True'}")
BOTH_HOOKS = {"on-run-end": ["{{ tieout.explain(results) }}", "{{ tieout.record(results) }}"]}
# From the environment, because other `--vars` would make dbt parse the project again.
FROM_ENVIRONMENT = {
    "tieout_show_keys": "{{ env_var('SHOW_KEYS', 'false') }}",
    "tieout_as_of": "{{ env_var('AS_OF', '2024-03-12') }}",
}
PERSONAL = {"config": {"meta": {"contains_pii": True}}}


def builtin(test: str, name: str, column: str, **config: Any) -> dict[str, Any]:
    """The entry for one of dbt's own tests under `data_tests`."""
    return {test: {"name": name, "arguments": {"column_name": column}, "config": config}}


def operation(project: Project, name: str, *options: str, **arguments: Any) -> Run:
    return project.dbt("run-operation", f"tieout.{name}", "--args", json.dumps(arguments), *options)


def report_of(project: Project, *options: str, **arguments: Any) -> Any:
    run = operation(project, "report", "--quiet", *options, format="json", **arguments)
    assert run.exit_code == 0, run.output
    return json.loads(run.output)


def checks_of(report: Any) -> dict[str, Any]:
    return {check["test_name"]: check for check in report["checks"]}


def count(project: Project, table: str) -> int:
    return int(project.warehouse.query(f"select count(*) as n from main.{table}")[0]["n"])


def package_tables(project: Project) -> list[str]:
    found = project.warehouse.query("select table_name from information_schema.tables where table_name like 'tieout%'")
    return sorted(row["table_name"] for row in found)
