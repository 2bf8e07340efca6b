"""Compares the rows of two tables, by the package's own row comparison. In its terms, `after` is the model."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from typing import Any, Literal

from tieout.diff.tables import Table, Totals, is_inexact
from tieout.errors import CannotAnalyse
from tieout.project.session import Session

# Floats are equal if they agree to 12 digits, which outlasts adding millions of them in another order.
NOISE_PERCENT = "5e-10"
# Where large numbers cancel, the noise is large beside what is left, so some is allowed whatever the value.
NOISE = Decimal("1e-9")
EXAMPLES = 3
MOST_COLUMNS = 800


@dataclass(frozen=True)
class Key:
    """Columns or expressions that tell rows apart. With none, whole rows are compared."""

    parts: tuple[str, ...] = ()
    nulls: Literal["none", "unique", "repeated"] = "none"


@dataclass
class Counts:
    added: int = 0
    removed: int = 0
    changed: int = 0
    by_column: Counter[str] = field(default_factory=Counter)

    def __bool__(self) -> bool:
        return bool(self.added or self.removed or self.changed)

    def __add__(self, other: "Counts") -> "Counts":
        rows = self.added + other.added, self.removed + other.removed, self.changed + other.changed
        return Counts(*rows, self.by_column + other.by_column)


@dataclass(frozen=True)
class RowComparison:
    session: Session
    before: Table
    after: Table
    key: Key = field(default_factory=Key)
    noise: Mapping[str, Decimal] = field(default_factory=dict)
    ignored: Collection[str] = ()

    @cached_property
    def names(self) -> dict[str, str]:
        """The columns that both sides have: the name after, and the name before."""
        if self.session.macro("traits", {}).get("is_case_sensitive"):
            return {name: name for name in self.after.types if name in self.before.types}
        before = {name.lower(): name for name in self.before.types}
        return {name: before[name.lower()] for name in self.after.types if name.lower() in before}

    @cached_property
    def plan(self) -> dict[str, Any]:
        """See macros/core/comparison/plan.sql. Without a key, every column is `compared`."""
        if len(self.names) > MOST_COLUMNS:
            raise CannotAnalyse(f"it has {len(self.names):,} columns, and a row comparison takes {MOST_COLUMNS}")
        arguments = {**self._sides(), "keys": list(self.key.parts) or None, "columns": None, "exclude": None}
        plan: dict[str, Any] = self.session.macro("plan_row_comparison", arguments, "its rows cannot be compared")
        if plan["mismatches"]:
            raise CannotAnalyse(f"only one side has {plan['mismatches'][0]}")
        if not self.key.parts:
            plan.update(key_pairs=[], compared=plan["key_pairs"])
        return {**plan, "compared": list(map(self._adjusted, plan["compared"]))}

    @property
    def has_columns(self) -> bool:
        return any(name not in self.ignored for name in self.names)

    def of(self, before: Table, after: Table) -> "RowComparison":
        """The same comparison, of two other tables."""
        shared = {*self.names, *self.names.values()}
        return replace(self, before=before, after=after).without(after.types.keys() - shared)

    def without(self, names: Collection[str]) -> "RowComparison":
        return replace(self, ignored={*self.ignored, *names})

    def key_faults(self) -> list[tuple[int, ...]]:
        """Before and after: the keys that repeat, those that hold a NULL, and those that do both."""
        faults: list[tuple[int, ...]] = []
        for side, table in reversed(self._sides().items()):
            arguments = {"keys": self.plan["key_pairs"], "side": side, "table": table}
            is_sound = self._shortcut("diff_suspect_keys", arguments) == [(0,)]
            faults.append((0, 0, 0) if is_sound else self._numbers("diff_key_faults", **arguments))
        return faults

    def seems_same(self) -> bool:
        """Where the warehouse has a fast hash, this trusts it."""
        sums = dict(self._shortcut("diff_checksums", {"plan": self.plan, **self._sides()})) if self.has_columns else {}
        return (bool(sums) and sums.get(1) == sums.get(-1)) or not self.counts

    @cached_property
    def counts(self) -> Counts:
        if not self.has_columns:
            return Counts()
        if not self.key.parts or (self.key.nulls != "none" and not self.plan["compared"]):
            return self._count("diff_whole_rows", **self._sides())
        if self.key.nulls != "repeated":
            return self._count("diff_by_key", **self._sides(), has_null_keys=self.key.nulls == "unique")
        # dbt's `unique` lets NULLs repeat. Those rows have no key, and the others still do.
        keyed = self._count("diff_by_key", **self._sides("not ({})"), has_null_keys=False)
        return keyed + self._count("diff_whole_rows", **self._sides("{}"))

    def listing(self) -> str:
        return str(self.session.macro("diff_listing", {"plan": self.plan, **self._sides()}))

    def examples(self, shown: Sequence[dict[str, Any]]) -> list[tuple[Any, ...]]:
        """Rows of `added`, `removed` or `changed`, and then the key pairs in `shown`."""
        arguments = {"plan": self.plan, **self._sides(), "shown": shown, "count": EXAMPLES}
        return self.session.warehouse.rows(self.session.macro("diff_examples", arguments))

    def _count(self, macro: str, **arguments: object) -> Counts:
        added, removed, changed, *by_column = self._numbers(macro, plan=self.plan, **arguments)
        names = [pair["name"] for pair in self.plan["compared"]]
        return Counts(added, removed, changed, +Counter(dict(zip(names, by_column, strict=True))))

    def _shortcut(self, macro: str, arguments: Mapping[str, object]) -> list[tuple[Any, ...]]:
        """No rows if the warehouse has no such shortcut, or cannot hash one of the types."""
        with suppress(CannotAnalyse):
            if sql := self.session.macro(macro, arguments):
                return self.session.warehouse.rows(sql)
        return []

    def _numbers(self, macro: str, **arguments: object) -> tuple[int, ...]:
        return tuple(map(int, self.session.warehouse.rows(self.session.macro(macro, arguments))[0]))

    def _sides(self, null_key_filter: str | None = None) -> dict[str, dict[str, Any]]:
        """Both tables, with only the columns to compare."""
        kept = {after: before for after, before in self.names.items() if after not in self.ignored}
        sides = {}
        for side, table, names in (("model", self.after, kept.keys()), ("to", self.before, kept.values())):
            condition = null_key_filter and null_key_filter.format(
                " or ".join(f"{pair[side]} is null" for pair in self.plan["key_pairs"])
            )
            narrowed = Table(table.rows, {name: table.types[name] for name in names})
            sides[side] = narrowed.for_macros(self.session, condition)
        return sides

    def _adjusted(self, pair: dict[str, Any]) -> dict[str, Any]:
        types = [column["type"] for column in pair["columns"]]
        if pair["kind"] in ("float", "decimal") and any(map(is_inexact, types)):
            amount = f"{self.noise.get(pair['name'], NOISE):f}"
            percent = NOISE_PERCENT if pair["kind"] == "float" else 0
            tolerance = self.session.macro("as_tolerance", {"tolerance": amount, "tolerance_percent": percent})
            return {**pair, "tolerance": tolerance}
        if pair["kind"] == "other" and types[0]["base"] != types[1]["base"]:  # They may have no type in common.
            texts = {side: self.session.macro("to_text", {"value": pair[side]}) for side in ("model", "to")}
            return {**pair, **texts, "kind": "text"}
        return pair


def noise_by_column(before: Totals, after: Totals) -> dict[str, Decimal]:
    """Less than `NOISE`, for the columns whose values are all small and none of them zero."""
    noise = {}
    for name, column in after.columns.items():
        extremes = [*column.extremes, *(before.columns[name].extremes if name in before.columns else ())]
        if extremes and all(value.is_finite() for value in extremes) and not min(extremes) <= 0 <= max(extremes):
            scale = min(0, max(map(abs, extremes)).adjusted())
            noise[name] = NOISE.scaleb(scale) if scale > -25 else Decimal(0)
    return noise
