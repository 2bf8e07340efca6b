"""Can two rows tie for first place in a "latest row" window?"""

from collections.abc import Sequence

from sqlglot import exp

from tieout.lineage.columns import outputs_in_use
from tieout.lineage.picks import Pick, cannot_tie, redirected, sorted_by, tests_of, unpicked
from tieout.lineage.statements import numbered, standalone
from tieout.output.text import plural
from tieout.review.checks import Checks
from tieout.review.findings import HARMLESS, UNPROVEN, Status, Verdict
from tieout.review.premises.verdicts import holds, violated
from tieout.review.proposals import ties_guard


def judge(checks: Checks, pick: Pick) -> Verdict:
    block = pick.block
    if any(key.find(exp.Rand, exp.Uuid) for key in pick.keys) or cannot_tie(pick):
        return HARMLESS
    tests = tests_of(checks.catalog, pick)
    labels = [checks.privacy.label(block, key) for key in pick.partition]
    tied = checks.summarise("no_ties", _ties(checks, pick), labels)
    if pick.skips_nulls and not tied:  # First place then goes to the first row that has a value.
        tied = checks.summarise("no_ties", _ties(checks, pick, pick.values), labels) or tied
    ranking = f"({checks.describe(pick.partition)})" + (
        f" by {', '.join(sorted_by(checks.spelling, pick.order))}" if pick.order else ""
    )
    if tied.had_nothing_to_compare and not tests:
        return UNPROVEN
    if not tied:
        message = f"No two rows tie for first place within {ranking}."
        return holds(message, tests, lambda: ties_guard(checks, pick, is_broken=False))

    # Which of two rows is kept is of no consequence if they agree in all that the model uses.
    in_use = [block.outputs[name] for name in sorted(outputs_in_use(block)) if not block.outputs[name].find(exp.Window)]
    if not pick.keeps_all_tied_rows:
        tied = checks.summarise("no_ties", _ties(checks, pick, pick.values or in_use), labels)
    if not tied:
        return HARMLESS
    fact = f"{plural(tied.rows, 'row')} tie for first place within {ranking}, in {plural(tied.keys, 'partition')}."
    cause = (block, tuple(pick.keys))
    if pick.keeps_all_tied_rows:
        verdict = Verdict(Status.UNDECIDED, f"{fact} A rank keeps them all, which may be meant.", tied, cause=cause)
    elif block.has_unknown_columns and not pick.values:
        verdict = Verdict(Status.UNDECIDED, f"{fact} Their columns are not known, and may agree.", tied, cause=cause)
    else:
        message = f"{fact} They differ, so the one that is kept can change from run to run."
        verdict = Verdict(Status.BROKEN, message, tied, ties_guard(checks, pick, True), cause=cause)
    return violated(verdict, tests, "no_ties")


def _ties(checks: Checks, pick: Pick, distinct_in: Sequence[exp.Expr] | None = None) -> str:
    constant = [exp.Literal.number(1)]
    partition = numbered("k", pick.partition or constant)
    order = numbered("o", [item.this for item in pick.order] or constant)
    columns = partition | order | numbered("v", distinct_in or [])
    wanted = {"wanted": exp.and_(*pick.filters)} if pick.filters and distinct_in is not None else {}
    select = unpicked(pick.block)
    for name, value in (columns | wanted).items():
        select.append("expressions", exp.Alias(this=value.copy(), alias=exp.Var(this=f"tieout_{name}")))
    projection = ", ".join(f"tieout_{name} as {name}" for name in columns | wanted)
    rows = standalone(pick.block, select, checks.spelling)
    present = " where tieout_v1 is not null" if distinct_in and pick.skips_nulls else ""
    rows = f"(select {'' if distinct_in is None else 'distinct '}{projection} from {rows} tieout_rows{present})"
    directions = [
        redirected(item, exp.column(name, quoted=False)) for name, item in zip(order, pick.order, strict=False)
    ]
    order_by = sorted_by(checks.spelling, directions) or list(order)
    if wanted:
        # A partition counts if any of its rows could pass the conditions.
        flag = f"max(case when wanted then 1 else 0 end) over (partition by {', '.join(partition)})"
        rows = f"(select * from (select *, {flag} as is_wanted from {rows} tieout_rows) flagged where is_wanted = 1)"
    return checks.failing_rows("no_ties", rows, partition_by=list(partition), order_by=order_by)
