"""What format 1 stored is in users' warehouses. Never edit format_1.sql, or the lines here, to make a test pass."""

import hashlib
from pathlib import Path

import pytest

from integration_tests.harness.project import declared
from integration_tests.history.support import RECORD, builtin, operation, report_of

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


def stored(project):
    return project.warehouse.query("select * from main.tieout_results where format_version = 1 order by check_id")


@pytest.fixture(scope="module")
def untouched(upgraded):
    """The report and the stored results, before anything is written."""
    return report_of(upgraded), stored(upgraded)


@pytest.fixture(scope="module")
def checks(upgraded, untouched):
    upgraded.dbt("test")
    return {check["test_type"]: check for check in report_of(upgraded)["checks"]}


def test_the_report_reads_the_old_table_as_it_is(untouched):
    report, rows = untouched
    assert (report["summary"], len(report["incidents"])) == ("1 failed, 1 warned, 2 passed", 2)
    assert report["checks"][0]["failing_rows"][0] == {"problem": "duplicate", "g": "é|", "row_count": "2"}
    assert "environment" not in rows[0]


def test_keys_that_format_1_left_out_are_named_as_hidden(project):
    declare(project)
    without_keys = """update main.tieout_results set failing_rows = '[{"problem": "duplicate", "row_count": "2"}]'"""
    project.warehouse.execute(FIXTURE.read_text(encoding="utf-8"), f"{without_keys} where test_name = 'named'")
    assert report_of(project)["checks"][0]["hidden_keys"] == ["g"]


def test_the_first_write_adds_columns_and_changes_no_row(upgraded, untouched, checks):
    for before, after in zip(untouched[1], stored(upgraded), strict=True):
        assert after == {**dict.fromkeys(after), **before}
        assert "environment" in after
    assert {check["streak"] for check in checks.values() if check["status"] != "pass"} == {2}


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


def test_an_old_baseline_sees_a_change_and_a_new_save_replaces_it(upgraded, checks):
    upgraded.warehouse.execute("update raw.every_type set i = 1 where g is null")
    assert "fail" in upgraded.dbt("test", "--select", "test_name:unchanged").statuses.values()
    assert operation(upgraded, "save_baseline").exit_code == 0
    assert upgraded.warehouse.query("select distinct format_version as v from main.tieout_baselines") == [{"v": 2}]


@pytest.mark.slow
def test_a_role_that_may_only_insert_goes_on_recording_in_format_1(engine, project):
    if engine != "postgres":
        pytest.skip("DuckDB has no grants")
    declare(project)
    role = f"{project.warehouse.database}_writer"
    grants = [f"create role {role} login", f"grant pg_read_all_data, pg_write_all_data to {role}"]
    project.warehouse.execute(FIXTURE.read_text(encoding="utf-8"), *grants)
    profile = {**project.warehouse.profile(), "user": role}
    project.write("profiles.yml", {"consumer": {"target": "dev", "outputs": {"dev": profile}}})
    assert "is still in format 1" in project.dbt("test").output
    assert len(stored(project)) == 8
