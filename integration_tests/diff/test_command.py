"""The command's options, exit codes and formats, on one small project."""

import shutil

import pytest

from integration_tests.diff.pull_request import PullRequest
from integration_tests.harness.engines import DuckDB
from integration_tests.harness.project import Project

TAXED = "select id, amount * {{ var('tax') }} as amount from {{ source('raw', 'orders') }}"
FILES = {
    "models/orders.sql": TAXED,
    "models/total.sql": "select sum(amount) as revenue from {{ ref('orders') }}",
    "models/visits.sql": "select id from {{ source('per_target', 'visits') }}",
    "models/schema.yml": {
        "models": [{"name": "orders", "columns": [{"name": "id", "data_tests": ["unique"]}]}],
        "sources": [{"name": "per_target", "schema": "{{ target.name }}_raw", "tables": [{"name": "visits"}]}],
    },
}


def set_tax(job, tax):
    job.project.configure({"models": {"+materialized": "table"}, "vars": {"tax": tax}})


@pytest.fixture(scope="module")
def job(tmp_path_factory):
    """The pull request raises a var and edits no model. A row arrives after production is built."""
    folder = tmp_path_factory.mktemp("diff")
    job = PullRequest(Project(folder, DuckDB(folder)))
    job.project.warehouse.load({"orders": ["id int, amount int", "(1, 10), (2, 20)"]})
    for target in ("prod", "ci"):
        job.project.warehouse.execute(
            f"create schema {target}_raw", f"create table {target}_raw.visits as select '{target}' as id"
        )
    job.project.declare_sources({"orders": {}})
    job.write(FILES)
    set_tax(job, 2)
    job.release()
    shutil.copytree(folder / "parsed", folder / "base" / "target")
    shutil.copy(folder / "dbt_project.yml", folder / "base")
    job.project.warehouse.execute("insert into raw.orders values (3, 30)")
    set_tax(job, 3)
    job.build("orders+", "visits")
    return job


@pytest.mark.parametrize("state", ["built", "base/target"])
def test_a_changed_var_shows_where_productions_value_can_be_known(job, state):
    models = job.models("--select", "orders+", state=state)
    assert models["orders"]["rows"] == {"before": 3, "after": 3, "added": 0, "removed": 0, "changed": 3}
    assert models["total"]["caused_by"] == ["orders"]
    assert [models["total"]["columns"][0][side] for side in ("sum_before", "sum_after")] == ["120", "180"]


def test_a_changed_var_is_not_called_the_same_where_it_cannot(job):
    outcome = job.diff("--select", "orders+", "--expect-same", state="parsed")
    assert outcome.exit_code == 1
    assert outcome.stdout.startswith("2 models differ, perhaps only by new data.")


def test_a_source_that_follows_the_target_is_no_change(job):
    before = job.project.warehouse.path.read_bytes()
    outcome = job.diff("--select", "visits", "--expect-same")
    assert (outcome.exit_code, outcome.stdout.splitlines()[0]) == (
        0,
        "This change leaves the data of 1 model the same.",
    )
    assert job.project.warehouse.path.read_bytes() == before


def test_markdown_leads_with_the_first_cause_and_its_amount(job):
    outcome = job.diff("--select", "orders+", "--format", "markdown")
    assert outcome.exit_code == 0
    lead = "**This change alters 2 models, starting with orders: 3 rows changed, total amount +50.0%.**"
    assert outcome.stdout.splitlines()[0] == lead
    assert "| amount | changed | 3 | 120 → 180 (+50.0%) | 0 |" in outcome.stdout
    assert outcome.stdout.count("```sql") == 2


@pytest.mark.parametrize(
    ("arguments", "state", "told"),
    [
        ((), "nowhere", "--state must name a folder"),
        (("--target", "prod", "--select", "orders"), "built", "production's own relation"),
    ],
)
def test_comparing_nothing_exits_with_2(job, arguments, state, told):
    outcome = job.diff(*arguments, state=state)
    assert outcome.exit_code == 2
    assert told in outcome.stdout + outcome.stderr


def test_a_change_that_touches_no_model_passes(job):
    outcome = job.diff("--target", "prod", "--expect-same")
    assert (outcome.exit_code, outcome.stdout) == (0, "This change touches no model.\n")


def test_the_vars_of_the_build_apply_but_do_not_show_keys(job):
    assert job.project.dbt("run", "--select", "orders", "--vars", "{tax: 2, tieout_show_keys: true}").exit_code == 0
    job.project.warehouse.execute("insert into raw.orders values (4, 40)")
    report = job.diff("--select", "orders", "--format", "json").report
    job.project.warehouse.execute("delete from raw.orders where id = 4")
    job.build("orders+")
    assert (report["models"][0]["status"], report["shows_keys"]) == ("same", False)


def test_an_empty_build_is_not_compared_and_so_not_known_to_be_the_same(job):
    assert job.project.dbt("run", "--select", "total", "--empty").exit_code == 0
    outcome = job.diff("--select", "total", "visits", "--expect-same")
    job.build("total")
    assert outcome.exit_code == 2
    assert "Not compared: total: it was built with --empty." in outcome.stdout
