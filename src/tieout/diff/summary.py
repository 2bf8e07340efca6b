"""Turns a measured effect into a model's result, with only the values that may be shown."""

from collections.abc import Iterator
from functools import cache
from threading import Lock
from typing import Any

from tieout.diff.effect import Effect
from tieout.diff.job import Job, related
from tieout.diff.keys import declared_keys, key_names
from tieout.diff.results import ColumnDiff, ColumnStatus, ModelDiff, Rows
from tieout.diff.rows import RowComparison
from tieout.diff.tables import Table
from tieout.diff.versions import Version
from tieout.lineage.catalog import Catalog
from tieout.privacy import MASK, Privacy
from tieout.project.nodes import Node

REORDERED = "Its columns are in another order."


class Summariser:
    def __init__(self, job: Job) -> None:
        self._job, self._session = job, job.session
        self._privacy = {side: Privacy(side.session, Catalog(side.session)) for side in (job.before, job.after)}
        self.shows_keys = self._privacy[job.after].shows_keys
        self._reads_personal_data = cache(self._has_marks)
        self._following_columns = Lock()
        aliases = self._session.macro("type_aliases", {})
        self._type = cache(
            lambda spelling: self._session.macro("parse_type", {"spelling": spelling, "aliases": aliases})
        )

    def summarise(self, node: Node, effect: Effect, in_production: Table | None, in_job: Table | None) -> ModelDiff:
        comparison, (before, after) = effect.comparison, effect.totals
        counts = comparison.counts
        rows = Rows(before.rows, after.rows, counts.added, counts.removed, counts.changed)
        if not comparison.has_columns:
            rows.added, rows.removed = after.rows, before.rows
        columns = list(self._columns(node, effect, has_sizes=bool(in_production and in_job)))
        differs = bool(counts) or any(column.status != "same" for column in columns)
        result = ModelDiff(node.label, "changed" if differs else "same", rows=rows, columns=columns, notes=effect.notes)
        result.keys, result.volatile_columns = key_names(comparison), effect.volatile
        if list(comparison.names.values()) != [
            name for name in comparison.before.types if name in comparison.names.values()
        ]:
            result.notes.append(REORDERED)
        if counts:
            result.examples = self._examples(node, comparison)
            if effect.doubts:
                result.own_effect = False
                result.reason = f"new data cannot be told apart from the change's effect, because {effect.doubts[0]}"
            if not effect.holds_data:
                result.query = comparison.listing()
            elif in_production and in_job:
                result.query = comparison.of(in_production, in_job).listing()
                result.notes.append("The query reads production's table, so it also lists rows that arrived since.")
        return result

    def _columns(self, node: Node, effect: Effect, has_sizes: bool) -> Iterator[ColumnDiff]:
        comparison = effect.comparison
        pairs = [(comparison.names.get(new, ""), new) for new in comparison.after.types]
        pairs += [(old, "") for old in comparison.before.types if old not in comparison.names.values()]
        # A sum of keys says nothing, and would give away the key of a single row that was added or removed.
        keys = [part for key in declared_keys(node, self._job.before.nodes[node.id]) for part in key]
        without_sums = {name.strip('"`').lower() for name in (*keys, *effect.volatile)}
        for old, new in pairs:
            column = ColumnDiff(new or old, "same", comparison.counts.by_column[new])
            column.type_before, column.type_after = comparison.before.types.get(old), comparison.after.types.get(new)
            if before := effect.totals[0].columns.get(old):
                column.nulls_before, column.sum_before = before.nulls, before.total
            if after := effect.totals[1].columns.get(new):
                column.nulls_after, column.sum_after = after.nulls, after.total
            if column.name.lower() in without_sums:
                column.sum_before = column.sum_after = None
            elif (column.sum_before or column.sum_after) and self._is_personal(node, column.name):
                column.sum_before = column.sum_after = MASK
            column.status = self._status(column, has_sizes)
            yield column

    def _status(self, column: ColumnDiff, has_sizes: bool) -> ColumnStatus:
        if column.type_before is None or column.type_after is None:
            return "removed" if column.type_before else "added"
        old, new = self._type(column.type_before), self._type(column.type_after)
        if old["base"] != new["base"] or (has_sizes and old["sizes"] != new["sizes"]):
            return "retyped"
        return "changed" if column.changed_rows else "same"

    def _examples(self, node: Node, comparison: RowComparison) -> dict[str, list[dict[str, object]]]:
        if not (self.shows_keys and comparison.key.parts):
            return {}
        pairs = comparison.plan["key_pairs"]
        shown = [pair for pair in pairs if not self._reads_personal_column(node, comparison, pair)]
        examples: dict[str, list[dict[str, object]]] = {}
        for change, *values in comparison.examples(shown) if shown else ():
            by_alias = dict(zip((pair["alias"] for pair in shown), values, strict=True))
            example = zip(key_names(comparison), (by_alias.get(pair["alias"], MASK) for pair in pairs), strict=True)
            examples.setdefault(change, []).append(dict(example))
        return examples

    def _reads_personal_column(self, node: Node, comparison: RowComparison, pair: dict[str, Any]) -> bool:
        column = pair["columns"][0]
        if not column["is_expression"]:
            return self._is_personal(node, column["name"])
        personal = [name.lower() for name in comparison.names if self._is_personal(node, name)]
        arguments = {"expressions": [column["text"]], "node_ids": [node.id], "personal": personal}
        return bool(self._session.macro("reveals_personal", arguments))

    def _is_personal(self, node: Node, name: str) -> bool:
        """A mark in either version counts: the change may have removed it, or the column that had it."""
        for version, privacy in self._privacy.items():
            if self._reads_personal_data(version, node.id):
                with self._following_columns:
                    if privacy.is_personal(version.nodes[node.id], name):
                        return True
        return False

    def _has_marks(self, version: Version, node_id: str) -> bool:
        """Following a column through the SQL is slow, and needless where nothing above it is marked."""
        node = version.nodes[node_id]
        return bool(
            version.session.macro("personal_columns", {"node_ids": [node_id, *(up.id for up in related(node))]})
        )
