"""The example on a cluster whose two executors are processes of their own, with Spark's default planning."""

import re

import pytest
from pyspark import SparkContext

from integration_tests.harness.example import load_bronze, set_up_example
from integration_tests.harness.project import Project
from integration_tests.harness.spark import spark_application


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    with spark_application("local-cluster[2,1,1024]") as new_warehouse:
        project = set_up_example(Project(folder, new_warehouse(folder)), recipes=False)
        load_bronze(project, "fanout")
        yield project.dbt("build")


def test_the_fanout_is_caught_and_the_report_held_back(built):
    failed = {name for name, status in built.statuses.items() if status in ("fail", "error")}
    assert failed == {"one_application_per_plot", "production_matches_tickets"}, built.output
    assert built.statuses["harvest_report"] == "skipped"
    assert re.search(r"fanout +2024 +P104", built.output)


def test_both_executors_worked(built):
    executors = SparkContext.getOrCreate()._jsc.sc().statusStore().executorList(True)
    tasks = {executors.apply(n).id(): executors.apply(n).completedTasks() for n in range(executors.size())}
    assert tasks["0"] and tasks["1"] and not tasks["driver"]
