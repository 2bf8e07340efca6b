"""Small random tables, dense with NULLs, duplicates and boundary values."""

from datetime import date, datetime
from decimal import Decimal
from random import Random
from typing import Any

Values = tuple[Any, ...]

DOMAINS: dict[str, list[Any]] = {
    "int": [None, 0, 1, -1, 2, 2147483647],
    "bigint": [None, 0, 1, -1, 4294967296, 9007199254740993],
    "text": [None, "", " ", "a", "A", "a,", "d'água", "\\", "%"],
    "decimal(20,2)": [None, *map(Decimal, ["0.00", "0.01", "-0.01", "0.50", "100.00", "100.50", "101.00", "-100.00"])],
    "date": [None, date(1969, 12, 31), date(2024, 2, 29), date(2024, 3, 1)],
}


def random_rows(random: Random, types: list[str], most: int = 12) -> list[Values]:
    """Each table draws from a few values of each domain, so that rows collide."""
    pools = [random.sample(DOMAINS[kind], random.randint(2, 4)) for kind in types]
    return [tuple(random.choice(pool) for pool in pools) for _ in range(random.randint(0, most))]


def disturbed(random: Random, rows: list[Values], types: list[str]) -> list[Values]:
    """A shuffled copy in which some rows are lost, doubled or changed in one column."""
    rate, copy = random.choice([0, 0.1, 0.3]), list[Values]()
    for row in rows:
        at = random.randrange(len(types))
        changed = (*row[:at], random.choice(DOMAINS[types[at]]), *row[at + 1 :])
        copy += random.choice([[], [row, row], [changed], [changed]]) if random.random() < rate else [row]
    random.shuffle(copy)
    return copy


def as_table(names: list[str], types: list[str], rows: list[Values]) -> list[str]:
    columns = ", ".join(f"{name} {kind}" for name, kind in zip(names, types, strict=True))
    return [columns, ", ".join(f"({', '.join(map(_literal, row))})" for row in rows)]


def _literal(value: Any) -> str:
    if value is None:
        return "null"
    if isinstance(value, str | date | datetime):
        return "'" + str(value).replace("'", "''") + "'"
    return str(value)
