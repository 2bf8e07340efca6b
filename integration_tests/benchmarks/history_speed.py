"""Times the hooks, the baseline and what reads the history through real processes, and prints a Markdown table."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from integration_tests.benchmarks.diff_speed import timed
from integration_tests.benchmarks.timing import seconds_of
from integration_tests.harness.engines import ENGINES
from integration_tests.harness.project import Project, declared

MODELS, COLUMNS, FAILING_MODELS = 20, 5, 2
TESTS = MODELS * COLUMNS * 2
BASELINE_ROWS = {"duckdb": 10_000_000, "postgres": 2_000_000}
HOOKS = {"record": "{{ tieout.record(results) }}", "explain": "{{ tieout.explain(results) }}"}

Line = tuple[str, float, float]
"""What was timed, its seconds, and those of the whole dbt process."""


@dataclass
class Timer:
    project: Project
    rounds: int

    def once(self, *arguments: str) -> tuple[float, dict[str, float]]:
        """The seconds of a whole dbt process, and of each node in it."""
        started = time.perf_counter()
        command = [str(Path(sys.executable).with_name("dbt")), *arguments]
        done = subprocess.run(command, cwd=self.project.folder, capture_output=True, text=True)
        seconds = time.perf_counter() - started
        results = json.loads((self.project.folder / "target" / "run_results.json").read_bytes())["results"]
        if done.returncode > 1 or "NOT recorded" in done.stdout or any(entry["status"] == "error" for entry in results):
            raise RuntimeError(done.stdout[-3000:])
        return seconds, {entry["unique_id"]: seconds_of(entry["timing"]) for entry in results}

    def parts(self, names: dict[str, str], *arguments: str) -> Iterator[Line]:
        """The median for each label, of the node whose id holds its text. A first run, not counted, parses."""
        runs = [self.once(*arguments) for _ in range(self.rounds + 1)][1:]
        whole = statistics.median(seconds for seconds, _ in runs)
        for label, text in names.items():
            part = [sum(seconds for node, seconds in nodes.items() if text in node) for _, nodes in runs]
            yield label, statistics.median(part), whole


def load_small_tables(project: Project, failing: int) -> None:
    def table(number: int) -> str:
        value = "n % 500" if number < failing else "n"
        columns = ", ".join(f"{value} as c{column}" for column in range(COLUMNS))
        return f"select {columns} from generate_series(1, 1000) numbers (n)"

    project.warehouse.load({f"t{number}": table(number) for number in range(MODELS)})


def time_hooks(timer: Timer) -> Iterator[Line]:
    """Tiny tables, so that the tests are as quick as they can be and the hooks' share is at its largest."""
    project = timer.project
    columns = [{"name": f"c{column}", "data_tests": ["not_null", "tieout.grain"]} for column in range(COLUMNS)]
    owned = {"config": {"meta": {"owner": "analytics"}}, "columns": columns}
    project.declare_sources({f"t{number}": owned for number in range(MODELS)})
    project.configure({"on-run-end": list(HOOKS.values())})
    for failing, state in [(0, "all pass"), (FAILING_MODELS, f"{FAILING_MODELS * COLUMNS} fail")]:
        load_small_tables(project, failing)
        names = {f"`{hook}`, {TESTS} tests, {state}": f"on-run-end-{index}" for index, hook in enumerate(HOOKS)}
        yield from timer.parts(names, "test")


def time_reports(timer: Timer, results: int) -> Iterator[Line]:
    """The last recorded run, repeated hourly into the past, with every 50th run's statuses changed."""
    warehouse = timer.project.warehouse
    changed = {
        "recorded_at": "recorded_at - n * interval '1 hour'",
        "invocation_id": "md5(cast(n as text))",
        "status": "case when n % 50 = 0 then 'warn' else status end",
    }
    columns = [changed.get(name, name) for name in warehouse.query("select * from main.tieout_results limit 1")[0]]
    warehouse.execute(
        "delete from main.tieout_results where recorded_at < (select max(recorded_at) from main.tieout_results)",
        f"insert into main.tieout_results select {', '.join(columns)} "
        f"from generate_series(1, {results // TESTS - 1}) runs (n) cross join main.tieout_results order by n desc",
        "analyze",
    )
    for form in ("markdown", "html", "json"):
        label = f"`report` as {form}, {results:,} results"
        yield from timer.parts({label: "report"}, "run-operation", "tieout.report", "--args", f"{{format: {form}}}")

    notify = [sys.executable, "-m", "tieout", "notify", "--dry-run", "--to", "json://127.0.0.1"]
    seconds = statistics.median(timed(notify, timer.project.folder).seconds for _ in range(timer.rounds))
    yield f"`tieout notify`, {results:,} results", seconds, seconds
    whole, nodes = timer.once("run-operation", "tieout.prune", "--args", "{older_than: 100 days}")
    yield f"`prune` to 100 days, {results:,} results", sum(nodes.values()), whole


def time_baseline(timer: Timer, rows: int) -> Iterator[Line]:
    project = timer.project
    tickets = f"""
        select n as id, cast(date '2023-01-01' + cast(n % 730 as integer) as date) as day, 'plot ' || n % 5000 as plot,
            cast(n % 9973 / 4.0 as decimal(12, 2)) as net_kg, cast(n % 97 / 10.0 as float8) as moisture
        from generate_series(1, {rows}) numbers (n)"""
    project.warehouse.load({"tickets": tickets})
    project.warehouse.execute("analyze")
    project.declare_sources({"tickets": {"data_tests": [declared("unchanged", "by_day", group_by="day")]}})
    project.configure()
    size = f"{rows:,} rows of 5 columns"
    yield from timer.parts({f"`save_baseline`, {size}": "save_baseline"}, "run-operation", "tieout.save_baseline")
    yield from timer.parts({f"`unchanged`, {size}": "by_day"}, "test")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engines", default="duckdb,postgres")
    parser.add_argument("--parts", default="hooks,reports,baseline", help="`reports` reads what `hooks` records")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--results", type=int, default=1_000_000, help="recorded results under the report")
    parser.add_argument("--rows", type=int, help="rows under the baseline")
    options = parser.parse_args()
    os.environ["DO_NOT_TRACK"] = "1"

    print("| engine | what | seconds | whole dbt run | added to the rest |\n|---|---|--:|--:|--:|")
    for engine in options.engines.split(","):
        with ENGINES[engine]() as new_warehouse, TemporaryDirectory() as folder:
            timer = Timer(Project(Path(folder), new_warehouse(Path(folder))), options.rounds)
            parts = {
                "hooks": time_hooks(timer),
                "reports": time_reports(timer, options.results),
                "baseline": time_baseline(timer, options.rows or BASELINE_ROWS[engine]),
            }
            for part in options.parts.split(","):
                for label, seconds, whole in parts[part]:
                    added = f"{seconds / (whole - seconds):.1%}" if part == "hooks" else ""
                    print(f"| {engine} | {label} | {seconds:.2f} | {whole:.1f} | {added} |", flush=True)


if __name__ == "__main__":
    main()
