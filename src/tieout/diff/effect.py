"""Finds the two tables whose difference is the change's own effect on a model.

Production's table is older than the job's, so it is not one of them: production's SQL is run again, now.
  1. That is compared with the job's table. If they agree, or if the job's SQL still gives the job's table, that stands.
  2. Otherwise rows have arrived since the job too, or a column holds the time. Both versions are then run now, in one
     query, which leaves only random columns to be set aside.
  3. Where production's SQL cannot be run again, its table has to do, and the result carries that doubt.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tieout.diff.job import Job
from tieout.diff.keys import declared_keys, with_best_key
from tieout.diff.replay import Replay, Replayer
from tieout.diff.rows import Counts, Key, RowComparison, noise_by_column
from tieout.diff.tables import Table, Totals, add_up
from tieout.errors import CannotAnalyse
from tieout.project.nodes import Node

BOTH_RUN_NOW = "The job's table is not what its SQL gives now, so both versions of the SQL were run now and compared."
NOT_FROM_SQL = "The job's table is not what its SQL gives now. It may have been built with other vars or older code."
FROM_THE_SOURCES = "The change reads other inputs, so both versions were run now from the sources."
FULL_REFRESH = "It is incremental, and was compared as a full refresh would build it."


@dataclass
class Effect:
    comparison: RowComparison
    totals: list[Totals]
    notes: list[str]
    volatile: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    """Why the difference may include data that has arrived since production's build."""
    holds_data: bool = False


class EffectFinder:
    def __init__(self, job: Job, replayer: Replayer, node: Node) -> None:
        self._job, self._replayer, self._session, self._id = job, replayer, job.session, node.id
        self._old, self._new = job.before.nodes[node.id], node
        self._keys = declared_keys(node, self._old)
        self.in_production = None if self._old.is_ephemeral else Table.stored(job.before, self._old)
        self.in_job = None if node.is_ephemeral else Table.stored(job.after, node)

    def find(self) -> Effect:
        if self._new.kind == "seed" and self.in_production and self.in_job:
            return self._measure(self.in_production, self.in_job)
        if obstacle := self._replayer.obstacle(self._id):
            return self._as_stored(f"it {obstacle}")
        try:
            before = self._replayer.replay(self._job.before, self._id)
            effect = self._as_replayed(before)
        except CannotAnalyse as error:
            return self._as_stored(str(error))

        # New data mostly adds rows. Where production's old rows differ too, a var may have changed instead.
        if before.unknown_settings and (since := self._since_production(effect)).removed + since.changed:
            names = ", ".join(sorted(before.unknown_settings))
            return self._as_stored(f"production's manifest does not show its value of {names}", effect.volatile)
        if self._old.is_incremental or self._new.is_incremental:
            effect.notes.append(FULL_REFRESH)
        effect.doubts += before.doubts
        effect.holds_data |= before.holds_data
        return effect

    def _as_replayed(self, before: Replay) -> Effect:
        old_rows = self._old_rows(before)
        as_built = self._measure(old_rows, self.in_job) if self.in_job else None
        if as_built and not as_built.comparison.counts:
            return as_built

        after = self._replayer.replay(self._job.after, self._id)
        if stale := self._replayer.stale_inputs(before, after):
            return self._from_the_sources(stale)
        new_rows = self._new_rows(after)
        if not as_built:
            return replace(self._both_now(old_rows, new_rows), holds_data=after.holds_data)
        drift = as_built.comparison.of(new_rows, as_built.comparison.after)
        if drift.seems_same():
            return as_built

        effect = replace(self._both_now(old_rows, new_rows), holds_data=after.holds_data)
        if effect.volatile:  # The key may have been among them.
            drift = effect.comparison.of(new_rows, as_built.comparison.after)
        for name in _always_different(drift, as_built.totals[1]) if after.is_timed else ():
            if not effect.comparison.counts.by_column[name]:
                effect.volatile.append(name)
        if effect.volatile and not _without(drift, effect.volatile):
            return effect
        if self.in_production and not self._since_production(effect):  # No data has arrived, so that is not why.
            effect = self._measure(old_rows, as_built.comparison.after, effect.volatile)
            return replace(effect, notes=[*effect.notes, NOT_FROM_SQL])
        return replace(effect, notes=[*effect.notes, BOTH_RUN_NOW])

    def _from_the_sources(self, stale: set[str]) -> Effect:
        before, after = (self._replayer.replay(side, self._id, stale) for side in (self._job.before, self._job.after))
        effect = self._both_now(self._old_rows(before), self._new_rows(after))
        effect.notes.append(FROM_THE_SOURCES)
        return replace(effect, doubts=before.doubts + after.doubts, holds_data=before.holds_data or after.holds_data)

    def _both_now(self, old_rows: Table, new_rows: Table) -> Effect:
        effect = self._measure(old_rows, new_rows)
        if not effect.comparison.counts or not (in_new := _random_columns(effect.comparison, new_rows)):
            return effect
        names, in_old = effect.comparison.names, _random_columns(effect.comparison, old_rows)
        random = [name for name in in_new if names.get(name) in in_old]
        if len(random) == len(names):
            raise CannotAnalyse("its SQL gives other rows on every run")
        return self._measure(old_rows, new_rows, random) if random else effect

    def _as_stored(self, doubt: str, volatile: Sequence[str] = ()) -> Effect:
        if not (self.in_production and self.in_job):
            raise CannotAnalyse(doubt)
        return replace(self._measure(self.in_production, self.in_job, volatile), doubts=[doubt])

    def _measure(self, before: Table, after: Table, volatile: Sequence[str] = ()) -> Effect:
        totals = add_up(self._session, [before, after])
        whole_rows = RowComparison(self._session, before, after, noise=noise_by_column(*totals)).without(volatile)
        comparison, notes = with_best_key(whole_rows, self._keys)
        return Effect(comparison, totals, notes, list(volatile))

    def _since_production(self, effect: Effect) -> Counts:
        """How what production's SQL gives now differs from production's table."""
        if not self.in_production:
            return Counts()
        return _without(effect.comparison.of(self.in_production, effect.comparison.before), effect.volatile)

    def _old_rows(self, replay: Replay) -> Table:
        return Table.selected(self._session, replay.sql, self.in_production, "production's SQL does not run now")

    def _new_rows(self, replay: Replay) -> Table:
        return Table.selected(self._session, replay.sql, self.in_job, "its SQL does not run now")


def _without(comparison: RowComparison, volatile: Sequence[str]) -> Counts:
    """The key goes too, if it reads one of these columns."""
    key_sql = " ".join(comparison.key.parts).lower()
    key = Key() if any(name.lower() in key_sql for name in volatile) else comparison.key
    return replace(comparison, key=key).without(volatile).counts


def _random_columns(comparison: RowComparison, table: Table) -> list[str]:
    """Those that differ between two runs of the same select at the same moment."""
    twice = comparison.of(table, table)
    if twice.key.parts and (twice.counts.added or twice.counts.removed):
        twice = replace(twice, key=Key())
    return list(twice.names if twice.counts.added != twice.counts.removed else twice.counts.by_column)


def _always_different(drift: RowComparison, totals: Totals) -> list[str]:
    """The columns that differ in every row that has a value."""
    counts = drift.counts
    lone_rows = counts.added if drift.key.parts else max(0, counts.added - counts.removed)
    return [
        name for name, rows in counts.by_column.items() if rows >= totals.rows - totals.columns[name].nulls - lone_rows
    ]
