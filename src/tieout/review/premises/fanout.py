"""Can a join multiply rows, and does that do harm? Throughout, `left` is the side whose rows are repeated."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, takewhile

from sqlglot import exp

from tieout.lineage.columns import origins, outputs_carrying
from tieout.lineage.flow import Effect, Flow, Use
from tieout.lineage.uniqueness import pinned, unique_by_construction
from tieout.output.text import plural
from tieout.project.nodes import DeclaredTest, Origin
from tieout.review import guards
from tieout.review.checks import Checks
from tieout.review.findings import HARMLESS, Evidence, Status, Verdict
from tieout.review.guards import Guard
from tieout.review.premises import naming
from tieout.review.premises.intent import PER_MATCH, Intent, doubt_about, is_meant, is_per_unit, undeclared_intent
from tieout.review.premises.joins import Join, Side, tests_between
from tieout.review.premises.measuring import copies_meet, has_own_key, run_join_test
from tieout.review.premises.verdicts import holds, violated
from tieout.sql.expressions import unqualified


def judge(checks: Checks, join: Join) -> Verdict:
    """The rows so far may be repeated by the joined table; its rows, in turn, by them."""
    forward = _judge_as_written(checks, join)
    if forward.status is Status.BROKEN or _is_unique_by_construction(join.left):
        return forward
    backward = _judge_backward(checks, join.swapped())
    return backward if backward.status in (Status.BROKEN, Status.UNANALYSED) else forward


def _judge_as_written(checks: Checks, join: Join) -> Verdict:
    if join.clause.method == "ASOF" or _is_unique_by_construction(join.right):
        return HARMLESS
    uses = _uses(join)
    first = next(uses, None)
    if first is None:
        return HARMLESS
    repeated = run_join_test(checks, "no_fanout", join, join.left, join.right)
    if repeated:
        return _judge_harm(checks, join, [first, *uses], repeated)
    if _is_anti_join(checks, join):
        return HARMLESS
    # The model's own grain is a guard too, if every copy would reach it.
    grains = takewhile(lambda use: use.effect is Effect.GRAIN, chain([first], uses))
    tests = _tests(join) + [use.test for use in grains if use.test and not use.groups and not use.trail.doubt]
    message = f"Each row matches at most one row of {join.right.name} on ({checks.describe(join.right.keys)})."
    if repeated.had_nothing_to_compare:
        message += " That says little, as there are no such rows yet."
    return holds(message, tests, lambda: _guard(checks, join, is_broken=False))


def _judge_backward(checks: Checks, join: Join) -> Verdict:
    """A lookup repeats the row it looks up. That is its job, until one of that row's own totals is summed."""
    if len(join.right.aliases) == 1 and (_tests(join) or has_own_key(checks, join.right, strictly=True)):
        # The table that is looked up was simply written first.
        repeated = run_join_test(checks, "no_fanout", join, join.left, join.right)
        return _judge_harm(checks, join, list(_uses(join)), repeated) if repeated else HARMLESS
    totals = [
        use
        for use in (() if join.residual else _uses(join, totals_only=True))
        if use.effect is Effect.SIDE_TOTAL and isinstance(use.aggregate, exp.Sum) and not is_per_unit(use, join.left)
    ]
    if not totals or not (repeated := run_join_test(checks, "no_fanout", join, join.left, join.right)):
        return HARMLESS
    verdict = HARMLESS
    for use in (use for use in totals if use.argument and copies_meet(checks, join, use)):
        is_total = use.argument and naming.column_words(use.argument) & naming.TOTAL_WORDS
        doubt = use.trail.doubt or (None if is_total else PER_MATCH)
        if not doubt:
            return _broken(checks, join, use, repeated, Intent.ONE_TO_MANY)
        verdict = _unsure(checks, join, use, repeated, doubt)
    return verdict


def _judge_harm(checks: Checks, join: Join, uses: list[Use], repeated: Evidence) -> Verdict:
    tests = _tests(join)
    intent = Intent.DECLARED_LOOKUP if tests else undeclared_intent(checks, join)
    unsure = None
    for use in sorted(uses, key=lambda use: use.effect):
        if intent >= Intent.NAMED_LOOKUP and use.aggregate:
            use = replace(use, groups=())  # A row counted under two names is still counted twice.
        if is_meant(checks, use, uses, join, intent) or not copies_meet(checks, join, use):
            continue
        if doubt := use.trail.doubt or doubt_about(checks, use, uses, join, intent):
            unsure = unsure or _unsure(checks, join, use, repeated, doubt)
            continue
        own_grains = (other for other in uses if other.test and other.block.model is join.block.model)
        breaks_grain = any(copies_meet(checks, join, other) for other in own_grains)
        verdict = replace(_broken(checks, join, use, repeated, intent), explains_grain=breaks_grain)
        return violated(verdict, tests, "no_fanout")
    return violated(unsure, tests, "no_fanout") if unsure else HARMLESS


def _broken(checks: Checks, join: Join, use: Use, repeated: Evidence, intent: Intent) -> Verdict:
    totals = _total_guards(checks, join, use) if intent is Intent.ONE_TO_MANY else iter(())
    guard = checks.first_guard(totals, is_broken=True) or _guard(checks, join, is_broken=True)
    message = _account(checks, join, use, repeated)
    return Verdict(Status.BROKEN, message, repeated, guard, inflates_total=use.aggregate is not None)


def _unsure(checks: Checks, join: Join, use: Use, repeated: Evidence, doubt: str) -> Verdict:
    return Verdict(Status.UNANALYSED, f"{_account(checks, join, use, repeated)} It may be harmless: {doubt}.", repeated)


def _account(checks: Checks, join: Join, use: Use, repeated: Evidence) -> str:
    fact = (
        f"{join.right.name} has several rows for {plural(repeated.keys, 'key')} of"
        f" ({checks.describe(join.right.keys)}), so the join turns {plural(repeated.rows, 'row')}"
        f" into {repeated.rows + repeated.extra_rows:,}."
    )
    model = use.block.model.label
    if use.trail.doubt:
        return fact
    if use.aggregate:
        return f"{fact} {checks.spelling.readable(use.aggregate)} in {model} counts the copies."
    if use.test:
        grain = checks.describe(map(checks.spelling.parse, use.test.columns))
        return f"{fact} That breaks the declared grain of {model}, ({grain})."
    return f"{fact} The copies end up in {model}."


def _uses(join: Join, totals_only: bool = False) -> Iterator[Use]:
    side = join.left
    flow = Flow(side.catalog, frozenset(side.aliases), frozenset(side.steady_aliases), totals_only)
    return (use for use in flow.from_join(join.block) if use.effect is not Effect.NONE)


def _tests(join: Join) -> list[DeclaredTest]:
    return join.right.uniqueness_tests + tests_between(join.left, join.right, "no_fanout")


def _is_anti_join(checks: Checks, join: Join) -> bool:
    tests_for_null = any(isinstance(part, exp.Is) and part in join.block.where for part in join.right.filters)
    return tests_for_null and checks.count(join.right.rows()) == 0


def _is_unique_by_construction(side: Side) -> bool:
    fixed = [value.name for value in (*side.keys, *pinned(side.filters)) if isinstance(value, exp.Column)]
    return len(side.aliases) == 1 and unique_by_construction(side.block.sources[side.aliases[0]], fixed)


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
    if use.effect is not Effect.SIDE_TOTAL or not use.aggregate or not use.argument:
        return
    spelling = checks.spelling
    wrapped = use.aggregate.parent if isinstance(use.aggregate.parent, exp.Filter | exp.Coalesce) else use.aggregate
    filters = join.left.filters + use.trail.filters + use.conditions
    for column in outputs_carrying(checks.catalog, use.block, wrapped)[:1]:
        to = next(origins(checks.catalog, join.block, [use.argument], filters), None)
        if to and not to.collapsed:
            measure = {
                "model": f"sum({spelling.readable(exp.column(column, quoted=True))})",
                "to": f"{use.aggregate.key}({spelling.readable(to.keys[0])})",
            }
            to_where = {"to_where": guards.condition(spelling, to.filters)} if to.filters else {}
            yield Guard(use.block.model, "reconciles", {"to": to.node, **to_where, "measures": {column: measure}})
