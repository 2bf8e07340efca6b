"""The `tieout` command.

Each command is a subpackage whose module `command` has a docstring, which is its help, and two functions:
`add_arguments(parser)`, and `run(arguments)`, which prints its result and returns the exit code.
"""

import argparse
import logging
import sys
import traceback
from collections.abc import Sequence
from importlib import import_module, metadata

from tieout.errors import CannotAnalyse, CannotRun

COMMANDS = {
    "diff": "show what a pull request does to the data",
    "review": "find the premises that no test guards, and check them against the data",
    "notify": "tell owners what has opened or been resolved, from the recorded history",
    "suggest": "print a patch that adds the missing tests to the project's YAML",
}
OLDEST_DBT = (1, 10)
NEEDS_DBT = f"This command needs dbt Core 1.{OLDEST_DBT[1]} or a later 1.x"
HOW_TO_INSTALL = "Beside dbt v2, give tieout its own environment, and there run: pip install 'dbt-core<2' dbt-<adapter>"


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    logging.getLogger("sqlglot").setLevel(logging.CRITICAL)
    try:
        arguments = _parser(chosen=words[:1]).parse_args(words)
        return int(arguments.run(arguments))
    except (CannotRun, CannotAnalyse) as error:
        print(f"tieout: {error}", file=sys.stderr)
    except Exception:  # Python's own exit code, 1, would read as a finding.
        traceback.print_exc()
    return 2


def _parser(chosen: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="tieout")
    commands = parser.add_subparsers(required=True, dest="command")
    for name, summary in COMMANDS.items():
        options = commands.add_parser(name, help=summary)
        if name in chosen:  # No command waits for the imports of another.
            _require_supported_dbt()
            command = import_module(f"tieout.{name}.command")
            options.description = command.__doc__
            options.set_defaults(run=command.run)
            command.add_arguments(options)
    return parser


def _require_supported_dbt() -> None:
    try:
        version = metadata.version("dbt-core")
    except metadata.PackageNotFoundError:
        raise CannotRun(f"{NEEDS_DBT}, and none is installed here. {HOW_TO_INSTALL}") from None
    major, minor = map(int, version.split(".")[:2])
    if major != OLDEST_DBT[0] or minor < OLDEST_DBT[1]:
        raise CannotRun(f"{NEEDS_DBT}, and this is {version}. {HOW_TO_INSTALL}")
