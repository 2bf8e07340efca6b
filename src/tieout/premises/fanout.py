"""Can a join multiply rows, and does that do harm?"""

from collections.abc import Iterator
from dataclasses import replace
from enum import IntEnum
from itertools import chain, takewhile

from sqlglot import exp

from tieout import guards
from tieout.checks import Checks
from tieout.findings import HARMLESS, Evidence, Status, Verdict, plural
from tieout.guards import Guard
from tieout.premises import naming
from tieout.premises.joins import Join, Side, tests_between
from tieout.premises.measuring import copies_meet, has_own_key, repeated_keys, run_join_test
from tieout.premises.verdicts import holds, violated
from tieout.project.nodes import DeclaredTest, Node, Origin
from tieout.sql.expressions import aliases_in, unqualified
from tieout.sql.flow import Effect, Flow, Use, is_expressible
from tieout.sql.lineage import origins, outputs_carrying
from tieout.sql.uniqueness import pinned, unique_by_construction, uniqueness_tests


class Intent(IntEnum):
    ONE_TO_MANY = 1
    LIKELY_LOOKUP = 2  # Only the data suggests it: many rows use each key, and nearly every key has one match.
    LOOKUP = 3


def judge(checks: Checks, join: Join) -> Verdict:
    """The rows so far may be repeated by the joined table; its rows, in turn, by them."""
    forward = _judge_left_rows(checks, join)
    if forward.status is Status.BROKEN:
        return forward
    backward = _judge_joined_rows(checks, join)
    return forward if backward.status is Status.HARMLESS else backward


def _judge_left_rows(checks: Checks, join: Join) -> Verdict:
    left, right = join.left, join.right
    if join.clause.method == "ASOF" or _is_unique_by_construction(right):
        return HARMLESS
    uses = _uses(checks, left)
    first = next(uses, None)
    if first is None:
        return HARMLESS
    uses = chain([first], uses)
    tests = uniqueness_tests(checks.catalog, join.block, right.keys, right.filters) + tests_between(
        left, right, "no_fanout"
    )
    repeated = run_join_test(checks, "no_fanout", join, left, right)
    if repeated:
        verdict = _judge_harm(checks, join, sorted(uses, key=lambda use: use.effect), repeated, tests)
        return verdict if verdict.status is Status.HARMLESS else violated(verdict, tests)
    if repeated.had_nothing_to_compare and _is_anti_join(join):
        return HARMLESS
    in_model = takewhile(lambda use: use.block.model is join.block.model, uses)
    tests += [
        use.test
        for use in in_model
        if use.test
        and not use.groups
        and use.trail == first.trail
        and not use.trail.doubt
        and first.effect is Effect.GRAIN
    ]
    message = f"Each row matches at most one row of {right.name} on ({checks.describe(right.keys)})."
    if repeated.had_nothing_to_compare:
        message += " That says little, as there are no such rows yet."
    return holds(message, tests, lambda: _guard(checks, join, is_broken=False))


def _judge_harm(checks: Checks, join: Join, uses: list[Use], repeated: Evidence, tests: list[DeclaredTest]) -> Verdict:
    left, right = join.left, join.right
    intent = Intent.LOOKUP if tests else _intent(checks, join)
    fact = (
        f"{right.name} has several rows for {plural(repeated.keys, 'key')} of ({checks.describe(right.keys)}),"
        f" so the join turns {plural(repeated.rows, 'row')} into {repeated.rows + repeated.extra_rows:,}."
    )
    unsure = None
    for use in uses:
        if use.effect is Effect.SIDE_TOTAL and _counts_joined_rows(use, left, right):
            use = replace(use, effect=Effect.AGGREGATE)
        if use.effect > Effect.GRAIN and intent is Intent.ONE_TO_MANY:
            continue
        if intent is Intent.LOOKUP and use.effect is not Effect.GRAIN:
            use = replace(use, groups=())
        if not copies_meet(checks, join, left, right, use):
            continue
        doubt = use.trail.doubt or (
            None if intent is Intent.LOOKUP else _doubt_about_intent(checks, join, use, uses, intent)
        )
        if doubt is None:
            totals = _total_guards(checks, join, use) if intent is Intent.ONE_TO_MANY else iter(())
            guard = checks.first_guard(totals, is_broken=True) or _guard(checks, join, is_broken=True)
            broken_grains = [other for other in uses if other.test and other.block.model is join.block.model]
            return Verdict(
                Status.BROKEN,
                f"{fact} {_consequence(checks, use)}",
                repeated,
                guard,
                inflates_total=use.aggregate is not None,
                explains_grain_of=join.block.model if broken_grains else None,
            )
        if doubt:
            unsure = unsure or Verdict(Status.UNANALYSED, f"{fact} It may be harmless: {doubt}.", repeated)
    return unsure or HARMLESS


def _doubt_about_intent(checks: Checks, join: Join, use: Use, uses: list[Use], intent: Intent) -> str | None:
    """None if the use is a fault whatever the join was meant to be, and empty if it is plainly meant."""
    if use.effect is Effect.GRAIN:
        return None
    if use.effect is Effect.SIDE_TOTAL:
        is_per_unit = isinstance(use.aggregate, exp.Sum) and _is_per_unit(use, join.left)
        return (
            "the summed value may be meant once for each match"
            if is_per_unit and intent is Intent.ONE_TO_MANY
            else None
        )
    if use.effect is Effect.AGGREGATE:
        is_allocated = use.argument and naming.column_words(use.argument) & naming.SHARE_WORDS
        reads_only_matches = use.argument and aliases_in(use.argument) == set(join.right.aliases)
        return "" if is_allocated else "the aggregate may be meant to cover every match" if reads_only_matches else None
    if any(other.test and other.block is use.block for other in uses):
        return ""
    is_dimension = any(naming.words(origin.node.name)[:1] == ["dim"] for origin in join.right.key_origins[:1])
    if is_dimension or _copies_are_identical(checks, join, use):
        return None
    return f"nothing says whether that is meant; declaring the grain of {use.block.model.label} would"


def _copies_are_identical(checks: Checks, join: Join, use: Use) -> bool:
    (alias,) = join.right.aliases
    source = join.block.sources[alias]
    names = list(checks.catalog.columns(source)) if isinstance(source, Node) else source.names if source else []
    columns = [exp.column(name, alias, quoted=True) for name in names]
    has_more_than_keys = bool(set(columns) - set(join.right.keys))
    return has_more_than_keys and not copies_meet(checks, join, join.left, join.right, use, told_apart_by=columns)


def _judge_joined_rows(checks: Checks, join: Join) -> Verdict:
    """A lookup repeats the row it looks up. That is its job, until one of that row's own totals is summed."""
    left, right = join.left, join.right
    if join.residual or _is_unique_by_construction(left):
        return HARMLESS
    totals = [
        use
        for use in _uses(checks, right, totals_only=True)
        if use.effect is Effect.SIDE_TOTAL and isinstance(use.aggregate, exp.Sum) and not _is_per_unit(use, right)
    ]
    repeated = run_join_test(checks, "no_fanout", join, right, left) if totals else None
    verdict = HARMLESS
    for use in totals if repeated else ():
        assert repeated and use.argument
        if not copies_meet(checks, join, right, left, use):
            continue
        fact = f"The join repeats {plural(repeated.rows, 'row')} of {right.name}, once for each match in {left.name}."
        doubt = use.trail.doubt
        if not naming.column_words(use.argument) & naming.TOTAL_WORDS:
            doubt = doubt or "the summed value may be meant once for each match"
        message = f"{fact} {_consequence(checks, use)}"
        if not doubt:
            swapped = replace(join, left=right, right=left)
            guard = checks.first_guard(_total_guards(checks, swapped, use), True) or _guard(checks, swapped, True)
            return Verdict(Status.BROKEN, message, repeated, guard, inflates_total=True)
        verdict = Verdict(Status.UNANALYSED, f"{message} It may be harmless: {doubt}.", repeated)
    return verdict


def _uses(checks: Checks, side: Side, totals_only: bool = False) -> Iterator[Use]:
    flow = Flow(checks.catalog, frozenset(side.aliases), frozenset(side.steady_aliases), totals_only)
    return (use for use in flow.from_join(side.block) if use.effect is not Effect.NONE)


def _intent(checks: Checks, join: Join) -> Intent:
    left, right = join.left, join.right
    if right.is_versioned:
        return Intent.LOOKUP
    if join.residual:
        return Intent.ONE_TO_MANY
    if has_own_key(checks, right):
        return Intent.LOOKUP
    repeated, total = repeated_keys(checks, right)
    is_exception = repeated <= total / 4 or repeated == 1 < total
    if is_exception and not has_own_key(checks, left) and repeated_keys(checks, left)[0]:
        return Intent.LIKELY_LOOKUP
    return Intent.ONE_TO_MANY


def _is_anti_join(join: Join) -> bool:
    return any(isinstance(part, exp.Is) and part in join.block.where for part in join.right.filters)


def _is_unique_by_construction(side: Side) -> bool:
    fixed = [value.name for value in (*side.keys, *pinned(side.filters)) if isinstance(value, exp.Column)]
    return len(side.aliases) == 1 and unique_by_construction(side.block.sources[side.aliases[0]], fixed)


def _is_per_unit(use: Use, side: Side) -> bool:
    """A price is rightly summed once for each item sold; an order's total is not."""
    assert use.argument
    column = naming.column_words(use.argument)
    if column & {"total", "subtotal"}:
        return False
    stored = origins(side.catalog, side.block, [use.argument])
    is_catalogue = any(naming.CATALOGUE_WORDS.intersection(naming.words(origin.node.name)[-1:]) for origin in stored)
    return is_catalogue or (bool(column & naming.PER_UNIT_WORDS) and not column & naming.TOTAL_WORDS)


def _counts_joined_rows(use: Use, left: Side, right: Side) -> bool:
    """`count(customers.id) as order_count` counts orders, whatever it reads."""
    alias = use.aggregate.find_ancestor(exp.Alias) if isinstance(use.aggregate, exp.Count) else None
    others = set(naming.words(right.name)) - set(naming.words(left.name))
    return bool(alias and others.intersection(naming.words(alias.alias)))


def _consequence(checks: Checks, use: Use) -> str:
    model = use.block.model.label
    if use.aggregate:
        return f"{checks.spelling.readable(use.aggregate)} in {model} counts the copies."
    if use.test:
        return f"That breaks the declared grain of {model}, ({checks.describe(map(checks.spelling.parse, use.test.columns))})."
    return f"The copies end up in {model}."


def _guard(checks: Checks, join: Join, is_broken: bool) -> Guard:
    spelling, left, right = checks.spelling, join.left, join.right

    def candidates() -> Iterator[Guard]:
        for to in right.origins[:1]:
            if to.joined or (to.collapsed and is_broken):
                break
            for model in chain(left.origins[:1], filter(None, [left.in_model()])):
                yield guards.join_guard(spelling, "no_fanout", model, to, len(left.keys))
            if not right.time_columns:
                yield guards.grain_guard(spelling, to, allow_nulls=True)

    if guard := checks.first_guard(candidates(), is_broken):
        return guard
    planned = guards.planned_model(f"{join.block.model.name}__{right.aliases[-1]}")
    filters = tuple(map(unqualified, right.filters))
    guard = guards.grain_guard(spelling, Origin(planned, right.keys, filters), allow_nulls=True)
    return replace(guard, first_step=guards.move_out(f"the rows of {right.name} that this join reads", planned))


def _total_guards(checks: Checks, join: Join, use: Use) -> Iterator[Guard]:
    """Where a join is rightly one-to-many, the thing to guard is the total."""
    if not use.aggregate or not use.argument or use.effect is not Effect.SIDE_TOTAL or not is_expressible(use.argument):
        return
    spelling = checks.spelling
    wrapped = use.aggregate.parent if isinstance(use.aggregate.parent, exp.Filter | exp.Coalesce) else use.aggregate
    filters = join.left.filters + use.trail.filters
    for column in outputs_carrying(checks.catalog, use.block, wrapped)[:1]:
        for to in list(origins(checks.catalog, join.block, [use.argument], filters))[:1]:
            measure = {
                "model": f"sum({spelling.readable(exp.column(column, quoted=True))})",
                "to": f"{use.aggregate.key}({spelling.readable(to.keys[0])})",
            }
            to_where = {"to_where": guards.condition(spelling, to.filters)} if to.filters else {}
            if not to.collapsed:
                yield Guard(use.block.model, "reconciles", {"to": to.node, **to_where, "measures": {column: measure}})
