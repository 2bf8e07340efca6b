"""The report for a terminal, and progress while it is being made."""

import sys
import time
from collections.abc import Iterator, Sequence
from textwrap import fill, indent
from typing import Any

from tieout.output.data import SECTIONS, TITLES, details, guard_lead, location, printable, summary_lines
from tieout.project.nodes import Node

WIDTH = 100
SECONDS_BETWEEN_PROGRESS_LINES = 5


def render(data: dict[str, Any]) -> str:
    parts = []
    for section, heading in SECTIONS.items():
        if data[section]:
            parts.append(f"{heading.upper()} ({len(data[section])})")
            parts += [_finding(finding, section) for finding in data[section]]
    return "\n\n".join([*parts, "\n".join(summary_lines(data))])


def _finding(finding: dict[str, Any], section: str) -> str:
    lines = [printable(f"{location(finding)}  [{TITLES[finding['kind']]}]")]
    paragraphs = [finding["sql"], finding["message"]]
    paragraphs += [f"{label}: {text}" for label, text in details(finding, section).items()]
    if finding["guard"]:
        paragraphs.append(guard_lead(finding["guard"]))
    lines += [
        fill(
            printable(text),
            WIDTH,
            initial_indent="  ",
            subsequent_indent="    ",
            break_long_words=False,
            break_on_hyphens=False,
        )
        for text in filter(None, paragraphs)
    ]
    if finding["guard"]:
        lines.append(indent(finding["guard"]["yaml"].rstrip(), "    "))
    return "\n".join(lines)


def with_progress(models: Sequence[Node]) -> Iterator[Node]:
    """Reports on standard error every few seconds, so a short run prints nothing and a CI log stays short."""
    last = time.monotonic()
    for position, model in enumerate(models, 1):
        if time.monotonic() - last >= SECONDS_BETWEEN_PROGRESS_LINES:
            print(printable(f"Reviewing {position} of {len(models)}: {model.label}"), file=sys.stderr, flush=True)
            last = time.monotonic()
        yield model
