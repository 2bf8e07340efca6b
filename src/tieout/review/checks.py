"""Runs the dbt package's own tests on any select, and sums up their failing rows."""

from collections.abc import Container, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from sqlglot import exp

from tieout.errors import CannotAnalyse
from tieout.lineage.catalog import Catalog
from tieout.lineage.statements import numbered
from tieout.privacy import KeyLabel, Privacy
from tieout.project.nodes import Node, Origin
from tieout.project.session import Session
from tieout.review.findings import Evidence
from tieout.review.guards import Guard
from tieout.sql.expressions import as_columns

EXAMPLES = 3
NOTHING_CHECKED = ("nothing_to_compare", "no_rows")
# For each test: the evidence that counts the rows affected, and the rows too many.
MEASURES = {
    "grain": ("row_count", "row_count - 1"),
    "no_fanout": ("model_rows", "extra_rows"),
    "no_orphans": ("row_count", "0"),
    "no_ties": ("row_count", "0"),
}


class Checks:
    def __init__(self, session: Session, hosts: Container[Node] | None = None) -> None:
        """With `hosts`, tests are proposed on those nodes where they can be."""
        self.session, self._hosts = session, hosts
        self._tests: dict[str, str] = {}
        self.rows = cache(session.warehouse.rows)
        self.spelling = session.spelling
        self.catalog = Catalog(session)
        self.privacy = Privacy(session, self.catalog)

    def failing_rows(self, test: str, model: str, **arguments: Any) -> str:
        """A test as a subquery. `model` and `to` are relations or subqueries without an alias."""
        arguments["model"] = f"{model} tieout_model"
        if "to" in arguments:
            arguments["to"] += " tieout_to"
        call = repr((test, arguments))
        if call not in self._tests:
            self._tests[call] = f"(\n{self.session.macro(f'test_{test}', arguments)}\n)"
        return self._tests[call]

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
        if problem in NOTHING_CHECKED:
            return Evidence(had_nothing_to_compare=True)
        examples = (
            (self.privacy.example(labels, row[5:]) for row in found) if labels and self.privacy.shows_keys else ()
        )
        return Evidence(int(key_count), int(row_count), int(extra_count), tuple(examples))

    def duplicates(self, rows: str, columns: Iterable[str], labels: Sequence[KeyLabel] = ()) -> Evidence:
        return self.summarise(
            "grain", self.failing_rows("grain", rows, columns=list(columns), allow_nulls=True), labels
        )

    def repeated_keys(self, rows: str, columns: Iterable[str]) -> tuple[int, int]:
        """How many keys repeat, out of how many. This only weighs a verdict, so it needs no test of the package."""
        sizes = f"select count(*) as size from {rows} tieout_rows group by {', '.join(columns)}"
        ((repeated, keys),) = self.rows(f"select count(case when size > 1 then 1 end), count(*) from ({sizes}) sizes")
        return int(repeated), int(keys)

    def count(self, rows: str, distinct: Iterable[str] = ()) -> int:
        if columns := ", ".join(distinct):
            rows = f"(select distinct {columns} from {rows} tieout_rows)"
        return int(self.rows(f"select count(*) from {rows} tieout_rows")[0][0])

    def are_copies(self, stored: Origin, columns: Sequence[str]) -> bool:
        """Whether a key repeats, and only in rows that agree in these columns."""
        sql = self.spelling.sql
        keys = numbered("k", stored.keys)
        values = numbered("v", (column for column in as_columns(columns) if column not in stored.keys))
        selected = ", ".join(f"{sql(value)} as {name}" for name, value in (keys | values).items())
        conditions = [*(f"({sql(key)}) is not null" for key in stored.keys), *(f"({sql(f)})" for f in stored.filters)]
        relation = self.catalog.relation(stored.node)
        rows = f"(select {selected} from {relation} tieout_rows where {' and '.join(conditions)})"
        distinct_keys = self.count(rows, keys)
        return bool(values) and distinct_keys < self.count(rows) and distinct_keys == self.count(rows, keys | values)

    def problems(self, failing_rows: str) -> set[str]:
        return {problem for (problem,) in self.rows(f"select distinct problem from {failing_rows} tieout_failures")}

    def fails(self, test: str, model: str, arguments: Mapping[str, Any]) -> bool:
        return bool(self.problems(self.failing_rows(test, model, **arguments)).difference(NOTHING_CHECKED))

    def as_declared(self, guard: Guard) -> str:
        """The failing rows of a proposed test."""
        model, arguments = self.catalog.relation(guard.node), dict(guard.arguments)
        if guard.where:
            model = f"(select * from {model} tieout_rows where {guard.where})"
        if "to" in arguments:
            arguments["to"] = self.catalog.relation(arguments["to"])
        return self.failing_rows(guard.test, model, **arguments)

    def first_guard(self, candidates: Iterable[Guard], is_broken: bool) -> Guard | None:
        """The first candidate that, run as proposed, fails if the premise is broken and passes if it holds."""
        for guard in sorted(filter(Guard.can_be_written, candidates), key=lambda guard: not self.may_host(guard.node)):
            with suppress(CannotAnalyse):
                problems = self.problems(self.as_declared(guard))
                if problems.difference(NOTHING_CHECKED) if is_broken else not problems:
                    return guard
        return None

    def may_host(self, node: Node) -> bool:
        """dbt takes tests on the project's own nodes only."""
        return node.is_own and (self._hosts is None or node in self._hosts)

    def describe(self, expressions: Iterable[exp.Expr]) -> str:
        return ", ".join(dict.fromkeys(map(self.spelling.argument, expressions)))
