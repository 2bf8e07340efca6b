"""Times `tieout diff` beside audit_helper, each as a whole command in a fresh process.

audit_helper needs two macros for the same summary: `compare_relations` counts the rows that differ, and
`compare_all_columns` the changed rows and NULLs of each column. Both sides must report the same counts.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from integration_tests.benchmarks.tables import USUAL_ROWS
from integration_tests.diff.pull_request import PullRequest
from integration_tests.harness import PACKAGE
from integration_tests.harness.engines import ENGINES
from integration_tests.harness.project import Project

TICKETS = """select
    i as id,
    cast(i * 31 % 5000 as int) as plot_id,
    timestamp '2024-01-01' + i * interval '1 second' as weighed_at,
    cast(20000 + i * 37 % 9973 / 4.0 as decimal(12, 2)) as net_kg,
    cast(case when i % 50 <> 0 then 10 + i % 97 / 10.0 end as float8) as moisture,
    case when i % 3 = 0 then 'open' else 'paid' end as status,
    'truck ' || cast(i % 9001 as text) as truck,
    i % 100 = 0 as is_cancelled
    from (select cast(n as bigint) as i from generate_series(1, {rows}) g(n)) numbers"""
MODEL = """{{{{ config(materialized='table', post_hook='analyze {{{{ this }}}}') }}}}
    select id, plot_id, weighed_at, cast({net_kg} as decimal(12, 2)) as net_kg, moisture, status, truck, is_cancelled
    from {{{{ source('raw', 'tickets') }}}}"""
CHANGES = {"nothing": "net_kg + 0", "0.1%": "net_kg + case when id % 1000 = 0 then 1 else 0 end", "all": "net_kg + 1"}
AUDIT = """{% macro audit() %}
    {% set before, after = ref('tickets').incorporate(path={'schema': 'main'}), ref('tickets') %}
    {% set rows = run_query(audit_helper.compare_relations(before, after)) %}
    {% set columns = run_query(audit_helper.compare_all_columns(before, after, 'id')) %}
    {{ print([rows | rejectattr('in_a') | sum('count'), columns | sum('conflicting_values')] | map('int') | list) }}
{% endmacro %}"""


@dataclass
class Timing:
    output: str
    seconds: float
    cpu_seconds: float
    megabytes: int


def timed(command: list[str], folder: Path) -> Timing:
    environment = {**os.environ, "DO_NOT_TRACK": "1", "PYTHONPATH": str(PACKAGE / "src")}
    started = time.perf_counter()
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True) as process:
        output = process.stdout.read() if process.stdout else ""
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise RuntimeError(output)
    return Timing(output, time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024)


def set_up(project: Project, rows: int) -> PullRequest:
    job = PullRequest(project)
    project.warehouse.load({"tickets": TICKETS.format(rows=rows)})
    project.declare_sources({"tickets": {}})
    project.write("macros/audit.sql", AUDIT)
    key = {"name": "id", "data_tests": ["unique"]}
    project.write("models/schema.yml", {"models": [{"name": "tickets", "columns": [key]}]})
    project.write("models/tickets.sql", MODEL.format(net_kg="net_kg"))
    job.release()
    return job


def measure(job: PullRequest, change: str, rounds: int) -> str:
    job.write({"models/tickets.sql": MODEL.format(net_kg=CHANGES[change])})
    job.build()
    job.project.warehouse.execute("vacuum analyze" if job.project.warehouse.engine == "postgres" else "checkpoint")
    ours = [sys.executable, "-m", "tieout", "diff", "--state", "built", "--format", "json"]
    theirs = [shutil.which("dbt", path=Path(sys.executable).parent) or "dbt", "--quiet", "run-operation", "audit"]
    turns = [[timed(command, job.project.folder) for command in (ours, theirs)] for _ in range(rounds)]

    (model,) = json.loads(turns[0][0].output)["models"]
    found = [model["rows"]["changed"], sum(column["changed_rows"] for column in model["columns"])]
    if found != json.loads(turns[0][1].output):
        raise RuntimeError(f"The two disagree: {found} and {turns[0][1].output}")
    wall = [statistics.median(turn[side].seconds for turn in turns) for side in (0, 1)]
    cpu = [statistics.median(turn[side].cpu_seconds for turn in turns) for side in (0, 1)]
    times = f"{wall[0]:.1f} s | {wall[1]:.1f} s | {wall[1] / wall[0]:.1f}×"
    return f"{change} | {times} | {cpu[0]:.1f} s, {cpu[1]:.1f} s | {turns[0][0].megabytes} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peers", type=Path, help="a folder that holds the packages audit_helper and dbt_utils")
    parser.add_argument("--engines", default="duckdb,postgres")
    parser.add_argument("--changes", nargs="+", choices=CHANGES, default=list(CHANGES), metavar="CHANGE")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--rows", type=int, help="by default 10 million on DuckDB and 2 million on Postgres")
    arguments = parser.parse_args()
    packages = {"tieout": PACKAGE} | {name: arguments.peers.resolve() / name for name in ("audit_helper", "dbt_utils")}

    print("| engine | rows | changed | tieout | audit_helper | ratio | CPU of each command | tieout's memory |")
    print("|---|--:|---|--:|--:|--:|--:|--:|")
    for engine in arguments.engines.split(","):
        rows = arguments.rows or USUAL_ROWS[engine]
        with ENGINES[engine]() as new_warehouse, TemporaryDirectory() as folder:
            job = set_up(Project(Path(folder), new_warehouse(Path(folder)), packages), rows)
            for change in arguments.changes:
                print(f"| {engine} | {rows:,} | {measure(job, change, arguments.rounds)} |", flush=True)


if __name__ == "__main__":
    main()
