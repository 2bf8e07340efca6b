"""The report for a terminal."""

from textwrap import fill, indent
from typing import Any

from tieout.output.text import printable
from tieout.review.output.data import SECTIONS, TITLES, details, guard_lead, location, summary_lines

WIDTH = 100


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
