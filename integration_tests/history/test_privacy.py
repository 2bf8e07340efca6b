"""No value of a marked column, and by default no key, reaches a log, a stored row or a report."""

import hashlib
import json

import pytest

from integration_tests.harness.project import declared
from integration_tests.history.support import BOTH_HOOKS, FROM_ENVIRONMENT, PERSONAL, checks_of, operation, report_of

EMAIL, TEAM = "ana@farm.example", "northfield"
STAFF = f"""
    select '{EMAIL}' as email, '{TEAM}' as team, 'x' as email_kind, 987654 as salary, 2 as kg, 'k' as extra_id, born
    from (values (date '1987-05-06'), (date '1987-05-09')) dates (born)
"""
PAY = """
    select cast(date '2024-01-01' + cast(day as integer) as date) as day, 'x' as team,
        case when day = 70 then 987654 else 1000 end as salary
    from generate_series(0, 70) days (day), generate_series(1, 300) people (person)
"""
SECRETS = [EMAIL, "987654", "1975308", "1987-05-06", "1987-05-08", "1987-05-09"]
ITSELF = "source('raw', 'staff')"
NOBODY = {"to": ITSELF, "to_where": "born < '1987-05-07'"}
MEASURES = {"top": "max(salary) * count(*)", "weight": "sum(kg)", "mails": "count(email)"}
# name: (test, arguments, what the worst row shows with `tieout_show_keys`)
CASES = {
    "unnamed_measure": ("reconciles", {**NOBODY, "measures": "sum(salary)"}, {"model_value": "***", "to_value": "***"}),
    "measure_of_to": (
        "reconciles",
        {**NOBODY, "measures": {"m": {"model": "sum(kg)", "to": "max(salary)"}}},
        {"to_value": "***", "difference": "***", "difference_percent": "***"},
    ),
    "templated_measure": (
        "reconciles",
        {**NOBODY, "measures": "{{ var('m', 'sum(sal' ~ 'ary)') }}"},
        {"model_value": "***"},
    ),
    "newest": ("fresh", {"date_column": "born", "max_age": "1 day"}, {"newest": "***", "age_hours": "***"}),
    "event_time": ("fresh", {"max_age": "1 day"}, {"newest": "***"}),
    "gap": ("no_gaps", {"end": "1987-05-09"}, {"gap_start": "***", "gap_end": "***", "missing_periods": "2"}),
    "only_the_marked_key": (
        "grain",
        {"columns": "team, email_kind, upper(email)"},
        {"team": TEAM, "email_kind": "x", "upper_email": "***"},
    ),
    "doubled_money": (
        "no_fanout",
        {"to": ITSELF, "keys": "extra_id", "measures": {"pay": "sum(salary)", "kg": "sum(kg)"}},
        {"extra_id": "k", "extra_pay": "***", "extra_kg": "4"},
    ),
    "whole_row": (
        "grain",
        {"columns": "coalesce(team, cast(staff as text))"},
        {"coalesce_team_cast_staff_as_text": "***"},
    ),
    "total": ("totals", {"measures": {"max(salary)": {"max": 5}}}, {"actual": "***", "difference": "***"}),
    "keyless": ("same_rows", NOBODY, {"email": "***", "salary": "***", "born": "***", "team": TEAM}),
}


def declare(project):
    tests = [declared(test, name, **arguments) for name, (test, arguments, _) in CASES.items()]
    tests += [declared("reconciles", "three", **NOBODY, measures=MEASURES)]
    tests += [declared("unchanged", "steady", group_by=["email", "team"])]
    columns = [
        {"name": "email", **PERSONAL, "data_tests": [declared("no_ties", "marked_column", order_by="kg")]},
        {"name": "team", "data_tests": [declared("no_ties", "under_a_column", order_by="kg")]},
        {"name": "salary", **PERSONAL},
        {"name": "born", **PERSONAL},
    ]
    freshness = {
        "loaded_at_field": "cast(born as timestamp)",
        "freshness": {"warn_after": {"count": 1, "period": "day"}},
    }
    project.declare_sources(
        {
            "staff": {"config": {"event_time": "born", **freshness}, "columns": columns, "data_tests": tests},
            "pay": {
                "columns": [{"name": "salary", **PERSONAL}],
                "data_tests": [declared("drift", "drifts", date_column="day", measures="max(salary)")],
            },
            "births": {
                "columns": [{"name": "day", **PERSONAL}],
                "data_tests": [declared("volume", "marked_periods", date_column="day", as_of="2024-03-14")],
            },
        }
    )


@pytest.fixture(scope="module")
def runs(new_project):
    """For each setting of `tieout_show_keys`: the checks of the report, the stored baseline, and all that left."""
    project = new_project()
    project.warehouse.load({"staff": STAFF, "pay": PAY, "births": PAY})
    project.configure({**BOTH_HOOKS, "vars": FROM_ENVIRONMENT})
    declare(project)
    history = {"name": "history", "relation": "source('raw', 'staff')", "columns": [{"name": "email", **PERSONAL}]}
    history["config"] = {"unique_key": "lower(email)", "strategy": "check", "check_cols": ["kg"]}
    history["data_tests"] = [declared("no_overlaps", "versions")]
    project.write("snapshots/history.yml", {"snapshots": [history]})
    project.dbt("snapshot")
    found = {}
    with pytest.MonkeyPatch.context() as patch:
        for shows_keys in (False, True):
            patch.setenv("SHOW_KEYS", str(shows_keys))
            operation(project, "save_baseline")
            output = project.dbt("test").output + project.dbt("source", "freshness").output
            report = report_of(project)
            results, baselines = project.warehouse.query_each(
                ["select * from main.tieout_results", "select * from main.tieout_baselines where group_id is not null"]
            )
            found[shows_keys] = checks_of(report), baselines[0], f"{output}{results}{baselines}{json.dumps(report)}"
    return found


@pytest.mark.parametrize("shows_keys", [False, True])
def test_no_marked_value_leaves(runs, shows_keys):
    checks, _, everything = runs[shows_keys]
    assert [name for name, check in checks.items() if check["status"] not in ("fail", "warn")] == ["steady"]
    assert [secret for secret in SECRETS if secret in everything] == []
    assert (TEAM in everything) == shows_keys


@pytest.mark.parametrize("name", CASES)
def test_what_reads_a_marked_column_is_masked(runs, name):
    assert CASES[name][2].items() <= runs[True][0][name]["failing_rows"][0].items()


def test_other_measures_and_counts_are_still_shown(runs):
    rows = runs[False][0]["three"]["failing_rows"]
    shown = {row["measure"]: row["model_value"].split(".")[0] for row in rows}
    assert shown == {"top": "***", "weight": "4", "mails": "2"}


def test_statistical_alerts_and_source_freshness(runs):
    checks = runs[True][0]
    assert {checks["drifts"]["failing_rows"][0][name] for name in ["actual", "expected", "upper_bound"]} == {"***"}
    assert checks["marked_periods"]["failing_rows"][0]["period_start"] == "***"
    assert checks["drifts"]["series"] == checks["marked_periods"]["series"] == []
    assert checks["freshness_of_raw_staff"]["failing_rows"][0]["newest"] == "***"


def test_a_key_taken_from_the_column_or_snapshot_is_shown_masked_or_named_as_hidden(runs):
    assert runs[True][0]["under_a_column"]["failing_rows"][0]["team"] == TEAM
    assert runs[True][0]["marked_column"]["failing_rows"][0]["email"] == "***"
    assert runs[True][0]["versions"]["failing_rows"][0]["lower_email"] == "***"
    assert runs[False][0]["under_a_column"]["hidden_keys"] == ["team"]
    assert runs[False][0]["doubled_money"]["hidden_keys"] == ["extra_id"]


def test_a_baseline_keeps_a_key_only_if_it_may_be_shown_and_salts_each_save(runs):
    hidden, shown = runs[False][1], runs[True][1]
    assert [(saved["key_1"], saved["key_2"]) for saved in (hidden, shown)] == [("***", "***"), ("***", TEAM)]
    line = f"{len(EMAIL)}:{EMAIL}|{len(TEAM)}:{TEAM}"
    assert shown["group_id"] == hashlib.md5((shown["salt"] + line).encode()).hexdigest()
    assert len({hidden["group_id"], shown["group_id"], hashlib.md5(line.encode()).hexdigest()}) == 3
    assert hidden["fingerprint"] != shown["fingerprint"]
