"""The report for a pull request."""

import re
from typing import Any

from tieout.output.data import SECTIONS, TITLES, details, guard_lead, location, printable, summary_lines


def render(data: dict[str, Any]) -> str:
    parts = ["## tieout review", " ".join(map(_text, summary_lines(data)))]
    for section, heading in SECTIONS.items():
        findings = [_finding(finding, section) for finding in data[section]]
        title = f"{heading} ({len(findings)})"
        if findings and section == "broken":
            parts += [f"### {title}", *findings]
        elif findings:
            parts += [f"<details><summary>{title}</summary>", *findings, "</details>"]
    return "\n\n".join(parts)


def _finding(finding: dict[str, Any], section: str) -> str:
    parts = [f"#### {_code(location(finding))}: {TITLES[finding['kind']]}"]
    if finding["sql"]:
        parts.append(_block(printable(finding["sql"]), "sql"))
    parts.append(_text(finding["message"]))
    if lines := details(finding, section):
        parts.append("\n".join(f"- {label}: {_code(text)}" for label, text in lines.items()))
    if finding["guard"]:
        parts += [_text(guard_lead(finding["guard"])), _block(finding["guard"]["yaml"].rstrip(), "yaml")]
    return "\n\n".join(parts)


def _text(text: str) -> str:
    """An underscore between two letters is already plain, and stays readable in the raw text."""
    return re.sub(r"[\\`*\[\]<>&|~#@$!]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", printable(text))


def _code(text: str) -> str:
    fence = _fence(text, 1)
    padding = " " if "`" in text else ""
    return f"{fence}{padding}{printable(text)}{padding}{fence}"


def _block(text: str, language: str) -> str:
    fence = _fence(text, 3)
    return f"{fence}{language}\n{text}\n{fence}"


def _fence(text: str, shortest: int) -> str:
    return "`" * max([shortest, *(len(run) + 1 for run in re.findall("`+", text))])
