"""Shows what a pull request does to the data: compares the models that it built with production."""

import argparse
import json
from collections.abc import Callable
from dataclasses import asdict

from tieout.diff.differ import Differ
from tieout.diff.job import Job
from tieout.diff.output import markdown, terminal
from tieout.diff.output.wording import headline
from tieout.diff.results import Report
from tieout.errors import CannotRun
from tieout.project.options import add_dbt_options, open_session, selection

FORMATS: dict[str, Callable[[Report], str]] = {
    "terminal": terminal.render,
    "markdown": markdown.render,
    "json": lambda report: json.dumps({"summary": headline(report), **asdict(report)}, indent=2),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Needs --state. Exits with 0 whatever it finds, and with 2 if it could not run or compared nothing."
    parser.add_argument("--format", choices=FORMATS, default="terminal")
    parser.add_argument(
        "--expect-same",
        action="store_true",
        help="exit with 1 if anything differs, or else with 2 if any model could not be compared",
    )
    add_dbt_options(parser)
    # What the job has not built, it can only have read from production.
    parser.set_defaults(defer=True)


def run(arguments: argparse.Namespace) -> int:
    with open_session(arguments) as session:
        report = Differ(Job(session, selection(arguments))).run()
    print(FORMATS[arguments.format](report))
    if arguments.expect_same and any(model.differs for model in report.models):
        return 1
    not_compared = report.having("not_compared")
    if not_compared and len(not_compared) == len(report.models):
        raise CannotRun("Nothing could be compared. The report gives each model's reason.")
    if not_compared and arguments.expect_same:
        raise CannotRun("Not every model could be compared, so they are not known to be the same.")
    return 0
