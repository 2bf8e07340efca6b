"""Random cases for `totals` and `no_overlaps`, each with its answer worked out by brute force."""

import operator
from datetime import date, timedelta
from random import Random
from typing import Any

from integration_tests.properties.keys import Fields
from integration_tests.properties.tables import DOMAINS, as_table, random_rows

BREAKS = {"min": operator.lt, "above": operator.le, "max": operator.gt, "below": operator.ge}
AGGREGATES: dict[str, Any] = {
    "sum(v)": lambda values: sum(values) if values else None,
    "min(v)": lambda values: min(values, default=None),
    "count(v)": len,
    "count(distinct v)": lambda values: len(set(values)),
}


def totals(random: Random) -> Fields:
    types = [random.choice(list(DOMAINS)), random.choice(["bigint", "decimal(20,2)"])]
    rows, width = random_rows(random, types), random.randint(0, 1)
    groups = {
        row[:width]: [v for *key, v in rows if tuple(key[:width]) == row[:width] and v is not None] for row in rows
    }
    measures = {}
    failing: list[list[Any]] = [] if rows else [["no_rows", *[None] * (width + 4)]]
    for name in random.sample(list(AGGREGATES), random.randint(1, 2)):
        actuals = {key: AGGREGATES[name](values) for key, values in groups.items()}
        # A bound on one of the totals tells `min` from `above`.
        kind, bound = random.choice(list(BREAKS)), random.choice([*actuals.values()] or [0]) or 0
        measures[name] = {kind: str(bound)}
        for key, actual in actuals.items():
            if actual is None:
                failing.append(["no_value", *key, name, None, None, None])
            elif BREAKS[kind](actual, bound):
                failing.append(
                    ["too_low" if kind in ("min", "above") else "too_high", *key, name, actual, bound, "..."]
                )
    arguments = {"measures": measures, "group_by": ["k"][:width]}
    return {"m": as_table(["k", "v"], types, rows), "arguments": arguments, "rows": failing}


def no_overlaps(random: Random) -> Fields:
    """Each range is the set of the steps that it holds."""
    allow_gaps, kind = random.random() < 0.5, random.choice(["int", "date", "text"])
    starts, lengths = [None, *range(8)], [None, -1, 0, 1, 1, 2, 2, 6]
    rows = []
    for _ in range(random.choice([1, 2, 3, 8, 14])):
        start, length = random.choice(starts), random.choice(lengths)
        rows.append((random.choice([None, 1]), start, None if length is None else (start or 0) + length))

    def stored(*steps: int | None) -> list[Any]:
        days = [None if step is None else date(2024, 2, 26) + timedelta(step) for step in steps]
        return list(steps) if kind == "int" else days

    failing, held = [], []
    for key, start, end in rows:
        if start is None or (end is not None and end < start):
            failing.append(["no_start" if start is None else "backwards", key, *stored(start, end), None, None])
        elif start != end:
            held.append((set(range(start, 99 if end is None else end)), key, start, end))
    held.sort(key=lambda row: (min(row[0]), max(row[0])))
    for place, (steps, key, start, end) in enumerate(held):
        if earlier := [row for row in held[:place] if row[1] == key]:
            covered = set().union(*(row[0] for row in earlier))
            problem = "overlap" if steps & covered else None if allow_gaps or start - 1 in covered else "gap"
            longest = max(earlier, key=lambda row: max(row[0]))
            failing += [[problem, key, *stored(start, end, *longest[2:])]] if problem else []
    return {
        "m": as_table(["k", "f", "u"], ["int", kind, kind], [(key, *stored(*ends)) for key, *ends in rows]),
        "arguments": {"partition_by": "k", "valid_from": "f", "valid_until": "u", "allow_gaps": allow_gaps},
        "rows": failing,
    }
