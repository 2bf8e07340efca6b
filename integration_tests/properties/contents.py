"""Random cases for the tests of a table's contents, each with its answer worked out by brute force."""

from collections import Counter
from collections.abc import Callable
from decimal import Decimal
from random import Random
from typing import Any

from integration_tests.properties.keys import Fields, budgeted
from integration_tests.properties.tables import DOMAINS, Values, as_table, disturbed, random_rows

RULE_TYPES = ["decimal(20,2)", "text"]
RULES: dict[tuple[str, str], tuple[Any, Callable[[Any, Any], bool]]] = {
    ("v", "required"): (True, lambda v, s: v is None),
    ("v", "min"): (0, lambda v, s: v is not None and v < 0),
    ("v", "above"): (0.01, lambda v, s: v is not None and v <= Decimal("0.01")),
    ("v", "max"): (100.5, lambda v, s: v is not None and v > Decimal("100.5")),
    ("v", "below"): (100, lambda v, s: v is not None and v >= 100),
    ("s", "not_blank"): (True, lambda v, s: not (s or "").strip()),
    ("s", "values"): (["a", "d'água", "\\", "%"], lambda v, s: s not in (None, "a", "d'água", "\\", "%")),
    ("s", "pattern"): ("[aA]|", lambda v, s: s not in (None, "a", "A", "")),
    ("s", "min_length"): (1, lambda v, s: s == ""),
    ("s", "max_length"): (2, lambda v, s: len(s or "") > 2),
}


def random_rules(random: Random) -> tuple[Fields, list[Values], dict[int, list[str]]]:
    """Arguments, rows of (id, v, s), and the rules that each id breaks."""
    rows = [(number, *row) for number, row in enumerate(random_rows(random, RULE_TYPES))]
    chosen = random.sample(list(RULES), random.randint(1, 4))
    columns: dict[str, dict[str, Any]] = {}
    for column, kind in chosen:
        columns.setdefault(column, {})[kind] = RULES[column, kind][0]
    broken = {
        number: [".".join(rule) for rule in chosen if RULES[rule][1](v, s)] + ["known"] * (v is None and s != "a")
        for number, v, s in rows
    }
    return {"columns": columns, "checks": {"known": "v < 999 or s = 'a'"}, "keys": "id"}, rows, broken


def rules(random: Random) -> Fields:
    arguments, rows, broken = random_rules(random)
    bad = sum(map(bool, broken.values()))
    budget, level = budgeted(random, bad, len(rows))
    failing = []
    for rule in {rule for names in broken.values() for rule in names}:
        ids = [str(number) for number, names in broken.items() if rule in names]
        share = 100 * len(ids) / len(rows)
        failing.append(["broken_rule", rule, len(ids), len(rows), share, ", ".join(ids[:3]), bad, level])
    table = as_table(["id", "v", "s"], ["int", *RULE_TYPES], rows)
    status = None if level == "error" else level
    return {"m": table, "arguments": arguments | budget, "rows": failing, "failures": bad, "status": status}


def reconciles(random: Random) -> Fields:
    types = [random.choice(list(DOMAINS)), "decimal(20,2)"]
    model = random_rows(random, types)
    to = disturbed(random, model, types)
    amount, percent = random.choice(["0", "0.01", "0.5"]), random.choice(["0", "0.5", "1"])
    measures: dict[str, Callable[[list[Any]], Any]] = {
        "total": lambda values: sum(known) if (known := [v for v in values if v is not None]) else None,
        "n": lambda values: len(values) or None,
    }
    failing: list[list[Any]] = []
    if not model and not to:
        failing.append(["nothing_to_compare", *[None] * 7])
    elif all(v is None for _, v in model + to):
        failing.append(["nothing_to_compare", None, "total", *[None] * 5])
    for key in {key for key, _ in model + to}:
        own, other = ([v for k, v in side if k == key] for side in (model, to))
        for name, measure in measures.items():
            difference = (measure(own) or 0) - (target := measure(other) or 0)
            allowed = max(Decimal(amount), abs(target) * Decimal(percent) / 100)
            if abs(difference) > allowed:
                problem = "missing_in_model" if not own else "missing_in_to" if not other else "differs"
                share = float(100 * difference / abs(target)) if target else None
                failing.append([problem, key, name, measure(own), measure(other), difference, share, float(allowed)])
    arguments = {"group_by": "g", "measures": {"total": "sum(v)", "n": "count(*)"}}
    arguments |= {"tolerance": amount, "tolerance_percent": percent}
    return {**_both_sides(["g", "v"], types, model, to), "arguments": arguments, "rows": failing}


def same_rows(random: Random) -> Fields:
    names, types = ["k", "v", "w"], random.choices(list(DOMAINS), k=3)
    model = random_rows(random, types)
    to, width = disturbed(random, model, types), random.choice([1, 3])
    failing: list[list[Any]] = [] if model or to else [["nothing_to_compare", *[None] * (width + 3)]]
    for key in {row[:width] for row in model + to}:
        own, other = ([row for row in side if row[:width] == key] for side in (model, to))
        if len(own) != len(other):
            problem = "missing_in_model" if not own else "missing_in_to" if not other else "row_count_differs"
            failing.append([problem, *key, None, len(own), len(other)])
        elif Counter(own) != Counter(other):
            changed = ",".join(name for name, a, b in zip(names, own[0], other[0], strict=True) if a != b)
            failing.append(["differs", *key, changed if len(own) == 1 else "...", len(own), len(other)])
    return {**_both_sides(names, types, model, to), "arguments": {"keys": "k"} if width == 1 else {}, "rows": failing}


def not_empty(random: Random) -> Fields:
    rows, least = random_rows(random, ["int"], 4), random.randint(1, 4)
    failing = [["too_few_rows", len(rows)]] if len(rows) < least else []
    return {"m": as_table(["v"], ["int"], rows), "arguments": {"min_rows": least}, "rows": failing}


def has_columns(random: Random) -> Fields:
    aliases = {"int": "INTEGER", "bigint": "int8", "text": "varchar", "decimal(20,2)": "numeric", "date": "Date"}
    actual = {name: random.choice(list(aliases)) for name in random.sample("abcd", 3)}
    wanted = {name: kind if random.random() < 0.8 else "date" for name, kind in actual.items() if random.random() < 0.9}
    wanted |= {"z": "int"} if not wanted or random.random() < 0.2 else {}
    failing = [["extra_column", name, None, "..."] for name in actual if name not in wanted]
    for name, kind in wanted.items():
        if name not in actual:
            failing.append(["missing_column", name.upper(), aliases[kind], None])
        elif actual[name] != kind:
            failing.append(["wrong_type", name, aliases[kind], "..."])
    arguments = {"columns": {name.upper(): aliases[kind] for name, kind in wanted.items()}}
    return {"m": as_table(list(actual), list(actual.values()), []), "arguments": arguments, "rows": failing}


def _both_sides(names: list[str], types: list[str], model: list[Values], to: list[Values]) -> Fields:
    return {"m": as_table(names, types, model), "t": as_table(names, types, to)}
