"""Every case of cases.yml is a model of one project, built and reviewed once for each engine."""

from pathlib import Path

import pytest
import yaml

from integration_tests.review.running import review
from integration_tests.review.shop import paste, set_up_shop
from tieout.review.output import terminal

CASES = yaml.safe_load(Path(__file__).with_name("cases.yml").read_bytes())
SECTIONS = ("broken", "unguarded", "not_analysed")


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
    verdicts = {}
    for model, kind, status in report["verdicts"]:
        if model == name and (kind != "grain" or kind in case["expect"] or status == "broken"):
            verdicts.setdefault(kind, []).append(status)
    own = {section: [finding for finding in report[section] if finding["model"] == name] for section in SECTIONS}
    text = terminal.render(report | own)

    assert verdicts == {kind: statuses for kind, statuses in case["expect"].items() if statuses}, text
    for expected in case.get("says", []):
        assert expected in " ".join(text.split()), text


def test_every_finding_carries_a_guard(report):
    for finding in report["broken"] + report["unguarded"]:
        assert "tieout." in finding["guard"]["yaml"]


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
    paste(shop, list(expected))
    statuses = shop.dbt("test").statuses

    assert {entry: statuses[f"proposed_{position}"] for position, entry in enumerate(expected)} == expected
    still_unguarded = review(shop.folder, "--format=json").report["unguarded"]
    assert [finding for finding in still_unguarded if finding["guard"]["yaml"] in expected] == []
