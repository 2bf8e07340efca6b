"""The example warehouse, stripped of its tieout tests."""

import yaml

from integration_tests.harness.engines import DuckDB
from integration_tests.harness.example import load_bronze, set_up_example
from integration_tests.harness.project import Project
from integration_tests.review.running import review
from integration_tests.review.shop import paste


def without_tieout_tests(value):
    if isinstance(value, dict):
        return {key: without_tieout_tests(item) for key, item in value.items()}
    if isinstance(value, list):
        names = (next(iter(item), "") if isinstance(item, dict) else str(item) for item in value)
        return [without_tieout_tests(item) for item, name in zip(value, names, strict=True) if "tieout." not in name]
    return value


def test_finds_the_join_behind_the_13_percent_and_proposes_its_guard(tmp_path):
    project = set_up_example(Project(tmp_path, DuckDB(tmp_path)), recipes=False)
    for path in project.folder.glob("models/**/*.yml"):
        project.write(str(path), without_tieout_tests(yaml.safe_load(path.read_bytes())))
    load_bronze(project, "fanout")
    assert project.dbt("build").exit_code == 0

    outcome = review(project.folder, "--format=json")

    assert outcome.exit_code == 1
    (finding,) = outcome.report["broken"]
    assert finding["file"] == "models/marts/production_per_plot.sql"
    assert finding["sql"].startswith("left join stg_input_applications as applications on")
    assert "stg_input_applications" in (project.folder / finding["file"]).read_text().split("\n")[finding["line"] - 1]
    assert "sum(tickets.net_kg)" in finding["message"]
    assert "harvest_report" in finding["downstream"]
    assert finding["keys_affected"] == 4
    assert {key["plot_id"] for key in finding["example_keys"]} < {"P104", "P111", "P117", "P126"}
    doubled = "select count(*) as n from main.stg_tickets where plot_id in ('P104', 'P111', 'P117', 'P126')"
    assert finding["rows_affected"] == project.warehouse.query(doubled)[0]["n"]

    (name,) = paste(project, [finding["guard"]["yaml"]])
    assert project.dbt("test", "--select", name).statuses[name] == "fail"
    load_bronze(project)
    assert project.dbt("build").statuses[name] == "pass"
