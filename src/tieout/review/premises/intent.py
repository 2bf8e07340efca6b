"""How many rows is a join meant to match? The data and the SQL say.

A name can make a repeat look worse, and never makes one harmless.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from sqlglot import exp

from tieout.lineage.flow import Effect, Use
from tieout.lineage.joins import Join
from tieout.lineage.sides import Side
from tieout.review.checks import Checks
from tieout.review.premises.measuring import (
    count_distinct,
    has_own_key,
    is_parent,
    is_versioned,
    repeated_keys,
    repeats_are_copies,
)
from tieout.review.premises.table import Table

# With fewer rows than this, a key that does not repeat says nothing.
FEWEST_HEADERS = 5


class Matches(IntEnum):
    MANY = 1
    UNKNOWN = 2
    USUALLY_ONE = 3
    ONE = 4


@dataclass(frozen=True)
class Intent:
    matches: Matches
    reason: str = ""


def intent_of(checks: Checks, join: Join, uses: Sequence[Use]) -> Intent:
    """For a join that does match several rows. `uses` are the places that the copies of its left rows reach."""
    left, right = join.left, join.right
    if join.tests:
        return Intent(Matches.ONE)
    if repeats_are_copies(checks, right):
        return Intent(Matches.ONE, "Those rows are exact copies.")
    if is_versioned(right):
        return Intent(Matches.ONE, "Their periods overlap.")
    if has_own_key(checks, right, strictly=True):
        return Intent(Matches.USUALLY_ONE if has_own_key(checks, left, strictly=True) else Matches.ONE)

    repeated, keys = repeated_keys(checks, right)
    is_exception = repeated <= keys / 4 or repeated == 1 < keys
    if join.is_range and not right.time_columns:
        return Intent(Matches.UNKNOWN if is_exception else Matches.MANY)
    adds_nothing = bool(right.taken) and count_distinct(checks, right, right.taken) == keys
    if is_parent(checks, left):
        has_lines = not is_exception or any(origin.node.declared_grains() for origin in right.key_origins[:1])
        return Intent(Matches.MANY if has_lines and not adds_nothing else Matches.UNKNOWN)
    left_repeated, left_keys = repeated_keys(checks, left)
    if not left_repeated:
        is_header = left_keys >= FEWEST_HEADERS and not is_exception and not adds_nothing
        return Intent(Matches.MANY if is_header else Matches.UNKNOWN)

    # The key repeats on both sides, so this is no header with its lines.
    if adds_nothing or repeats_are_copies(checks, right, but_for_times=True):
        return Intent(Matches.ONE, "Those rows say the same, as if they were loaded twice.")
    if not join.is_range and _books_amounts_to_each(checks, right, uses):
        return Intent(Matches.ONE, "Each of them gets the whole amount.")
    return Intent(Matches.USUALLY_ONE if is_exception and not join.is_range else Matches.UNKNOWN)


def _books_amounts_to_each(checks: Checks, side: Side, uses: Sequence[Use]) -> bool:
    """Whether the join picks a thing, such as the payable account, to which amounts then belong.

    A bridge table, such as products and their tags, has no column that tells all of its rows apart.
    """
    is_summed = any(use.effect is Effect.SIDE_TOTAL and isinstance(use.aggregate, exp.Sum) for use in uses)
    tables = ((Table(checks, use.block.model), use.copied_columns) for use in uses if use.copied_columns)
    amounts = (table.is_measure(name) for table, names in tables for name in names if name in table.types)
    if not (is_summed or (side.is_filtered and any(amounts))):
        return False
    rows = checks.count(side.rows())
    return any(checks.count(side.rows({"taken": column}), ["taken"]) == rows for column in side.taken)
