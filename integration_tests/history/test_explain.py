import json
import re

import pytest

from integration_tests.harness.project import declared
from integration_tests.history.support import SHOW_KEYS

HOSTILE = "it's {{ 1 / 0 }} 100% a\\b é\n\x1b[31m"
PERSONAL = ["ana@farm.example", "555-0100"]


@pytest.fixture(scope="module")
def shop(new_project):
    project = new_project()
    hostile = HOSTILE.replace("'", "''")
    row = "'ana@farm.example', '555-0100'"
    project.warehouse.load(
        {
            "tickets": [
                "plot text, email text, phone text, kg numeric(12, 4)",
                f"('north', {row}, 10), ('north', {row}, 10), ('north', {row}, 10.5), (null, {row}, 1)",
                f"('{hostile}', {row}, 1), ('{hostile}', {row}, 1)",
            ],
            "contacts": ["contact text, kg integer", "('ana@farm.example', 1)"],
            "many": "select mod(n, 8) as id from generate_series(1, 16) as numbers (n)",
            "doomed": ["id integer", "(1), (1)"],
        }
    )
    tickets = "source('raw', 'tickets')"
    project.declare_sources(
        {
            "tickets": {
                "config": {"meta": {"owner": "weighbridge"}},
                "columns": [
                    {"name": "Email", "config": {"meta": {"contains_pii": True}}},
                    {"name": "phone", "meta": {"contains_pii": "yes"}},
                ],
                "data_tests": [
                    declared("grain", "plots", columns="plot"),
                    declared("grain", "personal", columns=["lower(EMAIL)", "phone", "kg"]),
                    declared("grain", "templated", columns="{{ var('key', 'email') }}"),
                    declared("grain", "warned", {"severity": "warn", "meta": {"owner": ["a", "b"]}}, columns="kg"),
                    declared("grain", "green", {"where": "kg = 10.5"}, columns="plot"),
                ],
            },
            "contacts": {
                "data_tests": [
                    declared("reconciles", "to_side", to=tickets, group_by={"contact": "email"}, measures="sum(kg)")
                ]
            },
            "many": {
                "data_tests": [
                    declared("grain", "long", columns="id"),
                    declared("has_columns", "shape", columns=["id", "name"]),
                    declared("grain", "cut", {"limit": 2}, columns="id"),
                ]
            },
            "doomed": {
                "data_tests": [
                    declared("grain", "dropped", columns="id"),
                    declared("grain", "as_table", {"store_failures_as": "table"}, columns="id"),
                    declared("grain", "as_view", {"store_failures_as": "view"}, columns="id"),
                ]
            },
        }
    )
    project.write(
        "models/inline.sql", "{{ config(materialized='ephemeral', group='fields') }} select 7 as id union all select 7"
    )
    project.write(
        "models/schema.yml",
        {
            "groups": [{"name": "fields", "owner": {"name": "agronomy"}}],
            "models": [{"name": "inline", "data_tests": [declared("grain", "ephemeral", columns="id")]}],
        },
    )
    project.configure({"on-run-end": ["drop table if exists raw.doomed cascade", "{{ tieout.explain(results) }}"]})
    return project


@pytest.fixture(scope="module")
def shown(shop):
    return shop.dbt("test", *SHOW_KEYS)


def explanation(run, name):
    """The heading and the lines printed for one test."""
    found = re.search(rf"((?:FAIL|WARN) tieout\..*)\n    {name}\n((?:    .*\n)+)", run.output)
    assert found, run.output
    return [found[1], *(line[4:] for line in found[2].splitlines())]


def test_prints_an_aligned_table_worst_first_and_text_stays_text(shown):
    assert explanation(shown, "plots") == [
        "FAIL tieout.grain on raw.tickets: 3 failures, owner weighbridge",
        "problem    plot                                row_count",
        "duplicate  north                                       3",
        "duplicate  it's {{ 1 / 0 }} 100% a\\b é\\n\ufffd[31m          2",
        "null_key   NULL                                        1",
    ]


def test_personal_keys_are_masked_in_expressions_and_on_either_side(shown):
    assert explanation(shown, "personal")[2].split() == ["duplicate", "***", "***", "1.0000", "3"]
    assert explanation(shown, "templated")[2].split() == ["duplicate", "***", "6"]
    assert explanation(shown, "to_side")[2].split() == [
        "differs",
        "***",
        "sum(kg)",
        "1",
        "33.5",
        "-32.5",
        "-97.01",
        "0",
    ]
    assert not [value for value in PERSONAL if value in shown.output]


def test_owners_come_from_the_test_or_the_group(shown):
    assert explanation(shown, "warned")[0] == "WARN tieout.grain on raw.tickets: 2 failures, owner a, b"
    assert explanation(shown, "ephemeral")[0].endswith("on inline: 1 failure, owner agronomy")


def test_ephemeral_models_and_limits(shown):
    assert explanation(shown, "ephemeral")[2].split() == ["duplicate", "7", "2"]
    assert [line.split()[1] for line in explanation(shown, "long")[2:]] == ["0", "1", "2", "3", "4", "and"]
    assert explanation(shown, "cut")[2].split() == ["duplicate", "0", "2"]


def test_a_dropped_table_changes_no_outcome_and_stored_failures_outlive_it(shown):
    assert explanation(shown, "as_table")[2].split() == ["duplicate", "1", "2"]
    for name in ["dropped", "as_view"]:
        assert explanation(shown, name)[1:] == ["The failing rows can no longer be read."]
    assert shown.exit_code == 1
    assert "error" not in shown.statuses.values()


def test_keys_are_hidden_by_default_and_json_logs_stay_json(shop, shown):
    run = shop.dbt("test", "--select", "plots", "personal", "--warn-error", "--log-format", "json")
    messages = "\n".join(json.loads(line)["info"]["msg"] for line in run.output.splitlines())
    assert "problem    row_count\n    duplicate          3" in messages
    assert messages.count("tieout_show_keys") == 1
    assert not [value for value in ["north", *PERSONAL] if value in run.output]


def test_sends_no_query_when_all_is_green(shop, shown):
    run = shop.dbt("test", "--select", "green", "--debug")
    after_the_test = run.output.split("PASS green")[1]
    assert run.exit_code == 0
    assert "drop table if exists" in after_the_test
    assert "select" not in after_the_test


@pytest.mark.slow
def test_under_empty_a_missing_column_is_still_explained(shop, shown):
    run = shop.dbt("build", "--select", "source:raw.many", "--empty")
    assert [run.statuses[name] for name in ["long", "cut", "shape"]] == ["pass", "pass", "fail"]
    assert explanation(run, "shape")[2].split() == ["missing_column", "name"]


def test_a_sampled_row_has_only_its_problem(shop, shown):
    run = shop.dbt("build", "--select", "to_side", "--sample", "3 days")
    assert explanation(run, "to_side")[1:] == ["problem", "sampled"]
    assert run.exit_code == 0


@pytest.mark.slow
def test_quiet_prints_nothing(shop, shown):
    run = shop.dbt("--quiet", "test", "--select", "warned")
    assert (run.exit_code, run.statuses["warned"]) == (0, "warn")
    assert "duplicate" not in run.output
