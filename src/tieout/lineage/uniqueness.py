"""Decides without a query whether some columns are unique: by the SQL itself, or because a test says so."""

from collections.abc import Collection, Sequence
from itertools import takewhile

from sqlglot import exp

from tieout.lineage.blocks import Block
from tieout.lineage.catalog import Catalog
from tieout.lineage.columns import origins
from tieout.project.nodes import DeclaredTest, Node, Origin
from tieout.sql.expressions import aliases_in, compared_with_first, is_row_number, partition_of
from tieout.sql.spelling import Spelling


def unique_by_construction(source: Block | Node | None, names: Collection[str]) -> bool:
    """Whether a CTE or subquery cannot have two rows with the same values in these outputs."""
    if not isinstance(source, Block):
        return False
    if source.branches:
        return source.is_distinct and set(source.names) <= set(names)
    return unique_within(source, [source.outputs[name] for name in names if name in source.outputs])


def unique_within(block: Block, values: Sequence[exp.Expr]) -> bool:
    fixed = [*values, *pinned(block.where + block.qualify)]

    def covered(keys: Sequence[exp.Expr]) -> bool:
        return all(key in fixed or isinstance(key, exp.Literal | exp.Null | exp.Boolean) for key in keys)

    if block.spreads_rows:
        return False
    limit = block.query.args.get("limit")
    if limit and limit.expression == exp.Literal.number(1):
        return True
    if block.is_distinct and covered(block.distinct_on or list(block.outputs.values())):
        return True
    if any(is_row_number(value) and covered(partition_of(value)) for value in fixed):
        return True
    if block.group_by is not None:
        return not block.has_subtotals and covered(block.group_by)
    if len(block.sources) != 1:
        return False
    (source,) = block.sources.values()
    return unique_by_construction(source, [value.name for value in fixed if isinstance(value, exp.Column)])


def pinned(conditions: Sequence[exp.Expr]) -> list[exp.Expr]:
    """The expressions that these conditions hold to one value."""
    values = []
    for condition in conditions:
        rank = compared_with_first(condition)
        if rank and is_row_number(rank):
            values.append(rank)
        elif isinstance(condition, exp.EQ):
            sides = (condition.left, condition.right)
            values += [side for side, other in (sides, sides[::-1]) if not aliases_in(other)]
    return values


def uniqueness_tests(
    catalog: Catalog, block: Block, keys: Sequence[exp.Expr], filters: Sequence[exp.Expr]
) -> list[DeclaredTest]:
    """The existing tests that fail if these keys of one of the block's sources repeat."""
    unrepeated = takewhile(lambda origin: not origin.joined, origins(catalog, block, keys, filters))
    return [
        test for origin in unrepeated for test in origin.node.tests if asserts_unique(catalog.spelling, test, origin)
    ]


def asserts_unique(spelling: Spelling, test: DeclaredTest, origin: Origin) -> bool:
    if "grain" not in test.asserts:
        return False
    # Values that differ still differ as text.
    uncast = [key.this for key in origin.keys if isinstance(key, exp.Cast) and key.is_type(*exp.DataType.TEXT_TYPES)]
    fixed = {spelling.sql(value) for value in (*origin.keys, *uncast, *pinned(origin.filters))}
    return set(test.columns) <= fixed and test.where <= set(map(spelling.sql, origin.filters))
