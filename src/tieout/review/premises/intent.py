"""Is a join meant to match one row, and does a use of its repeated rows show a fault?"""

from enum import IntEnum

from sqlglot import exp

from tieout.lineage.columns import origins
from tieout.lineage.flow import Effect, Use
from tieout.project.nodes import Node
from tieout.review.checks import Checks
from tieout.review.premises import naming
from tieout.review.premises.joins import Join, Side
from tieout.review.premises.measuring import copies_meet, has_own_key, repeated_keys
from tieout.sql.expressions import aliases_in

PER_MATCH = "the value may be meant to count once for each match"


class Intent(IntEnum):
    ONE_TO_MANY = 1
    LIKELY_LOOKUP = 2  # Only the data suggests it: many rows use each key, and nearly every key has one match.
    NAMED_LOOKUP = 3  # The key is the joined table's own.
    DECLARED_LOOKUP = 4  # A test says that the key is unique.


def undeclared_intent(checks: Checks, join: Join) -> Intent:
    left, right = join.left, join.right
    if right.is_versioned:
        return Intent.NAMED_LOOKUP
    if join.residual:
        return Intent.ONE_TO_MANY
    starts_from_its_own_key = has_own_key(checks, left, strictly=True)
    if has_own_key(checks, right, strictly=True):
        return Intent.LIKELY_LOOKUP if starts_from_its_own_key else Intent.NAMED_LOOKUP
    repeated, total = repeated_keys(checks, right)
    is_exception = repeated <= total / 4 or repeated == 1 < total
    if is_exception and not starts_from_its_own_key and repeated_keys(checks, left)[0]:
        return Intent.LIKELY_LOOKUP
    return Intent.ONE_TO_MANY


def is_meant(checks: Checks, use: Use, uses: list[Use], join: Join, intent: Intent) -> bool:
    """Whether a use is plainly written for several matches."""
    if use.effect is Effect.GRAIN:
        return bool(use.test and use.test.tolerant)
    if intent >= Intent.NAMED_LOOKUP:
        return False
    if use.effect is Effect.SIDE_TOTAL and not _counts_matches(checks, use, join):
        return False
    if intent is Intent.ONE_TO_MANY:
        return True
    if use.effect is Effect.ROWS:
        return _has_declared_grain(use, uses)
    return bool(use.argument and naming.column_words(use.argument) & naming.SHARE_WORDS)


def doubt_about(checks: Checks, use: Use, uses: list[Use], join: Join, intent: Intent) -> str | None:
    """Why a use that does meet the copies may be right all the same."""
    if intent is Intent.DECLARED_LOOKUP or use.effect is Effect.GRAIN:
        return None
    if use.effect is Effect.SIDE_TOTAL:
        return PER_MATCH if intent is Intent.ONE_TO_MANY and is_per_unit(use, join.left) else None
    if use.effect is Effect.AGGREGATE:
        reads_only_matches = use.argument and aliases_in(use.argument) == set(join.right.aliases)
        collects = not isinstance(use.aggregate, exp.Sum | exp.Count | exp.Avg)
        is_unsure = collects or (reads_only_matches and intent is Intent.LIKELY_LOOKUP)
        return "the aggregate may be meant to cover every match" if is_unsure else None

    model = use.block.model
    if _has_declared_grain(use, uses):
        return f"the declared grain of {model.label} tells the copies apart"
    later = (other for other in uses if other.block.model is not model)
    if model.children and not any(copies_meet(checks, join, other) for other in later):
        return f"no model that reads {model.label} is affected"
    is_dimension = any(naming.words(origin.node.name)[:1] == ["dim"] for origin in join.right.key_origins[:1])
    if intent is Intent.NAMED_LOOKUP or is_dimension or _copies_are_identical(checks, join, use):
        return None
    return f"nothing says whether that is meant; declaring the grain of {model.label} would"


def is_per_unit(use: Use, side: Side) -> bool:
    """A price is rightly summed once for each item sold; an order's total is not."""
    if not isinstance(use.aggregate, exp.Sum) or use.argument is None:
        return False
    column = naming.column_words(use.argument)
    if column & {"total", "subtotal"}:
        return False
    stored = origins(side.catalog, side.block, [use.argument])
    is_catalogue = any(naming.CATALOGUE_WORDS.intersection(naming.words(origin.node.name)[-1:]) for origin in stored)
    return is_catalogue or (bool(column & naming.PER_UNIT_WORDS) and not column & naming.TOTAL_WORDS)


def _counts_matches(checks: Checks, use: Use, join: Join) -> bool:
    """`count(customers.id) as order_count` counts orders, whatever it reads; so does the sum of a flag."""
    if isinstance(use.aggregate, exp.Sum):
        return bool(use.argument and naming.column_words(use.argument) & {"is", "has", "flag"})
    if set(join.left.keys) <= set(use.groups) and repeated_keys(checks, join.left)[0] == 0:
        return True  # Each group has one row of this side, so there is nothing else to count.
    alias = use.aggregate.find_ancestor(exp.Alias) if use.aggregate else None
    others = set(naming.words(join.right.name)) - set(naming.words(join.left.name))
    return bool(alias and others.intersection(naming.words(alias.alias)))


def _has_declared_grain(use: Use, uses: list[Use]) -> bool:
    return any(other.test and other.block is use.block for other in uses)


def _copies_are_identical(checks: Checks, join: Join, use: Use) -> bool:
    (alias,) = join.right.aliases
    source = join.block.sources[alias]
    names = list(checks.catalog.columns(source)) if isinstance(source, Node) else source.names if source else []
    columns = [exp.column(name, alias, quoted=True) for name in names]
    has_more_than_keys = bool(set(columns) - set(join.right.keys))
    return has_more_than_keys and not copies_meet(checks, join, use, told_apart_by=columns)
