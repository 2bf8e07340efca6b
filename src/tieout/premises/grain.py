"""What is a model's real grain, and does it agree with the declared one and with its `group by`?"""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations, islice
from math import prod

from sqlglot import exp

from tieout import guards
from tieout.checks import Checks
from tieout.findings import GUARDED, HARMLESS, Evidence, Status, Verdict, plural
from tieout.guards import Guard
from tieout.premises import naming
from tieout.premises.verdicts import violated
from tieout.project.nodes import DeclaredTest, Node, Origin
from tieout.sql.blocks import Block
from tieout.sql.expressions import aliases_in
from tieout.sql.lineage import outputs_carrying
from tieout.sql.statements import numbered

MAX_CANDIDATES = 12
MAX_SMALLER_KEYS_TRIED = 10
NOT_COMPARABLE = re.compile(r"json|struct|array|\[|map|blob|binary|geo|xml|variant|unknown")
FRACTIONAL = re.compile("float|double|real|decimal|numeric")
TEMPORAL = re.compile("date|time")


class Table:
    """A built model, and what its data says about its keys."""

    def __init__(self, checks: Checks, model: Node) -> None:
        self.checks, self.model = checks, model
        self.types = checks.catalog.columns(model)
        self.relation = checks.catalog.relation(model)

    @cached_property
    def row_count(self) -> int:
        return self.checks.count(self.relation)

    def profile(self, names: Sequence[str]) -> dict[str, int]:
        """How many different values each column has, NULL being one."""
        columns = list(map(self.checks.spelling.quote, names))
        counts = ", ".join(
            f"count(distinct {name}) + max(case when {name} is null then 1 else 0 end)" for name in columns
        )
        (row,) = self.checks.rows(f"select {counts} from {self.relation} tieout_rows")
        return {name: int(count or 0) for name, count in zip(names, row, strict=True)}

    def duplicates(self, keys: Sequence[exp.Expr], skip_nulls: bool = False) -> Evidence:
        spelling, privacy = self.checks.spelling, self.checks.privacy
        named = numbered("k", keys)
        columns = ", ".join(f"{spelling.sql(key)} as {name}" for name, key in named.items())
        where = f" where {' or '.join(f'({spelling.sql(key)}) is not null' for key in keys)}" if skip_nulls else ""
        rows = f"(select {columns} from {self.relation} tieout_rows{where})"
        return self.checks.duplicates(rows, named, [privacy.label_of_column(self.model, key) for key in keys])

    def is_measure(self, name: str) -> bool:
        is_amount = bool((naming.TOTAL_WORDS | naming.PER_UNIT_WORDS | {"count"}).intersection(naming.words(name)))
        is_numeric = FRACTIONAL.search(self.types[name]) or ("int" in self.types[name] and is_amount)
        return bool(is_numeric) and not naming.looks_like_key(name)

    def is_time(self, name: str) -> bool:
        return bool(TEMPORAL.search(self.types[name]) or naming.TIME_WORDS.intersection(naming.words(name)))

    def rank(self, name: str) -> int:
        """How much a column looks like part of a key; 0 is most."""
        if naming.names_its_table(self.model.name, name):
            return 0
        return 1 if naming.looks_like_key(name) else 2 if self.is_time(name) else 3

    def candidates(self) -> list[str]:
        usable = [
            name for name in self.types if not NOT_COMPARABLE.search(self.types[name]) and not self.is_measure(name)
        ]
        return sorted(usable, key=self.rank)[:MAX_CANDIDATES]

    def smallest_key(self, names: Sequence[str]) -> list[str] | None:
        """The fewest of these columns that are unique. Identifiers and dates are preferred to any others."""
        sizes = self.profile(names)

        def could_be_unique(key: Sequence[str]) -> bool:
            return bool(key) and prod(sizes[name] for name in key) >= self.row_count

        def is_unique(key: Sequence[str]) -> bool:
            return could_be_unique(key) and not self.duplicates(as_columns(key))

        ranked = sorted(names, key=self.rank)
        likely = [name for name in ranked if self.rank(name) < 3]
        singles = [[name] for name in likely if self.rank(name) < 2 and sizes[name] == self.row_count]
        pool = next(filter(is_unique, [*singles, likely, ranked]), None)
        if pool is None:
            return None
        key = pool
        for name in reversed(pool):
            if is_unique(rest := [other for other in key if other != name]):
                key = rest
        smaller = (
            option for size in range(2, len(key)) for option in combinations(pool, size) if could_be_unique(option)
        )
        key = list(next(filter(is_unique, islice(smaller, MAX_SMALLER_KEYS_TRIED)), key))
        return [name for name in names if name in key]

    def guard(self, keys: Sequence[exp.Expr], is_broken: bool) -> Guard:
        strict, lenient = (
            guards.grain_guard(self.checks.spelling, Origin(self.model, tuple(keys)), allow) for allow in (False, True)
        )
        return strict if is_broken else self.checks.first_guard([strict], is_broken) or lenient


def as_columns(names: Sequence[str]) -> list[exp.Expr]:
    return [exp.column(name, quoted=True) for name in names]


def judge(table: Table) -> Iterator[tuple[Verdict, list[str] | None]]:
    """A verdict for each declared grain, or else one for the grain that the data shows; each with the key that holds."""
    declared: dict[frozenset[str], list[DeclaredTest]] = {}
    for test in table.model.declared_grains():
        declared.setdefault(frozenset(test.columns), []).append(test)
    for tests in declared.values():
        yield _judge_declared(table, tests)
    if not declared:
        yield _judge_incremental_key(table) if table.model.incremental_key else _judge_undeclared(table)


def _judge_declared(table: Table, tests: list[DeclaredTest]) -> tuple[Verdict, list[str] | None]:
    checks = table.checks
    keys = list(map(checks.spelling.parse, tests[0].columns))
    repeated = table.duplicates(keys, skip_nulls=all(test.skips_nulls for test in tests))
    if repeated:
        message = f"The declared grain ({checks.describe(keys)}) is not unique: {_shared(repeated)}."
        real = table.candidates() and table.smallest_key(table.candidates())
        if real:
            message += f" The real grain is ({checks.describe(as_columns(real))})."
        return violated(Verdict(Status.BROKEN, message, repeated, table.guard(keys, True)), tests), real or None
    names = [key.name for key in keys if isinstance(key, exp.Column) and key.name in table.types]
    if len(names) != len(keys):
        return GUARDED, None
    real = table.smallest_key(names) if len(names) > 1 and table.row_count > 1 else None
    is_declared = any(
        set(test.columns) == set(map(checks.spelling.quote, real or ())) for test in table.model.declared_grains()
    )
    # In a young table a date often adds nothing yet.
    if (
        real
        and len(real) < len(names)
        and not is_declared
        and not any(table.is_time(name) for name in set(names) - set(real))
    ):
        message = (
            f"The real grain is ({checks.describe(as_columns(real))}), smaller than the declared ({checks.describe(keys)}),"
            " whose test would let it repeat."
        )
        return Verdict(Status.UNGUARDED, message, guard=table.guard(as_columns(real), False)), real
    return GUARDED, names


def _judge_incremental_key(table: Table) -> tuple[Verdict, list[str] | None]:
    keys = list(map(table.checks.spelling.parse, table.model.incremental_key))
    described = f"The incremental unique_key ({table.checks.describe(keys)})"
    repeated = table.duplicates(keys)
    if not repeated:
        return Verdict(Status.UNGUARDED, f"{described} is unique.", guard=table.guard(keys, False)), [
            key.name for key in keys
        ]
    fact = f"{described} is not unique: {_shared(repeated)}."
    if table.model.merges_on_key or any(table.rank(key.name) == 0 for key in keys):
        return Verdict(Status.BROKEN, fact, repeated, table.guard(keys, True)), None
    return Verdict(Status.UNANALYSED, f"{fact} It may only name the rows to replace.", repeated), None


def _judge_undeclared(table: Table) -> tuple[Verdict, list[str] | None]:
    checks = table.checks
    final = checks.catalog.final_block(table.model)
    grouped = _grouped_by(table, final) if final else None
    if grouped == []:
        return HARMLESS, None
    if table.row_count < 2 and not grouped:
        return Verdict(Status.UNANALYSED, f"It has {plural(table.row_count, 'row')}, too few to show a grain."), None
    candidates = table.candidates()
    key = (grouped and (table.smallest_key(grouped) if table.row_count > 1 else grouped)) or (
        candidates and table.smallest_key(candidates)
    )
    own = [name for name in candidates[:1] if table.rank(name) == 0 and [name] != key]
    if (
        own
        and (repeated := table.duplicates(as_columns(own), skip_nulls=True))
        and repeated.extra_rows <= max(1, table.row_count / 10)
    ):
        message = (
            f"{own[0]} is named like its key, but {_shared(repeated)}. If that is a fault, declare it as the grain."
        )
        return Verdict(Status.UNANALYSED, message, repeated), key or None
    if not key:
        return Verdict(Status.UNANALYSED, "No unique key was found among its identifiers, dates and labels."), None
    message = f"The real grain is ({checks.describe(as_columns(key))})."
    if grouped and set(key) < set(grouped):
        others = checks.describe(as_columns([name for name in grouped if name not in key]))
        message += f" Its `group by` also has ({others}), so a second value there would split a row."
    elif grouped and set(key) != set(grouped):
        message += f" Its `group by`, ({checks.describe(as_columns(grouped))}), is no longer unique."
    return Verdict(Status.UNGUARDED, message, guard=table.guard(as_columns(key), False)), key


def _grouped_by(table: Table, final: Block) -> list[str] | None:
    """The model's columns that hold the keys of its last `group by`, if they are all there."""
    block: Block | Node | None = final
    while isinstance(block, Block) and block.group_by is None:
        block = next(iter(block.sources.values()), None)
    if (
        not isinstance(block, Block)
        or block.has_subtotals
        or (not block.group_by and block is not final and final.joins)
    ):
        return None
    carried = [outputs_carrying(table.checks.catalog, block, key) for key in block.group_by or [] if aliases_in(key)]
    names = list(dict.fromkeys(found[0] for found in carried if found))
    return names if all(carried) and set(names) <= set(table.types) else None


def _shared(repeated: Evidence) -> str:
    return f"{plural(repeated.rows, 'row')} share {plural(repeated.keys, 'key')}"
