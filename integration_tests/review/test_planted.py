"""Seeded faults in the example warehouse, which the review must find with no declared test to help it."""

from concurrent.futures import ProcessPoolExecutor

import pytest

from integration_tests.harness.dbt_process import FORK_SERVER
from integration_tests.harness.engines import DuckDB
from integration_tests.harness.example import load_bronze, set_up_example
from integration_tests.harness.project import Project
from integration_tests.review.planting import KINDS, trial


@pytest.mark.slow
def test_every_planted_fault_is_found(tmp_path):
    project = set_up_example(Project(tmp_path, DuckDB(tmp_path)))
    load_bronze(project)
    assert project.dbt("run").exit_code == 0

    with ProcessPoolExecutor(1, FORK_SERVER) as process:
        faults = process.submit(trial, project.folder, seed=1, most=40, with_tests=False).result()

    assert [fault for fault in faults if fault.verdict == "missed"] == []
    assert {fault.kind for fault in faults} == set(KINDS)
