"""The options that every command shares with dbt, and the session that they open."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

from tieout.project.selection import Selection
from tieout.project.session import Session

PASSED_TO_DBT = ("project-dir", "profiles-dir", "profile", "target", "vars", "state")


def add_dbt_options(parser: argparse.ArgumentParser, selects_models: bool = True) -> None:
    dbt = parser.add_argument_group("options with the same meaning as in dbt")
    if selects_models:
        dbt.add_argument("-s", "--select", nargs="+", action="extend")
        dbt.add_argument("--exclude", nargs="+", action="extend")
        dbt.add_argument("--selector")
    for name in PASSED_TO_DBT:
        dbt.add_argument(*(["-t"] if name == "target" else []), f"--{name}")
    dbt.add_argument("--defer", action="store_true")
    dbt.add_argument("--threads", type=int)


def selection(arguments: argparse.Namespace) -> Selection:
    return Selection(tuple(arguments.select or ()), tuple(arguments.exclude or ()), arguments.selector)


@contextmanager
def open_session(arguments: argparse.Namespace, read_only: bool = True) -> Iterator[Session]:
    """Parse the project and connect to its warehouse.

    A project's macros may print, so standard output is diverted meanwhile. Print the result afterwards.
    """
    given = {name: getattr(arguments, name.replace("-", "_")) for name in PASSED_TO_DBT}
    options = [f"--{name}={value}" for name, value in given.items() if value is not None]
    if arguments.defer:
        options.append("--defer")
    with TemporaryDirectory(prefix="tieout-") as scratch, redirect_stdout(sys.stderr):
        # dbt parses a large project far faster from its last parse. It updates that file, so it gets a copy.
        for last_parse in Path(arguments.project_dir or ".").glob("target/partial_parse.msgpack"):
            Path(scratch, last_parse.name).write_bytes(last_parse.read_bytes())
        session = Session(options, Path(scratch), read_only, arguments.threads)
        with session.connected():
            yield session
