"""Chooses the test that would guard a join or a window: where to declare it, and with which arguments."""

from collections.abc import Iterator
from dataclasses import replace

from sqlglot import exp

from tieout.lineage.columns import origins, outputs_carrying
from tieout.lineage.flow import Effect, Use
from tieout.lineage.joins import Join
from tieout.lineage.picks import Pick, ranked_rows, redirected, sorted_by
from tieout.lineage.sides import Side
from tieout.project.nodes import Origin
from tieout.review import guards
from tieout.review.checks import Checks
from tieout.review.guards import Guard
from tieout.review.premises.measuring import has_own_key
from tieout.sql.expressions import unqualified


def fanout_guard(checks: Checks, join: Join, is_broken: bool) -> Guard:
    spelling, left, right = checks.spelling, join.left, join.right

    def of_the_key(to: Origin) -> Iterator[Guard]:
        if not right.time_columns:
            if to.filters and not is_broken and has_own_key(checks, right):
                yield guards.grain_guard(spelling, replace(to, filters=()), allow_nulls=True)
            yield guards.grain_guard(spelling, to, allow_nulls=True)

    def of_the_join(to: Origin) -> Iterator[Guard]:
        for model in filter(None, (*left.origins[:1], left.in_model())):
            yield guards.join_guard(spelling, "no_fanout", model, to, len(left.keys))

    # One test of the key guards every join to it. Once it is broken, a test of the join says how many rows it costs.
    kinds = (of_the_join, of_the_key) if is_broken else (of_the_key, of_the_join)
    stored = [to for to in right.origins[:1] if not to.joined and not (to.collapsed and is_broken)]
    if guard := checks.first_guard((guard for to in stored for kind in kinds for guard in kind(to)), is_broken):
        return guard
    planned = _planned(right, right.keys)
    guard = guards.grain_guard(spelling, replace(planned, filters=tuple(map(unqualified, right.filters))), True)
    return replace(guard, first_step=guards.move_out(f"the rows of {right.name} that this join reads", planned.node))


def total_guard(checks: Checks, join: Join, use: Use) -> Guard | None:
    """Where a join is rightly one-to-many, the thing to guard is the total."""
    if use.effect is not Effect.SIDE_TOTAL or not use.aggregate or not use.argument:
        return None
    spelling = checks.spelling
    wrapped = use.aggregate.parent if isinstance(use.aggregate.parent, exp.Filter | exp.Coalesce) else use.aggregate
    filters = join.left.filters + use.trail.filters + use.conditions
    columns = outputs_carrying(checks.catalog, use.block, wrapped)
    to = next(origins(checks.catalog, join.block, [use.argument], filters), None)
    if not columns or not to or to.collapsed:
        return None
    measure = {
        "model": f"sum({spelling.readable(exp.column(columns[0], quoted=True))})",
        "to": f"{use.aggregate.key}({spelling.readable(to.keys[0])})",
    }
    to_where = {"to_where": guards.condition(spelling, to.filters)} if to.filters else {}
    guard = Guard(use.block.model, "reconciles", {"to": to.node, **to_where, "measures": {columns[0]: measure}})
    return checks.first_guard([guard], is_broken=True)


def orphans_guard(checks: Checks, child: Side, parent: Side, is_broken: bool) -> Guard:
    def between(model: Origin, to: Origin) -> Guard:
        return guards.join_guard(checks.spelling, "no_orphans", model, to, len(child.keys))

    if guard := checks.first_guard(map(between, child.origins[:1], parent.origins[:1]), is_broken):
        return guard
    model = _planned(child, child.keys + child.time_columns)
    steps = [guards.move_out(f"the rows of {child.name} that this join reads", model.node)]
    to = next((origin for origin in parent.origins[:1] if origin.node.kind != "table"), None)
    if to is None:
        to = _planned(parent, parent.keys + parent.time_columns)
        steps.append(f"Do the same for {parent.name}, as {to.node.name}.")
    return replace(between(model, to), first_step=" ".join(steps))


def ties_guard(checks: Checks, pick: Pick, is_broken: bool) -> Guard:
    def on(origin: Origin) -> Guard:
        if not pick.order:
            return guards.grain_guard(checks.spelling, origin, allow_nulls=True)
        partition, order = origin.keys[: len(pick.partition)], origin.keys[len(pick.partition) :]
        arguments = {"partition_by": guards.names(checks.spelling, partition) or ["1 = 1"]}
        arguments["order_by"] = sorted_by(checks.spelling, list(map(redirected, pick.order, order)))
        return Guard(origin.node, "no_ties", arguments, guards.condition(checks.spelling, origin.filters))

    candidates = (on(origin) for origin in ranked_rows(checks.catalog, pick) if not (origin.collapsed and is_broken))
    if guard := checks.first_guard(candidates, is_broken):
        return guard
    planned = guards.planned_model(f"{pick.block.model.name}__candidates")
    guard = on(Origin(planned, tuple(map(unqualified, pick.keys))))
    return replace(guard, first_step=guards.move_out("the rows that this window ranks", planned))


def _planned(side: Side, keys: tuple[exp.Expr, ...]) -> Origin:
    node = guards.planned_model(f"{side.block.model.name}__{side.aliases[-1]}")
    return Origin(node, tuple(map(unqualified, keys)))
