"""Does an inner join drop rows because their key is NULL or has no match?"""

from collections.abc import Sequence

from sqlglot import exp

from tieout.lineage.blocks import Block
from tieout.lineage.columns import definition, is_narrowed, nodes_read, other_branches
from tieout.lineage.joins import Join, tests_between
from tieout.lineage.sides import Side
from tieout.lineage.statements import numbered
from tieout.output.text import plural
from tieout.project.nodes import DeclaredTest, Origin
from tieout.review.checks import Checks
from tieout.review.findings import HARMLESS, UNPROVEN, Evidence, Status, Verdict
from tieout.review.premises.measuring import (
    has_own_key,
    is_parent,
    is_versioned,
    repeated_keys,
    run_join_test,
    run_on_keys,
)
from tieout.review.premises.verdicts import holds, violated
from tieout.review.proposals import orphans_guard
from tieout.sql.expressions import aliases_in

# Above these shares of its rows, a join may be a filter, and the verdict is left undecided.
MOST_DROPPED_BY_OWN_KEY = 0.5
MOST_DROPPED_BY_UNIQUE_KEY = 0.25
MOST_DROPPED_BY_OTHER_KEY = 0.1
MOST_NULL_KEYS = 0.34


def applies_to(join: Join) -> bool:
    return not join.clause.side and not join.clause.method


def judge(checks: Checks, join: Join) -> Verdict:
    if len(join.left.aliases) == 1 and _refers_to(checks, join.right, join.left):
        join = join.swapped()  # A customer without orders is no orphan.
    child, parent = join.left, join.right
    use = next(child.uses(), None)
    picks_extreme = any(
        definition(checks.catalog, join.block, key)[1].find(exp.Max, exp.Min) for key in (*child.keys, *parent.keys)
    )
    if use is None or (join.residual and not child.time_columns) or (picks_extreme and len(child.keys) > 1):
        return HARMLESS
    later = [*join.block.where, *use.trail.filters]
    wanted = child.wanted(later)

    # A join to filtered rows is itself a filter. Only a key that the unfiltered relation lacks is worth a word.
    is_filter = parent.is_filtered_here or any(
        aliases_in(part) & set(parent.aliases) and not join.is_own_condition(part) for part in later
    )
    if not is_filter:
        dropped = run_join_test(checks, "no_orphans", join, wanted, parent)
    elif parent.key_origins and is_parent(checks, parent):
        dropped = _missing_from(checks, wanted, parent, parent.key_origins[0])
    else:
        return HARMLESS

    tests = tests_between(child, parent, "no_orphans")
    if not _nulls_are_tested(checks, child, tests) and not (dropped and _null_keys(checks, wanted) == 0):
        tests = [test for test in tests if dropped and test.tolerant]
    if not dropped:
        if is_filter:
            return HARMLESS
        if not tests and (dropped.had_nothing_to_compare or not _most_dropped(checks, child, parent)):
            return UNPROVEN
        message = f"Every row of {child.name} has a match in {parent.name} on ({checks.describe(parent.keys)})."
        return holds(message, tests, lambda: orphans_guard(checks, child, parent, is_broken=False))

    fact = (
        f"The inner join drops {plural(dropped.rows, 'row')} of {child.name} whose ({checks.describe(child.keys)})"
        f" is NULL or has no match in {parent.name}."
    )
    doubt = "a filter may leave them out anyway" if is_filter or use.trail.has_unknown_filters else None
    if _is_in_another_branch(join):
        doubt = f"another branch of the union reads {child.name} too"
    if not doubt and not tests:
        doubt = _doubt_about_size(checks, child, parent, wanted, dropped) or _doubt_about_parent(checks, wanted, parent)
    cause = (child.identity, parent.identity)
    if doubt:
        verdict = Verdict(Status.UNDECIDED, f"{fact} It may be harmless: {doubt}.", dropped, cause=cause)
    else:
        verdict = Verdict(Status.BROKEN, fact, dropped, orphans_guard(checks, child, parent, True), cause=cause)
    return violated(verdict, tests, "no_orphans")


def _refers_to(checks: Checks, side: Side, other: Side) -> bool:
    if is_parent(checks, side):
        return False
    return is_parent(checks, other) or (repeated_keys(checks, side)[0] > 0 and repeated_keys(checks, other)[0] == 0)


def _most_dropped(checks: Checks, child: Side, parent: Side) -> float:
    """The share of its rows that a child can lose through a fault; 0 if nothing says that each needs a match."""
    if has_own_key(checks, child) or (parent.time_columns and not is_versioned(parent)):
        return 0
    if is_versioned(parent) or has_own_key(checks, parent):
        return MOST_DROPPED_BY_OWN_KEY
    if not repeated_keys(checks, child)[0]:
        return 0
    if parent.uniqueness_tests:
        return MOST_DROPPED_BY_UNIQUE_KEY
    return 0 if repeated_keys(checks, parent)[0] else MOST_DROPPED_BY_OTHER_KEY


def _doubt_about_size(checks: Checks, child: Side, parent: Side, wanted: Side, dropped: Evidence) -> str | None:
    most, total = _most_dropped(checks, child, parent), checks.count(wanted.rows())
    if not most:
        return "nothing says that each row needs a match"
    if dropped.rows / total > most or _null_keys(checks, wanted) / total > MOST_NULL_KEYS:
        return f"it drops {dropped.rows / total:.0%} of the rows, as a filter would"
    return None


def _doubt_about_parent(checks: Checks, child: Side, parent: Side) -> str | None:
    root = parent.key_origins[-1] if parent.key_origins else None
    if root is None or is_narrowed(checks.catalog, checks.catalog.final_block(root.node)):
        return f"{parent.name} may leave keys out on purpose"
    if root.narrowed and not _missing_from(checks, child, parent, root):
        return f"{root.node.label} has every key, and a filter on the way leaves some out"
    return None


def _is_in_another_branch(join: Join) -> bool:
    """Whether a union adds rows of the same table that did not have to match the same parent."""
    child, parent = (side.nodes for side in (join.left, join.right))

    def needs_parent(block: Block) -> bool:
        matched = [block.sources.get(clause.this.alias_or_name) for clause in block.joins if not clause.side]
        sources = [next(iter(block.sources.values()), None), *matched] if matched else []
        return block is join.block or any(parent & nodes_read(source) for source in sources)

    return any(child & nodes_read(branch, stop_at=needs_parent) for branch in other_branches(join.block))


def _missing_from(checks: Checks, child: Side, parent: Side, origin: Origin) -> Evidence:
    columns = ", ".join(f"{checks.spelling.sql(key)} as {name}" for name, key in numbered("k", origin.keys).items())
    to = f"(select {columns} from {checks.catalog.relation(origin.node)} tieout_rows)"
    return run_on_keys(checks, "no_orphans", child, parent, to)


def _null_keys(checks: Checks, side: Side) -> int:
    is_null = " or ".join(f"{name} is null" for name in side.key_names)
    return checks.count(f"(select 1 as one from {side.rows()} tieout_rows where {is_null})")


def _nulls_are_tested(checks: Checks, child: Side, tests: Sequence[DeclaredTest]) -> bool:
    """`relationships` skips NULL keys, which the join drops as well."""
    return any("not_null" in test.asserts for test in tests) or any(
        set(map(checks.spelling.sql, origin.keys))
        <= {column for test in origin.node.tests_of("not_null") for column in test.columns}
        for origin in child.key_origins
    )
