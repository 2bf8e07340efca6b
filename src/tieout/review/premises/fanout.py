"""Can a join multiply rows, and does that do harm? Throughout, `left` is the side whose rows are repeated."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, takewhile

from sqlglot import exp

from tieout.lineage.flow import Effect, Use
from tieout.lineage.joins import Join
from tieout.output.text import plural
from tieout.review.checks import Checks
from tieout.review.findings import HARMLESS, UNPROVEN, Evidence, Status, Verdict
from tieout.review.premises import naming
from tieout.review.premises.intent import Intent, Matches, intent_of
from tieout.review.premises.measuring import (
    copies_meet,
    has_own_key,
    is_parent,
    is_versioned,
    repeated_keys,
    repeats_are_copies,
    run_join_test,
)
from tieout.review.premises.verdicts import holds, violated
from tieout.review.proposals import fanout_guard, total_guard
from tieout.sql.expressions import aliases_in

PER_MATCH = "the value may be meant to count once for each match"


def judge(checks: Checks, join: Join) -> Verdict:
    """The rows so far may be repeated by the joined table; its rows, in turn, by them."""
    forward = _judge_as_written(checks, join)
    if forward.status is Status.BROKEN or join.left.is_unique_by_construction:
        return forward
    backward = _judge_backward(checks, join.swapped())
    return backward if backward.status in (Status.BROKEN, Status.UNDECIDED) else forward


def _judge_as_written(checks: Checks, join: Join) -> Verdict:
    left, right = join.left, join.right
    uses = _uses(join)
    if join.clause.method == "ASOF" or right.is_unique_by_construction or not (first := next(uses, None)):
        return HARMLESS
    repeated = run_join_test(checks, "no_fanout", join, left, right)
    if repeated:
        return _judge_harm(checks, join, [first, *uses], repeated)
    if right.is_tested_for_null and checks.count(right.rows()) == 0:
        return HARMLESS  # An anti join keeps no match at all.
    # The model's own grain is a guard too, if every copy would reach it.
    grains = takewhile(lambda use: use.effect is Effect.GRAIN, chain([first], uses))
    tests = join.tests + [use.test for use in grains if use.test and not use.groups and not use.trail.doubt]
    if not tests and (repeated.had_nothing_to_compare or _may_have_lines(checks, join)):
        return UNPROVEN
    message = f"Each row matches at most one row of {right.name} on ({checks.describe(right.keys)})."
    origins = () if right.time_columns else right.key_origins
    return holds(message, tests, lambda: fanout_guard(checks, join, is_broken=False), origins)


def _may_have_lines(checks: Checks, join: Join) -> bool:
    """A header may have one line each so far. That is no premise, unless one of its totals relies on it."""
    if is_parent(checks, join.right) or is_versioned(join.right):
        return False
    is_header = is_parent(checks, join.left) or join.is_range or not repeated_keys(checks, join.left)[0]
    return is_header and not any(use.effect is Effect.SIDE_TOTAL for use in _uses(join, totals_only=True))


def _judge_backward(checks: Checks, join: Join) -> Verdict:
    """A lookup repeats the row it looks up. That is its job, until one of that row's own totals is summed."""
    left, right = join.left, join.right
    is_lookup_written_first = len(right.aliases) == 1 and (
        join.tests
        or has_own_key(checks, right, strictly=True)
        or (not is_parent(checks, left) and repeats_are_copies(checks, right) and repeated_keys(checks, left)[0])
    )
    if is_lookup_written_first:
        repeated = run_join_test(checks, "no_fanout", join, left, right)
        return _judge_harm(checks, join, list(_uses(join)), repeated) if repeated else HARMLESS
    totals = [
        use if _names(use) & naming.TOTAL_WORDS else replace(use, trail=use.trail.doubting(PER_MATCH))
        for use in (() if join.is_range else _uses(join, totals_only=True))
        if use.effect is Effect.SIDE_TOTAL and isinstance(use.aggregate, exp.Sum)
    ]
    if not totals or not (repeated := run_join_test(checks, "no_fanout", join, left, right)):
        return HARMLESS
    return _judge_harm(checks, join, totals, repeated, Intent(Matches.MANY))


def _judge_harm(
    checks: Checks, join: Join, uses: list[Use], repeated: Evidence, intent: Intent | None = None
) -> Verdict:
    """The worst use that the copies really reach decides."""
    intent = intent or intent_of(checks, join, uses)
    right = join.right
    fact = (
        f"{right.name} has several rows for {plural(repeated.keys, 'key')} of ({checks.describe(right.keys)}),"
        f" so the join turns {plural(repeated.rows, 'row')} into {repeated.rows + repeated.extra_rows:,}."
    )
    origins = tuple(right.key_origins) if intent.matches > Matches.MANY else ()
    verdict = HARMLESS
    for use in sorted(uses, key=lambda use: use.effect):
        if intent.matches is Matches.ONE and use.aggregate:
            use = replace(use, groups=())  # A row counted under two names is still counted twice.
        if _is_meant(checks, join, use, uses, intent.matches):
            continue
        if not copies_meet(checks, join, use):
            if not (use.trail.may_stay_apart and copies_meet(checks, join, use, merged=False)):
                continue
            use = replace(use, trail=use.trail.doubting("a later `distinct` or `group by` may merge the copies"))
        if doubt := use.trail.doubt or _doubt(checks, join, use, uses, intent.matches):
            if verdict is HARMLESS:
                message = f"{fact} It may be harmless: {doubt}."
                verdict = Verdict(Status.UNDECIDED, message, repeated, key_origins=origins)
            continue
        guard = total_guard(checks, join, use) if intent.matches is Matches.MANY else None
        verdict = Verdict(
            Status.BROKEN,
            " ".join(filter(None, (fact, intent.reason, _harm(checks, use)))),
            repeated,
            guard or fanout_guard(checks, join, is_broken=True),
            inflates_total=use.aggregate is not None,
            key_origins=origins,
            copies_reach=frozenset(other.block.model for other in uses if other.effect is Effect.ROWS),
        )
        break
    return verdict if verdict is HARMLESS else violated(verdict, join.tests, "no_fanout")


def _is_meant(checks: Checks, join: Join, use: Use, uses: list[Use], matches: Matches) -> bool:
    """Whether the SQL, or a declared grain, is plainly written for several matches."""
    if use.effect is Effect.GRAIN:
        return bool(use.test and use.test.tolerant)
    if matches is Matches.ONE:
        return False
    is_per_left_key = set(join.left.keys) <= set(use.groups)
    if use.effect is Effect.SIDE_TOTAL:
        # Where each group has one row of this side, a count can only be a count of its matches.
        return isinstance(use.aggregate, exp.Count) and is_per_left_key and not repeated_keys(checks, join.left)[0]
    if use.effect is Effect.ROWS:
        return matches is Matches.MANY or _has_declared_grain(use, uses)
    return matches is Matches.MANY or (matches is Matches.UNKNOWN and (is_per_left_key or _reads_matches(join, use)))


def _doubt(checks: Checks, join: Join, use: Use, uses: list[Use], matches: Matches) -> str | None:
    """Why a use that does meet the copies may be right all the same."""
    model = use.block.model
    if join.tests or use.effect is Effect.GRAIN:
        return None
    if use.effect is Effect.SIDE_TOTAL and use.aggregate and use.argument:
        is_per_match = naming.is_per_match(use.aggregate, use.argument, join.left.name, join.right.name)
        return PER_MATCH if is_per_match and matches <= Matches.UNKNOWN else None
    if use.effect is Effect.AGGREGATE:
        adds_up = isinstance(use.aggregate, exp.Sum | exp.Count | exp.Avg)
        is_for_matches = _reads_matches(join, use) or _names(use) & naming.SHARE_WORDS
        is_sure = matches is Matches.ONE or (matches is Matches.USUALLY_ONE and not is_for_matches)
        return None if adds_up and is_sure else "the aggregate may be meant to cover every match"
    if matches < Matches.ONE:
        return "nothing says how many should match, as a declared grain would"
    if _has_declared_grain(use, uses):
        return f"the declared grain of {model.label} tells the copies apart"
    later = (other for other in uses if other.block.model is not model)
    is_followed = model.children and all(map(checks.catalog.final_block, model.children))
    if is_followed and not any(copies_meet(checks, join, other) for other in later):
        return f"no model that reads {model.label} is affected"
    return None


def _harm(checks: Checks, use: Use) -> str:
    model = use.block.model.label
    if use.aggregate:
        return f"{checks.spelling.readable(use.aggregate)} in {model} counts the copies."
    if use.test:
        grain = checks.describe(map(checks.spelling.parse, use.test.columns))
        return f"That breaks the declared grain of {model}, ({grain})."
    return f"The copies end up in {model}."


def _uses(join: Join, totals_only: bool = False) -> Iterator[Use]:
    return (use for use in join.left.uses(totals_only) if use.effect is not Effect.NONE)


def _names(use: Use) -> set[str]:
    return naming.column_words(use.argument) if use.argument else set()


def _reads_matches(join: Join, use: Use) -> bool:
    return use.argument is not None and aliases_in(use.argument) == set(join.right.aliases)


def _has_declared_grain(use: Use, uses: list[Use]) -> bool:
    return any(other.test and other.block is use.block for other in uses)
