"""Does an inner join drop rows because their key is NULL or has no match?"""

from collections.abc import Sequence
from dataclasses import replace

from sqlglot import exp

from tieout.lineage.blocks import Block
from tieout.lineage.columns import definition, narrows
from tieout.lineage.flow import Flow
from tieout.lineage.statements import numbered
from tieout.output.text import plural
from tieout.project.nodes import DeclaredTest, Origin
from tieout.review import guards
from tieout.review.checks import Checks
from tieout.review.findings import HARMLESS, Evidence, Status, Verdict
from tieout.review.guards import Guard
from tieout.review.premises.joins import Join, Side, tests_between
from tieout.review.premises.measuring import has_own_key, repeated_keys, run_join_test, run_on_keys
from tieout.review.premises.verdicts import holds, violated
from tieout.sql.expressions import aliases_in, unqualified

# Above these shares of its rows, a join is more likely a filter than at fault.
MOST_DROPPED_BY_OWN_KEY = 0.5
MOST_DROPPED_BY_UNIQUE_KEY = 0.25
MOST_DROPPED_BY_OTHER_KEY = 0.1
MOST_NULL_KEYS = 0.34


def applies_to(join: Join) -> bool:
    return not join.clause.side and not join.clause.method


def judge(checks: Checks, join: Join) -> Verdict:
    # A customer without orders is no orphan, so look from the side that refers to the other.
    if len(join.left.aliases) == 1 and _is_parent(checks, join.left) and not _is_parent(checks, join.right):
        join = join.swapped()
    child, parent = join.left, join.right
    steady = child.steady_aliases
    use = next(Flow(checks.catalog, frozenset(child.aliases), frozenset(steady)).from_join(join.block), None)
    picks_extreme = any(
        definition(checks.catalog, join.block, key)[1].find(exp.Max, exp.Min) for key in (*child.keys, *parent.keys)
    )
    if use is None or (join.residual and not child.time_columns) or (picks_extreme and len(child.keys) > 1):
        return HARMLESS
    later = [*join.block.where, *use.trail.filters]
    kept = (part for part in later if aliases_in(part) <= set(steady))
    wanted = replace(child, aliases=steady, filters=(*child.filters, *kept))

    # A join to filtered rows is itself a filter. Only a key that the unfiltered relation lacks is worth a word.
    stored = parent.key_origins
    is_filter = (
        bool(parent.filters)
        or any(aliases_in(part) & set(parent.aliases) and not _is_join_condition(part, join) for part in later)
        or (stored[0].narrowed if stored else _is_narrowed(checks, join.block.sources[parent.aliases[0]]))
    )
    if not is_filter:
        dropped = run_join_test(checks, "no_orphans", join, wanted, parent)
    elif stored and _is_parent(checks, parent):
        dropped = _missing_from(checks, wanted, parent, stored[0])
    else:
        return HARMLESS

    tests = tests_between(child, parent, "no_orphans")
    if not _nulls_are_tested(checks, child, tests) and not (dropped and _null_keys(checks, wanted) == 0):
        tests = [test for test in tests if dropped and test.tolerant]
    if not dropped:
        message = f"Every row finds its match in {parent.name} on ({checks.describe(parent.keys)}), so none is dropped."
        return HARMLESS if is_filter else holds(message, tests, lambda: _guard(checks, child, parent, is_broken=False))

    fact = (
        f"The inner join drops {plural(dropped.rows, 'row')} of {child.name} whose ({checks.describe(child.keys)})"
        f" is NULL or has no match in {parent.name}."
    )
    doubt = "a filter may leave them out anyway" if is_filter or use.trail.has_unknown_filters else None
    if _feeds_union(join.block):
        doubt = "another branch of the union may hold those rows"
    if not doubt and not tests:
        doubt = _doubt_about_size(checks, child, parent, wanted, dropped) or _doubt_about_parent(checks, wanted, parent)
    if doubt:
        verdict = Verdict(Status.UNANALYSED, f"{fact} It may be harmless: {doubt}.", dropped)
    else:
        verdict = Verdict(Status.BROKEN, fact, dropped, _guard(checks, child, parent, is_broken=True))
    return violated(verdict, tests, "no_orphans")


def _doubt_about_size(checks: Checks, child: Side, parent: Side, wanted: Side, dropped: Evidence) -> str | None:
    total = checks.count(wanted.rows())
    if parent.time_columns and not parent.is_versioned:
        return "the range may be a filter"
    if has_own_key(checks, child):
        return f"nothing says that each row of {child.name} has a match"
    if parent.is_versioned or has_own_key(checks, parent):
        most = MOST_DROPPED_BY_OWN_KEY
    elif parent.uniqueness_tests and repeated_keys(checks, child)[0]:
        most = MOST_DROPPED_BY_UNIQUE_KEY
    elif repeated_keys(checks, child)[0] and not repeated_keys(checks, parent)[0]:
        most = MOST_DROPPED_BY_OTHER_KEY
    else:
        return f"nothing says that each row of {child.name} has a match"
    if dropped.rows / total > most or _null_keys(checks, wanted) / total > MOST_NULL_KEYS:
        return f"it drops {dropped.rows / total:.0%} of the rows, as a filter would"
    return None


def _doubt_about_parent(checks: Checks, child: Side, parent: Side) -> str | None:
    root = parent.key_origins[-1] if parent.key_origins else None
    if root is None or _is_narrowed(checks, checks.catalog.final_block(root.node)):
        return f"{parent.name} may leave keys out on purpose"
    if root.narrowed and not _missing_from(checks, child, parent, root):
        return f"{root.node.label} has every key, and a filter on the way leaves some out"
    return None


def _missing_from(checks: Checks, child: Side, parent: Side, origin: Origin) -> Evidence:
    columns = ", ".join(f"{checks.spelling.sql(key)} as {name}" for name, key in numbered("k", origin.keys).items())
    to = f"(select {columns} from {checks.catalog.relation(origin.node)} tieout_rows)"
    return run_on_keys(checks, "no_orphans", child, parent, to)


def _null_keys(checks: Checks, side: Side) -> int:
    is_null = " or ".join(f"{name} is null" for name in side.key_names)
    return checks.count(f"(select 1 as one from {side.rows()} tieout_rows where {is_null})")


def _is_join_condition(condition: exp.Expr, join: Join) -> bool:
    pairs = [set(pair) for pair in zip(join.left.keys, join.right.keys, strict=True)]
    return condition in join.residual or (isinstance(condition, exp.EQ) and {condition.left, condition.right} in pairs)


def _is_parent(checks: Checks, side: Side) -> bool:
    return bool(side.uniqueness_tests) or has_own_key(checks, side)


def _is_narrowed(checks: Checks, source: object) -> bool:
    """Whether anything leaves rows out on the way to a block, within its model."""
    return isinstance(source, Block) and (
        narrows(checks.catalog, source)
        or isinstance(source.query, exp.Except | exp.Intersect)
        or any(_is_narrowed(checks, inner) for inner in (*source.sources.values(), *source.branches))
    )


def _feeds_union(block: Block) -> bool:
    return bool(block.union) or any(_feeds_union(reader) for reader, _ in block.readers)


def _nulls_are_tested(checks: Checks, child: Side, tests: Sequence[DeclaredTest]) -> bool:
    """`relationships` skips NULL keys, which the join drops as well."""
    return any("not_null" in test.asserts for test in tests) or any(
        set(map(checks.spelling.sql, origin.keys))
        <= {column for test in origin.node.tests_of("not_null") for column in test.columns}
        for origin in child.key_origins
    )


def _guard(checks: Checks, child: Side, parent: Side, is_broken: bool) -> Guard:
    def between(model: Origin, to: Origin) -> Guard:
        return guards.join_guard(checks.spelling, "no_orphans", model, to, len(child.keys))

    def planned(side: Side) -> Origin:
        node = guards.planned_model(f"{side.block.model.name}__{side.aliases[-1]}")
        return Origin(node, tuple(map(unqualified, side.keys + side.time_columns)))

    if guard := checks.first_guard(map(between, child.origins[:1], parent.origins[:1]), is_broken):
        return guard
    model = planned(child)
    steps = [guards.move_out(f"the rows of {child.name} that this join reads", model.node)]
    to = next((origin for origin in parent.origins[:1] if origin.node.kind != "table"), None)
    if to is None:
        to = planned(parent)
        steps.append(f"Do the same for {parent.name}, as {to.node.name}.")
    return replace(between(model, to), first_step=" ".join(steps))
