"""One side of a join: its keys and filters, where they are stored, and where its rows go."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from sqlglot import exp

from tieout.lineage.blocks import Block
from tieout.lineage.catalog import Catalog
from tieout.lineage.columns import is_narrowed, nodes_read, origins, outputs_carrying, outputs_in_use
from tieout.lineage.flow import Flow, Use
from tieout.lineage.statements import numbered, rows_of, standalone
from tieout.lineage.uniqueness import pinned, unique_by_construction, uniqueness_tests
from tieout.project.nodes import DeclaredTest, Node, Origin
from tieout.sql.expressions import aliases_in, columns_in, conjuncts, distinct


@dataclass(frozen=True)
class Side:
    catalog: Catalog
    block: Block
    aliases: tuple[str, ...]
    opposite: tuple[str, ...]
    keys: tuple[exp.Expr, ...]
    filters: tuple[exp.Expr, ...]
    time_columns: tuple[exp.Expr, ...] = ()

    @cached_property
    def origins(self) -> list[Origin]:
        return list(origins(self.catalog, self.block, self.keys + self.time_columns, self.filters))

    @cached_property
    def key_origins(self) -> list[Origin]:
        return list(origins(self.catalog, self.block, self.keys, self.filters))

    @cached_property
    def name(self) -> str:
        alias = min(aliases_in(*self.keys), key=self.aliases.index)
        source = self.block.sources[alias]
        if self.key_origins and not self.key_origins[0].collapsed and not self.key_origins[0].joined:
            return self.key_origins[0].node.label
        return source.label if isinstance(source, Node) else (source and source.name) or alias

    @cached_property
    def uniqueness_tests(self) -> list[DeclaredTest]:
        return uniqueness_tests(self.catalog, self.block, self.keys, self.filters) if len(self.aliases) == 1 else []

    @cached_property
    def key_names(self) -> list[str]:
        return list(numbered("k", self.keys))

    @cached_property
    def steady_aliases(self) -> tuple[str, ...]:
        """This side, and the later joins that hang on it alone."""
        aliases = list(self.aliases)
        for join in self.block.joins:
            alias = join.this.alias_or_name
            hangs_on = aliases_in(join, *linking(self.block, join)) - {alias}
            if alias not in (*aliases, *self.opposite) and join.side in ("", "LEFT") and hangs_on <= set(aliases):
                aliases.append(alias)
        return tuple(aliases)

    @cached_property
    def identity(self) -> Hashable:
        """The same for every side that reads the same stored keys."""
        root = self.key_origins[-1] if self.key_origins else None
        return (root.node, frozenset(root.keys)) if root else (self.block.sources[self.aliases[-1]], self.keys)

    @cached_property
    def nodes(self) -> set[Node]:
        """The relations that its keys are read from."""
        return {node for alias in aliases_in(*self.keys) for node in nodes_read(self.block.sources[alias])}

    @cached_property
    def taken(self) -> list[exp.Expr]:
        """The columns that the model takes from this side, apart from its keys."""
        values = [self.block.outputs[name] for name in sorted(outputs_in_use(self.block))]
        columns = (column for value in (*values, *(self.block.group_by or ())) for column in columns_in(value))
        return distinct(column for column in columns if column.table in self.aliases and column not in self.keys)

    @property
    def is_filtered_here(self) -> bool:
        """Whether the join's own model leaves some of its rows out."""
        if self.key_origins:
            return bool(self.filters) or self.key_origins[0].narrowed
        return bool(self.filters) or is_narrowed(self.catalog, self.block.sources[self.aliases[0]])

    @property
    def is_filtered(self) -> bool:
        return self.is_filtered_here or any(origin.narrowed for origin in self.key_origins)

    @property
    def is_tested_for_null(self) -> bool:
        return any(isinstance(part, exp.Is) and part in self.block.where for part in self.filters)

    @property
    def is_unique_by_construction(self) -> bool:
        fixed = [value.name for value in (*self.keys, *pinned(self.filters)) if isinstance(value, exp.Column)]
        return len(self.aliases) == 1 and unique_by_construction(self.block.sources[self.aliases[0]], fixed)

    def wanted(self, later_conditions: Sequence[exp.Expr]) -> "Side":
        """The rows that the model means to keep.

        Its filters apply. Its other lookups do not: a row that two of them drop would be missed by both.
        """
        block, steady = self.block, self.steady_aliases
        clauses = {clause.this.alias_or_name: clause for clause in block.joins}
        clauses = {alias: clauses[alias] for alias in steady[1:]}
        links = [part for clause in clauses.values() for part in linking(block, clause) if isinstance(part, exp.EQ)]
        conditions = [part for part in (*self.filters, *later_conditions) if aliases_in(part) <= set(steady)]
        needed = {steady[0], *aliases_in(*self.keys, *self.time_columns, *(set(conditions) - set(links)))}
        for alias, clause in reversed(clauses.items()):
            is_filter = not clause.side and (
                is_narrowed(self.catalog, block.sources[alias]) or set(conjuncts(clause.args.get("on"))) - set(links)
            )
            if alias in needed or is_filter or clause.side in ("RIGHT", "FULL") or clause.kind in ("SEMI", "ANTI"):
                needed |= {alias, *aliases_in(clause, *linking(block, clause))}
        filters = tuple(part for part in conditions if aliases_in(part) <= needed)
        return replace(self, aliases=tuple(alias for alias in steady if alias in needed), filters=filters)

    def uses(self, totals_only: bool = False) -> Iterator[Use]:
        """Where its rows go after the join."""
        flow = Flow(self.catalog, frozenset(self.aliases), frozenset(self.steady_aliases), totals_only)
        return flow.from_join(self.block)

    def rows(self, extra_columns: Mapping[str, exp.Expr] | None = None) -> str:
        columns = {**numbered("k", self.keys), **(extra_columns or {})}
        return standalone(self.block, rows_of(self.block, self.aliases, columns, self.filters), self.catalog.spelling)

    def in_model(self) -> Origin | None:
        """The keys as the join's own model hands them on, if it does."""
        carried = [outputs_carrying(self.catalog, self.block, key) for key in self.keys + self.time_columns]
        return (
            Origin(self.block.model, tuple(exp.column(names[0], quoted=True) for names in carried))
            if all(carried)
            else None
        )


def linking(block: Block, clause: exp.Join) -> list[exp.Expr]:
    """The conditions that read both this table and earlier ones, whether written in `on` or in `where`."""
    order = list(block.tables)
    alias = clause.this.alias_or_name
    visible = set(order[: order.index(alias) + 1] if alias in order else ())
    return [part for part in conjuncts(clause.args.get("on")) + block.where if {alias} < aliases_in(part) <= visible]
