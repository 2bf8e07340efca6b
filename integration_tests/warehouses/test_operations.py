"""The hooks, operations and history models in one story, for the engines on which each dbt run is slow."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from integration_tests.harness.project import declared
from integration_tests.history.support import count, operation

OWNER = "d'Ávila \\ ${spark.master} 100%\n"
COLUMNS = "season int, plot text, kg decimal(9,2), ratio float8, seen timestamptz, day date, ok boolean"
KEPT = "(24,'a|b',1.50,0.1,'2024-03-01 10:00+00','2024-03-01',true),(24,'a|b',100,null,null,null,null)"
OUTCOMES = {"repeats": "fail", "light": "warn", "frozen": "pass"}
SAVE_ON_TABLES_OF_FORMAT_1 = """
{% macro save_on_tables_of_format_1() %}
    {% for store in [tieout.store('results'), tieout.store('baselines')] %}
        {% set columns = dict(store.columns.items() | selectattr('0', 'in', store.first_columns)) %}
        {% do tieout.write_or_fail(dict(store, columns=columns)) %}
    {% endfor %}
    {% do tieout.save_baseline() %}
{% endmacro %}
"""
LOADS = """
    select cast(date '2024-01-01' + cast(day as integer) as date) as day, case when day = 70 then 9 else 900 end as n
    from generate_series(0, 70) days (day)
"""


def season_25(ratio):
    return {"tickets": [COLUMNS, f"{KEPT},(25,'c',0,{ratio},null,null,false)"]}


def ran(run, exit_code=0):
    assert run.exit_code == exit_code, run.output[-3000:]
    return run


@pytest.fixture(scope="module")
def story(new_project):
    """A baseline and a run, a changed value and a second run, then the models."""
    project = new_project()
    project.warehouse.load({**season_25(0.25), "loads": LOADS})
    project.configure(
        {
            "vars": {"tieout_history": True, "tieout_show_keys": True},
            "on-run-end": ["{{ tieout.explain(results) }}", "{{ tieout.record(results) }}"],
        }
    )
    tests = [
        declared("grain", "repeats", {"meta": {"owner": OWNER}}, columns="plot"),
        declared("rules", "light", {"severity": "warn"}, columns={"kg": {"above": 1}}, keys="plot"),
        declared("unchanged", "frozen", group_by=["season", "season + 1"]),
    ]
    short_day = declared("volume", "short_day", date_column="day", count="sum(n)", as_of="2024-03-12")
    project.declare_sources({"tickets": {"data_tests": tests}, "loads": {"data_tests": [short_day]}})
    for side in ("accepted", "rejected"):
        project.write(f"models/{side}.sql", f"{{{{ tieout.{side}(source('raw', 'tickets')) }}}}")
    project.write("macros/upgrade.sql", SAVE_ON_TABLES_OF_FORMAT_1)
    ran(project.dbt("run-operation", "save_on_tables_of_format_1"))
    first = ran(project.dbt("test", "--select", "source:raw.tickets"), 1)
    project.warehouse.load(season_25(0.2500001))
    second = ran(project.dbt("test", "--select", "source:raw", "--store-failures"), 1)
    ran(project.dbt("run"))  # Last, because the stand-in for BigQuery keeps a view as a table.
    return project, first, second


def test_explain_prints_the_failing_rows(story):
    _, first, _ = story
    assert OUTCOMES.items() <= first.statuses.items()
    assert any(line.split()[-3:] == ["duplicate", "a|b", "2"] for line in first.output.splitlines()), first.output


def test_unchanged_names_the_group_that_changed(story):
    project, _, _ = story
    assert [list(row.values())[:5] for row in project.stored_failures("frozen")] == [["changed", "25", "26", 1, 1]]


def test_quarantine_splits_the_rows(story):
    project, _, _ = story
    assert count(project, "accepted") == 2
    assert project.warehouse.query("select broken_rules from main.rejected") == [{"broken_rules": "kg.above"}]


def test_record_keeps_text_as_typed_and_time_in_utc(story):
    project, _, _ = story
    rows = project.warehouse.query("select * from main.tieout_results where test_name = 'repeats'")
    assert [row["owner"] for row in rows] == [OWNER.strip()] * 2
    assert sorted(json.loads(rows[0]["failing_rows"])[0].values()) == ["2", "a|b", "duplicate"]
    assert abs(rows[0]["recorded_at"].replace(tzinfo=UTC) - datetime.now(UTC)) < timedelta(hours=6)


def test_history_models(story):
    project, _, _ = story
    scorecard = project.warehouse.query("select test_name, trend from main.tieout_scorecard")
    assert {row["test_name"]: row["trend"] for row in scorecard} == {
        "repeats": "FF",
        "light": "WW",
        "frozen": "PF",
        "short_day": "W",
    }
    alerts = project.warehouse.query(
        "select test_name, streak, alert_state from main.tieout_alerts where streak_unit = 'day'"
    )
    assert alerts == [{"test_name": "light", "streak": 1, "alert_state": "open"}]


def test_report(story):
    project, _, _ = story
    report = json.loads(ran(operation(project, "report", "--quiet", format="json")).output)
    checks = {check["test_name"]: check for check in report["checks"]}
    assert {name: check["status"] for name, check in checks.items()} == {
        **OUTCOMES,
        "frozen": "fail",
        "short_day": "warn",
    }
    assert sorted(len(incident["check_ids"]) for incident in report["incidents"]) == [1, 3]
    assert [point["problem"] for point in checks["short_day"]["series"][0]["points"]] == [None] * 41 + ["drop"]
    assert checks["light"]["failing_rows"][0]["examples"] == "c"


def test_a_new_baseline_replaces_the_old_one(story):
    project, _, _ = story
    ran(operation(project, "save_baseline"))
    assert count(project, "tieout_baselines") == 3


def test_prune_deletes_only_old_results(story):
    project, _, _ = story
    project.warehouse.execute("insert into main.tieout_results (recorded_at) values (date '2020-01-01')")
    assert "Deleted 1 recorded result." in ran(operation(project, "prune", older_than="30 days")).output
    assert count(project, "tieout_results") == 7
