"""The report for a pull request."""

from typing import Any

from tieout.output import markdown
from tieout.output.text import printable
from tieout.review.output.wording import TITLES, Finding, details, guard_lead, location, sections, summary_lines


def render(data: dict[str, Any], everything: bool) -> str:
    parts = ["## tieout review", " ".join(map(markdown.text, summary_lines(data)))]
    for section in sections(data, everything):
        blocks = [_in_full(finding, everything) for finding in section.in_full]
        if section.lines:
            blocks.append("\n".join(f"- {markdown.text(line)}" for line in section.lines))
        title = f"{section.heading} ({section.count})"
        if section.is_urgent:
            parts += [f"### {title}", *blocks]
        else:
            parts += [f"<details><summary>{title}</summary>", *blocks, "</details>"]
    return "\n\n".join(parts)


def _in_full(finding: Finding, everything: bool) -> str:
    parts = [f"#### {markdown.code(location(finding))}: {TITLES[finding['kind']]}"]
    if finding["sql"]:
        parts.append(markdown.block(printable(finding["sql"]), "sql"))
    parts.append(markdown.text(finding["message"]))
    if lines := details(finding, everything):
        parts.append("\n".join(f"- {label}: {markdown.code(text)}" for label, text in lines.items()))
    if guard := finding["guard"]:
        parts += [markdown.text(guard_lead(guard)), markdown.block(guard["yaml"].rstrip(), "yaml")]
    return "\n\n".join(parts)
