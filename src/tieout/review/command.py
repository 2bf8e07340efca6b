"""Finds the joins, windows and grains that no test guards, and checks them against the data."""

import argparse
import json
from collections.abc import Callable, Sequence
from typing import Any

from tieout.errors import CannotRun
from tieout.output.terminal import with_progress
from tieout.project.nodes import Node
from tieout.project.options import add_dbt_options, open_session, selection
from tieout.project.selection import Selection
from tieout.review.checks import Checks
from tieout.review.output import markdown, terminal
from tieout.review.output.data import as_data
from tieout.review.reviewer import Review

FORMATS: dict[str, Callable[[dict[str, Any], bool], str]] = {
    "terminal": terminal.render,
    "markdown": markdown.render,
    "json": lambda data, _: json.dumps(data, indent=2, default=str),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Exits with 1 if something is broken now, and with 2 if it could not run or checked nothing."
    parser.add_argument("--format", choices=FORMATS, default="terminal")
    parser.add_argument("--all", action="store_true", help="give every finding in full, with its YAML")
    add_dbt_options(parser)


def run(arguments: argparse.Namespace) -> int:
    chosen = selection(arguments)
    with open_session(arguments) as session:
        models = models_to_review(session.select(chosen), chosen)
        report = Review(Checks(session)).run(with_progress(models, "Reviewing", len(models)))
        data = as_data(report)
    print(FORMATS[arguments.format](data, arguments.all))
    if report.checked_nothing:
        raise CannotRun("Nothing could be checked. The report gives the reasons.")
    return 1 if data["broken"] else 0


def models_to_review(selected: Sequence[Node], chosen: Selection) -> list[Node]:
    """The models of installed packages are reviewed only if they are asked for."""
    models = [node for node in selected if node.is_own or chosen.select or chosen.selector]
    if not models and not chosen.compares_state:
        hint = " To review those of an installed package, add --select package:<its name>." if selected else ""
        raise CannotRun(f"There is no model of this project to review.{hint}")
    return models
