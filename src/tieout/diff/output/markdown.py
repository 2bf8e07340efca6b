"""A diff as a pull-request comment. Where all would not fit, the least important details go first."""

from collections.abc import Iterable

from tieout.diff.output import wording
from tieout.diff.results import ModelDiff, Report
from tieout.output.markdown import block, table, text
from tieout.output.text import HIDDEN_KEYS

# GitHub takes 65,536 characters in a comment.
MOST_BYTES = 60_000
MOST_NAMES = 30
MOST_COLUMNS = 20
SHORTENED = "Some details are left out to fit a comment. `--format json` has them all."


def render(report: Report) -> str:
    changed = wording.by_importance(report)
    ending = [f"**{label}:** {text(names)}" for label, names in wording.groups(report, MOST_NAMES)]
    ending += [text(HIDDEN_KEYS)] if wording.hides_keys(report) else []
    opening = f"**{text(wording.headline(report))}**"
    room = _Room(MOST_BYTES - sum(len(part.encode()) for part in (opening, *ending)))

    overview = table(wording.MODEL_HEADINGS, map(wording.model_cells, changed), wording.NUMERIC) if changed else ""
    overview = "\n".join(room.take(overview.splitlines(), share=0.6))
    reasons = (f"- {text(model.model)}: {text(model.reason)}" for model in report.having("not_compared"))
    not_compared = "\n".join(room.take(reasons, share=0.5))
    details = room.take(map(_details, changed), share=0.8)
    queries = ["".join(room.take([_query(model)])) for model in changed[: len(details)]]

    parts = [opening, overview, not_compared and f"**Not compared:**\n\n{not_compared}"]
    parts += [part for pair in zip(details, queries, strict=True) for part in pair]
    return "\n\n".join(filter(None, [*parts, *ending, SHORTENED if room.was_short else ""]))


class _Room:
    def __init__(self, size: int) -> None:
        self._left = size
        self.was_short = False

    def take(self, parts: Iterable[str], share: float = 1) -> list[str]:
        """The first parts that fit in a share of the room that is left."""
        taken, reserved = [], self._left * (1 - share)
        for part in parts:
            size = len(part.encode()) + 2
            if self._left - size < reserved:
                self.was_short = True
                break
            self._left -= size
            taken.append(part)
        return taken


def _details(model: ModelDiff) -> str:
    columns = wording.changed_columns(model)
    parts = [f"### {text(model.model)}", " ".join(map(text, wording.remarks(model)))]
    if columns:
        parts.append(table(wording.COLUMN_HEADINGS, map(wording.column_cells, columns[:MOST_COLUMNS]), wording.NUMERIC))
    if further := [column.name for column in columns[MOST_COLUMNS:]]:
        parts.append(f"Also: {text(wording.listed(further, MOST_NAMES))}")
    return "\n\n".join(filter(None, parts))


def _query(model: ModelDiff) -> str:
    if not model.query:
        return ""
    if "@" in model.query:  # A chat reads a mention even in code, and defusing it would change the SQL.
        return "`--format json` has a query for the differing rows."
    return f"<details><summary>Query for the differing rows</summary>\n\n{block(model.query, 'sql')}\n\n</details>"
