"""Prints one patch for `git apply` that adds the missing tests to the project's YAML. It changes no file."""

import argparse
import sys

from tieout.errors import CannotRun
from tieout.output.text import plural, printable
from tieout.project.options import add_dbt_options, open_session, selection
from tieout.review.checks import Checks
from tieout.review.guards import TestNames
from tieout.suggest.monitors import suggest_monitors
from tieout.suggest.patch import Patch
from tieout.suggest.premises import suggest_guards
from tieout.suggest.schema_file import CannotMerge
from tieout.suggest.suggestions import Suggestions

KINDS = ("model", "source", "seed", "snapshot")
NAMES_LISTED = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Exits with 2 if it could not run or checked nothing. Use it as: tieout suggest | git apply"
    add_dbt_options(parser)


def run(arguments: argparse.Namespace) -> int:
    chosen, suggestions = selection(arguments), Suggestions()
    with open_session(arguments) as session:
        nodes = [node for node in session.select(chosen, KINDS) if node.is_own]
        if not nodes and not chosen.compares_state:
            raise CannotRun("There is no model or source of this project to add tests to.")
        checks = Checks(session, hosts=set(nodes))
        suggest_guards(checks, [node for node in nodes if node.kind == "model"], suggestions)
        suggest_monitors(checks, [node for node in nodes if node.event_time], suggestions)
        if suggestions.has_failed_checks and not suggestions.has_verdicts:
            raise CannotRun("Nothing could be checked. Build the project first; `tieout review` gives the reasons.")
        patch, names = Patch(session.project_dir, session.nodes.values()), TestNames(session)
        for guard, comment in suggestions.in_turns():
            try:
                patch.add(guard.node, guard.item(names.new(guard)), comment)
            except CannotMerge as error:
                suggestions.leave_out(guard.node, f"its YAML cannot take a test: {error}")
    sys.stdout.buffer.write(patch.text().encode())  # As bytes, so that each file's line endings survive.
    sys.stdout.flush()
    print(f"tieout: {plural(patch.tests, 'test')} to add.", file=sys.stderr)
    for reason, labels in suggestions.left_out.items():
        more = f" and {len(labels) - NAMES_LISTED} more" if len(labels) > NAMES_LISTED else ""
        print(printable(f"Left out, as {reason}: {', '.join(sorted(labels)[:NAMES_LISTED])}{more}"), file=sys.stderr)
    return 0
