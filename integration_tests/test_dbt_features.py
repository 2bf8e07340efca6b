"""The exact tests on every kind of node, and under dbt's own flags and configs."""

import json

import pytest

from integration_tests.harness import PACKAGE
from integration_tests.harness.dbt_process import USES_DBT_V2
from integration_tests.harness.project import declared

TICKETS = ["id int, kg int, day date", "(1,10,'2024-03-01'),(2,20,'2024-03-02'),(3,30,'2024-03-03')"]
VARS = {"tieout_as_of": "2024-03-04"}
ANY_DATA = {"grain", "no_fanout", "no_ties", "rules", "has_columns"}
NODES = {
    "source": "source('raw', 'tickets')",
    "seed": "ref('seeded')",
    "snapshot": "ref('snapped')",
    "ephemeral": "ref('inlined')",
    "table": "ref('stored')",
}


def every_test(prefix, to, config=None):
    """One of each, all of which pass on TICKETS."""
    arguments = {
        "grain": {"columns": "id"},
        "no_fanout": {"to": to, "keys": "id"},
        "no_orphans": {"to": to, "keys": "id", "error_above_percent": 1},
        "no_ties": {"partition_by": "id", "order_by": "kg"},
        "not_empty": {},
        "reconciles": {"to": to, "measures": {"kg": "sum(kg)"}},
        "same_rows": {"to": to, "keys": "id", "columns": ["kg", "day"]},
        "rules": {"columns": {"kg": {"above": 0}}},
        "has_columns": {"columns": {"id": "int"}, "allow_extra": True},
        "no_gaps": {"date_column": "day", "start": "2024-03-01"},
        "fresh": {"date_column": "day", "max_age": "1 day"},
    }
    return [declared(test, f"{prefix}_{test}", config, **given) for test, given in arguments.items()]


def of_tests(run):
    return {name: result["status"] for name, result in run.results.items() if result["unique_id"].startswith("test.")}


@pytest.fixture(scope="module")
def nodes(new_project):
    """Every kind of node carries every test, against the next kind."""
    project = new_project()
    project.warehouse.load({"tickets": TICKETS})
    project.configure({"vars": VARS})
    kinds = list(NODES)
    tests = {kind: every_test(kind, NODES[kinds[n - 1]]) for n, kind in enumerate(kinds)}
    tests["table"] += every_test("filtered", NODES["source"], {"where": "kg > 0", "limit": 5})
    project.declare_sources({"tickets": {"data_tests": tests["source"], "config": {"event_time": "day"}}})
    project.write("seeds/seeded.csv", "id,kg,day\n1,10,2024-03-01\n2,20,2024-03-02\n3,30,2024-03-03\n")
    project.write(
        "models/inlined.sql", "{{ config(materialized='ephemeral') }} select * from {{ source('raw', 'tickets') }}"
    )
    project.write(
        "models/stored.sql", "{{ config(materialized='table') }} select * from {{ source('raw', 'tickets') }}"
    )
    project.write("models/clean.sql", "{{ tieout.accepted(ref('stored')) }}")
    project.write("models/quarantine.sql", "{{ tieout.rejected(ref('inlined')) }}")
    snapshot = {"relation": NODES["source"], "config": {"unique_key": "id", "strategy": "check", "check_cols": "all"}}
    project.write(
        "snapshots/snapped.yml", {"snapshots": [{"name": "snapped", **snapshot, "data_tests": tests["snapshot"]}]}
    )
    models = [{"name": "inlined", "data_tests": tests["ephemeral"]}, {"name": "stored", "data_tests": tests["table"]}]
    project.write("models/schema.yml", {"models": models, "seeds": [{"name": "seeded", "data_tests": tests["seed"]}]})
    return project


@pytest.mark.skipif(USES_DBT_V2, reason="v2 has no `docs generate`")
def test_docs_generate_before_anything_is_built(nodes):
    run = nodes.dbt("docs", "generate")
    assert run.exit_code == 0, run.output
    assert "WARNING" not in run.output and "Deprecat" not in run.output, run.output

    manifest = json.loads((nodes.folder / "target" / "manifest.json").read_bytes())
    assert {node["package_name"] for node in manifest["nodes"].values()} == {"consumer"}
    for test in (node for node in manifest["nodes"].values() if node["resource_type"] == "test"):
        full_data = set() if test["test_metadata"]["name"] in ANY_DATA else {"tieout_full_data"}
        assert set(test["tags"]) == {"tieout_exact"} | full_data
    public = [macro for id, macro in manifest["macros"].items() if id.startswith("macro.tieout.test_")]
    assert len(public) == len(list((PACKAGE / "macros" / "tests").glob("*/")))
    for macro in public:
        assert macro["description"] and all(argument["description"] for argument in macro["arguments"]), macro["name"]
    own = [macro for macro in manifest["macros"].values() if macro["package_name"] == "tieout"]
    assert [macro["name"] for macro in own if macro["docs"]["show"] and not macro["description"]] == []


@pytest.mark.parametrize("flags", [(), ("--empty",)], ids=["full", "empty"])
def test_every_kind_of_node_on_either_side(nodes, flags):
    run = nodes.dbt("build", "--exclude", "ephemeral_has_columns", *flags)
    assert list(of_tests(run).values()) == ["pass"] * 65, run.output


def test_sample_gives_one_notice_where_full_data_is_needed(nodes):
    run = nodes.dbt("build", "--sample", "3 days", "--exclude", "ephemeral_has_columns", "--store-failures")
    for name in (
        f"{prefix}_{test}" for prefix in ("source", "filtered") for test in ("no_orphans", "same_rows", "fresh")
    ):
        assert (run.statuses[name], run.results[name].get("failures")) == ("warn", -1), run.output
        assert [row["problem"] for row in nodes.stored_failures(name)] == ["sampled"]
    assert run.statuses["table_grain"] == run.statuses["table_rules"] == "pass"


def test_listing_an_ephemeral_models_columns_is_refused(nodes):
    result = nodes.dbt("test", "--select", "ephemeral_has_columns").results["ephemeral_has_columns"]
    assert "must list the columns of an ephemeral model" in result["message"]


def test_empty_still_finds_wrong_columns(project):
    project.warehouse.load({"tickets": TICKETS, "narrow": ["id int", "(1)"]})
    tests = [
        declared("grain", "misspelt", columns="idd"),
        declared("no_gaps", "misspelt_date", date_column="dya"),
        declared("has_columns", "retyped", columns={"id": "text"}, allow_extra=True),
        declared("same_rows", "missing", to="source('raw', 'narrow')"),
    ]
    project.declare_sources({"tickets": {"data_tests": tests}, "narrow": {}})
    statuses = project.dbt("build", "--empty").statuses
    assert statuses == {"misspelt": "error", "misspelt_date": "error", "retyped": "fail", "missing": "fail"}


def test_vars_and_event_time_stand_in_for_arguments(project):
    days = "('2024-02-29 23:30'),('2024-03-04 23:30'),('2024-03-06 23:30')"
    project.warehouse.load({"loads": ["at_utc timestamp", days], "other": ["day date"]})
    calendar = {"tieout_closed_weekdays": ["saturday", "sunday"], "tieout_closed_dates": ["2024-03-04"]}
    zones = {"tieout_timezone": "Europe/Paris", "tieout_column_timezone": "UTC"}
    on_source = [declared("no_gaps", "on_source"), declared("no_gaps", "overridden", closed_dates=[])]
    project.declare_sources(
        {
            "other": {"config": {"event_time": "day"}},
            "loads": {"config": {"event_time": "at_utc"}, "data_tests": on_source},
        }
    )
    project.write("models/copied.sql", "{{ config(event_time='at_utc') }} select * from {{ source('raw', 'loads') }}")
    project.write(
        "models/schema.yml", {"models": [{"name": "copied", "data_tests": [declared("no_gaps", "on_model")]}]}
    )
    project.configure(
        {"vars": {"tieout_as_of": "2024-03-08", **zones, **calendar}, "data_tests": {"+severity": "warn"}}
    )
    project.dbt("build", "--store-failures")

    def gaps(name):
        return sorted(str(row["gap_start"]) for row in project.stored_failures(name))

    assert gaps("on_source") == gaps("on_model") == ["2024-03-06"]
    assert gaps("overridden") == ["2024-03-04", "2024-03-06"]


def test_thresholds_from_the_project_file_hold(project):
    project.warehouse.load(
        {"few": ["id int", "(1),(1)"], "many": ["id int", "(1),(1),(2),(2),(3),(3)"], "bare": ["id int"]}
    )
    project.configure({"data_tests": {"+error_if": ">2", "+limit": 1}})
    tables = {name: {"data_tests": [declared("grain", name, columns="id")]} for name in ("few", "many")}
    tables["few"]["data_tests"].append(declared("no_fanout", "notice", to="source('raw', 'bare')", keys="id"))
    project.declare_sources({**tables, "bare": {}})
    assert project.dbt("test").statuses == {"few": "warn", "many": "fail", "notice": "warn"}
    if not USES_DBT_V2:  # There, this flag leaves the warning of any test a warning.
        assert project.dbt("test", "--warn-error", "--select", "notice").statuses == {"notice": "fail"}


def test_quarantine_reads_every_rules_test_as_declared(project):
    project.warehouse.load({"tickets": TICKETS, "unruled": TICKETS})
    project.configure({"vars": {"least": 15, "days": ["2024-03-01", "2024-03-02"]}})
    tests = [
        declared("rules", "from_vars", columns={"kg": {"min": "{{ var('least') }}"}, "day": {"values": "var('days')"}}),
        declared("rules", "scoped", {"where": "id = 3"}, checks={"light": "kg < {{ var('least') }}"}),
        declared("rules", "disabled", {"enabled": False}, checks={"never": "1 = 0"}),
    ]
    project.declare_sources({"tickets": {"data_tests": tests}, "unruled": {}})
    project.write("models/clean.sql", "{{ tieout.accepted(source('raw', 'tickets')) }}")
    project.write("models/quarantine.sql", "{{ tieout.rejected(source('raw', 'tickets')) }}")
    project.write("models/without_rules.sql", "{{ tieout.accepted(source('raw', 'unruled')) }}")

    run = project.dbt("run")
    assert "unruled has none" in run.results["without_rules"]["message"]
    assert project.warehouse.query("select id from main.clean") == [{"id": 2}]
    rejected = project.warehouse.query("select id, broken_rules from main.quarantine order by id")
    assert [tuple(row.values()) for row in rejected] == [(1, "kg.min"), (3, "day.values,light")]


@pytest.mark.parametrize(("stored", "inlined"), [("38,2", "18,6"), ("38,6", "38,2")])
def test_a_wide_decimal_beside_an_ephemeral_model_rounds_nothing_off(project, stored, inlined):
    rows = "select * from (values (1, cast(1.251 as decimal({0}))), (2, cast(2.5 as decimal({0})))) given (id, v)"
    project.warehouse.load({"amounts": rows.format(stored)})
    project.write("models/inlined.sql", "{{ config(materialized='ephemeral') }} " + rows.format(inlined))
    test = declared("same_rows", "same", to="ref('inlined')", keys="id", columns="v")
    project.declare_sources({"amounts": {"data_tests": [test]}})
    project.dbt("test", "--store-failures")
    assert [(row["problem"], row["id"]) for row in project.stored_failures("same")] == [("differs", 1)]
