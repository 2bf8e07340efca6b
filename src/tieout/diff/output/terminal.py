"""A diff for a terminal or a log."""

from tieout.diff.output import wording
from tieout.diff.results import ModelDiff, Report
from tieout.output.terminal import table
from tieout.output.text import HIDDEN_KEYS, printable

MOST_NAMES = 50


def render(report: Report) -> str:
    changed = wording.by_importance(report)
    parts = [printable(wording.headline(report))]
    if changed:
        parts.append(table(wording.MODEL_HEADINGS, map(wording.model_cells, changed), wording.NUMERIC))
    parts += map(_details, changed)
    lines = [f"Not compared: {model.model}: {model.reason}." for model in report.having("not_compared")]
    lines += [f"{label}: {names}" for label, names in wording.groups(report, MOST_NAMES)]
    if any(model.query for model in changed):
        lines.append("--format markdown and --format json add a query that lists each model's differing rows.")
    if wording.hides_keys(report):
        lines.append(HIDDEN_KEYS)
    return "\n\n".join(filter(None, [*parts, "\n".join(map(printable, lines))]))


def _details(model: ModelDiff) -> str:
    lines = [printable(remark) for remark in wording.remarks(model)]
    if columns := wording.changed_columns(model):
        lines += table(wording.COLUMN_HEADINGS, map(wording.column_cells, columns), wording.NUMERIC).splitlines()
    return "\n  ".join([printable(model.model), *lines])
