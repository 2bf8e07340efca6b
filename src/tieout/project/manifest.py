"""Turns dbt's manifest into nodes, each with the tests declared on it."""

import re
from collections.abc import Mapping
from typing import Any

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


def read_nodes(manifest: Any, spelling: Spelling) -> dict[str, Node]:
    entries = {
        unique_id: entry
        for unique_id, entry in {**manifest.sources, **manifest.nodes}.items()
        if entry.resource_type in ("model", "seed", "snapshot", "source")
    }
    nodes = {key: _node(entry, manifest.metadata.project_name, spelling) for key, entry in entries.items()}
    for unique_id, entry in entries.items():
        for parent in entry.depends_on_nodes:
            if parent in nodes:
                nodes[unique_id].parents.append(nodes[parent])
                nodes[parent].children.append(nodes[unique_id])
    for entry in manifest.nodes.values():
        if getattr(entry, "test_metadata", None) and entry.test_metadata.name in KNOWN_TESTS and entry.config.enabled:
            _attach_test(entry, nodes, spelling)
    return nodes


def _node(entry: Any, project_name: str, spelling: Spelling) -> Node:
    config = entry.config
    is_source = entry.resource_type == "source"
    node = Node(
        id=entry.unique_id,
        name=entry.name,
        kind=str(entry.resource_type),
        relation=entry.relation_name or "",
        alias=entry.identifier,
        file=entry.original_file_path,
        yaml_file=entry.original_file_path if is_source else entry.patch_path and entry.patch_path.split("://")[-1],
        source_name=entry.source_name if is_source else None,
        version=getattr(entry, "version", None),
        is_own=entry.package_name == project_name,
        is_python=getattr(entry, "language", "sql") == "python",
        is_ephemeral=config.get("materialized") == "ephemeral",
    )
    if config.get("materialized") == "incremental":
        node.is_incremental = True
        node.incremental_key = tuple(spelling.canonical(key) for key in _listed(config.unique_key))
        node.merges_on_key = config.incremental_strategy == "merge"
    if entry.resource_type == "model" and config.contract.enforced:
        keys = [[name] for name, column in entry.columns.items() if any(map(_is_key, column.constraints))]
        keys += [constraint.columns for constraint in entry.constraints if _is_key(constraint)]
        node.tests += [
            DeclaredTest("constraint", frozenset({"grain"}), tuple(map(spelling.canonical, key)), skips_nulls=True)
            for key in keys
            if key
        ]
    return node


def _is_key(constraint: Any) -> bool:
    return constraint.type.value in ("primary_key", "unique")


def _attach_test(entry: Any, nodes: Mapping[str, Node], spelling: Spelling) -> None:
    name, arguments = entry.test_metadata.name, entry.test_metadata.kwargs
    parents = [nodes[parent] for parent in entry.depends_on_nodes if parent in nodes]
    node = nodes.get(entry.attached_node) or _named_in(arguments.get("model"), parents)
    columns_argument, asserts = KNOWN_TESTS[name]
    keys = arguments.get(columns_argument) or arguments.get("column_name")
    is_namesake = columns_argument in ("columns", "keys", "partition_by") and entry.test_metadata.namespace != "tieout"
    if node is None or not keys or is_namesake:
        return
    if arguments.get("quote_columns"):
        keys = list(map(spelling.quote, keys))
    skips_any_null = arguments.get("ignore_row_if") == "any_value_is_missing"
    present = [f"{key} is not null" for key in _listed(keys)] if skips_any_null else []
    to_keys = arguments.get("field") or (list(keys.values()) if isinstance(keys, dict) else keys)
    if str(arguments.get("allow_nulls")).strip().lower() == "true":
        asserts = asserts - {"not_null"}
    config = entry.config
    try:
        test = DeclaredTest(
            name=name,
            asserts=frozenset(asserts),
            columns=tuple(map(spelling.canonical, _listed(keys))),
            where=spelling.conditions(
                config.where, arguments.get("row_condition"), arguments.get("from_condition"), *present
            ),
            to=next((parent for parent in parents if parent is not node), node),
            to_columns=tuple(map(spelling.canonical, _listed(to_keys))),
            to_where=spelling.conditions(arguments.get("to_where"), arguments.get("to_condition")),
            order_by=tuple(map(spelling.sort_key, _listed(arguments.get("order_by")))),
            skips_nulls=columns_argument in ("column_name", "column_list"),
            tolerant=str(config.severity).lower() == "warn"
            or not re.match(r"\s*(!=|>)\s*0\b(?!\.)", config.error_if)
            or any(argument.endswith("_above_percent") for argument in arguments),
        )
    except SqlglotError:
        return  # Its arguments hold Jinja or broken SQL, so nothing is known about what it guards.
    node.tests.append(test)


def _named_in(model_argument: object, candidates: list[Node]) -> Node | None:
    """dbt attaches no node to a test on a source, but names the source in the `model` argument."""
    names = re.findall(r"""['"]([^'"]+)['"]""", str(model_argument))
    return next((node for node in candidates if [node.source_name, node.name] == names), None)


def _listed(value: object) -> list[str]:
    if isinstance(value, list | dict):
        return [str(item) for item in value]
    return [] if value is None else [str(value)]
