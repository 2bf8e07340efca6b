"""The rows on one side of a comparison, and their totals."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Context, Decimal
from itertools import zip_longest
from typing import Any

from tieout.diff.versions import Version
from tieout.project.nodes import Node
from tieout.project.session import Session

# A column takes up to eight of the 1,664 that a select can have on Postgres.
COLUMNS_PER_QUERY = 200
FLOAT_DIGITS = Context(prec=12)


@dataclass(frozen=True)
class Table:
    rows: str
    """What follows `from`."""
    types: dict[str, str]

    @classmethod
    def stored(cls, version: Version, node: Node) -> "Table":
        session, failure = version.session, f"{node.relation} cannot be read"
        relation = session.warehouse.adapter.Relation.create_from(session.config, version.entry(node))
        return cls(node.relation, _describe(session, relation, failure))

    @classmethod
    def selected(cls, session: Session, sql: str, stored: "Table | None", failure: str) -> "Table":
        """A warehouse may not tell the sizes of a select's types. They are then those of the table built from it."""
        rows = f"(\n{sql}\n) tieout_rows"
        types = _describe(session, rows, failure)
        for name, kept in stored.types.items() if stored else ():
            if types.get(name) == re.sub(r"\([\d, ]+\)", "", kept):
                types[name] = kept
        return cls(rows, types)

    def for_macros(self, session: Session, condition: str | None = None) -> dict[str, Any]:
        """A table as macros/core/tables.sql has it."""
        aliases = session.macro("type_aliases", {})
        return {"rows": self.rows, "filter": condition, "label": "the model", "types": self.types, "aliases": aliases}


@dataclass(frozen=True)
class ColumnTotals:
    nulls: int
    total: str | None
    extremes: tuple[Decimal, ...]
    """The least and the greatest, of an inexact column."""


@dataclass
class Totals:
    rows: int = 0
    columns: dict[str, ColumnTotals] = field(default_factory=dict)


def is_inexact(parsed_type: dict[str, Any]) -> bool:
    """A decimal with no fixed places is what a division gives on Postgres, and its last digits are noise too."""
    return bool(parsed_type["kind"] == "float" or (parsed_type["kind"] == "decimal" and not parsed_type["sizes"]))


def add_up(session: Session, tables: Sequence[Table]) -> list[Totals]:
    """All tables in one query, so that they are read at the same moment."""
    described = [table.for_macros(session) for table in tables]
    totals = [Totals() for _ in tables]
    for batches in zip_longest(*(_batches(session, table) for table in described), fillvalue=[]):
        parts = [{**table, "columns": batch} for table, batch in zip(described, batches, strict=True)]
        values = iter(session.warehouse.rows(session.macro("diff_totals", {"tables": parts}))[0])
        for found, batch in zip(totals, batches, strict=True):
            found.rows = int(next(values))
            for column in batch:
                found.columns[column["name"]] = _read(column, values)
    return totals


def _read(column: dict[str, Any], values: Iterator[Any]) -> ColumnTotals:
    kind, nulls = column["type"]["kind"], int(next(values))
    total = next(values) if kind in ("integer", "decimal", "float") else None
    if total and kind == "float":
        total = f"{FLOAT_DIGITS.normalize(Decimal(total)):f}"
    extremes = (next(values), next(values)) if column["is_inexact"] else ()
    return ColumnTotals(nulls, total, tuple(Decimal(value) for value in extremes if value))


def _batches(session: Session, table: dict[str, Any]) -> list[list[dict[str, Any]]]:
    columns = [session.macro("named_column", {"table": table, "name": name}) for name in table["types"]]
    columns = [{**column, "is_inexact": is_inexact(column["type"])} for column in columns]
    return [columns[start : start + COLUMNS_PER_QUERY] for start in range(0, len(columns), COLUMNS_PER_QUERY)]


def _describe(session: Session, relation: object, failure: str) -> dict[str, str]:
    return dict(session.macro("describe", {"relation": relation}, failure))
