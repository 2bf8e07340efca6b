"""Runs dbt in a fresh process, forked from one that has already paid the seconds it takes to import."""

import json
import multiprocessing
import os
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

FORK_SERVER = multiprocessing.get_context("forkserver")
# A module that this environment lacks is passed over.
ADAPTERS = ("duckdb", "postgres", "spark", "snowflake", "bigquery", "redshift", "trino")
FORK_SERVER.set_forkserver_preload(["dbt.cli.main", *(f"dbt.adapters.{name}" for name in ADAPTERS), __name__])

# Set by `make test-dbt-v2`, which also puts DuckDB's shared library on the loader's path.
USES_DBT_V2 = bool(os.environ.get("TIEOUT_DBT_V2"))
DBT_V2 = Path(sys.executable).with_name("dbt-core-experimental-parser")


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
    if USES_DBT_V2:
        exit_code = _run_dbt_v2(folder, arguments, output, environment)
    else:
        process = FORK_SERVER.Process(target=_become_dbt, args=(folder, arguments, output, environment, attach))
        process.start()
        process.join()
        exit_code = process.exitcode
    entries = json.loads(results.read_bytes())["results"] if results.exists() else []
    by_name = {entry["unique_id"].split(".")[:3][-1]: entry for entry in entries}
    printed = output.read_text(encoding="utf-8")
    if os.environ.get("TIEOUT_FORBID_DEPRECATIONS") and "deprecat" in printed.replace(str(folder), "").lower():
        raise AssertionError(f"dbt warned of a deprecation:\n{printed}")
    return Run(exit_code, printed, by_name)


def _run_dbt_v2(folder: Path, arguments: tuple[str, ...], output: Path, environment: dict[str, str]) -> int | None:
    command = [str(DBT_V2), *arguments, "--no-version-check", "--no-send-anonymous-usage-stats"]
    with output.open("w") as file:
        return subprocess.run(command, cwd=folder, env=environment, stdout=file, stderr=file).returncode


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
