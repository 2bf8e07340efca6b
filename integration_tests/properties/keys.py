"""Random cases for the tests of keys and joins, each with its answer worked out by brute force."""

from collections import Counter, defaultdict
from random import Random
from typing import Any

from integration_tests.properties.tables import DOMAINS, Values, as_table, disturbed, random_rows

Fields = dict[str, Any]
VALID_AT = {"column": "moment", "from": "since", "until": "till"}


def key_columns(random: Random) -> tuple[list[str], list[str]]:
    types = random.choices(list(DOMAINS), k=random.randint(1, 3))
    return ["a", "b", "c"][: len(types)], types


def budgeted(random: Random, bad: int, total: int) -> tuple[Fields, str]:
    """Budget arguments, often right on the share of bad rows, and the level that they give."""
    warn, error = random.choice([(None, None), (None, 50), (25, None), (20, 50), (50, 100)])
    arguments = {"warn_above_percent": warn, "error_above_percent": error}
    if bad and (warn is error is None or (error is not None and bad * 100 > error * total)):
        return arguments, "error"
    return arguments, "warn" if bad * 100 > (warn or 0) * total else "pass"


def grain(random: Random) -> Fields:
    names, types = key_columns(random)
    rows, allow_nulls = random_rows(random, types, 6), random.random() < 0.5
    failing = [
        ["null_key" if None in key and not allow_nulls else "duplicate", *key, count]
        for key, count in Counter(rows).items()
        if count > 1 or (None in key and not allow_nulls)
    ]
    return {
        "m": as_table(names, types, rows),
        "arguments": {"columns": names, "allow_nulls": allow_nulls},
        "rows": failing,
    }


def random_join(random: Random) -> tuple[Fields, list[tuple[Values, int]], bool]:
    """The tables and arguments, each model row's key and number of matches, and whether `to` is empty."""
    names, types = key_columns(random)
    keys, is_timed, moments = random_rows(random, types), random.random() < 0.4, [None, 1, 2, 3, 4]
    model = [(*key, random.choice(moments)) for key in keys]
    to = [(*key, random.choice(moments), random.choice(moments)) for key in disturbed(random, keys, types)]

    def joins(row: Values, other: Values) -> bool:
        moment, since, till = row[-1], *other[-2:]
        in_time = None not in (moment, since) and since <= moment and (till is None or moment < till)
        return None not in row[:-1] and row[:-1] == other[:-2] and (in_time or not is_timed)

    fields = {
        "m": as_table([*names, "moment"], [*types, "int"], model),
        "t": as_table([*names, "since", "till"], [*types, "int", "int"], to),
        "arguments": {"keys": names, "valid_at": VALID_AT if is_timed else None},
    }
    return fields, [(row[:-1], sum(joins(row, other) for other in to)) for row in model], not to


def no_fanout(random: Random) -> Fields:
    fields, matches, to_is_empty = random_join(random)
    if to_is_empty and matches:
        return {**fields, "status": "warn", "rows": [["nothing_to_compare", *[None] * (len(matches[0][0]) + 3)]]}
    fanned = defaultdict(list)
    for key, count in matches:
        if count > 1:
            fanned[key].append(count)
    return {**fields, "rows": [["fanout", *key, max(n), len(n), sum(n) - len(n)] for key, n in fanned.items()]}


def no_orphans(random: Random) -> Fields:
    fields, matches, _ = random_join(random)
    allow_nulls = random.random() < 0.5
    lost = Counter(key for key, count in matches if not count and not (allow_nulls and None in key))
    budget, level = budgeted(random, lost.total(), len(matches))
    fields["arguments"] |= {"allow_nulls": allow_nulls, **budget}
    rows = [["null_key" if None in key else "orphan", *key, n, lost.total(), level] for key, n in lost.items()]
    return {**fields, "rows": rows, "failures": lost.total(), "status": None if level == "error" else level}


def no_ties(random: Random) -> Fields:
    types = [random.choice(list(DOMAINS)), "bigint", "decimal(20,2)"]
    rows = random_rows(random, types)
    failing = []
    for key in {row[0] for row in rows}:
        places = [(v is None, -(v or 0), w is not None, w or 0) for k, v, w in rows if k == key]
        if (count := places.count(min(places))) > 1:
            failing.append(["tie", key, count])
    arguments = {"partition_by": "k", "order_by": ["v desc nulls last", "w nulls first"]}
    return {"m": as_table(["k", "v", "w"], types, rows), "arguments": arguments, "rows": failing}
