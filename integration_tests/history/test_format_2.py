"""What format 2 stored is in users' warehouses. Never edit format_2.sql to make a test pass."""

import json
from pathlib import Path

import pytest

from integration_tests.harness.project import declared
from integration_tests.history.support import RECORD, checks_of, report_of
from integration_tests.history.test_format_1 import EVERY_TYPE
from integration_tests.review.running import tieout

FIXTURE = Path(__file__).with_name("format_2.sql")
LOADS = """
    select cast(date '2024-01-01' + cast(day as integer) as date) as day
    from generate_series(0, 70) days (day), generate_series(1, 400) trucks (truck)
    where day < 70 or truck <= 100
"""
# Only ever given to `--dry-run` here. The fixture remembers that this route was told of both warnings.
ROUTE = "json://127.0.0.1:35225/frozen"


def declare(project):
    project.warehouse.load({"every_type": EVERY_TYPE, "loads": LOADS})
    twins = [{"tieout.not_empty": {"arguments": {"min_rows": rows}}} for rows in (1, 2)]
    loads = [
        declared("volume", "short_day", date_column="day"),
        declared("fresh", "stale", {"severity": "warn"}, date_column="day", max_age="1 hour", as_of="2024-03-20"),
    ]
    project.declare_sources(
        {
            "every_type": {"data_tests": [{"tieout.unchanged": {"arguments": {"group_by": "g"}}}, *twins]},
            "loads": {"data_tests": loads},
        }
    )
    project.configure({**RECORD, "vars": {"tieout_show_keys": True, "tieout_as_of": "2024-03-12"}})


@pytest.fixture(scope="module")
def upgraded(new_project):
    project = new_project()
    declare(project)
    project.warehouse.execute(FIXTURE.read_text(encoding="utf-8"))
    return project


def test_results_runs_and_notifications_are_read_whole(upgraded):
    assert report_of(upgraded, last_run=True)["headline"] == "Nothing was tested"
    short_day = checks_of(report_of(upgraded))["short_day"]
    (stored,) = upgraded.warehouse.query("select * from main.tieout_results where test_name = 'short_day'")
    (series,) = json.loads(stored["series"])
    assert [point["actual"] for point in short_day["series"][0]["points"]] == [point[2] for point in series["points"]]
    assert (short_day["rows_query"], short_day["streak_unit"]) == (stored["rows_query"], "period")
    assert "Nothing is due" in tieout(upgraded.folder, "notify", "--dry-run", "--to", ROUTE).stdout


def test_checks_and_baselines_carry_on(upgraded):
    upgraded.dbt("test")
    checks = report_of(upgraded)["checks"]
    assert sorted((check["test_type"], check["trend"], check["streak"]) for check in checks) == [
        ("tieout.fresh", "WW", 1),
        ("tieout.not_empty", "PP", 1),
        ("tieout.not_empty", "PP", 1),
        ("tieout.unchanged", "PP", 1),
        ("tieout.volume", "WW", 1),
    ]


@pytest.mark.slow
def test_a_baseline_of_a_later_format_is_refused(upgraded):
    upgraded.warehouse.execute("update main.tieout_baselines set format_version = 3")
    assert "a later release saved this baseline" in upgraded.dbt("test", "--select", "test_name:unchanged").output
