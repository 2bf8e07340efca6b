"""Follows columns back through aliases, CTEs and models to where they are stored."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from sqlglot import exp

from tieout.lineage.blocks import Block
from tieout.lineage.catalog import Catalog
from tieout.project.nodes import Node, Origin
from tieout.sql.expressions import (
    RANKINGS,
    aliases_in,
    columns_in,
    compared_with_first,
    is_per_row,
    substitute,
    unqualified,
)

# How far keys are followed back, and rows forward. Without a limit, a long chain of models takes quadratic time.
MODELS_FOLLOWED = 10


def origins(
    catalog: Catalog, block: Block, keys: Sequence[exp.Expr], filters: Sequence[exp.Expr] = ()
) -> Iterator[Origin]:
    """Each relation that stores all these keys of a block's sources, nearest first."""
    return islice(_all_origins(catalog, block, keys, filters), MODELS_FOLLOWED)


def _all_origins(
    catalog: Catalog, block: Block, keys: Sequence[exp.Expr], filters: Sequence[exp.Expr]
) -> Iterator[Origin]:
    state = Origin(block.model, tuple(keys), tuple(filters))
    while len(aliases := aliases_in(*state.keys)) == 1 and all(map(is_per_row, state.keys)):
        source = block.sources.get(min(aliases))
        kept = tuple(part for part in state.filters if aliases_in(part) == aliases and is_per_row(part))
        state = replace(state, filters=kept)
        if isinstance(source, Node):
            yield replace(
                state, node=source, keys=tuple(map(unqualified, state.keys)), filters=tuple(map(unqualified, kept))
            )
            source = catalog.final_block(source)
        if source is None or source.branches:
            return
        block = source
        state = _inside(catalog, block, state)


def _inside(catalog: Catalog, block: Block, state: Origin) -> Origin:
    def inner(expression: exp.Expr) -> exp.Expr:
        return substitute(expression, lambda column: block.outputs.get(column.name) or exp.Star())

    keys = tuple(map(inner, state.keys))
    picks = [part for part in block.where + block.qualify if picked_window(catalog, block, part)]
    reads_first_table = aliases_in(*keys) <= set(list(block.tables)[:1])
    # An incremental model keeps rows that its parents have since changed.
    accumulates = block.is_final and block.model.is_incremental
    return Origin(
        block.model,
        keys,
        (*map(inner, state.filters), *block.where),
        narrowed=state.narrowed or narrows(catalog, block) or not reads_first_table,
        joined=state.joined or bool(block.joins) or block.has_subtotals or block.spreads_rows or accumulates,
        collapsed=state.collapsed or block.group_by is not None or block.is_distinct or bool(picks),
    )


def narrows(catalog: Catalog, block: Block) -> bool:
    """Whether a block leaves rows out for any reason but to keep one row of each key."""
    return (
        any(not picked_window(catalog, block, part) for part in block.where + block.qualify)
        or any(join.side != "LEFT" for join in block.joins)
        or any(block.query.args.get(clause) for clause in ("having", "limit"))
    )


def is_narrowed(catalog: Catalog, source: Block | Node | None) -> bool:
    """Whether anything leaves rows out on the way to a block, within its model."""
    return isinstance(source, Block) and (
        narrows(catalog, source)
        or isinstance(source.query, exp.Except | exp.Intersect)
        or any(is_narrowed(catalog, inner) for inner in (*source.sources.values(), *source.branches))
    )


def nodes_read(source: Block | Node | None, stop_at: Callable[[Block], bool] = lambda _: False) -> set[Node]:
    """The relations that a block's rows come from, within its model."""
    nodes: set[Node] = set()
    pending, seen = [source], set()
    while pending:
        source = pending.pop()
        if isinstance(source, Node):
            nodes.add(source)
        elif source and source not in seen and not stop_at(source):
            seen.add(source)
            pending += [*source.sources.values(), *source.branches]
    return nodes


def other_branches(block: Block) -> set[Block]:
    """What the unions of a model add to the rows that come from one of its blocks."""
    branches: set[Block] = set()
    pending, seen = [block], set()
    while pending:
        if (block := pending.pop()) not in seen:
            seen.add(block)
            pending += [reader for reader, _ in block.readers]
            if block.union:
                branches |= set(block.union.branches) - {block}
                pending.append(block.union)
    return branches


def definition(catalog: Catalog, block: Block, expression: exp.Expr) -> tuple[Block, exp.Expr]:
    """Where a column that is only passed along was computed."""
    while isinstance(expression, exp.Column):
        source = block.sources.get(expression.table)
        inner = catalog.final_block(source) if isinstance(source, Node) else source
        if inner is None or expression.name not in inner.outputs:
            break
        block, expression = inner, inner.outputs[expression.name]
    return block, expression


def picked_window(catalog: Catalog, block: Block, condition: exp.Expr) -> tuple[Block, exp.Window] | None:
    """The ranking window whose first row a condition keeps, and the block that computes it."""
    if isinstance(condition, exp.EQ | exp.Is) and condition.right == exp.true():
        condition = condition.left
    block, condition = definition(catalog, block, condition)
    rank = compared_with_first(condition)
    if rank is None:
        return None
    block, window = definition(catalog, block, rank)
    return (block, window) if isinstance(window, exp.Window) and isinstance(window.this, RANKINGS) else None


def stored_columns(catalog: Catalog, block: Block, expression: exp.Expr) -> set[tuple[Node, str]]:
    """Every column, at any distance, that an expression may be made from. Where unsure, the name is `*`."""
    visited: set[tuple[Block | Node, str]] = set()
    pending = _read_by(block, expression)
    while pending:
        if (column := pending.pop()) not in visited:
            visited.add(column)
            pending += _made_from(catalog, *column)
    return {(source, name) for source, name in visited if isinstance(source, Node)}


def _read_by(block: Block, expression: exp.Expr | None) -> list[tuple[Block | Node, str]]:
    columns = [(block.sources.get(column.table), column.name) for column in columns_in(expression or exp.Star())]
    known: list[tuple[Block | Node, str]] = [(source, name) for source, name in columns if source]
    is_unsure = not expression or len(known) < len(columns) or expression.find(exp.Query, exp.Columns, exp.TableColumn)
    return known + [(parent, "*") for parent in block.model.parents if is_unsure]


def _made_from(catalog: Catalog, source: Block | Node, name: str) -> list[tuple[Block | Node, str]]:
    if isinstance(source, Node):
        final = catalog.final_block(source) if name != "*" else None
        if final:
            return [(final, name)]
        return [(parent, name if source.kind == "snapshot" else "*") for parent in source.parents]
    if source.branches:
        return [
            (branch, inner)
            for branch in source.branches
            for inner in [inner for inner in branch.names if branch.name_in_union(inner) == name] or [name]
        ]
    return _read_by(source, source.outputs.get(name))


def outputs_carrying(catalog: Catalog, block: Block, expression: exp.Expr) -> list[str]:
    """The columns of a block's model that hand on one of the block's expressions unchanged."""
    final = catalog.blocks(block.model)[-1]

    def carries(at: Block, value: exp.Expr) -> bool:
        if at is block:
            return value == expression
        if isinstance(value, exp.Coalesce) and all(isinstance(other, exp.Literal) for other in value.expressions):
            value = value.this
        source = at.sources.get(value.table) if isinstance(value, exp.Column) else None
        return (
            isinstance(source, Block) and value.name in source.outputs and carries(source, source.outputs[value.name])
        )

    return [name for name, value in final.outputs.items() if carries(final, value)]


def outputs_in_use(block: Block) -> set[str]:
    """The outputs of a block that can affect its model's rows."""
    if block.is_final or block.union or not block.readers:
        return set(block.outputs)
    used: set[str] = set()
    for reader, alias in block.readers:
        if reader.has_unknown_columns:
            return set(block.outputs)
        plain_distinct = reader.is_distinct and not reader.distinct_on
        live = set(reader.outputs) if plain_distinct else outputs_in_use(reader)
        clauses = [
            part for part in reader.query.iter_expressions() if part.arg_key not in ("expressions", "with_", "from_")
        ]
        for expression in (*(reader.outputs[name] for name in live), *clauses):
            used |= {column.name for column in columns_in(expression) if column.table == alias}
    return used & set(block.outputs)
