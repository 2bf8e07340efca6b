"""A test to propose, and its schema.yml entry."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, count
from typing import Any

from sqlglot import exp

from tieout.project.nodes import DeclaredTest, Node, Origin
from tieout.project.session import Session
from tieout.sql.expressions import distinct
from tieout.sql.spelling import Spelling

# A stored failure is a table of this name, and Postgres keeps 63 characters.
LONGEST_NAME = 59


@dataclass(frozen=True)
class Guard:
    node: Node
    test: str
    arguments: Mapping[str, Any] = field(default_factory=dict)
    where: str | None = None
    first_step: str | None = None  # Set if `node` is a model that the user has yet to write.

    def item(self, name: str) -> dict[str, Any]:
        """What goes under `data_tests`."""
        arguments = dict(self.arguments)
        if "to" in arguments:
            arguments["to"] = arguments["to"].reference
        config = {"config": {"where": self.where}} if self.where else {}
        return {f"tieout.{self.test}": {"name": name, "arguments": arguments, **config}}

    def entry(self, name: str) -> dict[str, Any]:
        """A whole schema.yml that holds only this test."""
        tests: dict[str, object] = {"data_tests": [self.item(name)]}
        if self.node.version is not None:
            tests = {"versions": [{"v": self.node.version, **tests}]}
        entry = {"name": self.node.name, **tests}
        if self.node.source_name:
            entry = {"name": self.node.source_name, "tables": [entry]}
        return {f"{self.node.kind}s": [entry]}

    def can_be_written(self) -> bool:
        """dbt must know both tables, and would run any Jinja in an argument."""
        to = self.arguments.get("to", self.node)
        has_jinja = any(mark in f"{list(self.arguments.values())}{self.where}" for mark in ("{{", "{%", "{#"))
        return "table" not in (self.node.kind, to.kind) and not has_jinja

    def as_declared(self, session: Session) -> DeclaredTest | None:
        return session.reader.declared_test(self.test, self.arguments, self.where, self.arguments.get("to", self.node))


class TestNames:
    """Gives each test a name that no other has. dbt's own names leave out the `where`, and can collide."""

    def __init__(self, session: Session) -> None:
        self._taken = {entry.name for entry in session.manifest.nodes.values()}

    def new(self, guard: Guard) -> str:
        arguments = guard.arguments
        about = arguments.get("columns") or arguments.get("keys") or arguments.get("partition_by") or []
        names = [name for item in about for name in (item if isinstance(item, dict) else [item])]
        table = _as_name(guard.node.label)[: LONGEST_NAME - len(guard.test) - 1]
        stem = f"{table}_{guard.test}"
        if len(longer := _as_name(" ".join([stem, *names]))) <= LONGEST_NAME:
            stem = longer
        numbered = (f"{stem}_{number}" for number in count(2))
        name = next(name for name in chain([stem], numbered) if name not in self._taken)
        self._taken.add(name)
        return name


def _as_name(text: str) -> str:
    return "_".join(re.findall("[a-z0-9_]+", text.lower()))


def condition(spelling: Spelling, filters: Sequence[exp.Expr]) -> str | None:
    return spelling.readable(exp.and_(*distinct(filters))) if filters else None


def names(spelling: Spelling, keys: Sequence[exp.Expr]) -> list[str]:
    return [spelling.argument(key) for key in distinct(keys)]


def grain_guard(spelling: Spelling, origin: Origin, allow_nulls: bool) -> Guard:
    arguments = {"columns": names(spelling, origin.keys)} | ({"allow_nulls": True} if allow_nulls else {})
    return Guard(origin.node, "grain", arguments, condition(spelling, origin.filters))


def join_guard(spelling: Spelling, test: str, model: Origin, to: Origin, key_count: int) -> Guard:
    """Keys past `key_count` are those of a point-in-time join: the moment on one side, its bounds on the other."""
    own, other = ([spelling.argument(key) for key in side.keys] for side in (model, to))
    pairs = list(zip(own[:key_count], other[:key_count], strict=True))
    keys: object = dict(pairs)
    if own[:key_count] == other[:key_count]:
        keys = own[:key_count]
    elif len(dict(pairs)) < key_count:
        keys = [dict([pair]) for pair in pairs]
    arguments = {"to": to.node, "keys": keys}
    if to.filters:
        arguments["to_where"] = condition(spelling, to.filters)
    if own[key_count:]:
        arguments["valid_at"] = {"column": own[key_count], "from": other[key_count], "until": other[key_count + 1]}
    return Guard(model.node, test, arguments, condition(spelling, model.filters))


def planned_model(name: str) -> Node:
    return Node(id=name, name=name, kind="model")


def move_out(what: str, node: Node) -> str:
    return f"No model can carry this test yet: first move {what} into {node.name}, which can be ephemeral."
