"""Times checks through real `dbt test`, with a fresh process for each side and round."""

import statistics
import time
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from integration_tests.benchmarks.checks import OWN_PEERS, Check
from integration_tests.benchmarks.peers import PEERS, new_project, run_to_the_end
from integration_tests.harness.dbt_process import Run
from integration_tests.harness.engines import Warehouse
from integration_tests.harness.project import Project

# The peers of `same_rows` and `no_gaps` fail on a filtered model, and a total filtered on one side would not tie out.
UNFILTERED = {"tieout.same_rows", "tieout.no_gaps", "tieout.reconciles"}
TEST = ["test", "--select", "source:raw"]


@dataclass
class Timing:
    """Seconds in each round."""

    ours: list[float] = field(default_factory=list)
    peers: list[float] = field(default_factory=list)
    compiling: list[float] = field(default_factory=list)
    """The part of ours that passes before the test's own query is sent."""


@dataclass
class Bench:
    warehouse: Warehouse
    folder: Path
    peers: Path
    rounds: int
    scale: float
    settings: dict[str, str] = field(default_factory=dict)
    """For DuckDB's connection."""

    def scaled(self, count: int) -> int:
        return max(1, round(count * self.scale))

    def project(self, *packages: str) -> Project:
        return new_project(self.folder, self.warehouse, self.peers, *packages, **self.settings)

    def time_checks(self, checks: list[Check], where: str | None = None) -> tuple[list[Timing], Timing]:
        """The time in each check's tests, and that of the whole processes."""
        sides = self.sides(checks, where)
        timings, whole = [Timing() for _ in checks], Timing()
        for _ in range(self.rounds):
            seconds: dict[tuple[str, str], float] = defaultdict(float)
            alarms: dict[tuple[str, str], bool] = defaultdict(bool)
            for side, project in sides:
                run, elapsed = timed(project, *TEST)
                seconds["whole", side] += elapsed
                for name, result in run.results.items():
                    if name.startswith("check_"):
                        seconds[name.split("_")[1], side] += result["execution_time"]
                        seconds[name.split("_")[1], f"{side} compiling"] += seconds_of(result["timing"][:1])
                        alarms[name.split("_")[1], side] |= result["status"] != "pass"

            for number, check in enumerate(checks):
                ours, peers = (f"{number:03}", "ours"), (f"{number:03}", "peers")
                if ours not in alarms or (check.peers and alarms[ours] != alarms.get(peers)):
                    raise RuntimeError(f"{check.name}: a side did not run, or only one raised an alarm")
                timings[number].ours.append(seconds[ours])
                timings[number].peers.append(seconds[peers])
                timings[number].compiling.append(seconds[f"{number:03}", "ours compiling"])
            whole.ours.append(seconds["whole", "ours"])
            whole.peers.append(seconds["whole", "peers"])
        return timings, whole

    def sides(self, checks: list[Check], where: str | None) -> list[tuple[str, Project]]:
        """Parsed projects. Elementary has its own, so that its hooks slow down no other peer."""
        numbered = dict(enumerate(checks))
        of_elementary = {number: check for number, check in numbered.items() if "elementary" in check.packages}
        of_others = {number: check for number, check in numbered.items() if check.peers and number not in of_elementary}
        sides = []
        for side, its_checks in [("ours", numbered), ("peers", of_others), ("peers", of_elementary)]:
            if not its_checks:
                continue
            used = {package for check in its_checks.values() for package in check.packages}
            project = self.project(*(["tieout"] if side == "ours" else sorted(used & set(PEERS))))
            declare(project, its_checks, side, where)
            if its_checks is of_elementary:
                # It keeps metrics between runs, so it is timed on its cheaper later runs.
                run_to_the_end(project, "run")
                run_to_the_end(project, *TEST)
            else:
                run_to_the_end(project, "parse")
            sides.append((side, project))
        return sides

    def time_command(self, projects: dict[str, Project], *arguments: str) -> dict[str, float]:
        """The median seconds in each project, which take turns."""
        rounds = [
            {name: timed(project, *arguments)[1] for name, project in projects.items()} for _ in range(self.rounds)
        ]
        return {name: statistics.median(seconds[name] for seconds in rounds) for name in projects}


def seconds_of(steps: list[dict[str, str]]) -> float:
    """From the `timing` of a node in run_results.json, whose steps are to compile and to execute."""
    moments = [datetime.fromisoformat(step[edge]) for step in steps for edge in ("started_at", "completed_at")]
    return (max(moments) - min(moments)).total_seconds()


def timed(project: Project, *arguments: str) -> tuple[Run, float]:
    started = time.perf_counter()
    return run_to_the_end(project, *arguments), time.perf_counter() - started


def declare(project: Project, checks: dict[int, Check], side: str, where: str | None) -> None:
    """dbt runs tests in the order of their names. The first, which is not timed, pays for dbt's own start."""
    tables: dict[str, dict[str, Any]] = {name: {"data_tests": []} for check in checks.values() for name in check.tables}
    tables[next(iter(tables))]["data_tests"].append({"no_rows_read": {"name": "a_start"}})
    for number, check in checks.items():
        for part, (test, arguments) in enumerate(check.ours if side == "ours" else check.peers):
            config = {"where": where} if where and check.ours[0][0] not in UNFILTERED else {}
            body = {"name": f"check_{number:03}_{part}", "arguments": arguments, "config": config}
            tables[check.table]["data_tests"].append({test: body})
    project.write("macros/own_peers.sql", OWN_PEERS)
    project.declare_sources(tables)
