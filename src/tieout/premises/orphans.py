"""Does an inner join drop rows because their key is NULL or has no match?"""

from collections.abc import Sequence
from dataclasses import replace

from sqlglot import exp

from tieout import guards
from tieout.checks import Checks
from tieout.findings import HARMLESS, Evidence, Status, Verdict, plural
from tieout.guards import Guard
from tieout.premises.joins import Join, Side, tests_between
from tieout.premises.measuring import has_own_key, repeated_keys, run_join_test, run_on_keys
from tieout.premises.verdicts import holds, violated
from tieout.project.nodes import DeclaredTest, Origin
from tieout.sql.blocks import Block
from tieout.sql.expressions import aliases_in, unqualified
from tieout.sql.flow import Flow
from tieout.sql.lineage import narrows
from tieout.sql.statements import numbered
from tieout.sql.uniqueness import uniqueness_tests


def applies_to(join: Join) -> bool:
    return join.is_inner and not join.clause.method


def judge(checks: Checks, join: Join) -> Verdict:
    # A customer without orders is no orphan, so look from the side that refers to the other.
    is_reversed = len(join.left.aliases) == 1 and _is_parent(checks, join.left) and not _is_parent(checks, join.right)
    child, parent = (join.right, join.left) if is_reversed else (join.left, join.right)
    use = next(
        Flow(checks.catalog, frozenset(child.aliases), frozenset(child.steady_aliases)).from_join(join.block), None
    )
    if use is None or (join.residual and (is_reversed or not child.time_columns)):
        return HARMLESS
    later = [*join.block.where, *(use.trail.filters if use.aggregate is None else ())]
    steady = child.steady_aliases
    filters = (*child.filters, *(part for part in later if aliases_in(part) <= set(steady)))
    wanted = replace(child, aliases=steady, filters=filters)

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
    if not dropped:
        message = f"Every row finds its match in {parent.name} on ({checks.describe(parent.keys)}), so none is dropped."
        guarding = tests if _nulls_are_tested(checks, child, tests) else []
        return HARMLESS if is_filter else holds(message, guarding, lambda: _guard(checks, child, parent, False))

    fact = (
        f"The inner join drops {plural(dropped.rows, 'row')} of {child.name} whose ({checks.describe(child.keys)})"
        f" is NULL or has no match in {parent.name}."
    )
    doubt = "the join also filters rows" if is_filter else use.trail.doubt
    if _feeds_union(join.block):
        doubt = "another branch of the union may hold those rows"
    if not doubt and not tests:
        doubt = _doubt(checks, child, parent, wanted, dropped)
    if doubt:
        return violated(Verdict(Status.UNANALYSED, f"{fact} It may be meant to: {doubt}.", dropped), tests)
    verdict = Verdict(Status.BROKEN, fact, dropped, _guard(checks, child, parent, True))
    return (
        violated(verdict, tests)
        if _nulls_are_tested(checks, child, tests) or any(test.tolerant for test in tests)
        else verdict
    )


def _doubt(checks: Checks, child: Side, parent: Side, wanted: Side, dropped: Evidence) -> str | None:
    """Why the dropped rows may be meant to go, if there is a reason."""
    share = dropped.rows / checks.count(wanted.rows())
    is_versioned = parent.is_versioned
    if is_versioned or (_is_parent(checks, parent) and not has_own_key(checks, child)):
        if share > (0.5 if is_versioned or has_own_key(checks, parent) else 0.25):
            return f"it drops {share:.0%} of the rows, as a filter would"
    elif share > 0.1 or parent.time_columns or not _is_many_to_one(checks, child, parent):
        return f"nothing says that every row has a match in {parent.name}"
    if parent.time_columns and not is_versioned:
        return "the range may be a filter"
    if not parent.key_origins:
        return f"{parent.name} is derived, and may leave keys out on purpose"
    root = parent.key_origins[-1]
    if _is_narrowed(checks, checks.catalog.final_block(root.node)):
        return f"{parent.name} may leave keys out on purpose"
    if root.narrowed and not _missing_from(checks, wanted, parent, root):
        return f"{root.node.label} has every key, and a filter on the way leaves some out"
    return None


def _missing_from(checks: Checks, child: Side, parent: Side, origin: Origin) -> Evidence:
    columns = ", ".join(f"{checks.spelling.sql(key)} as {name}" for name, key in numbered("k", origin.keys).items())
    to = f"(select {columns} from {checks.catalog.relation(origin.node)} tieout_rows)"
    return run_on_keys(checks, "no_orphans", child, parent, to)


def _is_join_condition(condition: exp.Expr, join: Join) -> bool:
    pairs = [set(pair) for pair in zip(join.left.keys, join.right.keys, strict=True)]
    return condition in join.residual or (isinstance(condition, exp.EQ) and {condition.left, condition.right} in pairs)


def _is_parent(checks: Checks, side: Side) -> bool:
    return has_own_key(checks, side) or bool(uniqueness_tests(checks.catalog, side.block, side.keys, side.filters))


def _is_many_to_one(checks: Checks, child: Side, parent: Side) -> bool:
    return repeated_keys(checks, child)[0] > 0 and repeated_keys(checks, parent)[0] == 0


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
    if any("not_null" in test.asserts for test in tests):
        return True
    return any(
        set(map(checks.spelling.sql, origin.keys))
        <= {column for test in origin.node.tests_of("not_null") for column in test.columns}
        for origin in child.key_origins
    )


def _guard(checks: Checks, child: Side, parent: Side, is_broken: bool) -> Guard:
    spelling, key_count = checks.spelling, len(child.keys)
    candidates = (
        guards.join_guard(spelling, "no_orphans", model, to, key_count)
        for model in child.origins[:1]
        for to in parent.origins[:1]
    )
    if guard := checks.first_guard(candidates, is_broken):
        return guard

    def planned(side: Side) -> Origin:
        node = guards.planned_model(f"{side.block.model.name}__{side.aliases[-1]}")
        return Origin(node, tuple(map(unqualified, side.keys + side.time_columns)))

    to = parent.origins[0] if parent.origins and parent.origins[0].node.kind != "table" else planned(parent)
    model = (
        child.origins[0]
        if child.origins and child.origins[0].node.is_own and to not in parent.origins
        else planned(child)
    )
    steps = [
        guards.move_out(f"the rows of {side.name} that this join reads", origin.node)
        for side, origin in ((child, model), (parent, to))
        if origin not in side.origins
    ]
    return replace(guards.join_guard(spelling, "no_orphans", model, to, key_count), first_step=" ".join(steps))
