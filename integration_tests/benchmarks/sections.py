"""The sections of the benchmark. Each fills an empty warehouse, and returns its tables of figures."""

import statistics
from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Any

from integration_tests.benchmarks.checks import BARE_SCAN, COMPARED, WITHOUT_A_PEER, Check, twelve_rules
from integration_tests.benchmarks.peers import PEERS, run_to_the_end
from integration_tests.benchmarks.suites import SUITES, create_suite_tables, emptied
from integration_tests.benchmarks.tables import USUAL_ROWS, Shape, create_tables
from integration_tests.benchmarks.timing import Bench, Timing, declare
from integration_tests.harness.project import Project

EXACT = [check for check in COMPARED if "elementary" not in check.packages]
FAILING = [check for check in EXACT if check.can_fail]
BOTH_SIDES = ["{engine}, ms", "ratio"]


@dataclass
class Table:
    labels: list[str]
    """The names of the columns that say what a row is."""
    figures: list[str]
    """The names of the others, which each engine gets."""
    rows: dict[tuple[str, ...], list[str]]


def milliseconds(rounds: list[float]) -> str:
    return f"{statistics.median(rounds) * 1000:,.0f}"


def both_sides(*timings: Timing) -> list[str]:
    """The median of the rounds' sums for tieout and for the peer, and the second over the first."""
    ours = [sum(seconds) for seconds in zip(*(timing.ours for timing in timings), strict=True)]
    peers = [sum(seconds) for seconds in zip(*(timing.peers for timing in timings), strict=True)]
    return [
        f"{milliseconds(ours)} / {milliseconds(peers)}",
        f"{statistics.median(peers) / statistics.median(ours):.2f}",
    ]


def usual_rows(bench: Bench) -> int:
    return bench.scaled(USUAL_ROWS[bench.warehouse.engine] // 1000) * 1000


def compare(bench: Bench, shape: Shape, checks: list[Check], where: str | None = None) -> list[Table]:
    """Each check, and then the checks of each peer together."""
    create_tables(bench.warehouse, shape)
    timings, _ = bench.time_checks(checks, where)
    each, peers = Table(["check", "peer"], [*BOTH_SIDES, "compiling"], {}), defaultdict(list)
    for check, timing in zip(checks, timings, strict=True):
        each.rows[check.name, check.peer_tests] = [*both_sides(timing), milliseconds(timing.compiling)]
        if not check.checks_less:
            peers[" and ".join(check.packages)].append(timing)
    together: dict[tuple[str, ...], list[str]] = {
        (name, str(len(its))): both_sides(*its) for name, its in peers.items()
    }
    return [each, Table(["peer", "checks"], BOTH_SIDES, together)]


def ours_alone(bench: Bench, shape: Shape, checks: list[Check]) -> Table:
    create_tables(bench.warehouse, shape)
    timings, _ = bench.time_checks([replace(check, peers=[]) for check in checks])
    pairs = zip(checks, timings, strict=True)
    return Table(["check"], ["{engine}, ms"], {(check.name,): [milliseconds(timing.ours)] for check, timing in pairs})


def clean(bench: Bench) -> list[Table]:
    return compare(bench, Shape(usual_rows(bench)), COMPARED)


def small(bench: Bench) -> list[Table]:
    return compare(bench, Shape(1000), COMPARED)


def one_bad(bench: Bench) -> list[Table]:
    return compare(bench, Shape(usual_rows(bench), faults="one"), FAILING)


def all_bad(bench: Bench) -> list[Table]:
    return compare(bench, Shape(usual_rows(bench), faults="all"), FAILING)


def awkward(bench: Bench) -> list[Table]:
    return compare(bench, Shape(usual_rows(bench) // 5, awkward=True), EXACT, where="id >= 10")


def large(bench: Bench) -> list[Table]:
    """Ten times the usual rows, without the peers. DuckDB gets 2 GB."""
    bench.settings["memory_limit"] = "2GB"
    return [ours_alone(bench, Shape(usual_rows(bench) * 10), COMPARED + WITHOUT_A_PEER)]


def alone(bench: Bench) -> list[Table]:
    """What has no peer, and the models of a quarantine."""
    table = ours_alone(bench, Shape(usual_rows(bench)), [*WITHOUT_A_PEER, BARE_SCAN])
    project = bench.project("tieout")
    declare(project, {0: twelve_rules()}, "ours", where=None)
    for side in ("accepted", "rejected"):
        project.write(f"models/{side}.sql", f"{{{{ tieout.{side}(source('raw', 'tickets')) }}}}")
    project.write("models/plain_copy.sql", "select * from {{ source('raw', 'tickets') }}")
    project.configure({"models": {"consumer": {"+materialized": "table"}}})
    runs = [run_to_the_end(project, "run", "--select", "package:consumer").results for _ in range(bench.rounds)]
    for name in ("accepted", "rejected", "plain_copy"):
        table.rows[f"the model `{name}`",] = [milliseconds([run[name]["execution_time"] for run in runs])]
    return [table]


def suites(bench: Bench) -> list[Table]:
    """Many small tables, where the fixed cost of a test decides."""
    names = create_suite_tables(bench.warehouse, bench.scaled(40))
    table = Table([f"{len(names)} tables of 10,000 rows, against dbt and dbt_utils", "time"], BOTH_SIDES, {})
    for suite in SUITES:
        timings, whole = bench.time_checks([replace(suite, table=name) for name in names])
        table.rows[suite.name, "in tests"] = both_sides(*timings)
        table.rows[suite.name, "whole process"] = both_sides(whole)
        floors, _ = bench.time_checks([replace(emptied(suite), table=name) for name in names])
        beside_peers = (replace(floor, peers=timing.peers) for floor, timing in zip(floors, timings, strict=True))
        table.rows[suite.name, "in as many empty tests"] = both_sides(*beside_peers)
    return [table]


def cold_parse(bench: Bench, projects: dict[str, Project]) -> list[Table]:
    for project in projects.values():
        # Any real project has already paid for dbt's first model, YAML file and singular test.
        project.write("models/first.sql", "select 1 as id")
        project.write("models/first.yml", {"models": [{"name": "first", "description": "One row."}]})
        project.write("tests/first_is_one.sql", "select id from {{ ref('first') }} where id <> 1")
    seconds = bench.time_command(projects, "parse", "--no-partial-parse")
    first = next(iter(seconds.values()))
    rows: dict[tuple[str, ...], list[str]] = {(name,): [f"{s:.2f}", f"{s - first:.2f}"] for name, s in seconds.items()}
    return [Table(["cold `dbt parse`"], ["{engine}, s", "added"], rows)]


def parse(bench: Bench) -> list[Table]:
    installed = {f"with {package}": bench.project(package) for package in ["tieout", *PEERS]}
    return cold_parse(bench, {"no package": bench.project(), **installed})


def parse_tests(bench: Bench) -> list[Table]:
    tables, projects = bench.scaled(100), {}
    for test, packages in {"unique": [], "tieout.grain": ["tieout"]}.items():
        columns: list[dict[str, Any]] = [{"name": f"c{number}", "data_tests": [test]} for number in range(10)]
        project = projects[f"{tables * 10:,} tests of `{test}`"] = bench.project(*packages)
        project.declare_sources({f"t{number}": {"columns": columns} for number in range(tables)})
    return cold_parse(bench, projects)
