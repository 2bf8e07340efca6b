"""Runs the dbt package's own tests on any select, and sums up their failing rows."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from sqlglot import exp

from tieout.errors import CannotAnalyse
from tieout.lineage.catalog import Catalog
from tieout.privacy import KeyLabel, Privacy
from tieout.project.session import Session
from tieout.review.findings import Evidence
from tieout.review.guards import Guard

EXAMPLES = 3
# For each test: the evidence that counts the rows affected, and the rows too many.
MEASURES = {
    "grain": ("row_count", "row_count - 1"),
    "no_fanout": ("model_rows", "extra_rows"),
    "no_orphans": ("row_count", "0"),
    "no_ties": ("row_count", "0"),
}


class Checks:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.rows = cache(session.warehouse.rows)
        self.spelling = session.spelling
        self.catalog = Catalog(session)
        self.privacy = Privacy(session, self.catalog)

    def failing_rows(self, test: str, model: str, **arguments: Any) -> str:
        """A test as a subquery. `model` and `to` are relations or subqueries without an alias."""
        if "to" in arguments:
            arguments["to"] += " tieout_to"
        return f"(\n{self._session.macro(f'test_{test}', {'model': f'{model} tieout_model', **arguments})}\n)"

    def summarise(self, test: str, failing_rows: str, labels: Sequence[KeyLabel] = ()) -> Evidence:
        """With labels, the failing rows are grouped by their columns k1, k2, ..., which give the examples."""
        rows, extra = MEASURES[test]
        keys = [f"k{position}" for position in range(1, len(labels) + 1)]
        shown = [key for key, label in zip(keys, labels, strict=True) if label.is_shown]
        order = "".join(f", {key}" for key in keys)
        found = self.rows(
            f"select problem, {'count(*)' if keys else 'sum(count(*))'} over (), sum(sum({rows})) over (),"
            f" sum(sum({extra})) over (), sum({rows}){''.join(f', {key}' for key in shown)}"
            f" from {failing_rows} tieout_failures group by problem{order} order by 5 desc{order} limit {EXAMPLES}"
        )
        if not found:
            return Evidence()
        problem, key_count, row_count, extra_count = found[0][:4]
        if problem == "nothing_to_compare":
            return Evidence(had_nothing_to_compare=True)
        examples = (
            (self.privacy.example(labels, row[5:]) for row in found) if labels and self.privacy.shows_keys else ()
        )
        return Evidence(int(key_count), int(row_count), int(extra_count), tuple(examples))

    def duplicates(self, rows: str, columns: Iterable[str], labels: Sequence[KeyLabel] = ()) -> Evidence:
        return self.summarise(
            "grain", self.failing_rows("grain", rows, columns=list(columns), allow_nulls=True), labels
        )

    def count(self, rows: str, distinct: Iterable[str] = ()) -> int:
        if columns := ", ".join(distinct):
            rows = f"(select distinct {columns} from {rows} tieout_rows)"
        return int(self.rows(f"select count(*) from {rows} tieout_rows")[0][0])

    def fails(self, test: str, model: str, arguments: Mapping[str, Any]) -> bool:
        failing = self.failing_rows(test, model, **arguments)
        return bool(self.rows(f"select 1 from {failing} tieout_failures where problem <> 'nothing_to_compare' limit 1"))

    def first_guard(self, candidates: Iterable[Guard], is_broken: bool) -> Guard | None:
        """The first candidate that, run as proposed, fails if the premise is broken and passes if it holds."""
        for guard in filter(Guard.can_be_declared, candidates):
            with suppress(CannotAnalyse):
                model, arguments = self.catalog.relation(guard.node), dict(guard.arguments)
                if guard.where:
                    model = f"(select * from {model} tieout_rows where {guard.where})"
                if "to" in arguments:
                    arguments["to"] = self.catalog.relation(arguments["to"])
                if self.fails(guard.test, model, arguments) == is_broken:
                    return guard
        return None

    def describe(self, expressions: Iterable[exp.Expr]) -> str:
        return ", ".join(dict.fromkeys(map(self.spelling.argument, expressions)))
