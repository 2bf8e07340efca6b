"""The command's imports run in one direction."""

import ast

from integration_tests.harness import PACKAGE
from tieout.cli import COMMANDS

SOURCE = PACKAGE / "src" / "tieout"
BASE = ["__init__", "errors", "output", "sql", "project", "lineage", "privacy"]
"""Lowest first. The commands lie above these, and `cli` above the commands."""
BUILT_ON = {"suggest": ["review"]}


def imports():
    for path in SOURCE.rglob("*.py"):
        layer = path.relative_to(SOURCE).parts[0].removesuffix(".py")
        for statement in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(statement, ast.Import | ast.ImportFrom):
                prefix = f"{statement.module}." if isinstance(statement, ast.ImportFrom) else ""
                yield from ((layer, (prefix + name.name).split(".")) for name in statement.names)


def may_import(layer):
    if layer in BASE:
        return BASE[: BASE.index(layer) + 1]
    return [*BASE, layer, *BUILT_ON.get(layer, [])] if layer in COMMANDS else [*BASE, "cli"]


def test_each_layer_imports_only_those_below_it():
    found = {(layer, name[1]) for layer, name in imports() if name[0] == "tieout"}

    assert ("review", "project") in found
    assert {(layer, imported) for layer, imported in found if imported not in may_import(layer)} == set()
