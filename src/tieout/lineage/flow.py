"""Follows the rows that a join repeats forward, to each place where a repeat would matter."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cache

from sqlglot import exp

from tieout.lineage.blocks import Block
from tieout.lineage.catalog import Catalog
from tieout.lineage.columns import MODELS_FOLLOWED, picked_window
from tieout.project.nodes import DeclaredTest, Node
from tieout.sql.expressions import (
    aggregates_in,
    aliases_in,
    columns_in,
    conjuncts,
    is_per_row,
    is_row_number,
    partition_of,
    substitute,
    window_of,
)

# Stand-ins for values that cannot be written in terms of the join's own sources.
STEADY = exp.column("value", "the same for all copies of a row")
VARYING = exp.column("value", "may differ between copies of a row")
COPY_NUMBER = exp.column("row_number", VARYING.table)
IGNORE_REPEATS = (exp.Min, exp.Max, exp.AnyValue, exp.LogicalAnd, exp.LogicalOr, exp.ArgMax, exp.ArgMin, exp.First,
                  exp.Last, exp.ApproxDistinct, exp.Grouping)  # fmt: skip

Translate = Callable[[exp.Expr], exp.Expr]


class Effect(IntEnum):
    """Worst first."""

    SIDE_TOTAL = 1  # A sum or count of the repeated side alone.
    GRAIN = 2  # A model's declared grain.
    AGGREGATE = 3  # Any other aggregate that a repeat changes.
    ROWS = 4  # A model's rows.
    NONE = 5  # The copies are merged again.


@dataclass(frozen=True)
class Trail:
    """What has happened to the join's rows so far. Expressions are over the sources of the join's own block."""

    filters: tuple[exp.Expr, ...] = ()
    told_apart_by: tuple[exp.Expr, ...] | None = None  # Set once `distinct` or `group by` merged some copies.
    may_stay_apart: bool = False  # They may also differ in a value that cannot be followed.
    doubt: str | None = None
    models_passed: int = 0
    has_unknown_filters: bool = False
    was_looked_up: bool = False  # A later join read the rows as its joined side, and may have matched none.

    def doubting(self, reason: str) -> "Trail":
        return replace(self, doubt=self.doubt or reason)


@dataclass(frozen=True)
class Use:
    effect: Effect
    block: Block
    trail: Trail
    groups: tuple[exp.Expr, ...] = ()  # Copies that differ in these never meet.
    aggregate: exp.Expr | None = None
    argument: exp.Expr | None = None
    test: DeclaredTest | None = None
    conditions: tuple[exp.Expr, ...] = ()  # Filters that apply to this use alone.
    copied_columns: tuple[str, ...] = ()  # The columns of a model that come from the repeated side alone.


class Flow:
    """`side` holds the aliases whose rows are repeated; `steady` adds those looked up from them alone."""

    def __init__(
        self, catalog: Catalog, side: frozenset[str], steady: frozenset[str], totals_only: bool = False
    ) -> None:
        self._totals_only = totals_only
        self._catalog, self._side, self._steady = catalog, side, steady | {STEADY.table}
        self._visited: set[tuple[Block, str]] = set()

    def from_join(self, block: Block) -> Iterator[Use]:
        return self._through(block, lambda value: value if is_per_row(value) else VARYING, Trail())

    def _from_outputs(self, block: Block, value_of: Callable[[str], exp.Expr], trail: Trail) -> Iterator[Use]:
        value_of = cache(value_of)
        if block.union:
            yield from self._into_union(block, value_of, trail)
            return
        if self._totals_only and not any(aliases_in(value_of(name)) <= self._side for name in block.names):
            return
        if block.is_final:
            yield from self._as_model(block, value_of, trail)
            if block.model.incremental_key:
                trail = trail.doubting(f"{block.model.label} is incremental and may merge the copies")
            if trail.models_passed < MODELS_FOLLOWED:
                yield from self.from_model(block.model, value_of, replace(trail, models_passed=trail.models_passed + 1))
        else:
            yield from self._into_each(block.readers, value_of, trail)

    def from_model(self, model: Node, value_of: Callable[[str], exp.Expr], trail: Trail) -> Iterator[Use]:
        return self._into_each(self._catalog.readers(model), value_of, trail)

    def _into_each(
        self, readers: Sequence[tuple[Block, str]], value_of: Callable[[str], exp.Expr], trail: Trail
    ) -> Iterator[Use]:
        for reader, alias in readers:
            if (reader, alias) not in self._visited:
                self._visited.add((reader, alias))
                yield from self._into(reader, alias, value_of, trail)

    def is_steady(self, *values: exp.Expr) -> bool:
        return aliases_in(*values) <= self._steady

    def _into(self, block: Block, alias: str, value_of: Callable[[str], exp.Expr], trail: Trail) -> Iterator[Use]:
        varying_aliases = {""}

        def translate(value: exp.Expr) -> exp.Expr:
            if not is_per_row(value):
                in_subquery_only = not value.find(exp.Window) and not aggregates_in(value) and value.find(exp.Query)
                return STEADY if in_subquery_only and self.is_steady(*map(translate, columns_in(value))) else VARYING
            return substitute(
                value,
                lambda column: (
                    value_of(column.name)
                    if column.table == alias
                    else VARYING
                    if column.table in varying_aliases
                    else STEADY
                ),
            )

        for join in block.joins:
            joined = join.this.alias_or_name
            if joined == alias and join.kind in ("SEMI", "ANTI"):
                return
            if joined == alias:
                trail = replace(trail, was_looked_up=True)
            if joined == alias and join.method:
                trail = trail.doubting(f"a later {join.method.lower()} join may keep only one of the copies")
            if not self.is_steady(*map(translate, columns_in(join))):
                varying_aliases.add(joined)
                if join.side != "LEFT" or joined == alias:
                    trail = trail.doubting(f"a later join, to {joined}, may keep only one of the copies")
        yield from self._through(block, translate, trail, block.where)

    def _through(
        self, block: Block, translate: Translate, trail: Trail, where: Sequence[exp.Expr] = ()
    ) -> Iterator[Use]:
        merged = Use(Effect.NONE, block, trail)
        conditions = [part for join in block.joins if not join.side for part in conjuncts(join.args.get("on"))]
        if self._keeps_first_copy(block, [*where, *conditions], translate):
            yield merged
            return
        for condition in where:
            trail = self._filtered(trail, condition, translate)
        if block.has_subtotals:
            trail = trail.doubting("a later rollup regroups the rows")
        keys = block.group_by
        if keys is not None:
            groups = tuple(map(translate, keys))
            yield from self._aggregated(block, block.aggregates, groups, translate, trail)
            if self.is_steady(*groups):
                yield replace(merged, trail=trail)
                return
            trail = self._merged(trail, groups)
            translate = self._after_grouping(translate)
        else:
            for value in block.outputs.values():
                for total in value.find_all(exp.Sum, exp.Count):
                    if (window := window_of(total)) and total.parent_select is block.query:
                        groups = tuple(map(translate, partition_of(window)))
                        uses = self._aggregated(block, [total], groups, translate, trail)
                        yield from (use for use in uses if use.effect == Effect.SIDE_TOTAL)
        is_one_per_row = block.distinct_on and self.is_steady(*map(translate, block.distinct_on))
        if is_one_per_row or self._keeps_first_copy(block, block.qualify, translate):
            yield replace(merged, trail=trail)
            return
        for condition in block.qualify:
            trail = self._filtered(trail, condition, translate)
        if block.distinct_on or block.query.args.get("limit"):
            trail = trail.doubting("a later `distinct on` or `limit` may keep only one of the copies")

        def value_of(name: str) -> exp.Expr:
            value = block.outputs.get(name)
            if value is not None and self._numbers_copies(value, translate):
                return COPY_NUMBER
            return VARYING if value is None else translate(value)

        if block.is_distinct and not block.distinct_on:
            yield from self._deduplicated(block, value_of, trail)
        else:
            yield from self._from_outputs(block, value_of, trail)

    def _deduplicated(self, block: Block, value_of: Callable[[str], exp.Expr], trail: Trail) -> Iterator[Use]:
        values = tuple(map(value_of, block.names))
        if self.is_steady(*values):
            yield Use(Effect.NONE, block, trail)
        else:
            yield from self._from_outputs(block, value_of, self._merged(trail, values))

    def _keeps_first_copy(self, block: Block, conditions: Sequence[exp.Expr], translate: Translate) -> bool:
        for condition in conditions:
            if pick := picked_window(self._catalog, block, condition):
                ranking_block, window = pick
                if COPY_NUMBER in map(translate, columns_in(condition)):
                    return True
                if ranking_block is block and self._numbers_copies(window, translate):
                    return True
        return False

    def _numbers_copies(self, value: exp.Expr, translate: Translate) -> bool:
        return is_row_number(value) and self.is_steady(*map(translate, partition_of(value)))

    def _filtered(self, trail: Trail, condition: exp.Expr, translate: Translate) -> Trail:
        value = translate(condition)
        if is_expressible(value):
            return replace(trail, filters=(*trail.filters, value))
        trail = replace(trail, has_unknown_filters=True)
        if self.is_steady(value):
            return trail
        return trail.doubting(
            f"a later filter, {self._catalog.spelling.readable(condition)}, may keep only one of the copies"
        )

    def _merged(self, trail: Trail, values: tuple[exp.Expr, ...]) -> Trail:
        varying = tuple(value for value in values if not self.is_steady(value))
        known = tuple(filter(is_expressible, varying))
        return replace(trail, told_apart_by=known, may_stay_apart=known != varying)

    def _after_grouping(self, translate: Translate) -> Translate:
        def grouped(value: exp.Expr) -> exp.Expr:
            if isinstance(value, exp.Sum | exp.Max | exp.Min | exp.AnyValue):
                argument = translate(value.this)
                return argument if aliases_in(argument) and aliases_in(argument) <= self._side else VARYING
            return translate(value)

        return grouped

    def _aggregated(
        self,
        block: Block,
        aggregates: Sequence[exp.Expr],
        groups: tuple[exp.Expr, ...],
        translate: Translate,
        trail: Trail,
    ) -> Iterator[Use]:
        varying = tuple(group for group in groups if not self.is_steady(group))
        if not all(map(is_expressible, varying)):
            trail = trail.doubting("the copies may fall into different groups")
        for aggregate in aggregates:
            if isinstance(aggregate, IGNORE_REPEATS) or aggregate.find(exp.Distinct):
                continue
            own_trail = replace(trail, filters=())
            measured, conditions = _measured(aggregate)
            if self._keeps_first_copy(block, conditions, translate):
                continue
            for condition in conditions:
                own_trail = self._filtered(own_trail, condition, translate)
            argument = translate(measured) if measured and not measured.is_star else None
            if argument and not is_expressible(argument) and not self.is_steady(argument):
                own_trail = own_trail.doubting("the aggregate may already allow for the copies")
            is_side_total = (
                argument is not None
                and isinstance(aggregate, exp.Sum | exp.Count)
                and bool(aliases_in(argument))
                and aliases_in(argument) <= self._side
                and not _is_tally(aggregate, argument, groups)
                and not _is_divided_by_count(aggregate)
            )
            effect = Effect.SIDE_TOTAL if is_side_total else Effect.AGGREGATE
            shared = replace(trail, doubt=own_trail.doubt)
            known_groups = tuple(filter(is_expressible, groups))
            yield Use(effect, block, shared, known_groups, aggregate, argument, conditions=own_trail.filters)

    def _into_union(self, branch: Block, value_of: Callable[[str], exp.Expr], trail: Trail) -> Iterator[Use]:
        union = branch.union
        assert union
        names = {branch.name_in_union(name): name for name in branch.names}

        def in_union(name: str) -> exp.Expr:
            return value_of(names[name]) if name in names else VARYING

        if not isinstance(union.query, exp.Union):
            yield Use(Effect.NONE, union, trail)
        elif union.is_distinct:
            yield from self._deduplicated(union, in_union, trail)
        else:
            yield from self._from_outputs(union, in_union, trail)

    def _as_model(self, block: Block, value_of: Callable[[str], exp.Expr], trail: Trail) -> Iterator[Use]:
        spelling = self._catalog.spelling
        for test in [] if trail.was_looked_up else block.model.declared_grains():
            keys = [substitute(spelling.parse(key), lambda column: value_of(column.name)) for key in test.columns]
            varying = tuple(key for key in keys if not self.is_steady(key))
            if all(map(is_expressible, varying)):
                present = tuple(key.is_(exp.null()).not_() for key in keys if test.skips_nulls and is_expressible(key))
                yield Use(Effect.GRAIN, block, trail, varying, test=test, conditions=present)
        read = {name: aliases_in(value_of(name)) for name in block.names}
        copied = tuple(name for name, aliases in read.items() if aliases and aliases <= self._side)
        yield Use(Effect.ROWS, block, trail, copied_columns=copied)


def is_expressible(value: exp.Expr) -> bool:
    return not aliases_in(value) & {STEADY.table, VARYING.table}


def _measured(aggregate: exp.Expr) -> tuple[exp.Expr | None, list[exp.Expr]]:
    """What an aggregate adds up, and on which conditions: a `filter`, or a `case` with one branch."""
    value = aggregate.args.get("this")
    conditions = conjuncts(aggregate.parent.expression) if isinstance(aggregate.parent, exp.Filter) else []
    if isinstance(value, exp.Case) and len(value.args["ifs"]) == 1 and not value.this:
        (branch,) = value.args["ifs"]
        if value.args.get("default") in (None, exp.Null(), exp.Literal.number(0)):
            return branch.args["true"], conditions + conjuncts(branch.this)
    return value, conditions


def _is_tally(aggregate: exp.Expr, argument: exp.Expr, groups: Sequence[exp.Expr]) -> bool:
    """Whether it may be for the joined rows, as `sum(case when ... then 1 end)` or `sum(total / items)` are."""
    if isinstance(aggregate, exp.Count):
        return not isinstance(argument, exp.Column) or argument in groups
    while isinstance(argument, exp.Cast | exp.Paren):
        argument = argument.this
    if isinstance(argument, exp.Case):
        return all(isinstance(branch.args["true"], exp.Literal) for branch in argument.args["ifs"])
    is_shared_out = any(ratio.right.find(exp.Column) for ratio in argument.find_all(exp.Div))
    return is_shared_out or isinstance(argument, exp.Predicate | exp.If)


def _is_divided_by_count(aggregate: exp.Expr) -> bool:
    ratio = aggregate.find_ancestor(exp.Div)
    counts = ratio.find_all(exp.Count) if ratio else ()
    return any(count is not aggregate and not count.find(exp.Distinct) for count in counts)
