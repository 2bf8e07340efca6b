"""Writes models that read the tables of shop.yml into a project."""

import re
from pathlib import Path
from typing import Any

import yaml

from integration_tests.harness.project import Project

TABLES = yaml.safe_load(Path(__file__).with_name("shop.yml").read_bytes())


def set_up_shop(project: Project, models: dict[str, dict[str, Any]]) -> None:
    project.warehouse.load(TABLES)
    good = [{"name": name} for name in TABLES if not name.endswith("_bad")]
    bad = [{"name": name.removesuffix("_bad"), "identifier": name} for name in TABLES if name.endswith("_bad")]
    sources = [{"name": "shop", "schema": "raw", "tables": good}, {"name": "bad", "schema": "raw", "tables": bad}]
    entries = []
    for name, model in models.items():
        project.write(f"models/{name}.sql", re.sub(r"@(\w+)", _reference, model["sql"]))
        tests = [{test: _arranged(arguments)} for entry in model.get("tests", []) for test, arguments in entry.items()]
        properties = {key: value for key, value in model.items() if key in ("config", "columns")}
        entries.append({"name": name, "data_tests": tests, **properties})
    project.write("models/schema.yml", {"sources": sources, "models": entries})


def paste(project: Project, proposals: list[str]) -> list[str]:
    """Add each proposed test under its entry in the project's YAML, and return their names."""
    files = {path: yaml.safe_load(path.read_bytes()) for path in sorted(project.folder.glob("models/**/*.yml"))}
    names = []
    for proposal in proposals:
        ((section, (entry,)),) = yaml.safe_load(proposal).items()
        (existing,) = [
            old for content in files.values() for old in content.get(section, []) if old["name"] == entry["name"]
        ]
        if section == "sources":
            (entry,) = entry["tables"]
            (existing,) = [table for table in existing["tables"] if table["name"] == entry["name"]]
        (test,) = entry["data_tests"]
        existing.setdefault("data_tests", []).append(test)
        names += [body["name"] for body in test.values()]
    for path, content in files.items():
        project.write(str(path), content)
    return names


def _reference(match: re.Match[str]) -> str:
    name = match[1]
    if name not in TABLES:
        return f"{{{{ ref('{name}') }}}}"
    return f"{{{{ source('{'bad' if name.endswith('_bad') else 'shop'}', '{name.removesuffix('_bad')}') }}}}"


def _arranged(test: dict[str, Any]) -> dict[str, Any]:
    outer = {key: value for key, value in test.items() if key in ("column_name", "config")}
    return {**outer, "arguments": {key: value for key, value in test.items() if key not in outer}}
