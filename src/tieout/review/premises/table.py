"""A built model, and what its data says about its keys."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import combinations, islice
from math import prod

from sqlglot import exp

from tieout.lineage.blocks import Block
from tieout.lineage.columns import origins
from tieout.lineage.statements import numbered
from tieout.lineage.uniqueness import uniqueness_tests
from tieout.project.nodes import DeclaredTest, Node, Origin
from tieout.review import guards
from tieout.review.checks import Checks
from tieout.review.findings import Evidence
from tieout.review.guards import Guard
from tieout.review.premises import naming
from tieout.sql.expressions import as_columns

MAX_CANDIDATES = 12
MAX_SMALLER_KEYS_TRIED = 10
FEWEST_ROWS_TO_SHOW_A_KEY = 100
# Columns that took their values independently would repeat a key this often, so none in that many is under 1% chance.
FEWEST_REPEATS_BY_CHANCE = 5
NOT_COMPARABLE = re.compile(r"json|struct|array|\[|map|blob|binary|geo|xml|variant|unknown")
FRACTIONAL = re.compile("float|double|real|decimal|numeric")
TEMPORAL = re.compile("date|time")


class Table:
    def __init__(self, checks: Checks, model: Node) -> None:
        self.checks, self.model = checks, model
        self.types = checks.catalog.columns(model)
        self.relation = checks.catalog.relation(model)

    @cached_property
    def row_count(self) -> int:
        return self.checks.count(self.relation)

    def profile(self, names: Sequence[str]) -> dict[str, int]:
        """How many different values each column has, NULL being one."""
        if not names:
            return {}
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

    def repeats_are_copies(self, keys: Sequence[exp.Expr], but_for_times: bool = False) -> bool:
        return self.checks.are_copies(Origin(self.model, tuple(keys)), self.comparable(but_for_times))

    def comparable(self, but_for_times: bool = False) -> list[str]:
        return [
            name
            for name, data_type in self.types.items()
            if not NOT_COMPARABLE.search(data_type) and not (but_for_times and TEMPORAL.search(data_type))
        ]

    def origins(self, keys: Sequence[exp.Expr]) -> list[Origin]:
        return list(origins(self.checks.catalog, Block.reading(self.model), keys))

    def uniqueness_tests(self, keys: Sequence[exp.Expr]) -> list[DeclaredTest]:
        return uniqueness_tests(self.checks.catalog, Block.reading(self.model), keys, ())

    def describe(self, names: Sequence[str]) -> str:
        return self.checks.describe(as_columns(names))

    def is_measure(self, name: str) -> bool:
        is_amount = bool((naming.TOTAL_WORDS | naming.PER_UNIT_WORDS | {"count"}).intersection(naming.words(name)))
        is_numeric = FRACTIONAL.search(self.types[name]) or ("int" in self.types[name] and is_amount)
        return bool(is_numeric) and not naming.looks_like_key(name)

    def is_time(self, name: str) -> bool:
        return bool(TEMPORAL.search(self.types[name]) or naming.TIME_WORDS.intersection(naming.words(name)))

    def is_own_key(self, name: str) -> bool:
        return naming.names_its_table(self.model.name, name)

    def is_no_accident(self, key: Sequence[str]) -> bool:
        """Whether there is more reason to call these columns a key than that they are unique today."""
        if len(key) == 1 and self.is_own_key(key[0]):
            return True
        if self.row_count < FEWEST_ROWS_TO_SHOW_A_KEY:
            return False
        if len(key) == 1:
            data_type, is_first = self.types[key[0]], key[0] == next(iter(self.types))
            return data_type == "date" or (not TEMPORAL.search(data_type) and (is_first or self.rank(key[0]) == 1))
        sizes = self.profile(key).values()
        repeats_by_chance = self.row_count**2 / 2 / prod(sizes)
        return max(sizes) <= self.row_count / 2 and repeats_by_chance >= FEWEST_REPEATS_BY_CHANCE

    def rank(self, name: str) -> int:
        """How much a column looks like part of a key; 0 is most."""
        if self.is_own_key(name):
            return 0
        return 1 if naming.looks_like_key(name) else 2 if self.is_time(name) else 3

    def candidates(self) -> list[str]:
        usable = [name for name in self.comparable() if not self.is_measure(name)]
        return sorted(usable, key=self.rank)[:MAX_CANDIDATES]

    def smallest_key(self, names: Sequence[str]) -> list[str] | None:
        """The fewest of these columns that are unique. Identifiers and dates are preferred to any others."""
        sizes, quote = self.profile(names), self.checks.spelling.quote

        def could_be_unique(key: Sequence[str]) -> bool:
            return bool(key) and prod(sizes[name] for name in key) >= self.row_count

        def is_unique(key: Sequence[str]) -> bool:
            return could_be_unique(key) and not self.checks.repeated_keys(self.relation, map(quote, key))[0]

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
