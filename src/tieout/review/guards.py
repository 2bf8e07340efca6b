"""A test to propose, and its schema.yml entry."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import yaml
from sqlglot import exp

from tieout.project.nodes import Node, Origin
from tieout.sql.expressions import distinct
from tieout.sql.spelling import Spelling


@dataclass(frozen=True)
class Guard:
    node: Node
    test: str
    arguments: Mapping[str, Any] = field(default_factory=dict)
    where: str | None = None
    first_step: str | None = None  # Set if `node` is a model that the user has yet to write.

    def entry(self) -> str:
        arguments = {
            name: value.reference if isinstance(value, Node) else value for name, value in self.arguments.items()
        }
        test = {"arguments": arguments} | ({"config": {"where": self.where}} if self.where else {})
        tests: dict[str, object] = {"data_tests": [{f"tieout.{self.test}": test}]}
        if self.node.version is not None:
            tests = {"versions": [{"v": self.node.version, **tests}]}
        entry = {"name": self.node.name, **tests}
        if self.node.source_name:
            entry = {"name": self.node.source_name, "tables": [entry]}
        return yaml.dump(
            {f"{self.node.kind}s": [entry]}, Dumper=_SchemaDumper, sort_keys=False, width=10_000, allow_unicode=True
        )

    def can_be_declared(self) -> bool:
        """dbt takes tests on the project's own nodes only, and would run any Jinja in an argument."""
        to = self.arguments.get("to")
        has_jinja = any(mark in f"{list(self.arguments.values())}{self.where}" for mark in ("{{", "{%", "{#"))
        return self.node.is_own and not (to and to.kind == "table") and not has_jinja


class _SchemaDumper(yaml.SafeDumper):
    """Writes YAML the way dbt's documentation does: lists indented, and lists of names on one line."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_names(self, items: list[object]) -> yaml.Node:
        return self.represent_sequence("tag:yaml.org,2002:seq", items, all(isinstance(item, str) for item in items))


_SchemaDumper.add_representer(list, _SchemaDumper.represent_names)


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
