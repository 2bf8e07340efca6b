"""Runs dbt in a fresh process, forked from one that has already paid the seconds it takes to import."""

import json
import multiprocessing
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

FORK_SERVER = multiprocessing.get_context("forkserver")
# A module that this environment lacks is passed over.
ADAPTERS = ("duckdb", "postgres", "spark", "snowflake", "bigquery", "redshift")
FORK_SERVER.set_forkserver_preload(["dbt.cli.main", *(f"dbt.adapters.{name}" for name in ADAPTERS), __name__])


@dataclass
class Run:
    exit_code: int | None
    output: str
    results: dict[str, dict[str, Any]]
    """The entries of run_results.json, by node name."""

    @property
    def statuses(self) -> dict[str, str]:
        return {name: result["status"] for name, result in self.results.items()}


def run_dbt(folder: Path, *arguments: str, attach: Callable[[], None] | None = None) -> Run:
    output, results = folder / "logs" / "console.txt", folder / "target" / "run_results.json"
    output.parent.mkdir(exist_ok=True)
    results.unlink(missing_ok=True)
    environment = {**os.environ, "DO_NOT_TRACK": "1", "DBT_USE_COLORS": "false", "DBT_PROFILES_DIR": str(folder)}
    process = FORK_SERVER.Process(target=_become_dbt, args=(folder, arguments, output, environment, attach))
    process.start()
    process.join()
    entries = json.loads(results.read_bytes())["results"] if results.exists() else []
    by_name = {entry["unique_id"].split(".")[2]: entry for entry in entries}
    printed = output.read_text(encoding="utf-8")
    if os.environ.get("TIEOUT_FORBID_DEPRECATIONS") and "deprecat" in printed.replace(str(folder), "").lower():
        raise AssertionError(f"dbt warned of a deprecation:\n{printed}")
    return Run(process.exitcode, printed, by_name)


def _become_dbt(
    folder: Path,
    arguments: tuple[str, ...],
    output: Path,
    environment: dict[str, str],
    attach: Callable[[], None] | None,
) -> None:
    from dbt.cli.main import cli

    os.chdir(folder)
    os.environ.update(environment)
    with output.open("w") as file:
        os.dup2(file.fileno(), sys.stdout.fileno())
        os.dup2(file.fileno(), sys.stderr.fileno())
    if attach:
        attach()
    sys.argv = ["dbt", *arguments]
    cli()
