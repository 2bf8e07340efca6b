"""The report for a terminal. No line is wrapped, so that one fact is one line in a log too."""

from textwrap import indent
from typing import Any

from tieout.output.text import printable
from tieout.review.output.wording import TITLES, Finding, details, guard_lead, location, sections, summary_lines


def render(data: dict[str, Any], everything: bool) -> str:
    parts = []
    for section in sections(data, everything):
        blocks = [_in_full(finding, everything) for finding in section.in_full]
        if section.lines:
            blocks.append("\n".join(f"- {printable(line)}" for line in section.lines))
        parts.append(f"{section.heading.upper()} ({section.count})\n" + "\n\n".join(blocks))
    return "\n\n".join([*parts, "\n".join(summary_lines(data))])


def _in_full(finding: Finding, everything: bool) -> str:
    guard = finding["guard"]
    facts = [finding["sql"], finding["message"]]
    facts += [f"{label}: {text}" for label, text in details(finding, everything).items()]
    lines = [printable(f"{location(finding)}  [{TITLES[finding['kind']]}]")]
    lines += [f"  {printable(fact)}" for fact in facts if fact]
    if guard and everything:
        lines += [f"  {printable(guard_lead(guard))}", indent(guard["yaml"].rstrip(), "    ")]
    elif guard:
        lines.append(printable(f"  {guard_lead(guard)} {guard['one_line']}"))
    return "\n".join(lines)
