"""What a test asks the warehouse before its own query, and what it leaves behind."""

import re
import subprocess
import sys

import pytest

from integration_tests.harness.dbt_process import USES_DBT_V2
from integration_tests.harness.project import declared

ORDERS = ["id int, code text, kg int", "(1,'a',10),(2,'b',20)"]
SOURCE = "source('raw', 'orders')"
needs_dbt_core = pytest.mark.skipif(USES_DBT_V2, reason="reads the log of dbt Core, or calls it from Python")


def queries_about(project, table):
    """How many queries of the last run named the table."""
    queries = re.split(r"\n\S*\d\d:\d\d:\d\d\.\d+ \[", (project.folder / "logs" / "dbt.log").read_text())
    return sum(f'."{table}"' in query and ": On test." in query for query in queries)


def five_tests(to):
    return [
        declared("grain", "by_code", columns="code"),
        declared("rules", "weighed", columns={"kg": "required"}),
        declared("rules", "compared", checks={"heavier": "kg >= id * 2"}),
        declared("no_orphans", "orphans", to=to, keys="id"),
        declared("no_fanout", "fanout", to=to, keys="code"),
    ]


def preliminaries(project):
    """The columns and the collation of `code`. On Postgres, `grain` also asks whether it reads a view."""
    return 3 if project.warehouse.engine == "postgres" else 2


@needs_dbt_core
def test_the_tests_of_a_run_ask_about_a_table_once(project):
    project.warehouse.load({"orders": ORDERS})
    project.declare_sources({"orders": {"data_tests": five_tests(SOURCE)}})
    assert list(project.dbt("test").statuses.values()) == ["pass"] * 5
    assert queries_about(project, "orders") == 5 + preliminaries(project)


@needs_dbt_core
def test_a_build_asks_about_a_model_once_it_is_built(project):
    project.warehouse.execute("create schema if not exists main", "create table main.built as select 1 as old")
    project.write("models/built.sql", "{{ config(materialized='table') }} select 1 as id, 'a' as code, 10 as kg")
    project.write("models/built.yml", {"models": [{"name": "built", "data_tests": five_tests("ref('built')")}]})
    assert project.dbt("build", "--select", "built").exit_code == 0
    assert queries_about(project, "built") == 5 + preliminaries(project)


def test_a_source_that_a_build_alters_is_asked_about_again(project):
    project.warehouse.load({"orders": ORDERS})
    project.declare_sources({"orders": {"data_tests": [declared("grain", "before", columns="id")]}})
    hook = "alter table raw.orders rename column id to number"
    model = f"{{{{ config(materialized='table', pre_hook='{hook}') }}}} select number from {{{{ {SOURCE} }}}}"
    project.write("models/numbered.sql", model)
    after = declared("no_orphans", "after", to=SOURCE, keys="number")
    project.write("models/numbered.yml", {"models": [{"name": "numbered", "data_tests": [after]}]})
    statuses = project.dbt("build", "--select", "+numbered").statuses
    assert statuses == {"before": "pass", "numbered": "success", "after": "pass"}


TWO_RUNS_ON_ONE_MANIFEST = """
from dbt.cli.main import dbtRunner

runner = dbtRunner(manifest=dbtRunner().invoke(["parse"]).result)
for command in (["test"], ["run-operation", "rename"], ["test"]):
    print("succeeded:", runner.invoke(command).success)
"""


@needs_dbt_core
def test_a_program_that_keeps_its_manifest_sees_a_later_change(project):
    project.warehouse.load({"orders": ORDERS})
    has_id = declared("has_columns", "has_id", columns=["id"], allow_extra=True)
    project.declare_sources({"orders": {"data_tests": [has_id]}})
    rename = "{% do run_query('begin; alter table raw.orders rename column id to number; commit') %}"
    project.write("macros/rename.sql", f"{{% macro rename() %}}{rename}{{% endmacro %}}")
    command = [sys.executable, "-c", TWO_RUNS_ON_ONE_MANIFEST]
    printed = subprocess.run(command, cwd=project.folder, capture_output=True, text=True, check=True).stdout
    assert re.findall(r"succeeded: (\w+)", printed) == ["True", "True", "False"]


def test_postgres_jit_is_off_for_one_test_alone(project):
    if project.warehouse.engine != "postgres":
        pytest.skip("has no JIT")
    project.warehouse.load({"expected": ["jit text", "('off')"]})
    project.warehouse.execute("create view raw.actual as select current_setting('jit') as jit")
    tests = [
        declared("same_rows", "a_off", to="source('raw', 'expected')"),
        declared("rules", "b_on_again", columns={"jit": {"values": ["on"]}}),
    ]
    project.declare_sources({"actual": {"data_tests": tests}, "expected": {}})
    assert project.dbt("test").statuses == {"a_off": "pass", "b_on_again": "pass"}
