"""Projects with the packages that tieout is compared with."""

import argparse
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from integration_tests.harness import PACKAGE
from integration_tests.harness.dbt_process import Run
from integration_tests.harness.engines import Postgres, Warehouse
from integration_tests.harness.project import Project

# Each peer, and the package that it needs.
PEERS = {"dbt_utils": [], "dbt_expectations": ["dbt_date"], "elementary": ["dbt_utils"]}


def add_peers_argument(parser: argparse.ArgumentParser) -> None:
    names = [*PEERS, "dbt_date"]

    def folder(text: str) -> Path:
        if missing := [name for name in names if not Path(text, name).is_dir()]:
            raise argparse.ArgumentTypeError(f"{text} lacks {', '.join(missing)}")
        return Path(text).resolve()

    parser.add_argument("peers", type=folder, help=f"a folder of installed dbt packages with {', '.join(names)}")


def new_project(folder: Path, warehouse: Warehouse, peers: Path, *packages: str, **settings: Any) -> Project:
    """It connects in UTC, since the peers read the clock in the connection's zone. `settings` are DuckDB's."""
    names = [name for package in packages for name in (package, *PEERS.get(package, []))]
    paths = {name: PACKAGE if name == "tieout" else peers / name for name in names}
    project = Project(Path(mkdtemp(dir=folder)), warehouse, paths)
    if isinstance(warehouse, Postgres):
        warehouse.execute(f"alter database {warehouse.database} set timezone = 'UTC'")
    else:
        output = warehouse.profile() | {"settings": {"TimeZone": "UTC", **settings}}
        project.write("profiles.yml", {"consumer": {"target": "dev", "outputs": {"dev": output}}})
    return project


def run_to_the_end(project: Project, *arguments: str) -> Run:
    run = project.dbt(*arguments)
    if run.exit_code not in (0, 1) or "error" in run.statuses.values():
        raise RuntimeError(run.output[-4000:])
    return run
