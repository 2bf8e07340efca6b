"""Times checks through real `dbt test`."""

import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any

from integration_tests.benchmarks.checks import OWN_PEERS, Check
from integration_tests.benchmarks.tables import TABLES, Shape, create_tables
from integration_tests.harness import PACKAGE
from integration_tests.harness.dbt_process import Run
from integration_tests.harness.engines import NewWarehouse
from integration_tests.harness.project import Project

SIDES = ["ours", "peers"]
# The peers of `same_rows` and `no_gaps` fail on a filtered model, and a total filtered on one side would not tie out.
UNFILTERED = {"tieout.same_rows", "tieout.no_gaps", "tieout.reconciles"}


@dataclass
class Bench:
    engine: str
    new_warehouse: NewWarehouse
    peers: dict[str, Path]
    rounds: int

    @contextmanager
    def warehouse(self, shape: Shape | None) -> Iterator[Callable[..., Project]]:
        """Fills a warehouse, and yields a maker of projects on it that have the named packages."""
        with TemporaryDirectory() as folder:
            warehouse = self.new_warehouse(Path(folder))
            output = warehouse.profile()
            if shape:
                create_tables(warehouse, shape)
                if shape.memory_limit and self.engine == "duckdb":
                    output["settings"]["memory_limit"] = shape.memory_limit

            def new_project(*packages: str) -> Project:
                paths = {name: self.peers.get(name, PACKAGE) for name in packages}
                project = Project(Path(mkdtemp(dir=folder)), warehouse, paths)
                project.write("profiles.yml", {"consumer": {"target": "dev", "outputs": {"dev": output}}})
                return project

            yield new_project

    def peers_of(self, checks: list[Check]) -> list[str]:
        needs_elementary = any(check.is_statistical and check.peers for check in checks)
        return ["tieout", *(name for name in self.peers if name != "elementary" or needs_elementary)]

    def time_checks(self, project: Project, checks: list[Check], where: str | None = None) -> list[list[float]]:
        """For each check, the median seconds of ours and of its peers added up."""
        if (project.folder / "dbt_packages" / "elementary").exists():
            # Elementary keeps metrics between runs, so it is timed on its cheaper second run.
            declare(project, [check for check in checks if check.is_statistical], ["peers"], rounds=1)
            run_to_the_end(project, "run", "--select", "elementary")
            run_to_the_end(project, "test", "--select", "source:raw")
        declare(project, checks, SIDES, self.rounds, where)
        seconds: dict[tuple[int, str], list[float]] = defaultdict(lambda: [0.0] * self.rounds)
        alarms: dict[int, dict[str, bool]] = defaultdict(lambda: defaultdict(bool))
        for name, result in run_to_the_end(project, "test", "--select", "source:raw").results.items():
            if result["unique_id"].startswith("test."):
                turn, number, side, _ = name.removeprefix("t").split("_")
                seconds[int(number), side][int(turn)] += result["execution_time"]
                alarms[int(number)][side] |= result["status"] != "pass"
        for index, verdicts in alarms.items():
            if len(set(verdicts.values())) > 1:
                raise RuntimeError(f"{checks[index].name}: only one side raised an alarm: {dict(verdicts)}")
        return [[statistics.median(seconds[index, side]) for side in SIDES] for index in range(len(checks))]

    def time_processes(self, commands: list[tuple[Project, list[str]]]) -> list[float]:
        """The median wall seconds of each command, run in turns, each from the start of a new Python."""
        seconds: list[list[float]] = [[] for _ in commands]
        for _ in range(self.rounds):
            for times, (project, arguments) in zip(seconds, commands, strict=True):
                started = time.perf_counter()
                dbt = Path(sys.executable).with_name("dbt")
                subprocess.run([dbt, *arguments], cwd=project.folder, check=True, capture_output=True)
                times.append(time.perf_counter() - started)
        return [statistics.median(times) for times in seconds]


def declare(project: Project, checks: list[Check], sides: list[str], rounds: int, where: str | None = None) -> None:
    """dbt runs tests in the order of their names, so the sides take turns."""
    tables: dict[str, dict[str, Any]] = {table: {"data_tests": []} for table in TABLES}
    for number, check in enumerate(checks):
        config = {"where": where} if where and check.ours[0] not in UNFILTERED else {}
        for side in sides:
            for part, (test, arguments) in enumerate([check.ours] if side == "ours" else check.peers):
                tables[check.table]["data_tests"] += [
                    {test: {"name": f"t{turn}_{number:02}_{side}_{part}", "arguments": arguments, "config": config}}
                    for turn in range(rounds)
                ]
    project.write("macros/own_peers.sql", OWN_PEERS)
    project.declare_sources(tables)


def run_to_the_end(project: Project, *arguments: str) -> Run:
    run = project.dbt(*arguments)
    if run.exit_code not in (0, 1) or "error" in run.statuses.values():
        raise RuntimeError(run.output[-4000:])
    return run
