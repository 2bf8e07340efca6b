"""Random cases with awkward names, two types that meet, and text that is nearly the same."""

from collections import Counter
from datetime import UTC, date, datetime
from decimal import Decimal
from random import Random
from typing import Any

from integration_tests.properties.keys import Fields
from integration_tests.properties.tables import as_table

NAMES = ["2024-01", "18-24", "order no", "Net Kg", "नाम", "2024", "a-b", "select", "it's", "x, y", "kg (net)", "1st"]
NEAR_TEXT = [f"ORDER-0{first}-LINE-0{second}" for first in (0, 3, 9) for second in (0, 5, 6)]
MIDNIGHT = datetime(2024, 3, 1)

# For each type, some values that it holds exactly.
NUMBERS: dict[str, list[Any]] = {
    "smallint": [0, 1, -1, 300],
    "bigint": [0, 1, -1, 16777217, 2**53, 2**53 + 1],
    "float8": [0, 1, Decimal("0.5"), 16777217, 2**53],
    "real": [0, 1, Decimal("0.5"), 16777216],
    "decimal(6,2)": [0, 1, -1, Decimal("0.5"), Decimal("1.25")],
    "decimal(38,0)": [0, 1, -1, 300, 2**53 + 1],
    "decimal(12,6)": [0, 1, Decimal("0.5"), Decimal("1.251")],
}
TIMES: dict[str, list[Any]] = {
    "date": [MIDNIGHT.date(), date(2024, 3, 2)],
    "timestamp": [MIDNIGHT, MIDNIGHT.replace(microsecond=1), datetime(2024, 3, 2)],
    "timestamptz": [MIDNIGHT.replace(tzinfo=UTC), MIDNIGHT.replace(hour=10, minute=15, tzinfo=UTC)],
}


def quoted(names: list[str]) -> list[str]:
    return [f'"{name}"' for name in names]


def plain(value: Any) -> Any:
    """Times of every type as one: a date is its midnight, and a time without a zone is UTC."""
    if isinstance(value, datetime):
        return value.replace(tzinfo=None)
    return datetime(value.year, value.month, value.day) if isinstance(value, date) else value


def awkward_grain(random: Random) -> Fields:
    names = random.sample(NAMES, 3)
    rows = [(random.choice(NEAR_TEXT), random.randint(0, 1), number) for number in range(random.randint(2, 8))]
    counts = Counter(row[:2] for row in rows)
    return {
        "test": "grain",
        "m": as_table(quoted(names), ["text", "int", "int"], rows),
        "arguments": {"columns": names[:2]},
        "rows": [["duplicate", *key, count] for key, count in counts.items() if count > 1],
    }


def two_types_compared(random: Random) -> Fields:
    """Every value of one type against every value of another."""
    family = random.choice([NUMBERS, NUMBERS, TIMES, {"text": NEAR_TEXT, "varchar(20)": NEAR_TEXT}])
    own_type, other_type = random.sample(list(family), 2)
    pairs = [(own, other) for own in [*family[own_type], None] for other in [*family[other_type], None]]
    key, name = random.sample([name for name in NAMES if "," not in name], 2)
    return {
        "test": "same_rows",
        "m": as_table(quoted([key, name]), ["int", own_type], [(n, own) for n, (own, _) in enumerate(pairs)]),
        "t": as_table(quoted([key, name]), ["int", other_type], [(n, other) for n, (_, other) in enumerate(pairs)]),
        "arguments": {"keys": key},
        "rows": [["differs", n, name, 1, 1] for n, (own, other) in enumerate(pairs) if plain(own) != plain(other)],
    }


def two_types_joined(random: Random) -> Fields:
    """Without floats, which a join matches with every integer that rounds to them."""
    family = random.choice([{kind: NUMBERS[kind] for kind in NUMBERS if kind not in ("float8", "real")}, TIMES])
    own_type, other_type = random.sample(list(family), 2)
    own_name, other_name = random.sample(NAMES, 2)
    parents = random.sample(family[other_type], 2)
    lost = [value for value in family[own_type] if plain(value) not in map(plain, parents)]
    return {
        "test": "no_orphans",
        "m": as_table(quoted([own_name]), [own_type], [(value,) for value in family[own_type]]),
        "t": as_table(quoted([other_name]), [other_type], [(value,) for value in parents]),
        "arguments": {"keys": {own_name: other_name}},
        "rows": [["orphan", plain(value), 1, len(lost), "error"] for value in lost],
    }


MAKERS = [awkward_grain, two_types_compared, two_types_joined]
