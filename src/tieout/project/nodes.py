"""The part of dbt's manifest that the commands need, as plain data."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from sqlglot import exp


@dataclass(frozen=True)
class DeclaredTest:
    """An existing test, as the premises it asserts. All SQL in it is in canonical form."""

    name: str
    asserts: frozenset[str]
    columns: tuple[str, ...]
    where: frozenset[str] = frozenset()
    to: Node | None = None
    to_columns: tuple[str, ...] = ()
    to_where: frozenset[str] = frozenset()
    order_by: tuple[str, ...] = ()
    skips_nulls: bool = False
    tolerant: bool = False
    as_typed: tuple[str, ...] = field(default=(), compare=False)  # `columns`, for a macro to resolve.


@dataclass(eq=False, repr=False)
class Node:
    """A model, seed, snapshot or source; or a `table` that some SQL names directly."""

    id: str
    name: str
    kind: str
    relation: str = ""
    alias: str = ""
    file: str = ""
    yaml_file: str | None = None
    source_name: str | None = None
    version: str | float | None = None
    is_own: bool = False
    event_time: str | None = None
    group: str | None = None
    is_private: bool = False
    is_python: bool = False
    is_ephemeral: bool = False
    is_incremental: bool = False
    incremental_key: tuple[str, ...] = ()
    merges_on_key: bool = False
    tests: list[DeclaredTest] = field(default_factory=list)
    test_types: set[str] = field(default_factory=set)  # Of all its generic tests, such as `unique` and `volume`.
    parents: list[Node] = field(default_factory=list)
    children: list[Node] = field(default_factory=list)

    @property
    def label(self) -> str:
        if self.source_name:
            return f"{self.source_name}.{self.name}"
        return self.name if self.version is None else f"{self.name}.v{self.version}"

    @property
    def reference(self) -> str:
        if self.source_name:
            return f"source({self.source_name!r}, {self.name!r})"
        return f"ref({self.name!r})" if self.version is None else f"ref({self.name!r}, v={self.version!r})"

    def is_visible_from(self, other: Node) -> bool:
        return not self.is_private or self.group == other.group

    def tests_of(self, premise: str) -> list[DeclaredTest]:
        return [test for test in self.tests if premise in test.asserts]

    def declared_grains(self) -> list[DeclaredTest]:
        return [test for test in self.tests_of("grain") if not test.where]

    @cached_property
    def downstream(self) -> set[Node]:
        seen: set[Node] = set()
        pending = list(self.children)
        while pending:
            node = pending.pop()
            if node not in seen:
                seen.add(node)
                pending += node.children
        return seen


@dataclass(frozen=True)
class Origin:
    """Some keys as one relation stores them, and what happened to its rows on the way from there."""

    node: Node
    keys: tuple[exp.Expr, ...]
    filters: tuple[exp.Expr, ...] = ()
    narrowed: bool = False  # Keys may have been left out.
    joined: bool = False  # Rows may have been repeated.
    collapsed: bool = False  # Rows may have been merged.
