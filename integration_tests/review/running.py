"""Runs a `tieout` command on a project, in a process of its own."""

import json
import os
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from integration_tests.harness.dbt_process import FORK_SERVER


@dataclass
class Outcome:
    exit_code: int | None
    stdout: str
    stderr: str

    @property
    def report(self) -> Any:
        return json.loads(self.stdout)


def review(folder: Path, *arguments: str, every_finding: bool = False) -> Outcome:
    return tieout(folder, "review", *arguments, every_finding=every_finding)


def tieout(folder: Path, *arguments: str, every_finding: bool = False) -> Outcome:
    """With `every_finding`, the JSON also has each finding by itself, in the order they were found."""
    with TemporaryDirectory() as scratch:
        outputs = Path(scratch, "stdout"), Path(scratch, "stderr")
        process = FORK_SERVER.Process(
            target=_become_tieout, args=(folder, arguments, every_finding, outputs, dict(os.environ))
        )
        process.start()
        process.join()
        return Outcome(process.exitcode, *(path.read_text(encoding="utf-8") for path in outputs))


def _become_tieout(
    folder: Path,
    arguments: tuple[str, ...],
    every_finding: bool,
    outputs: tuple[Path, Path],
    environment: dict[str, str],
) -> None:
    from tieout import cli
    from tieout.review import command
    from tieout.review.findings import Finding
    from tieout.review.output.data import as_data
    from tieout.review.report import Report
    from tieout.review.schema_yaml import as_one_line

    def with_every_finding(report: Report) -> dict[str, Any]:
        return as_data(report) | {"verdicts": list(map(verdict, report.findings))}

    def verdict(found: Finding) -> tuple[str, str, str, str]:
        guard = found.verdict.guard
        proposal = guard and f"{guard.first_step or ''} {as_one_line(guard.item('name'))}"
        text = f"{found.model.file}:{found.line} {found.sql} {found.verdict.message} {proposal}"
        return found.model.label, found.kind, found.verdict.status.value, text

    os.environ.clear()
    os.environ.update(environment)
    if every_finding:
        vars(command)["as_data"] = with_every_finding
    for stream, path in zip((sys.stdout, sys.stderr), outputs, strict=True):
        with path.open("w") as file:
            os.dup2(file.fileno(), stream.fileno())
    location = ["--project-dir", str(folder), "--profiles-dir", str(folder)]
    sys.exit(cli.main([*arguments[:1], *location, *arguments[1:]]))
