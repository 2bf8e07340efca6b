"""dbt's Rust engine has a Jinja of its own. It only compiles here: to connect, it would download a driver."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import jinja2
import pytest

from integration_tests.harness import PACKAGE
from integration_tests.harness.cases import Outcome, check, declare_cases, load_cases
from integration_tests.harness.engines import CONNECTION_ZONE, DuckDB
from integration_tests.harness.example import set_up_example
from integration_tests.harness.project import Project

ENGINE = Path(sys.executable).with_name("dbt-core-experimental-parser")
LISTS_COLUMNS = {"has_columns", "same_rows", "unchanged"}
ALL = [case for case in load_cases() if case.test not in LISTS_COLUMNS and not {"duckdb", "rust"} & set(case.skip)]
CASES = [case for case in ALL if not case.error]
BAD_ARGUMENTS = [case for case in ALL if case.error and not case.status]


def new_project(folder):
    """The engine installs local packages itself, so it gets the files of a release and no more."""
    package = folder / "package"
    package.mkdir()
    for name in ("dbt_project.yml", "macros", "models", "tests"):
        (package / name).symlink_to(PACKAGE / name)
    return Project(folder, DuckDB(folder), {"tieout": package})


def attempt(project, *arguments):
    command = [ENGINE, *arguments, "--no-version-check", "--no-send-anonymous-usage-stats"]
    environment = {**os.environ, "RUST_BACKTRACE": "0"}
    return subprocess.run(
        command,
        cwd=project.folder,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=300,
    )


def run(project, *arguments):
    """Returns the nodes of the manifest by name."""
    done = attempt(project, *arguments)
    assert done.returncode == 0, done.stdout
    manifest = json.loads((project.folder / "target" / "manifest.json").read_bytes())
    return {node["name"]: node for node in manifest["nodes"].values()}


def test_example_parses_and_compiles(tmp_path):
    project = set_up_example(new_project(tmp_path))
    tests = {name for name, node in run(project, "parse").items() if "tieout_exact" in node["tags"]}
    assert "production_matches_tickets" in tests

    # Hooks and incremental models ask the warehouse even while compiling.
    set_up_example(project, {"on-run-end": []})
    models = run(project, "compile", "--exclude", "config.materialized:incremental")
    assert "moisture" in models["samples_accepted"]["compiled_code"]
    nodes = run(project, "compile", "--select", "resource_type:test")
    assert all("problem" in nodes[name]["compiled_code"] for name in tests)


def test_no_comparison_is_chained():
    """The engine reads `1 <= 13 <= 12` as `true <= 12`."""
    parser = jinja2.Environment(extensions=["jinja2.ext.do"])
    chained = [
        f"{file.name}:{comparison.lineno}"
        for file in (PACKAGE / "macros").rglob("*.sql")
        for comparison in parser.parse(re.sub(r"(\{% (?:end)?)test\b", r"\1macro", file.read_text())).find_all(
            jinja2.nodes.Compare
        )
        if len(comparison.ops) > 1
    ]
    assert chained == []


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    project = new_project(tmp_path_factory.mktemp("rust"))
    project.warehouse.load(declare_cases(project, CASES))
    nodes = run(project, "compile")
    with project.warehouse.cursor() as cursor:
        cursor.execute(f"set TimeZone = '{CONNECTION_ZONE}'")
        yield nodes, cursor


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_compiled_case_on_duckdb(case, compiled):
    nodes, cursor = compiled
    sql, config = nodes[case.name]["compiled_code"], nodes[case.name]["config"]
    cursor.execute(f"create or replace table failing as {sql}\nlimit {config['limit'] or 'all'}")
    count = config["fail_calc"] or "count(*)"
    failures, warns, errs = cursor.execute(
        f"select {count}, {count} {config['warn_if'] or '!= 0'}, {count} {config['error_if']} from failing"
    ).fetchall()[0]
    status = "fail" if errs and (config["severity"] or "error").lower() == "error" else "warn" if warns else "pass"
    failing = cursor.sql("from failing")
    rows = [dict(zip(failing.columns, row, strict=True)) for row in failing.fetchall()]
    check(case, Outcome(status, failures, "", rows))


@pytest.fixture(scope="module")
def errors(tmp_path_factory):
    project = new_project(tmp_path_factory.mktemp("rust"))
    declare_cases(project, BAD_ARGUMENTS)
    return attempt(project, "compile").stdout.split("[error]")


@pytest.mark.parametrize("case", BAD_ARGUMENTS, ids=lambda case: case.name)
def test_bad_argument(case, errors):
    own = [error for error in errors[1:] if f"/{case.name}.sql" in error]
    assert len(own) == 1 and case.error in own[0]
