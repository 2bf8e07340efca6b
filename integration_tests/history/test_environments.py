"""Production and pull requests that keep their history in one schema."""

import pytest

from integration_tests.harness.project import declared
from integration_tests.history.support import RECORD, builtin, checks_of, count, operation, report_of
from integration_tests.history.test_format_1 import FIXTURE, declare

CI, OTHER_PULL_REQUEST = ("--target", "ci"), ("--target", "ci", "--profile", "other")


def add_targets(project):
    def profile(ci_schema):
        outputs = {"prod": project.warehouse.profile(), "ci": {**project.warehouse.profile(), "schema": ci_schema}}
        return {"target": "prod", "outputs": outputs}

    project.write("profiles.yml", {"consumer": profile("pr_1"), "other": profile("pr_2")})


@pytest.fixture(scope="module")
def shared(new_project):
    """Production is green. A pull request then builds other rows, saves its baseline, and fails."""
    project = new_project()
    add_targets(project)
    # Scoped, as dbt's docs advise for a package's vars.
    project.configure({**RECORD, "vars": {"tieout": {"tieout_schema": "{{ 'audit' }}", "tieout_history": True}}})
    project.write("models/plots.sql", "select {{ 1 if target.name == 'prod' else 'cast(null as integer)' }} as id")
    tests = [declared("unchanged", "steady"), builtin("not_null", "filled", "id", severity="warn")]
    project.write("models/schema.yml", {"models": [{"name": "plots", "data_tests": tests}]})
    for target in [(), CI]:
        assert project.dbt("run", *target).exit_code == 0
        assert operation(project, "save_baseline", *target).exit_code == 0
        project.dbt("test", *target)
    return project


def test_each_queue_holds_its_own_results_also_under_scoped_vars(shared):
    assert shared.warehouse.query("select test_name from main.tieout_alerts") == []
    assert shared.warehouse.query("select test_name from pr_1.tieout_alerts") == [{"test_name": "filled"}]
    assert count(shared, "tieout_scorecard") == 2


def test_a_pull_request_replaces_no_baseline_and_enters_no_report(shared):
    assert report_of(shared, last_run=True)["verdict"] == "pass"
    assert shared.dbt("test").statuses["steady"] == "pass"
    assert {name: check["trend"] for name, check in checks_of(report_of(shared)).items()} == {
        "steady": "PP",
        "filled": "PP",
    }


def test_a_target_of_the_same_name_with_another_schema_is_another_environment(shared):
    report = report_of(shared, *OTHER_PULL_REQUEST)
    assert (report["verdict"], report["environment"]) == ("no_history", "ci.pr_2")


def test_a_var_names_the_environment_and_the_command_line_wins(shared):
    assert report_of(shared, "--vars", "{tieout_environment: ci.pr_1}")["verdict"] == "warn"
    assert report_of(shared, "--vars", "{tieout_schema: elsewhere}")["verdict"] == "no_history"


def test_prune_keeps_what_is_anothers(shared):
    shared.warehouse.execute("update audit.tieout_results set recorded_at = recorded_at - interval '9 days'")
    assert "Deleted 2 recorded results" in operation(shared, "prune", *CI, older_than="1 day").output
    assert shared.warehouse.query("select distinct environment as e from audit.tieout_results") == [{"e": "prod.main"}]
    operation(shared, "prune", *CI, older_than="1 day", all_environments=True)
    assert shared.warehouse.query("select * from audit.tieout_results") == []


def test_a_pull_request_that_upgrades_first_leaves_production_its_format_1_rows(project):
    declare(project)
    add_targets(project)
    project.configure({**RECORD, "vars": {"consumer": {"tieout_schema": "main"}}})
    project.warehouse.execute(FIXTURE.read_text(encoding="utf-8"), "update raw.every_type set i = 1")
    assert operation(project, "save_baseline", *CI).exit_code == 0
    project.dbt("test", *CI)
    operation(project, "prune", *CI, older_than="1 day")
    project.dbt("test")
    trends = {check["test_type"]: check["trend"] for check in report_of(project)["checks"]}
    assert trends == {"tieout.unchanged": "PF", "tieout.rules": "WW", "tieout.grain": "FF", "not_null": "PP"}
