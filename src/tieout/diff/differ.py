"""Gives every selected model its result, parents first, and names the first causes."""

from collections.abc import Iterator
from concurrent.futures import Future
from difflib import SequenceMatcher
from functools import cache

from tieout.diff.effect import EffectFinder
from tieout.diff.job import Job, related
from tieout.diff.replay import Replayer
from tieout.diff.results import ModelDiff, Report, Rows
from tieout.diff.summary import REORDERED, Summariser
from tieout.diff.tables import Table, add_up
from tieout.diff.versions import Version
from tieout.errors import CannotAnalyse, CannotRun
from tieout.output.terminal import with_progress
from tieout.project.nodes import Node

INCREMENTAL_SETTINGS = ("unique_key", "incremental_strategy", "incremental_predicates", "merge_update_columns")
INCREMENTAL_ONLY = "a full refresh gives the same rows, but the change is to incremental runs, which cannot be replayed"
UNTOUCHED = "Neither its code nor its inputs have changed, so its rows were not compared."


class Differ:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._summariser = Summariser(job)
        self._results: dict[str, Future[ModelDiff]] = {node.id: Future() for node in job.selected}
        self._first_causes = cache(self._causes_above)

    def run(self) -> Report:
        # A model has more ancestors than any of them, so no thread waits for one that has yet to start.
        nodes = sorted(self._job.selected, key=lambda node: (len(related(node)), node.label))
        work = self._job.session.warehouse.in_parallel(self._settle, nodes)
        results = list(with_progress(work, "Comparing", len(nodes)))
        for node, result in zip(nodes, results, strict=True):
            if result.status == "changed":
                result.caused_by = sorted(self._first_causes(node))
        results += [ModelDiff(node.label, "removed", node.kind, edited=True) for node in self._job.removed]
        return Report(results, self._summariser.shows_keys)

    def _settle(self, node: Node) -> ModelDiff:
        try:
            result = self._compare(node)
        except CannotAnalyse as error:
            result = ModelDiff(node.label, "not_compared", reason=str(error))
        except CannotRun as error:
            self._results[node.id].set_exception(error)
            raise
        except Exception as error:  # A driver may raise its own kind, and a traceback could quote data.
            result = ModelDiff(node.label, "not_compared", reason=f"comparing it raised {type(error).__name__}")
        result.kind, result.edited = node.kind, node.id in self._job.edited
        self._results[node.id].set_result(result)
        return result

    def _compare(self, node: Node) -> ModelDiff:
        reason = self._job.why_not_built(node)
        if node.id not in self._job.before.nodes:
            rows = None if reason or node.is_ephemeral else self._count(node)
            return ModelDiff(node.label, "new", rows=None if rows is None else Rows(0, rows, rows, 0, 0))
        if reason:
            raise CannotAnalyse(reason)

        replayer = Replayer(self._job, {parent.id for parent in related(node) if self._is_interchangeable(parent)})
        if obstacle := replayer.obstacle(node.id):
            if self._is_untouched(node):
                rows = self._count(node)
                return ModelDiff(node.label, "same", rows=Rows(rows, rows, 0, 0, 0), notes=[UNTOUCHED])
            if node.kind == "snapshot":
                raise CannotAnalyse(f"it {obstacle}")

        finder = EffectFinder(self._job, replayer, node)
        result = self._summariser.summarise(node, finder.find(), finder.in_production, finder.in_job)
        if result.status == "same" and self._changes_incremental_runs(node):
            raise CannotAnalyse(INCREMENTAL_ONLY)
        return result

    def _result(self, node: Node) -> ModelDiff | None:
        return self._results[node.id].result() if node.id in self._results else None

    def _is_interchangeable(self, node: Node) -> bool:
        """Whether production's SQL can read the job's table in place of its own. `union all` goes by position."""
        result = self._result(node)
        return bool(result and result.status == "same" and REORDERED not in result.notes)

    def _is_untouched(self, node: Node) -> bool:
        """Selected only because it is downstream of models that have turned out the same."""
        parents = [parent for parent in node.parents if parent.id in self._job.affected]
        return node.id not in self._job.edited and bool(parents) and all(map(self._is_interchangeable, parents))

    def _count(self, node: Node) -> int:
        table = Table.stored(self._job.after, node)
        return add_up(self._job.session, [Table(table.rows, dict(list(table.types.items())[:1]))])[0].rows

    def _changes_incremental_runs(self, node: Node) -> bool:
        versions = (self._job.before, self._job.after)
        if node.is_python or not all(version.nodes[node.id].is_incremental for version in versions):
            return False
        before, after = (list(_incremental_behaviour(version, version.nodes[node.id])) for version in versions)
        return node.id in self._job.edited and before != after

    def _causes_above(self, node: Node) -> frozenset[str]:
        """The topmost changed nodes from which a difference can have reached this one."""
        causes: set[str] = set()
        for parent in node.parents:
            result = self._result(parent)
            if parent.id not in self._job.affected or (result and result.status == "same"):
                continue
            above = self._first_causes(parent)
            is_cause = (
                result.status == "changed"
                if result and result.status != "not_compared"
                else parent.id in self._job.edited
            )
            causes |= above or ({parent.label} if is_cause and parent.id in self._job.before.nodes else set())
        return frozenset(causes)


def _incremental_behaviour(version: Version, node: Node) -> Iterator[object]:
    """The settings of an incremental run, and the words that only its SQL has."""
    yield from map(version.entry(node).config.get, INCREMENTAL_SETTINGS)
    words = []
    for is_incremental in (False, True):
        sql = version.render(node, is_incremental).sql
        for named in (node, *node.parents):
            sql = sql.replace(named.relation, named.id) if named.relation else sql
        words.append(sql.lower().split())
    for tag, _, _, start, end in SequenceMatcher(None, words[0], words[1], autojunk=False).get_opcodes():
        yield from words[1][start:end] if tag != "equal" else ()
