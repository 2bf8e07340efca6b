"""A model's SQL as a graph of blocks: each select or set operation, with what it reads and what reads it."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from sqlglot import exp
from sqlglot.optimizer.scope import Scope, traverse_scope

from tieout.project.nodes import Node
from tieout.sql.expressions import SPREADS, aggregates_in, conjuncts, substitute, without_parens


@dataclass(eq=False, repr=False)
class Block:
    model: Node
    query: exp.Expr
    # By alias. None stands for rows whose origin cannot be followed: a function, a pivot, a list of values.
    sources: dict[str, Block | Node | None] = field(default_factory=dict)
    readers: list[tuple[Block, str]] = field(default_factory=list)
    branches: list[Block] = field(default_factory=list)
    union: Block | None = None
    is_final: bool = False

    @staticmethod
    def reading(node: Node) -> Block:
        """A block in which bare column names are those of a node."""
        return Block(node, exp.Select(), {"": node})

    @cached_property
    def name(self) -> str | None:
        """The CTE that holds this block."""
        cte = self.query.find_ancestor(exp.CTE)
        return cte.alias if cte else None

    @cached_property
    def outputs(self) -> dict[str, exp.Expr]:
        projections = self.query.selects if isinstance(self.query, exp.Select) else []
        named: dict[str, exp.Expr] = {}
        for projection in projections:
            named.setdefault(projection.alias_or_name, without_parens(projection.unalias()))
        return named

    @cached_property
    def names(self) -> list[str]:
        return self.branches[0].names if self.branches else list(self.outputs)

    @cached_property
    def has_unknown_columns(self) -> bool:
        return any(isinstance(value, exp.Columns) or value.is_star for value in self.outputs.values())

    @cached_property
    def spreads_rows(self) -> bool:
        """Whether an output turns one row into several."""
        return any(value.find(*SPREADS) for value in self.outputs.values())

    @cached_property
    def tables(self) -> dict[str, exp.Expr]:
        """The items of the `from` clause by alias, in order."""
        clauses = [self.query.args.get("from_"), *self.joins]
        return {clause.this.alias_or_name: clause.this for clause in clauses if clause}

    @property
    def joins(self) -> list[exp.Join]:
        return self.query.args.get("joins") or []

    @cached_property
    def where(self) -> list[exp.Expr]:
        return conjuncts(self.query.args.get("where"))

    @cached_property
    def qualify(self) -> list[exp.Expr]:
        return conjuncts(self.query.args.get("qualify"))

    @cached_property
    def aggregates(self) -> list[exp.Expr]:
        return [aggregate for value in self.outputs.values() for aggregate in aggregates_in(value)]

    @cached_property
    def group_by(self) -> list[exp.Expr] | None:
        """The grouping expressions: none for a grand total, and None if the block does not aggregate."""
        group = self.query.args.get("group")
        if group is None:
            return [] if self.aggregates else None
        if group.args.get("all"):
            return [value for value in self.outputs.values() if not value.find(exp.AggFunc, exp.Window)]
        return [self.resolve(key) for key in group.expressions]

    @cached_property
    def has_subtotals(self) -> bool:
        group = self.query.args.get("group")
        return bool(group and group.find(exp.Rollup, exp.Cube, exp.GroupingSets))

    @cached_property
    def distinct_on(self) -> list[exp.Expr]:
        on = self.query.args["distinct"].args.get("on") if self.is_distinct and not self.branches else None
        return [self.resolve(key) for key in (on.expressions if isinstance(on, exp.Tuple) else [on])] if on else []

    @property
    def is_distinct(self) -> bool:
        return bool(self.query.args.get("distinct"))

    @property
    def only_tests_for_rows(self) -> bool:
        """Whether it is the subquery of an `exists` or an `in`, to which a repeated row makes no difference."""
        holder = self.query.parent.parent if isinstance(self.query.parent, exp.Subquery) else self.query.parent
        return isinstance(holder, exp.Exists | exp.In) and self.group_by is None

    def resolve(self, expression: exp.Expr) -> exp.Expr:
        """`order by` and `distinct on` may name an output instead of a source's column."""
        return substitute(expression, lambda column: column if column.table else self.outputs.get(column.name, column))

    def name_in_union(self, name: str) -> str | None:
        assert self.union
        if self.union.query.args.get("by_name"):
            return name
        return dict(zip(self.names, self.union.names, strict=False)).get(name)


def build_blocks(model: Node, query: exp.Expr, relations: dict[str, Node]) -> list[Block]:
    """The blocks of a qualified query, the final one last. `relations` is keyed by the tables' names in it."""
    scopes = traverse_scope(query)
    blocks = {
        id(scope.expression): Block(model, scope.expression)
        for scope in scopes
        if isinstance(scope.expression, exp.Select | exp.SetOperation)
    }
    for scope in scopes:
        block = blocks.get(id(scope.expression))
        if block is None:
            continue
        if isinstance(block.query, exp.SetOperation):
            sides = (block.query.left.unnest(), block.query.right.unnest())
            block.branches = [blocks[id(side)] for side in sides if id(side) in blocks]
            for branch in block.branches:
                branch.union = block
        for alias, table in block.tables.items():
            source = scope.sources.get(alias)
            if any(table.args.get(modifier) for modifier in ("pivots", "sample")):
                block.sources[alias] = None
            elif isinstance(source, Scope):
                block.sources[alias] = inner = blocks.get(id(source.expression.unnest()))
                if inner:
                    inner.readers.append((block, alias))
            else:
                block.sources[alias] = None if table.alias_column_names else relations.get(table.name)
    final = blocks[id(query)]
    final.is_final = True
    return [*(block for block in blocks.values() if block is not final), final]
