"""The report for a pull request."""

from typing import Any

from tieout.output import markdown
from tieout.output.text import printable
from tieout.review.output.data import SECTIONS, TITLES, details, guard_lead, location, summary_lines


def render(data: dict[str, Any]) -> str:
    parts = ["## tieout review", " ".join(map(markdown.text, summary_lines(data)))]
    for section, heading in SECTIONS.items():
        findings = [_finding(finding, section) for finding in data[section]]
        title = f"{heading} ({len(findings)})"
        if findings and section == "broken":
            parts += [f"### {title}", *findings]
        elif findings:
            parts += [f"<details><summary>{title}</summary>", *findings, "</details>"]
    return "\n\n".join(parts)


def _finding(finding: dict[str, Any], section: str) -> str:
    parts = [f"#### {markdown.code(location(finding))}: {TITLES[finding['kind']]}"]
    if finding["sql"]:
        parts.append(markdown.block(printable(finding["sql"]), "sql"))
    parts.append(markdown.text(finding["message"]))
    if lines := details(finding, section):
        parts.append("\n".join(f"- {label}: {markdown.code(text)}" for label, text in lines.items()))
    if finding["guard"]:
        parts += [
            markdown.text(guard_lead(finding["guard"])),
            markdown.block(finding["guard"]["yaml"].rstrip(), "yaml"),
        ]
    return "\n\n".join(parts)
