"""Finds where a model keeps one row of several: the latest, the first, the best."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sqlglot import exp

from tieout.lineage.blocks import Block
from tieout.lineage.catalog import Catalog
from tieout.lineage.columns import origins, outputs_carrying, outputs_in_use, picked_window
from tieout.lineage.uniqueness import unique_within, uniqueness_tests
from tieout.project.nodes import DeclaredTest, Origin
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
from tieout.sql.spelling import Spelling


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


def cannot_tie(pick: Pick) -> bool:
    """Whether the rows that are ranked, before any are picked, are unique in what they are ranked by."""
    before = replace(pick.block, query=unpicked(pick.block))
    return unique_within(before, pick.keys)


def unpicked(block: Block) -> exp.Select:
    dropped = ("with_", "qualify", "distinct", "order", "limit", "offset")
    kept = {name: value for name, value in block.query.args.items() if value and name not in dropped}
    return exp.Select(
        **{
            name: [part.copy() for part in value] if isinstance(value, list) else value.copy()
            for name, value in kept.items()
        }
    )


def redirected(item: exp.Ordered, key: exp.Expr) -> exp.Ordered:
    ordered = item.copy()
    ordered.set("this", key.copy())
    return ordered


def sorted_by(spelling: Spelling, order: Sequence[exp.Ordered]) -> list[str]:
    return [spelling.readable(unqualified(item)) for item in order]


def ranked_rows(catalog: Catalog, pick: Pick) -> list[Origin]:
    """The relations that hold the rows that are ranked."""
    block = pick.block
    found = list(origins(catalog, block, pick.keys, block.where)) if block.group_by is None else []
    carried = [outputs_carrying(catalog, block, key) for key in pick.keys]
    if all(carried) and outputs_carrying(catalog, block, pick.clause) and not _picked_here(catalog, pick):
        found.append(Origin(block.model, tuple(exp.column(names[0], quoted=True) for names in carried)))
    return found


def _picked_here(catalog: Catalog, pick: Pick) -> bool:
    return any(
        other.clause == pick.clause for block in catalog.blocks(pick.block.model) for other in picks_in(catalog, block)
    )


def tests_of(catalog: Catalog, pick: Pick) -> list[DeclaredTest]:
    block, sql = pick.block, catalog.spelling.sql
    tests = [] if block.joins else uniqueness_tests(catalog, block, pick.keys, block.where)
    for origin in ranked_rows(catalog, pick):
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
