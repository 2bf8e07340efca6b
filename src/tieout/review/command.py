"""Finds the joins, windows and grains that no test guards, and checks them against the data."""

import argparse
import json
from collections.abc import Callable
from typing import Any

from tieout.errors import CannotRun
from tieout.output.terminal import with_progress
from tieout.project.options import add_dbt_options, open_session, selection
from tieout.review.findings import Status
from tieout.review.output import markdown, terminal
from tieout.review.output.data import as_data
from tieout.review.reviewer import Review

FORMATS: dict[str, Callable[[dict[str, Any]], str]] = {
    "terminal": terminal.render,
    "markdown": markdown.render,
    "json": lambda data: json.dumps(data, indent=2, default=str),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Exits with 1 if something is broken now, and with 2 if it could not run or checked nothing."
    parser.add_argument("--format", choices=FORMATS, default="terminal")
    add_dbt_options(parser)


def run(arguments: argparse.Namespace) -> int:
    with open_session(arguments) as session:
        models = [model for model in session.select(selection(arguments)) if model.is_own]
        report = Review(session).run(with_progress(models, "Reviewing", len(models)))
    print(FORMATS[arguments.format](as_data(report)))
    if report.checked_nothing:
        raise CannotRun("Nothing could be checked. The report gives each model's reason.")
    return 1 if report.having(Status.BROKEN) else 0
