"""Turns dbt's manifest into nodes, each with the tests declared on it."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from dbt_common.exceptions import DbtRuntimeError
from sqlglot.errors import SqlglotError

from tieout.project.nodes import DeclaredTest, Node
from tieout.sql.spelling import Spelling

# For each test that can guard a premise: the argument with its columns, and what it asserts.
KNOWN_TESTS = {
    "unique": ("column_name", {"grain"}),
    "unique_where": ("column_name", {"grain"}),
    "unique_combination_of_columns": ("combination_of_columns", {"grain"}),
    "expect_column_values_to_be_unique": ("column_name", {"grain"}),
    "expect_compound_columns_to_be_unique": ("column_list", {"grain"}),
    "not_null": ("column_name", {"not_null"}),
    "expect_column_values_to_not_be_null": ("column_name", {"not_null"}),
    "relationships": ("column_name", {"no_orphans"}),
    "relationships_where": ("column_name", {"no_orphans"}),
    "grain": ("columns", {"grain", "not_null"}),
    "no_fanout": ("keys", {"no_fanout"}),
    "no_orphans": ("keys", {"no_orphans", "not_null"}),
    "no_ties": ("partition_by", {"no_ties"}),
}
OWN_TESTS = ("grain", "no_fanout", "no_orphans", "no_ties")


class ManifestReader:
    """`expressions` splits an argument as the package's tests do, so `a, b` and `[a, b]` are the same two columns."""

    def __init__(
        self, manifest: Any, packages_folder: str, spelling: Spelling, expressions: Callable[[object], list[str]]
    ) -> None:
        self._packages_folder = packages_folder
        self._manifest, self._spelling, self._expressions = manifest, spelling, expressions

    def nodes(self) -> dict[str, Node]:
        entries = {
            unique_id: entry
            for unique_id, entry in {**self._manifest.sources, **self._manifest.nodes}.items()
            if entry.resource_type in ("model", "seed", "snapshot", "source")
        }
        nodes = {unique_id: self._node(entry) for unique_id, entry in entries.items()}
        for unique_id, entry in entries.items():
            for parent in entry.depends_on_nodes:
                if parent in nodes:
                    nodes[unique_id].parents.append(nodes[parent])
                    nodes[parent].children.append(nodes[unique_id])
        for entry in self._manifest.nodes.values():
            if getattr(entry, "test_metadata", None) and entry.config.enabled:
                self._attach_test(entry, nodes)
        return nodes

    def _node(self, entry: Any) -> Node:
        config = entry.config
        is_source = entry.resource_type == "source"
        described_in = entry.original_file_path if is_source else entry.patch_path
        is_own = entry.package_name == self._manifest.metadata.project_name
        folder = "" if is_own else f"{self._packages_folder}/{entry.package_name}/"
        node = Node(
            id=entry.unique_id,
            name=entry.name,
            kind=str(entry.resource_type),
            relation=entry.relation_name or "",
            alias=entry.identifier,
            file=folder + entry.original_file_path,
            yaml_file=described_in and folder + described_in.split("://")[-1],
            source_name=entry.source_name if is_source else None,
            version=getattr(entry, "version", None),
            is_own=is_own,
            event_time=config.get("event_time"),
            group=config.get("group"),
            is_private=getattr(entry, "access", None) == "private",
            is_python=getattr(entry, "language", "sql") == "python",
            is_ephemeral=config.get("materialized") == "ephemeral",
        )
        if config.get("materialized") == "incremental":
            node.is_incremental = True
            node.merges_on_key = config.incremental_strategy == "merge"
            with suppress(SqlglotError):
                node.incremental_key = self._columns(config.unique_key)
        if entry.resource_type == "model" and config.contract.enforced:
            keys = [[name] for name, column in entry.columns.items() if any(map(_is_key, column.constraints))]
            keys += [constraint.columns for constraint in entry.constraints if _is_key(constraint)]
            node.tests += [
                DeclaredTest(
                    "constraint", frozenset({"grain"}), self._columns(key), skips_nulls=True, as_typed=tuple(key)
                )
                for key in keys
                if key
            ]
        return node

    def _attach_test(self, entry: Any, nodes: Mapping[str, Node]) -> None:
        parents = [nodes[parent] for parent in entry.depends_on_nodes if parent in nodes]
        node = nodes.get(entry.attached_node) or _named_in(entry.test_metadata.kwargs.get("model"), parents)
        if node is None:
            return
        name, config = entry.test_metadata.name, entry.config
        node.test_types.add(name)
        if name in OWN_TESTS and entry.test_metadata.namespace != "tieout":
            return
        to = next((parent for parent in parents if parent is not node), node)
        if test := self.declared_test(name, entry.test_metadata.kwargs, config.where, to):
            blocks = str(config.severity).lower() != "warn" and re.match(r"\s*(!=|>)\s*0\b(?!\.)", config.error_if)
            node.tests.append(test if blocks else replace(test, tolerant=True))

    def declared_test(
        self, name: str, arguments: Mapping[str, Any], where: str | None, to: Node
    ) -> DeclaredTest | None:
        """What a test asserts. That is unknown where its arguments hold Jinja or broken SQL."""
        with suppress(SqlglotError, DbtRuntimeError):
            return self._test(name, arguments, where, to) if name in KNOWN_TESTS else None
        return None

    def _test(self, name: str, arguments: Mapping[str, Any], where: str | None, to: Node) -> DeclaredTest | None:
        columns_argument, asserts = KNOWN_TESTS[name]
        keys = arguments.get(columns_argument) or arguments.get("column_name")
        if not keys:
            return None
        if arguments.get("quote_columns"):
            keys = list(map(self._spelling.quote, keys))
        if str(arguments.get("allow_nulls")).strip().lower() == "true":
            asserts = asserts - {"not_null"}
        own_keys, to_keys = _sides(keys)
        columns = self._columns(own_keys)
        conditions = [where, arguments.get("row_condition"), arguments.get("from_condition")]
        if arguments.get("ignore_row_if") == "any_value_is_missing":
            conditions += [f"{column} is not null" for column in columns]
        return DeclaredTest(
            name=name,
            asserts=frozenset(asserts),
            columns=columns,
            as_typed=tuple(self._split(own_keys)),
            where=self._spelling.conditions(*conditions),
            to=to,
            to_columns=self._columns(arguments.get("field") or to_keys),
            to_where=self._spelling.conditions(arguments.get("to_where"), arguments.get("to_condition")),
            order_by=tuple(map(self._spelling.sort_key, self._split(arguments.get("order_by")))),
            skips_nulls=columns_argument in ("column_name", "column_list"),
            tolerant=any(argument.endswith("_above_percent") for argument in arguments),
        )

    def _columns(self, value: object) -> tuple[str, ...]:
        return tuple(map(self._column, self._split(value)))

    def _column(self, text: str) -> str:
        """Words that are no SQL, such as `net weight in kg`, can only be a name."""
        try:
            return self._spelling.canonical(text)
        except SqlglotError:
            if re.fullmatch(r"[\w %#/-]+", text):
                return self._spelling.quote(text)
            raise

    def _split(self, value: object) -> list[str]:
        return self._expressions(value) if value else []


def _sides(keys: object) -> tuple[list[object], list[object]]:
    """The keys of a join test on each side. A mapping pairs two different names."""
    pairs = [
        pair
        for item in (keys if isinstance(keys, list) else [keys])
        for pair in (item.items() if isinstance(item, dict) else [(item, item)])
    ]
    return [own for own, _ in pairs], [other for _, other in pairs]


def _is_key(constraint: Any) -> bool:
    return constraint.type.value in ("primary_key", "unique")


def _named_in(model_argument: object, candidates: list[Node]) -> Node | None:
    """dbt attaches no node to a test on a source, but names the source in the `model` argument."""
    names = re.findall(r"""['"]([^'"]+)['"]""", str(model_argument))
    return next((node for node in candidates if [node.source_name, node.name] == names), None)
