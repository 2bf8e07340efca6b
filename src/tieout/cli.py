"""The `tieout` command."""

import argparse
import json
import logging
import shutil
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tieout.errors import CannotRun
from tieout.findings import Report, Status
from tieout.output import markdown, terminal
from tieout.output.data import as_data

FORMATS: dict[str, Callable[[dict[str, Any]], str]] = {
    "terminal": terminal.render,
    "markdown": markdown.render,
    "json": lambda data: json.dumps(data, indent=2, default=str),
}
DBT_OPTIONS = ("project-dir", "profiles-dir", "profile", "target", "vars", "state")


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    logging.getLogger("sqlglot").setLevel(logging.CRITICAL)
    try:
        with redirect_stdout(sys.stderr):  # A project's macros may print, and the report must stay parseable.
            report = _review(arguments)
    except CannotRun as error:
        print(f"tieout: {error}", file=sys.stderr)
        return 2
    except Exception:  # Python's own exit code, 1, would read as "broken".
        traceback.print_exc()
        return 2
    print(FORMATS[arguments.format](as_data(report)))
    if report.checked_nothing:
        print("tieout: Nothing could be checked. The report gives each model's reason.", file=sys.stderr)
        return 2
    return 1 if report.having(Status.BROKEN) else 0


def _review(arguments: argparse.Namespace) -> Report:
    # Importing dbt takes seconds, which `--help` should not.
    from tieout.project.session import Session
    from tieout.review import Review

    given = {name: getattr(arguments, name.replace("-", "_")) for name in DBT_OPTIONS}
    options = [f"--{name}={value}" for name, value in given.items() if value is not None] + [
        "--defer"
    ] * arguments.defer
    selection = [
        word
        for name in ("select", "exclude", "selector")
        if getattr(arguments, name)
        for word in (f"--{name}", *getattr(arguments, name))
    ]
    with TemporaryDirectory(prefix="tieout-") as scratch:
        # dbt parses a large project far faster from its last parse. It updates that file, so it gets a copy.
        for last_parse in Path(arguments.project_dir or ".").glob("target/partial_parse.msgpack"):
            shutil.copy(last_parse, scratch)
        session = Session(options, Path(scratch))
        models = session.select(selection)
        if not models and arguments.select and not any("state:" in word for word in arguments.select):
            raise CannotRun(f"--select {' '.join(arguments.select)} matches no model of this project.")
        with session.connected():
            return Review(session).run(terminal.with_progress(models))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="tieout")
    review = parser.add_subparsers(required=True, dest="command").add_parser(
        "review",
        help="find the premises that no test guards, and check them against the data",
        description="Finds the joins, windows and grains that no test guards, and checks them against the data.",
        epilog="Exits with 1 if something is broken now, and with 2 if the review could not run or check anything.",
    )
    review.add_argument("--format", choices=FORMATS, default="terminal")
    dbt = review.add_argument_group("options with the same meaning as in dbt")
    dbt.add_argument("-s", "--select", nargs="+", action="extend")
    dbt.add_argument("--exclude", nargs="+", action="extend")
    dbt.add_argument("--selector", nargs=1)
    for name in DBT_OPTIONS:
        dbt.add_argument(*(["-t"] if name == "target" else []), f"--{name}")
    dbt.add_argument("--defer", action="store_true")
    return parser
