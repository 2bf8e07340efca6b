"""Plants faults at random in the raw tables of a built DuckDB project, and sees which ones a review finds.

Whether a change is a fault is decided by rebuilding the models and comparing them, never by the review's analysis.
It rewrites tables, so give it a copy of a project: `python -m integration_tests.review.planting FOLDER SEED N`.
"""

import argparse
import random
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from graphlib import TopologicalSorter
from itertools import islice
from pathlib import Path

from tieout.errors import CannotAnalyse
from tieout.project.nodes import Node
from tieout.project.options import add_dbt_options, open_session
from tieout.project.session import Session
from tieout.review.checks import Checks
from tieout.review.findings import Status
from tieout.review.reviewer import Review

Faults = set[tuple[str, str, str, str]]
Contents = dict[Node, tuple[int, int]]
"""For each model, how many rows it has or counts, and a hash of them."""
MOST_TRIES_IN_VAIN = 12
WITHOUT_THE_ROW = "from original where not picked"
NOT_INNER = ("left", "right", "full", "outer", "cross")
KINDS = (
    "row sent twice",
    "key with two meanings",
    "table loaded twice",
    "table loaded again later",
    "second match",
    "lost row",
    "unknown reference",
    "missing reference",
    "tie",
)


@dataclass(frozen=True)
class Planted:
    kind: str
    table: str
    verdict: str
    """`broken`, `undecided` or `missed`."""
    change: str


@dataclass(frozen=True)
class Change:
    """Selects over `original`, in which `picked` marks one row."""

    rows: str
    harmed: Callable[[], list[Node]]
    finding_kinds: tuple[str, ...]


class Bed:
    """One raw table, with the models that are built from it."""

    def __init__(self, session: Session, checks: Checks, table: Node) -> None:
        self.session, self.checks, self.table = session, checks, table
        self.types = checks.catalog.columns(table)
        order = TopologicalSorter({node: node.parents for node in sorted(table.downstream, key=lambda n: n.id)})
        self.models = [node for node in order.static_order() if node in table.downstream and node.kind == "model"]
        self.as_built: Contents = {}
        self.size = checks.count(table.relation)
        self.references = [name for name in self.types if name.endswith("id")]
        likely_key = ["id"] if "id" in self.types else self.references[:1]
        self.key = next((name for name in likely_key if checks.count(table.relation, [f'"{name}"']) == self.size), None)
        self.references = [name for name in self.references if name not in (self.key, "id")]

    def run(self, sql: str) -> list[tuple[int, ...]]:
        return self.session.warehouse.rows(sql)

    def keep_original(self, row: int) -> None:
        numbered = f"select *, row_number() over () = {row} as picked from {self.table.relation}"
        self.run(f"create or replace temporary table original as {numbered}")

    def build(self, rows: str = "from original") -> Contents:
        self.run(f"create or replace table {self.table.relation} as select * exclude (picked) from ({rows})")
        contents = {}
        for model in self.models:
            entry = self.session.manifest.nodes[model.id]
            if entry.config.materialized in ("table", "incremental"):
                self.run(f"create or replace table {model.relation} as {self.checks.catalog.compiled(model)}")
            counts = [name for name in self.checks.catalog.columns(model) if name.endswith("_count")]
            total = " + ".join(["count(*)", *(f'coalesce(sum(try_cast("{name}" as bigint)), 0)' for name in counts)])
            relation = self.checks.catalog.relation(model)
            ((size, digest),) = self.run(f"select {total}, bit_xor(hash(r))::text from {relation} r")
            contents[model] = size, digest
        return contents

    def other_value(self, name: str) -> str:
        return f'"{name}" || \'~\' as "{name}"' if self.types[name] == "varchar" else f'"{name}" + 987654 as "{name}"'

    def has_inner_join(self, model: Node) -> bool:
        sql = self.checks.catalog.compiled(model).lower()
        return any(word not in NOT_INNER for word in re.findall(r"(\S+)\s+join\s", sql))

    def picks_a_row(self, model: Node) -> bool:
        sql = self.checks.catalog.compiled(model).lower()
        return bool(re.search("row_number|first_value|last_value", sql)) and not re.search(r"now\(|current_time", sql)


def changes(bed: Bed, before: Contents, chance: random.Random) -> dict[str, Change]:
    """Each kind of fault that suits the table. `before` is read only once a change is tried."""

    def with_copy(*replaced: str, of: str = "picked") -> str:
        columns = f"* replace ({', '.join(replaced)})" if replaced else "*"
        return f"from original union all select {columns} from original where {of}"

    def grown(rows: str) -> list[Node]:
        return [model for model, (size, _) in bed.build(rows).items() if size > before[model][0]]

    def multiplied(rows: str) -> list[Node]:
        """A model only looks a row up if it can lose that row and keep all of its own."""
        gained = grown(rows)
        without = bed.build(WITHOUT_THE_ROW) if gained else {}
        return [model for model in gained if without[model][0] >= before[model][0]]

    def first_of(models: list[Node]) -> list[Node]:
        return [model for model in models if bed.has_inner_join(model) and not set(model.parents) & set(models)]

    def took_others_along() -> list[Node]:
        after = bed.build(WITHOUT_THE_ROW)
        return first_of([model for model in bed.models if after[model][0] < before[model][0] - 1])

    def vanished(rows: str) -> list[Node]:
        """The models to which the changed row is as good as deleted."""
        changed, without = bed.build(rows), bed.build(WITHOUT_THE_ROW)
        smaller = (model for model in bed.models if changed[model][0] < before[model][0])
        return first_of([model for model in smaller if changed[model] == without[model]])

    def unsteady(rows: str) -> list[Node]:
        """The models that keep their size, and whose rows depend on the order in which the table stores its own."""
        one_way, other_way = bed.build(rows), bed.build(f"from ({rows}) order by row_number() over () desc")
        ranking = (model for model in filter(bed.picks_a_row, bed.models) if one_way[model][0] == before[model][0])
        return [model for model in ranking if one_way[model] != other_way[model]]

    def repeat(rows: str) -> Change:
        # A model that takes the changed copy and not the original, as a quarantine does, has no repeat.
        return Change(rows, lambda: list(set(grown(rows)) & set(grown(with_copy(of="true")))), ("fanout", "grain"))

    def loss(rows: str) -> Change:
        return Change(rows, lambda: vanished(rows), ("orphans",))

    def replacing(value: str) -> str:
        return f"from original where not picked union all select * replace ({value}) from original where picked"

    labels = [name for name, kind in bed.types.items() if kind == "varchar" and not name.endswith("id")]
    times = [name for name, kind in bed.types.items() if kind.startswith("timestamp")]
    label = [bed.other_value(chance.choice(labels))] if labels else []
    new_key = [bed.other_value(bed.key)] if bed.key else []
    twin = with_copy(*new_key, *label)
    is_joined = any(map(bed.has_inner_join, bed.models))
    kinds = {"lost row": Change(WITHOUT_THE_ROW, took_others_along, ("orphans",))} if is_joined else {}
    if bed.key:
        kinds["row sent twice"] = repeat(with_copy())
        kinds["table loaded twice"] = repeat(with_copy(of="true"))
        second = with_copy(*new_key)
        kinds["second match"] = Change(second, lambda: multiplied(second), ("fanout",))
    if bed.key and label:
        kinds["key with two meanings"] = repeat(with_copy(*label))
    if bed.key and times:
        later = f'"{times[-1]}" + interval 1 hour as "{times[-1]}"'
        kinds["table loaded again later"] = repeat(with_copy(later, of="true"))
    if label and any(map(bed.picks_a_row, bed.models)):
        kinds["tie"] = Change(twin, lambda: unsteady(twin), ("ties",))
    if bed.references and is_joined:
        reference = chance.choice(bed.references)
        kinds["unknown reference"] = loss(replacing(bed.other_value(reference)))
        kinds["missing reference"] = loss(replacing(f'null as "{reference}"'))
    return kinds


def plant(session: Session, seed: int) -> Iterator[Planted]:
    """The kinds take turns. Each goes through the tables in an order of its own, until it does harm in one."""
    chance, checks = random.Random(seed), Checks(session)
    beds = []
    for node in sorted(session.nodes.values(), key=lambda node: node.id):
        if node.kind in ("source", "seed") and node.children:
            with suppress(CannotAnalyse):
                beds.append(Bed(session, checks, node))
    beds = [bed for bed in beds if bed.size and bed.models]
    known = _faults(checks, [node for node in session.nodes.values() if node.kind == "model"])
    untried = {kind: chance.sample(beds, len(beds)) for kind in KINDS}
    patience = dict.fromkeys(KINDS, MOST_TRIES_IN_VAIN)
    while untried := {kind: left for kind, left in untried.items() if left and patience[kind]}:
        for kind, left in untried.items():
            while left and patience[kind]:
                bed = left.pop()
                if change := changes(bed, bed.as_built, chance).get(kind):
                    row = chance.randint(1, bed.size)
                    if verdict := _try(bed, row, change, known):
                        yield Planted(kind, bed.table.label, verdict, f"row {row}: {change.rows}")
                        break
                    patience[kind] -= 1


def _try(bed: Bed, row: int, change: Change, known: Faults) -> str | None:
    """What the review says about a change, if it does harm."""
    bed.keep_original(row)
    try:
        bed.as_built.update({} if bed.as_built else bed.build())
        if not change.harmed():
            return None
        bed.build(change.rows)
        new = _faults(bed.checks, bed.models) - known
    except CannotAnalyse:
        return None  # The change breaks the build, which nobody would miss.
    finally:
        bed.build()
    return min((status for status, kind, *_ in new if kind in change.finding_kinds), default="missed")


def _faults(checks: Checks, models: list[Node]) -> Faults:
    checks.rows.cache_clear()
    found = Review(checks).run(models).having(Status.BROKEN, Status.UNDECIDED)
    return {(one.verdict.status.value, one.kind, one.model.id, one.verdict.message) for one in found}


def trial(folder: Path, seed: int, most: int, with_tests: bool = True) -> list[Planted]:
    parser = argparse.ArgumentParser()
    add_dbt_options(parser)
    with open_session(parser.parse_args([f"--project-dir={folder}", f"--profiles-dir={folder}"]), False) as session:
        for node in () if with_tests else session.nodes.values():
            node.tests.clear()
        return list(islice(plant(session, seed), most))


if __name__ == "__main__":
    for fault in trial(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3])):
        print(fault.verdict, fault.kind, fault.table, fault.change, sep="\t")
