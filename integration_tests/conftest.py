import os
from contextlib import ExitStack
from functools import cache
from zlib import crc32

import pytest

from integration_tests.harness.cases import STATISTICAL, run_cases
from integration_tests.harness.engines import ENGINES, postgres_programs
from integration_tests.harness.project import Project

os.environ["DO_NOT_TRACK"] = "1"

# These need other environments, so warehouses.mk names their files.
collect_ignore = ["warehouses"]

# A statistical case takes seconds on these engines, and most differ only in their data. One in eight runs.
SLOW_ENGINES = {"spark", "trino", "bigquery", "snowflake", "redshift"}


def pytest_addoption(parser):
    parser.addoption("--every-case", action="store_true", help="run every statistical case on the slow engines too")
    parser.addoption("--engines", help="comma-separated engines, all of which must run; default: those installed")


def chosen_engines(config):
    if named := config.getoption("--engines"):
        return named.split(",")
    return ["duckdb", "postgres"] if postgres_programs() else ["duckdb"]


def pytest_generate_tests(metafunc):
    if "engine" in metafunc.fixturenames:
        metafunc.parametrize("engine", chosen_engines(metafunc.config), scope="session")


def is_left_out(item):
    params = item.callspec.params if hasattr(item, "callspec") else {}
    case = params.get("case") if params.get("engine") in SLOW_ENGINES else None
    return case and case.test in STATISTICAL and crc32(case.name.encode()) % 8 != 0


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Tests of one module and engine share dbt runs, so they stay on one worker."""
    if not config.getoption("--every-case"):
        config.hook.pytest_deselected(items=list(filter(is_left_out, items)))
        items[:] = [item for item in items if not is_left_out(item)]
    for item in items:
        engine = item.callspec.params.get("engine", "") if hasattr(item, "callspec") else ""
        item.add_marker(pytest.mark.xdist_group(f"{item.path.stem}-{engine}"))
        item.user_properties.append(("engine", engine))


def pytest_terminal_summary(terminalreporter, config):
    reports = terminalreporter.stats.get("passed", []) + terminalreporter.stats.get("failed", [])
    ran = sorted({dict(report.user_properties).get("engine", "") for report in reports} - {""})
    if ran:
        terminalreporter.write_line(f"engines that ran: {', '.join(ran)}")
    if not config.getoption("--engines") and not postgres_programs():
        terminalreporter.write_line("postgres did not run: its server programs are not installed")


@pytest.fixture(scope="session")
def started_engines():
    """Starts an engine on first use, and stops them all at the end."""
    with ExitStack() as stack:
        yield cache(lambda engine: stack.enter_context(ENGINES[engine]()))


@pytest.fixture(scope="session")
def new_project(engine, started_engines, tmp_path_factory):
    """Makes a project on an empty warehouse; for fixtures that several tests share."""

    def make():
        folder = tmp_path_factory.mktemp(engine)
        return Project(folder, started_engines(engine)(folder))

    return make


@pytest.fixture
def project(new_project):
    return new_project()


@pytest.fixture(scope="module")
def outcomes(request, engine, new_project):
    """Runs every selected `case` of the module in one dbt invocation."""
    selected = [
        item.callspec.params
        for item in request.session.items
        if item.path == request.path and hasattr(item, "callspec")
    ]
    cases = [params["case"] for params in selected if params.get("engine") == engine and "case" in params]
    return run_cases(new_project(), [case for case in cases if engine not in case.skip])
