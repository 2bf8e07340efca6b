"""The sentences and cells that every format shares, as plain text."""

from collections.abc import Sequence
from decimal import Decimal

from tieout.diff.results import ColumnDiff, ModelDiff, Report
from tieout.output.text import plural
from tieout.privacy import MASK

MODEL_HEADINGS = ("model", "rows", "added", "removed", "changed", "first cause")
COLUMN_HEADINGS = ("column", "change", "rows", "total", "NULLs")
NUMERIC = ("rows", "added", "removed", "changed", "total", "NULLs")


def headline(report: Report) -> str:
    """One sentence: where to look first, what happens there, and how far it reaches."""
    if not report.models:
        return "This change touches no model."
    changed = [model for model in by_importance(report) if model.own_effect]
    doubtful, same = len(report.having("changed")) - len(changed), len(report.having("same"))
    others = [
        (doubtful, "differs, perhaps only by new data", "differ, perhaps only by new data"),
        (len(report.having("new")), "is new", "are new"),
        (len(report.having("removed")), "is removed", "are removed"),
        (len(report.having("not_compared")), "could not be compared", "could not be compared"),
    ]
    clauses = [f"{plural(count, 'model')} {one if count == 1 else many}" for count, one, many in others if count]
    if changed:
        reach = f"{len(changed):,} models, starting with " if len(changed) > 1 else ""
        clauses.insert(0, f"This change alters {reach}{changed[0].model}: {_effect(changed[0])}")
    elif same:
        clauses.insert(0, f"This change leaves the data of {plural(same, 'model')} the same")
    return "; ".join(clauses) + "."


def by_importance(report: Report) -> list[ModelDiff]:
    """The changed models: first causes before what follows from them, and those that reach furthest first."""
    changed = report.having("changed")

    def rank(model: ModelDiff) -> tuple[bool, bool, int, int]:
        reach = sum(model.model in other.caused_by for other in changed)
        rows = model.rows.added + model.rows.removed + model.rows.changed if model.rows else 0
        return not model.own_effect, bool(model.caused_by), -reach if rows else 0, -rows

    return sorted(changed, key=rank)


def model_cells(model: ModelDiff) -> list[str]:
    rows = model.rows
    assert rows
    counts = [f"{count:,}" for count in (rows.added, rows.removed, rows.changed)]
    return [model.model, _from_to(rows.before, rows.after), *counts, cause(model)]


def cause(model: ModelDiff) -> str:
    if not model.own_effect:
        return "perhaps new data"
    if not model.caused_by:
        return "itself"
    return listed(model.caused_by, 3) + (", and its own edit" if model.edited else "")


def changed_columns(model: ModelDiff) -> list[ColumnDiff]:
    """Also those whose total moves only because rows came or went."""
    has_lone_rows = bool(model.rows and (model.rows.added or model.rows.removed))
    moved = [column for column in model.columns if has_lone_rows and column.sum_before != column.sum_after]
    differing = [column for column in model.columns if column.status != "same"]
    return differing + [column for column in moved if column.status == "same" and not _is_identifier(column)]


def column_cells(column: ColumnDiff) -> list[str]:
    change = {
        "retyped": f"{column.type_before} → {column.type_after}".lower(),
        "same": "by added or removed rows",
    }.get(column.status, column.status)
    percent = _percent(column)
    total = _from_to(column.sum_before, column.sum_after) + (f" ({percent})" if percent else "")
    rows = f"{column.changed_rows:,}" if column.changed_rows else ""
    return [column.name, change, rows, total, _from_to(column.nulls_before, column.nulls_after)]


def remarks(model: ModelDiff) -> list[str]:
    lines = [f"{model.reason[0].upper()}{model.reason[1:]}."] if model.reason else []
    lines += [f"Rows are paired by {', '.join(model.keys)}."] if model.keys else []
    lines += model.notes
    for change, keys in model.examples.items():
        shown = "; ".join(
            ", ".join(f"{name} = {'NULL' if value is None else value}" for name, value in key.items()) for key in keys
        )
        lines.append(f"{change.capitalize()}, for example: {shown}")
    return lines


def groups(report: Report, most: int) -> list[tuple[str, str]]:
    """A label and a list, for what needs no table. Each list has at most `most` names."""
    new = [
        model.model + (f" ({plural(model.rows.after, 'row')})" if model.rows else "") for model in report.having("new")
    ]
    volatile = dict.fromkeys(name for model in report.models for name in model.volatile_columns)
    lists = [
        ("New", new),
        ("Removed", [model.model for model in report.having("removed")]),
        ("Same", [model.model for model in report.having("same")]),
        ("Columns that differ on every run, and count as no change", list(volatile)),
    ]
    return [(label, listed(names, most)) for label, names in lists if names]


def hides_keys(report: Report) -> bool:
    return not report.shows_keys and any(model.keys and model.query for model in report.models)


def listed(names: Sequence[str], most: int) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def _effect(model: ModelDiff) -> str:
    rows = model.rows
    assert rows
    counts = ((rows.removed, "removed"), (rows.added, "added"), (rows.changed, "changed"))
    parts = [f"{plural(count, 'row')} {verb}" for count, verb in counts if count]
    for status in ("removed", "retyped", "added"):
        if names := [column.name for column in model.columns if column.status == status]:
            parts.append(f"{'column' if len(names) == 1 else 'columns'} {listed(names, 2)} {status}")
    moved = [
        column for column in model.columns if column.changed_rows and _percent(column) and not _is_identifier(column)
    ]
    if moved:
        parts.append(f"total {moved[0].name} {_percent(moved[0])}")
    return ", ".join(parts)


def _is_identifier(column: ColumnDiff) -> bool:
    return column.name.lower().split("_")[-1] in ("id", "key")


def _percent(column: ColumnDiff) -> str | None:
    if column.sum_before in (None, MASK) or column.sum_after in (None, MASK):
        return None
    before, after = Decimal(str(column.sum_before)), Decimal(str(column.sum_after))
    if not (before.is_finite() and after.is_finite()) or before in (0, after):
        return None
    change = (after - before) / abs(before)
    return f"{change:+,.1%}" if abs(change) >= Decimal("0.0005") else f"{'up' if change > 0 else 'down'} under 0.1%"


def _from_to(before: object, after: object) -> str:
    values = [value if value == MASK else f"{Decimal(str(value)):,f}" for value in (before, after) if value is not None]
    return " → ".join(map(str, dict.fromkeys(values)))
