"""What format 1 stored is in users' warehouses. Never edit format_1.sql, or the lines here, to make a test pass."""

import hashlib
import json
from pathlib import Path

import pytest

from integration_tests.harness.project import declared
from integration_tests.history.support import RECORD, builtin, operation

FIXTURE = Path(__file__).with_name("format_1.sql")
EVERY_TYPE = [
    "b boolean, d date, f float8, g text, i bigint, n numeric(12, 4), p numeric(2, 2), r real, s text, "
    "t timestamp, z timestamptz",
    "(true, '2024-03-01', -1234.5, 'é|', -9007199254740993, 10.50, 0.5, 0.25, 'São 🌾', "
    "'2024-03-01 10:00:00.25', '2024-03-01 10:00:00+02')",
    "(false, '0999-12-31', 'NaN', 'é|', 0, 0, -0.05, '-0', '', '2024-03-01', null)",
    "(null, null, '-Infinity', null, null, 100, null, null, null, null, null)",
]
# The lines of each group, as docs/tests/unchanged.md describes them.
LINES = {
    "2:é|": [
        "true|2024-03-01|-1.23450000000e+03|2:é||-9007199254740993|10.5|0.5|2.50000000000e-01|5:São 🌾"
        "|2024-03-01 10:00:00.25|2024-03-01 08:00:00",
        "false|0999-12-31|nan|2:é||0|0|-0.05|0.00000000000e+00|0:|2024-03-01 00:00:00|",
    ],
    "": ["||-inf|||100|||||"],
}


def md5(text):
    return hashlib.md5(text.encode()).hexdigest()


def declare(project):
    project.warehouse.load({"every_type": EVERY_TYPE})
    tests = [
        {"tieout.unchanged": {"arguments": {"group_by": "g"}}},
        {"tieout.rules": {"arguments": {"columns": {"n": {"max": 50}}, "keys": "n"}, "config": {"severity": "warn"}}},
        declared("grain", "named", columns="g"),
        builtin("not_null", "builtin", "f"),
    ]
    project.declare_sources({"every_type": {"data_tests": tests}})
    project.configure({**RECORD, "vars": {"tieout_show_keys": True}})


@pytest.fixture(scope="module")
def upgraded(new_project):
    """Today's package on the tables that the first release left behind."""
    project = new_project()
    declare(project)
    project.warehouse.execute(FIXTURE.read_text(encoding="utf-8"))
    return project


@pytest.fixture(scope="module")
def checks(upgraded):
    upgraded.dbt("test")
    report = operation(upgraded, "report", "--quiet", format="json")
    return {check["test_type"]: check for check in json.loads(report.output)["checks"]}


def test_old_results_and_baselines_carry_on(checks):
    assert {test_type: check["trend"] for test_type, check in checks.items()} == {
        "tieout.unchanged": "PP",
        "tieout.rules": "WW",
        "tieout.grain": "FF",
        "not_null": "PP",
    }


def test_the_frozen_fingerprints_are_as_documented(upgraded):
    rows = upgraded.warehouse.query("select * from main.tieout_baselines where group_id is not null")
    assert {row["group_id"]: row["fingerprint"] for row in rows} == {
        md5(group): md5(f"b|d|f|g|i|n|p|r|s|t|z|{sum(int(md5(line)[:15], 16) for line in lines)}")
        for group, lines in LINES.items()
    }


@pytest.mark.slow
def test_a_baseline_of_a_later_format_is_refused(upgraded, checks):
    upgraded.warehouse.execute("update main.tieout_baselines set format_version = 2")
    assert "a later release saved this baseline" in upgraded.dbt("test", "--select", "test_name:unchanged").output
