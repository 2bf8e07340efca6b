"""An outage of three nights beside unrelated faults, as the queue and the report group and judge it."""

import pytest

from integration_tests.harness.project import declared
from integration_tests.history.shop import LOST_LOAD, ORDERS, WARNS, night, set_up_shop
from integration_tests.history.support import FROM_ENVIRONMENT, RECORD, builtin, checks_of, operation, report_of


def queue(project):
    return {row["test_name"]: row for row in project.warehouse.query("select * from main.tieout_alerts")}


def groups(report):
    names = {check["check_id"]: check["test_name"] for check in report["checks"]}
    return {names[found["incident_id"]]: {names[id] for id in found["check_ids"]} for found in report["incidents"]}


@pytest.fixture(scope="module")
def shop(new_project):
    return set_up_shop(new_project())


@pytest.fixture(scope="module")
def after_retries(shop):
    run = night(shop, "11", "build")
    assert run.exit_code == 0, run.output
    night(shop, "11 03:00")
    night(shop, "11 04:00")
    return queue(shop), report_of(shop)


@pytest.fixture(scope="module")
def third_night(shop, after_retries):
    night(shop, "12")
    night(shop, "13")
    return queue(shop), report_of(shop)


def test_one_lost_load_is_one_incident_under_its_source_and_other_faults_stay_apart(after_retries):
    alerts, report = after_retries
    assert groups(report) == {
        "orders_are_fresh": LOST_LOAD,
        "one_row_a_day": {"one_row_a_day"},
        "staff_once": {"staff_once"},
    }
    (incident,) = [found for found in report["incidents"] if found["model_name"] == "raw.orders"]
    assert (incident["downstream_models"], incident["exposures"]) == (["stg_orders", "revenue"], ["board_pack"])
    assert {name for name, row in alerts.items() if row["incident_id"] == incident["incident_id"]} == LOST_LOAD


def test_retries_make_no_streak(after_retries):
    alerts, report = after_retries
    assert {(row["streak"], row["alert_state"]) for row in alerts.values()} == {(1, "open")}
    assert {check["runs"] for check in report["checks"]} == {3}


def test_a_silent_source_is_an_outage_however_long_it_lasts(third_night):
    alerts, _ = third_night
    assert {name: (row["streak"], row["alert_state"], "outage" in row["advice"]) for name, row in alerts.items()} == {
        **dict.fromkeys(LOST_LOAD, (3, "open", True)),
        "one_row_a_day": (3, "defect", False),
        "staff_once": (3, "defect", False),
    }
    assert (alerts["usual_orders"]["streak_unit"], alerts["staff_once"]["streak_unit"]) == ("period", "day")


def test_markdown_lists_the_symptoms_together_and_names_hidden_keys(shop, third_night):
    (section,) = [part for part in operation(shop, "report", "--quiet").output.split("#### ") if "5 checks" in part]
    assert section.startswith("raw.orders: 5 checks, one incident\n\nExposures: board_pack. Downstream: stg_orders,")
    assert all(f"**{name}**" in section for name in LOST_LOAD)
    assert section.count("This is an outage") == 1
    assert "Hidden keys: city. To see them" in section
    assert "lisbon" not in section


def test_once_data_is_back_the_lost_days_are_no_outage_and_no_reason_to_recalibrate(shop, third_night):
    shop.warehouse.execute(f"insert into raw.orders {ORDERS.format(last_day=72)} where day = 72")
    night(shop, "14")
    gap = queue(shop)["no_day_is_missing"]
    assert (gap["streak"], gap["alert_state"]) == (4, "open")
    assert gap["advice"].startswith("An earlier period is still wrong")


def test_periods_and_lineage_decide_what_belongs_together(project):
    def table(without):
        return f"{ORDERS.format(last_day=70)} where n = 1 and day <> {without}"

    def gaps(name, **arguments):
        return declared("no_gaps", name, WARNS, date_column="day", **arguments)

    loaded_at = {"loaded_at_field": "cast(day as timestamp)"}
    freshness = {"warn_after": {"count": 1, "period": "day"}, "error_after": {"count": 2, "period": "day"}}
    project.warehouse.load({"left_side": table(50), "right_side": table(60), "old": table(0)})
    project.declare_sources(
        {
            "left_side": {"data_tests": [gaps("left"), builtin("not_null", "broken", "no_such_column")]},
            "right_side": {"data_tests": [gaps("right")]},
            "old": {"config": {**loaded_at, "freshness": freshness}, "data_tests": [gaps("weekly", period="week")]},
        }
    )
    both = (
        "select day from {{ source('raw', 'left_side') }} intersect select day from {{ source('raw', 'right_side') }}"
    )
    project.write("models/both_sides.sql", both)
    project.write("models/leaf.sql", "select * from {{ ref('both_sides') }} where day <> '2024-03-05'")
    models = [
        {"name": "both_sides", "data_tests": [gaps("as_right"), gaps("as_left", end="2024-02-25")]},
        {"name": "leaf", "data_tests": [gaps("own_day")]},
    ]
    project.write("models/schema.yml", {"models": models})
    project.configure({**RECORD, "vars": FROM_ENVIRONMENT})
    project.dbt("run")
    project.dbt("test")
    project.dbt("source", "freshness")
    report = report_of(project, last_run=True)
    assert groups(report) == {
        "left": {"left", "as_left"},
        "right": {"right", "as_right"},
        "own_day": {"own_day"},
        "broken": {"broken"},
        "freshness_of_raw_old": {"freshness_of_raw_old"},
    }
    stale = checks_of(report)["freshness_of_raw_old"]
    assert (stale["test_type"], stale["status"], stale["dimension"]) == ("source_freshness", "fail", "timeliness")
    assert stale["failing_rows"][0]["newest"] == "2024-03-11 00:00:00"

    night(project, "13")
    night(project, "19")
    periods = project.warehouse.query("select judged_period from main.tieout_results where test_name = 'weekly'")
    assert sorted(str(row["judged_period"])[:10] for row in periods) == ["2024-03-04", "2024-03-04", "2024-03-11"]
