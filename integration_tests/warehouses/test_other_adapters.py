"""An adapter without macros of its own gets the right verdict or an error that names the macro to write."""

import re
import shutil

import pytest

from integration_tests.harness import PACKAGE
from integration_tests.harness.cases import STATISTICAL, check, load_cases, run_cases
from integration_tests.harness.engines import DuckDB
from integration_tests.harness.project import Project

WAREHOUSES = "duckdb|postgres|spark|databricks|snowflake|bigquery|redshift|trino"
# Every statistical case stops at the same missing macro.
CASES = [
    case
    for case in load_cases()
    if not (case.error or {"duckdb", "unknown"} & set(case.skip))
    and (case.test not in STATISTICAL or case.name == "volume_half_a_day")
]
PORTABLE = {"grain", "no_fanout", "no_orphans", "no_ties", "not_empty", "reconciles", "same_rows"}
REDSHIFT_RUNS_AS_POSTGRES = {"create_schema_sql", "date_at", "days_between", "is_collated", "rarely", "time_literal"}
ONLY_WITH_ENGINE_HASH = {"repeated_buckets", "rows_that_may_repeat"}


def macros_of(prefix):
    return {
        name
        for file in (PACKAGE / "macros").rglob("*.sql")
        for name in re.findall(rf"macro {prefix}__(\w+)", file.read_text())
    }


def unknown_adapter(folder):
    """DuckDB, with a copy of the package that has never heard of it."""
    package = folder / "package"
    shutil.copytree(PACKAGE / "macros", package / "macros")
    shutil.copy(PACKAGE / "dbt_project.yml", package)
    for file in (package / "macros").rglob("*.sql"):
        file.write_text(file.read_text().replace("duckdb__", "forgotten__"))
    return Project(folder, DuckDB(folder), {"tieout": package})


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    return run_cases(unknown_adapter(tmp_path_factory.mktemp("unknown")), CASES)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_case(case, outcomes):
    outcome = outcomes[case.name]
    wanted = re.search(r"needs the macro `duckdb__(\w+)`", outcome.message)
    if wanted and (case.test not in PORTABLE or "timestamptz" in f"{case.m} {case.t}"):
        assert wanted[1] in macros_of("default")
    else:
        check(case, outcome)


def test_a_project_can_supply_the_missing_macro(tmp_path):
    project = unknown_adapter(tmp_path)
    project.configure({"dispatch": [{"macro_namespace": "tieout", "search_order": ["consumer", "tieout"]}]})
    macro = (
        "{% macro duckdb__matches_whole(text, pattern) %}regexp_full_match({{ text }}, '{{ pattern }}'){% endmacro %}"
    )
    project.write("macros/own.sql", macro)
    [case] = [case for case in CASES if case.name == "rules_pattern_on_a_number"]
    check(case, run_cases(project, [case])[case.name])


def test_redshift_inherits_nothing_unchecked():
    assert macros_of("postgres") - macros_of("redshift") == REDSHIFT_RUNS_AS_POSTGRES | ONLY_WITH_ENGINE_HASH


def test_every_override_has_a_default():
    assert macros_of(f"(?:{WAREHOUSES})") <= macros_of("default")
