"""Every case of cases.yml is a model of one project, built and reviewed once for each engine."""

from pathlib import Path

import pytest
import yaml

from integration_tests.review.running import review
from integration_tests.review.shop import paste, set_up_shop
from tieout.review.output import terminal

CASES = yaml.safe_load(Path(__file__).with_name("cases.yml").read_bytes())


@pytest.fixture(scope="module")
def shop(engine, new_project):
    project = new_project()
    set_up_shop(project, {name: case for name, case in CASES.items() if case.get("only", engine) == engine})
    build = project.dbt("run")
    assert build.exit_code == 0, build.output
    return project


@pytest.fixture(scope="module")
def report(shop):
    outcome = review(shop.folder, "--format=json", every_finding=True)
    assert outcome.exit_code == 1, outcome.stderr
    return outcome.report


@pytest.mark.parametrize("name", CASES)
def test_verdicts(report, engine, name):
    case = CASES[name]
    if case.get("only", engine) != engine:
        pytest.skip(f"{engine} lacks this syntax")
    verdicts, text = {}, ""
    for model, kind, status, said in report["verdicts"]:
        if model == name and (kind != "grain" or kind in case["expect"] or status == "broken"):
            verdicts.setdefault(kind, []).append(status)
            text += said

    assert verdicts == {kind: statuses for kind, statuses in case["expect"].items() if statuses}, text
    for expected in case.get("says", []):
        assert expected in text


def test_every_finding_carries_a_guard(report):
    for finding in report["broken"] + report["unguarded"]:
        assert "tieout." in finding["guard"]["yaml"]


def test_one_repeated_key_is_one_finding(report):
    key = {"table": "bad.customers", "columns": ["customer_id"]}
    (finding,) = (finding for finding in report["broken"] if finding["repeated_key"] == key)

    models = {one["model"] for one in (finding, *finding["also"])}
    assert {"lookup_with_duplicate", "comma_join", "right_join", "warning_on_the_dimension"} < models
    assert "counts the copies" in finding["message"]


def test_one_test_that_guards_many_joins_is_proposed_once(report):
    on_customers = [found for found in report["unguarded"] if found["guard"]["on"] == "shop.customers"]
    (finding,) = (found for found in on_customers if "columns: [customer_id]" in found["guard"]["yaml"])

    assert {"lookup_holds", "orphans_and_null_keys"} < {one["model"] for one in (finding, *finding["also"])}
    assert finding == report["unguarded"][0]


def test_the_report_is_short_unless_all_is_asked_for(report):
    short, full = (terminal.render(report, everything) for everything in (False, True))

    assert len(short.splitlines()) <= 80
    assert f"and {len(report['unguarded']) - 10} more, which --all lists" in short
    assert full.count("Guard it on") == len(report["broken"]) + len(report["unguarded"])


def test_wrong_totals_come_first(report):
    inflates = [
        "counts the copies" in found["message"] or "such a sum" in found["message"] for found in report["broken"]
    ]
    assert inflates == sorted(inflates, reverse=True)
    assert set(inflates) == {True, False}


def test_proposals_fail_where_broken_and_pass_elsewhere(shop, report, engine):
    if engine != "duckdb":
        pytest.skip("the review has run each proposal already, and how dbt reads it does not depend on the engine")
    expected = {
        finding["guard"]["yaml"]: status
        for section, status in (("broken", "fail"), ("unguarded", "pass"))
        for finding in report[section]
        if not finding["guard"]["first_step"]
    }
    names = paste(shop, list(expected))
    statuses = shop.dbt("test").statuses

    assert {entry: statuses[name] for name, entry in zip(names, expected, strict=True)} == expected
    still_unguarded = review(shop.folder, "--format=json").report["unguarded"]
    assert [finding for finding in still_unguarded if finding["guard"]["yaml"] in expected] == []
