import json
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime

import pytest

from integration_tests.harness.project import Project, declared
from integration_tests.history.support import (
    BOTH_HOOKS,
    PERSONAL,
    RECORD,
    SHOW_KEYS,
    builtin,
    count,
    operation,
    package_tables,
    report_of,
)

OWNER = 'O\'Neil \\n "x" 100% $$ São João 🌾\nsecond line'
HOSTILE = OWNER + " {{ 1 / 0 }}"
SQL_TEXT = HOSTILE.replace("'", "''")
TICKETS = [
    "plot text, email text, kg integer",
    f"('{SQL_TEXT}', 'ana@farm.example', 1), ('{SQL_TEXT}', 'ana@farm.example', null), ('north', null, null)",
]


def recorded(project, schema="main"):
    """The results of the last recorded run, by test name."""
    table = f"{schema}.tieout_results"
    rows = project.warehouse.query(f"select * from {table} where recorded_at = (select max(recorded_at) from {table})")
    return {row["test_name"]: row for row in rows}


def declare(project, tolerance):
    itself = "source('raw', 'tickets')"
    tests = [
        declared(
            "grain", "plots", {"meta": {"owner": OWNER, "tieout_acknowledged_until": " 2031-2-3"}}, columns="plot"
        ),
        declared("grain", "emails", {"meta": {"tieout_acknowledged_until": "2031-02-30"}}, columns="email"),
        declared("grain", "misspelt", colums="plot"),
        declared("grain", "chokes", columns="cast(email as integer)"),
        declared("rules", "examples", columns={"kg": {"required": True}}, keys="email"),
        declared("rules", "in_budget", columns={"kg": {"required": True}}, warn_above_percent=90),
        declared("same_rows", "keyless", to=itself, to_where="kg is null"),
        declared("grain", "own_tolerated", {"warn_if": ">5", "error_if": ">5"}, columns="email"),
        declared("grain", "own_limited", {"limit": 1, "severity": "warn"}, columns="email"),
        declared("not_empty", "nothing_checked", {"where": "false", "error_if": ">50"}),
        builtin("not_null", "tolerated", "kg", warn_if=f">{tolerance + 5}", error_if=">50"),
        builtin("not_null", "limited", "kg", limit=1, severity="warn"),
        builtin("unique", "green", "kg", meta={"tieout_dimension": "Accuracy", "tieout_tier": " INFO"}),
        {"tieout.reconciles": {"arguments": {"to": itself, "group_by": "plot", "tolerance": tolerance}}},
        {"tieout.not_empty": {"arguments": {"min_rows": tolerance + 1}, "config": {"severity": "warn"}}},
        {"tieout.not_empty": {"arguments": {"min_rows": 1}}},
        {"tieout.grain": {"arguments": {"columns": "plot", "recent": f"kg > {tolerance}"}}},
    ]
    columns = [{"name": "email", **PERSONAL}]
    project.declare_sources(
        {"tickets": {"config": {"meta": {"owner": "weighbridge"}}, "columns": columns, "data_tests": tests}}
    )


@pytest.fixture(scope="module")
def farm(new_project):
    project = new_project()
    project.warehouse.load({"tickets": TICKETS})
    declare(project, tolerance=1)
    project.write("models/blocked.sql", "select * from {{ source('raw', 'tickets') }}")
    project.write("models/one.sql", "select 1 as id")
    project.write(
        "models/schema.yml",
        {
            "models": [{"name": "blocked", "data_tests": [builtin("unique", "never_ran", "kg")]}],
            "unit_tests": [{"name": "is_one", "model": "one", "given": [], "expect": {"rows": [{"id": 1}]}}],
        },
    )
    project.write("tests/handwritten.sql", "select 1 from {{ ref('one') }} where id = 2")
    project.configure(RECORD)
    return project


@pytest.fixture(scope="module")
def idle_runs(farm):
    """Runs that must write nothing, and the package's tables after them."""
    commands = [["compile", "--exclude", "misspelt"], ["build", "--empty", "-s", "one"], ["run", "-s", "one"]]
    return [farm.dbt(*command) for command in commands], package_tables(farm)


@pytest.fixture(scope="module")
def first(farm, idle_runs):
    return farm.dbt("build"), recorded(farm)


@pytest.fixture(scope="module")
def second(farm, first):
    declare(farm, tolerance=2)
    farm.dbt("build", "--full-refresh", *SHOW_KEYS)
    return recorded(farm)


def test_compile_empty_and_runs_without_tests_write_nothing(idle_runs):
    runs, created = idle_runs
    assert [run.exit_code for run in runs] == [0, 0, 0]
    assert created == []


def test_one_row_for_each_result_of_any_package(first):
    run, rows = first
    tests = {name: result for name, result in run.results.items() if result["unique_id"].startswith("test.")}
    assert {name: row["status"] for name, row in rows.items()} == {
        **{name: result["status"] for name, result in tests.items()},
        "is_one": "pass",
    }
    assert {row["status"] for row in rows.values()} == {"pass", "warn", "fail", "error", "skipped"}
    assert len({row["check_id"] for row in rows.values()}) == len(rows)


def test_a_row_describes_its_check(first):
    run, rows = first
    columns = ["test_type", "model_name", "severity", "owner", "dimension", "tier", "format_version"]
    expected = {
        "limited": ["not_null", "raw.tickets", "warn", "weighbridge", "completeness", None, 2],
        "green": ["unique", "raw.tickets", "error", "weighbridge", "accuracy", "info", 2],
        "handwritten": ["singular", "one", "error", None, "other", None, 2],
        "is_one": ["unit", "one", "error", None, "other", None, 2],
        "emails": ["tieout.grain", "raw.tickets", "error", "weighbridge", "uniqueness", None, 2],
    }
    assert {name: [rows[name][column] for column in columns] for name in expected} == expected
    assert rows["green"]["recorded_at"].replace(tzinfo=UTC) <= datetime.now(UTC)
    assert float(rows["green"]["duration_seconds"]) == round(run.results["green"]["execution_time"], 3)


@pytest.mark.parametrize(
    ("name", "status", "failures"),
    [
        ("tolerated", "pass", 2),
        ("in_budget", "pass", 2),
        ("own_tolerated", "pass", 2),
        ("own_limited", "warn", 2),
        ("limited", "warn", 1),
        ("nothing_checked", "fail", 1),
        ("green", "pass", 0),
        ("chokes", "error", None),
        ("never_ran", "skipped", None),
    ],
)
def test_counts_are_true_under_a_threshold_or_budget_and_under_the_limit_of_an_own_test(first, name, status, failures):
    assert (first[1][name]["status"], first[1][name]["failures"]) == (status, failures)


def test_a_bad_acknowledgement_is_reported_and_costs_nothing(first):
    run, rows = first
    assert [rows[name]["acknowledged_until"] for name in ["plots", "emails"]] == [date(2031, 2, 3), None]
    assert "`tieout_acknowledged_until` of emails must be an ISO date" in run.output


def test_by_default_no_value_is_recorded_not_even_from_an_error(first):
    run, rows = first
    assert json.loads(rows["plots"]["failing_rows"]) == [{"problem": "duplicate", "row_count": "2"}]
    assert "ana@farm.example" in run.results["chokes"]["message"]
    assert "ana@" not in str(rows)
    assert "does not know `colums`" in rows["misspelt"]["message"]


def test_text_survives(second):
    assert json.loads(second["plots"]["failing_rows"])[0]["plot"] == HOSTILE
    assert "São João 🌾" in second["plots"]["failing_rows"]
    assert second["plots"]["owner"] == OWNER


def test_personal_data_stays_masked_when_keys_are_shown(second):
    assert json.loads(second["examples"]["failing_rows"])[0]["examples"] == "***"
    keyless = json.loads(second["keyless"]["failing_rows"])[0]
    assert (keyless["email"], keyless["plot"]) == ("***", HOSTILE)
    assert "ana@" not in str(second)


def test_a_check_keeps_its_identity_when_thresholds_change(farm, first, second):
    assert set(second) != set(first[1])
    assert {row["check_id"] for row in second.values()} == {row["check_id"] for row in first[1].values()}
    assert count(farm, "tieout_results") == 2 * len(second)


@pytest.mark.slow
def test_a_twin_run_alone_keeps_its_identity_also_in_another_schema(farm, second):
    name = "tieout_source_not_empty_raw_tickets_1"
    farm.dbt("test", "-s", name, "--vars", "{tieout_schema: audit}")
    assert [row["check_id"] for row in recorded(farm, "audit").values()] == [second[name]["check_id"]]


@pytest.fixture
def small(project):
    project.warehouse.load({"tickets": TICKETS})
    project.declare_sources({"tickets": {"data_tests": [builtin("unique", "green", "kg")]}})
    project.configure(RECORD)
    return project


def test_twins_come_go_and_change_without_disturbing_each_other(small):
    def ids(*tests):
        entries = [{"tieout.not_empty": {"arguments": {"min_rows": n}, "config": {"severity": s}}} for n, s in tests]
        small.declare_sources({"tickets": {"data_tests": entries}})
        small.dbt("test")
        return {int(name.split("_")[-1]): row["check_id"] for name, row in recorded(small).items()}

    alone = ids((2, "error"))
    three = ids((1, "error"), (2, "error"), (3, "warn"))
    assert three[2] == alone[2]
    assert len(set(three.values())) == 3
    assert ids((4, "warn"), (5, "error"), (1, "error")) == {4: three[3], 5: three[2], 1: three[1]}
    assert ids((1, "error")) == {1: three[1]}


def test_a_value_that_only_a_second_reading_meets_costs_nothing(small):
    """dbt stops at `limit` and only counts, so it never casts the last row, nor a column that is only shown."""
    codes = "select case when n < 300000 then cast(n as text) else 'SECRET' end as code, n"
    small.warehouse.load({"codes": f"{codes} from generate_series(1, 300000) numbers (n)"})
    lenient = {"limit": 2, "severity": "warn"}
    tests = [
        builtin("not_null", "cut", "nullif(0 * cast(code as integer), 0)", **lenient),
        builtin("not_null", "cut_and_tolerated", "nullif(0 * cast(code as integer), 0)", **lenient, warn_if=">5"),
        {"casts": {"name": "only_shown", "config": {"severity": "warn"}}},
        declared("rules", "examples", {"severity": "warn"}, checks={"low": "n < 9"}, keys="cast(code as integer)"),
    ]
    small.write("tests/generic/casts.sql", "{% test casts(model) %}select code::int from {{ model }}{% endtest %}")
    small.declare_sources({"codes": {"data_tests": tests}})
    small.configure(BOTH_HOOKS)
    run = small.dbt("test", "--exclude", "examples")
    assert (run.exit_code, "SECRET" in run.output) == (0, False), run.output
    counts = {name: row["failures"] for name, row in recorded(small).items()}
    assert counts == {"cut": 2, "cut_and_tolerated": 2, "only_shown": 300000}

    run = small.dbt("test", "--select", "examples")
    assert run.exit_code == (0 if run.statuses["examples"] == "warn" else 1), run.output
    assert recorded(small)["examples"]["status"] == run.statuses["examples"]
    assert "SECRET" not in str(recorded(small))


def test_a_last_run_without_tests_is_not_reported_as_the_one_before(small):
    small.write("models/untested.sql", "select 1 as id")
    small.dbt("build")
    assert report_of(small, last_run=True)["verdict"] == "pass"
    small.dbt("build", "--select", "untested")
    text = operation(small, "report", "--quiet", last_run=True).output
    assert text.strip() == "## ⚠️ Nothing was tested: the last run had no test."
    assert (report_of(small)["verdict"], count(small, "tieout_results")) == ("pass", 1)
    small.dbt("test")
    assert report_of(small, last_run=True)["verdict"] == "pass"


@pytest.mark.slow
def test_a_read_only_warehouse_does_not_break_the_run(engine, small):
    profile = small.warehouse.profile()
    if engine == "duckdb":
        profile["config_options"] = {"access_mode": "read_only"}
    else:
        small.warehouse.execute("create role reader login", "grant pg_read_all_data to reader")
        profile["user"] = "reader"
    small.write("profiles.yml", {"consumer": {"target": "dev", "outputs": {"dev": profile}}})
    run = small.dbt("test")
    assert run.exit_code == 0, run.output
    assert "NOT recorded" in run.output


@pytest.mark.slow
def test_overlapping_first_runs_both_succeed(engine, small, tmp_path):
    if engine != "postgres":
        pytest.skip("a DuckDB file admits one process at a time")
    other = Project(tmp_path, small.warehouse)
    shutil.copytree(small.folder / "models", other.folder / "models")
    other.configure(RECORD)
    schema = f'"{small.warehouse.database}"."main"'
    waiting = "select 1 from pg_stat_activity where wait_event = 'advisory' and datname = current_database()"
    # Both runs are held once they have found the schema missing, and again once they have found the table missing.
    with ThreadPoolExecutor() as pool, small.warehouse.cursor() as gate:
        locks = [f"hashtext('{schema}')", f"""hashtext('{schema}."tieout_results"')"""]
        gate.execute(f"select pg_advisory_lock({locks[0]}), pg_advisory_lock({locks[1]})")
        runs = [pool.submit(project.dbt, "test") for project in (small, other)]
        for lock, statement in zip(locks, ["create schema", "create table"], strict=True):
            while len(small.warehouse.query(f"{waiting} and query like '%{statement}%'")) < 2:
                assert not any(run.done() for run in runs)
                time.sleep(0.1)
            gate.execute(f"select pg_advisory_unlock({lock})")
    assert [run.result().exit_code for run in runs] == [0, 0]
    assert count(small, "tieout_results") == 2
