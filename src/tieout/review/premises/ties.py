"""Can two rows tie for first place in a "latest row" window?"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sqlglot import exp

from tieout.lineage.blocks import Block
from tieout.lineage.catalog import Catalog
from tieout.lineage.columns import origins, outputs_carrying, outputs_in_use, picked_window
from tieout.lineage.statements import numbered, standalone
from tieout.lineage.uniqueness import unique_within, uniqueness_tests
from tieout.output.text import plural
from tieout.project.nodes import DeclaredTest, Origin
from tieout.review import guards
from tieout.review.checks import Checks
from tieout.review.findings import HARMLESS, UNPROVEN, Status, Verdict
from tieout.review.guards import Guard
from tieout.review.premises.verdicts import holds, violated
from tieout.sql.expressions import (
    aliases_in,
    columns_in,
    conjuncts,
    distinct,
    is_per_row,
    partition_of,
    substitute,
    unqualified,
    window_of,
)


@dataclass(frozen=True)
class Pick:
    """A window, or a `distinct on`, of which only the first row is kept."""

    block: Block
    clause: exp.Expr
    partition: tuple[exp.Expr, ...]
    order: tuple[exp.Ordered, ...]
    # Conditions applied together with the pick, which may rule whole partitions out.
    filters: tuple[exp.Expr, ...] = ()
    # What is kept of the first row, where that is not the whole of it.
    values: tuple[exp.Expr, ...] = ()

    @property
    def keys(self) -> list[exp.Expr]:
        return [*self.partition, *(item.this for item in self.order)]

    @property
    def skips_nulls(self) -> bool:
        return isinstance(self.clause.this, exp.IgnoreNulls)

    @property
    def keeps_all_tied_rows(self) -> bool:
        return isinstance(self.clause.this, exp.Rank | exp.DenseRank)


def picks_in(catalog: Catalog, block: Block) -> Iterator[Pick]:
    if block.distinct_on:
        order = [item.copy() for item in _order_of(block.query)]
        for item in order:
            item.set("this", block.resolve(item.this).copy())
        yield _pick(block, block.query.args["distinct"], block.distinct_on, order)
    filters = [*block.where, *block.qualify, *(part for join in block.joins for part in conjuncts(join.args.get("on")))]
    for condition in filters:
        if found := picked_window(catalog, block, condition):
            inner, window = found
            pick = _pick(inner, window, partition_of(window), _order_of(window))
            yield replace(pick, filters=tuple(_as_seen_by(inner, block, filters)))
    yield from _pivots(catalog, block, filters)
    yield from _end_values(block)


def _pivots(catalog: Catalog, block: Block, filters: Sequence[exp.Expr]) -> Iterator[Pick]:
    """`max(case when n = 1 then x end)` keeps only `x` of the first row."""
    kept: dict[tuple[Block, exp.Window], list[exp.Column]] = {}
    for branch in (branch for aggregate in block.aggregates for branch in aggregate.find_all(exp.If)):
        for condition in conjuncts(branch.this):
            if found := picked_window(catalog, block, condition):
                kept.setdefault(found, []).extend(set(columns_in(branch)) - set(columns_in(condition)))
    for (inner, window), columns in kept.items():
        pick = _pick(inner, window, partition_of(window), _order_of(window))
        # The groups decide where the value goes, so they are kept too.
        read = distinct([*columns, *(column for key in block.group_by or () for column in columns_in(key))])
        values = tuple(_as_seen_by(inner, block, read))
        is_known = len(values) == len(read)
        yield replace(pick, filters=tuple(_as_seen_by(inner, block, filters)), values=values if is_known else ())


def _end_values(block: Block) -> Iterator[Pick]:
    """Each `first_value` or `last_value` in use whose frame reaches that end of its partition."""
    functions = [
        (name, function)
        for name, value in block.outputs.items()
        for function in value.find_all(exp.FirstValue, exp.LastValue)
        if function.parent_select is block.query
    ]
    in_use = outputs_in_use(block) if functions else set()
    for name, function in functions:
        if name not in in_use or not (window := window_of(function)):
            continue
        is_last, frame = isinstance(function, exp.LastValue), window.args.get("spec")
        if frame and frame.text("end" if is_last else "start").lower() != "unbounded":
            continue
        order = [_reversed(item) if is_last else item for item in _order_of(window)]
        yield replace(_pick(block, window, partition_of(window), order), values=(function.this,))


def _reversed(item: exp.Ordered) -> exp.Ordered:
    descends = None if item.args.get("desc") else True
    return exp.Ordered(this=item.this.copy(), desc=descends, nulls_first=not item.args.get("nulls_first"))


def judge(checks: Checks, pick: Pick) -> Verdict:
    block = pick.block
    if any(key.find(exp.Rand, exp.Uuid) for key in pick.keys) or _cannot_tie(pick):
        return HARMLESS
    tests = _existing_tests(checks, pick)
    labels = [checks.privacy.label(block, key) for key in pick.partition]
    tied = checks.summarise("no_ties", _ties(checks, pick), labels)
    if pick.skips_nulls and not tied:  # First place then goes to the first row that has a value.
        tied = checks.summarise("no_ties", _ties(checks, pick, pick.values), labels) or tied
    ranking = f"({checks.describe(pick.partition)})" + (
        f" by {', '.join(_sorted_by(checks, pick.order))}" if pick.order else ""
    )
    if tied.had_nothing_to_compare and not tests:
        return UNPROVEN
    if not tied:
        return holds(f"No two rows tie for first place within {ranking}.", tests, lambda: _guard(checks, pick, False))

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
        verdict = Verdict(Status.BROKEN, message, tied, _guard(checks, pick, True), cause=cause)
    return violated(verdict, tests, "no_ties")


def _pick(block: Block, clause: exp.Expr, partition: Sequence[exp.Expr], order: Sequence[exp.Ordered]) -> Pick:
    partition = distinct(key for key in map(block.resolve, partition) if _varies(key))
    return Pick(
        block,
        clause,
        tuple(partition),
        tuple(item for item in order if _varies(item.this) and item.this not in partition),
    )


def _varies(value: exp.Expr) -> bool:
    return value.find(exp.Column, exp.AggFunc, exp.Rand, exp.Uuid) is not None


def _order_of(clause: exp.Expr) -> list[exp.Ordered]:
    return clause.args["order"].expressions if clause.args.get("order") else []


def _as_seen_by(inner: Block, reader: Block, conditions: Sequence[exp.Expr]) -> Iterator[exp.Expr]:
    """The reader's conditions on the ranked rows, in terms of the block that ranks them."""
    for condition in conditions:
        if reader is inner and condition in reader.qualify and is_per_row(condition):
            yield condition
        elif {reader.sources.get(alias) for alias in aliases_in(condition)} == {inner}:
            value = substitute(condition, lambda column: inner.outputs.get(column.name) or exp.Star())
            if is_per_row(value):
                yield value


def _cannot_tie(pick: Pick) -> bool:
    """Whether the rows that are ranked, before any are picked, are unique in what they are ranked by."""
    before = replace(pick.block, query=_unpicked(pick.block))
    return unique_within(before, pick.keys)


def _unpicked(block: Block) -> exp.Select:
    dropped = ("with_", "qualify", "distinct", "order", "limit", "offset")
    kept = {name: value for name, value in block.query.args.items() if value and name not in dropped}
    return exp.Select(
        **{
            name: [part.copy() for part in value] if isinstance(value, list) else value.copy()
            for name, value in kept.items()
        }
    )


def _ties(checks: Checks, pick: Pick, distinct_in: Sequence[exp.Expr] | None = None) -> str:
    constant = [exp.Literal.number(1)]
    partition = numbered("k", pick.partition or constant)
    order = numbered("o", [item.this for item in pick.order] or constant)
    columns = partition | order | numbered("v", distinct_in or [])
    wanted = {"wanted": exp.and_(*pick.filters)} if pick.filters and distinct_in is not None else {}
    select = _unpicked(pick.block)
    for name, value in (columns | wanted).items():
        select.append("expressions", exp.Alias(this=value.copy(), alias=exp.Var(this=f"tieout_{name}")))
    projection = ", ".join(f"tieout_{name} as {name}" for name in columns | wanted)
    rows = standalone(pick.block, select, checks.spelling)
    present = " where tieout_v1 is not null" if distinct_in and pick.skips_nulls else ""
    rows = f"(select {'' if distinct_in is None else 'distinct '}{projection} from {rows} tieout_rows{present})"
    directions = [
        _redirected(item, exp.column(name, quoted=False)) for name, item in zip(order, pick.order, strict=False)
    ]
    order_by = _sorted_by(checks, directions) or list(order)
    if wanted:
        # A partition counts if any of its rows could pass the conditions.
        flag = f"max(case when wanted then 1 else 0 end) over (partition by {', '.join(partition)})"
        rows = f"(select * from (select *, {flag} as is_wanted from {rows} tieout_rows) flagged where is_wanted = 1)"
    return checks.failing_rows("no_ties", rows, partition_by=list(partition), order_by=order_by)


def _redirected(item: exp.Ordered, key: exp.Expr) -> exp.Ordered:
    ordered = item.copy()
    ordered.set("this", key.copy())
    return ordered


def _sorted_by(checks: Checks, order: Sequence[exp.Ordered]) -> list[str]:
    return [checks.spelling.readable(unqualified(item)) for item in order]


def _stored(checks: Checks, pick: Pick) -> list[Origin]:
    """The relations that hold the rows that are ranked."""
    block, catalog = pick.block, checks.catalog
    found = list(origins(catalog, block, pick.keys, block.where)) if block.group_by is None else []
    carried = [outputs_carrying(catalog, block, key) for key in pick.keys]
    if all(carried) and outputs_carrying(catalog, block, pick.clause) and not _picked_here(catalog, pick):
        found.append(Origin(block.model, tuple(exp.column(names[0], quoted=True) for names in carried)))
    return found


def _picked_here(catalog: Catalog, pick: Pick) -> bool:
    return any(
        other.clause == pick.clause for block in catalog.blocks(pick.block.model) for other in picks_in(catalog, block)
    )


def _existing_tests(checks: Checks, pick: Pick) -> list[DeclaredTest]:
    block, sql = pick.block, checks.spelling.sql
    tests = [] if block.joins else uniqueness_tests(checks.catalog, block, pick.keys, block.where)
    for origin in _stored(checks, pick):
        keys = tuple(map(sql, origin.keys))
        partition, order = set(keys[: len(pick.partition)]), keys[len(pick.partition) :]
        tests += [
            test
            for test in origin.node.tests_of("no_ties")
            if set(test.columns) == partition
            and test.order_by == order[: len(test.order_by)]
            and test.where <= set(map(sql, origin.filters))
        ]
    return tests


def _guard(checks: Checks, pick: Pick, is_broken: bool) -> Guard:
    def on(origin: Origin) -> Guard:
        if not pick.order:
            return guards.grain_guard(checks.spelling, origin, allow_nulls=True)
        partition, order = origin.keys[: len(pick.partition)], origin.keys[len(pick.partition) :]
        arguments = {"partition_by": guards.names(checks.spelling, partition) or ["1 = 1"]}
        arguments["order_by"] = _sorted_by(checks, list(map(_redirected, pick.order, order)))
        return Guard(origin.node, "no_ties", arguments, guards.condition(checks.spelling, origin.filters))

    candidates = (on(origin) for origin in _stored(checks, pick) if not (origin.collapsed and is_broken))
    if guard := checks.first_guard(candidates, is_broken):
        return guard
    planned = guards.planned_model(f"{pick.block.model.name}__candidates")
    guard = on(Origin(planned, tuple(map(unqualified, pick.keys))))
    return replace(guard, first_step=guards.move_out("the rows that this window ranks", planned))
