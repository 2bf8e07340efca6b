"""Everything switched on, through the runs that one pull request's schema sees."""

import json

import pytest

from integration_tests.harness.project import declared
from integration_tests.history.support import builtin, operation, package_tables

pytestmark = pytest.mark.slow


def verdict(project, **arguments):
    return json.loads(operation(project, "report", "--quiet", format="json", **arguments).output)["verdict"]


def test_from_an_empty_build_to_each_verdict(project):
    tests = [declared("unchanged", "steady"), builtin("not_null", "filled", "id", severity="warn")]
    owned = {"name": "plots", "config": {"meta": {"owner": "agronomy"}}, "data_tests": tests}
    project.write("models/schema.yml", {"models": [owned]})
    project.write("models/plots.sql", "select 1 as id")
    hooks = ["{{ tieout.record(results) }}", "{{ tieout.save_baseline() if flags.WHICH == 'run' }}"]
    project.configure({"on-run-end": hooks, "vars": {"tieout_history": True, "tieout_require_owner": True}})

    assert project.dbt("docs", "generate").exit_code == 0
    assert set(project.dbt("build", "--empty").statuses.values()) == {"success", "pass"}
    assert package_tables(project) == ["tieout_alerts", "tieout_scorecard"]

    assert project.dbt("build").statuses["steady"] == "warn"
    assert verdict(project) == "warn"

    assert project.dbt("run", "--select", "plots").exit_code == 0
    project.dbt("test")
    assert verdict(project) == "pass"

    project.write("models/plots.sql", "select no_such_column as id")
    project.dbt("build", "--select", "plots")
    project.dbt("test", "--select", "tieout_require_owner")
    assert (verdict(project), verdict(project, last_run=True)) == ("incomplete", "pass")
