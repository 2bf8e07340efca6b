"""Cases: small tables, one declared test and exactly what must come back. Many run in one dbt invocation."""

import math
import re
from collections.abc import Container
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

import yaml

from integration_tests.harness import PACKAGE
from integration_tests.harness.dbt_process import USES_DBT_V2
from integration_tests.harness.engines import ENGINES, Row
from integration_tests.harness.project import FAILURES_SCHEMA, Project, declared

CASES = PACKAGE / "integration_tests" / "cases"
STATISTICAL = {"volume", "null_rate", "cardinality", "drift", "mix"}
ANYTHING = "..."


@dataclass
class Case:
    name: str
    test: str
    m: str | list[str]
    """The table under test: a select, or `[column definitions, values]`."""
    t: str | list[str] | None = None
    """The table that `to` names."""
    arguments: dict[str, Any] = field(default_factory=dict)
    config: dict[str, Any] = field(default_factory=dict)
    column: str | None = None
    """Declare the test under this column."""
    rows: list[list[Any]] = field(default_factory=list)
    """Every failing row, whole and in any order. A float matches to 0.005, and `...` matches anything."""
    names: list[str] | None = None
    """The first column names of a failing row."""
    status: str | None = None
    """Where it is not the test's usual one."""
    failures: int | None = None
    """dbt's failure count, where it is not the number of failing rows."""
    error: str | None = None
    """Text that the error must hold. It is a compilation error unless `status` is `database_error`."""
    skip: dict[str, str] = field(default_factory=dict)
    """Engine -> the limit of that engine which rules the case out. `rust` is dbt v2, which runs on DuckDB."""
    only: list[str] | None = None
    """The engines that have the case's types or join rules, where most do not."""

    def __post_init__(self) -> None:
        others = {*ENGINES, "unknown"} - set(self.only or [*ENGINES, "unknown"])
        self.skip = {**dict.fromkeys(others, f"its types or join rules are those of {self.only}"), **self.skip}
        if USES_DBT_V2 and "rust" in self.skip:
            self.skip.setdefault("duckdb", self.skip["rust"])


@dataclass
class Outcome:
    status: str
    failures: int | None
    message: str
    rows: list[Row]
    had_no_data: bool = False
    """The engine could not hold the case's table, so the test ran on its columns alone."""


def load_cases() -> list[Case]:
    """A file is named after its test, which a case may override. Entries that start with `_` only hold anchors."""
    return [
        Case(**{"name": f"{file.stem}_{name}", "test": file.stem, **fields})
        for file in sorted(CASES.glob("*.yml"))
        for name, fields in yaml.safe_load(file.read_bytes()).items()
        if not name.startswith("_")
    ]


def declare_cases(project: Project, cases: list[Case]) -> dict[str, str | list[str]]:
    """Declare each case's test on a source, and return the tables that they read."""
    tables: dict[str, str | list[str]] = {}
    sources: dict[str, dict[str, Any]] = {}

    def source_for(table: str | list[str]) -> str:
        name = next((name for name, known in tables.items() if known == table), f"table_{len(tables)}")
        tables[name] = table
        sources.setdefault(name, {"data_tests": [], "columns": []})
        return name

    for case in cases:
        to = {} if case.t is None else {"to": f"source('raw', '{source_for(case.t)}')"}
        test = declared(case.test, case.name, case.config, **{**to, **case.arguments})
        source = sources[source_for(case.m)]
        if case.column:
            if all(column["name"] != case.column for column in source["columns"]):
                source["columns"].append({"name": case.column, "data_tests": []})
            next(column for column in source["columns"] if column["name"] == case.column)["data_tests"].append(test)
        else:
            source["data_tests"].append(test)
    project.declare_sources(sources)
    return tables


def run_cases(project: Project, cases: list[Case]) -> dict[str, Outcome]:
    tables = declare_cases(project, cases)
    project.warehouse.load(tables)
    without_data = {case.name for case in cases for name in project.warehouse.emptied if tables[name] == case.m}
    return outcomes_of(project, cases, without_data)


def outcomes_of(project: Project, cases: list[Case], without_data: Container[str] = ()) -> dict[str, Outcome]:
    """Runs the tests that the project declares for these cases."""
    run = project.dbt("test", "--store-failures", "--log-level-file", "error")
    assert len(run.results) == len(cases), run.output[-3000:]
    stored = [name for name, status in run.statuses.items() if status != "error"]
    queries = [f"select * from {FAILURES_SCHEMA}.{name}" for name in stored]
    rows = dict(zip(stored, project.warehouse.query_each(queries), strict=True))
    return {
        name: Outcome(
            result["status"], result.get("failures"), result["message"] or "", rows.get(name, []), name in without_data
        )
        for name, result in run.results.items()
    }


def check(case: Case, outcome: Outcome) -> None:
    if case.error:
        kind = "(Database|Runtime) Error" if case.status == "database_error" else "Compilation Error"
        own_words = " ".join(outcome.message.replace(case.name, "").split("> in macro")[0].split())
        # Snowflake folds names upwards.
        spellings = [case.error, case.error.upper(), re.sub("`.*?`", lambda name: name[0].upper(), case.error)]
        found_text = any(spelling in own_words for spelling in spellings)
        assert re.search(kind, own_words) and found_text, f"{outcome.status}: {outcome.message}"
        return
    assert outcome.status != "error", outcome.message
    # The last column is only for dbt, and `failures` checks it.
    unexpected = [list(row.values())[:-1] for row in outcome.rows]
    missing = []
    for wanted in case.rows:
        found = next((row for row in unexpected if _same_row(row, wanted)), None)
        if found is None:
            missing.append(wanted)
        else:
            unexpected.remove(found)
    assert not missing and not unexpected, f"missing {missing}, unexpected {unexpected}"
    usual = "pass" if not case.rows else "warn" if case.test in STATISTICAL else "fail"
    assert outcome.status == (case.status or usual), f"status is {outcome.status}"
    if outcome.status != "pass":
        assert outcome.failures == (case.failures or len(case.rows)), f"failure count is {outcome.failures}"
    if case.names:
        assert list(outcome.rows[0])[: len(case.names)] == case.names, f"columns are {list(outcome.rows[0])}"


def _same_row(actual: list[Any], wanted: list[Any]) -> bool:
    return len(actual) == len(wanted) and all(map(_same_value, actual, wanted))


def _same_value(actual: Any, wanted: Any) -> bool:
    if wanted == ANYTHING:
        return True
    if actual is None or wanted is None:
        return actual is wanted
    if isinstance(actual, int | float | Decimal) and isinstance(wanted, int | float | Decimal):
        if isinstance(wanted, float):
            return math.isclose(actual, wanted, abs_tol=0.005) or (math.isnan(actual) and math.isnan(wanted))
        return bool(actual == wanted)
    return str(actual).removesuffix(" 00:00:00") == str(wanted).removesuffix(" 00:00:00")
