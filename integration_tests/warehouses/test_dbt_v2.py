"""The example and the quarantine under dbt v2, the Rust engine, which has a Jinja of its own."""

import re

import pytest

from integration_tests.harness.example import load_bronze, published_yield, set_up_example
from integration_tests.harness.project import declared


@pytest.fixture(scope="module")
def example(new_project):
    project = set_up_example(new_project())
    load_bronze(project)
    return project, project.dbt("build")


def test_the_example_builds(example):
    _, run = example
    assert re.search(r"dbt-core 2\.", run.output)
    assert run.exit_code == 0, run.output[-3000:]
    assert run.statuses["production_matches_tickets"] == "pass"


def test_it_compiles_once_built(example):
    project, _ = example
    run = project.dbt("compile")
    assert run.exit_code == 0, run.output[-3000:]


def test_a_fanout_is_explained_and_the_report_held_back(example):
    project, _ = example
    published = published_yield(project)
    load_bronze(project, "fanout")
    run = project.dbt("build")
    assert run.statuses["one_application_per_plot"] == "fail"
    assert re.search(r"fanout +2024 +P104", run.output), run.output[-3000:]
    assert published_yield(project) == published


def test_a_quarantine_in_a_unit_test(project):
    project.write("models/staged.sql", "select 1 as kg")
    project.write("models/clean.sql", "{{ tieout.accepted(ref('staged')) }}")
    given = {"input": "ref('staged')", "rows": [{"kg": 5}, {"kg": -5}]}
    unit_test = {"name": "unit", "model": "clean", "given": [given], "expect": {"rows": [{"kg": 5}]}}
    model = {"name": "staged", "data_tests": [declared("rules", "heavy", columns={"kg": {"above": 0}})]}
    project.write("models/schema.yml", {"models": [model], "unit_tests": [unit_test]})
    run = project.dbt("build")
    assert re.search(r"Passed .* unit_test", run.output), run.output
