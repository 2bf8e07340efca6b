"""Reads docs/switching.md, so that the proof runs the replacements that the page shows."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from integration_tests.harness.docs import DOCS

PAGE = DOCS / "switching.md"
PACKAGES = {"dbt": "", "dbt_utils": "dbt_utils.", "dbt_expectations": "dbt_expectations.", "Elementary": "elementary."}


@dataclass(frozen=True)
class Entry:
    test: str
    """The other package's test, as a project names it."""
    replacement: list[tuple[str, dict[str, Any]]]
    """Our tests with their arguments; empty for "none"."""
    differences: dict[str, str]
    """Kind of data -> `stricter` or `laxer`."""
    note: str


def read_page() -> list[Entry]:
    entries, prefix = [], None
    for line in PAGE.read_text(encoding="utf-8").splitlines():
        if line.startswith("## "):
            prefix = PACKAGES.get(line.removeprefix("## "))
        elif prefix is not None and line.startswith("| `"):
            test, written, verdict, note = (
                cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", line)[1:-1]
            )
            replacement = [yaml.safe_load(code).popitem() for code in re.findall("`(.+?)`", written)]
            claims = [claim.split(": ") for claim in verdict.split("; ") if claim]
            differences = {data: side for side, kinds in claims for data in kinds.split(", ")}
            entries.append(Entry(prefix + test.strip("`"), replacement, differences, note))
    return entries


def generic_tests_in(package: Path) -> set[str]:
    """A macro named `test_<name>` is a generic test too, if it takes a model."""
    definition = re.compile(r"{%-?\s*(?:test\s+|macro\s+test_)(\w+)\s*\(\s*model\b")
    files = [*package.glob("macros/**/*.sql"), *package.glob("tests/generic/**/*.sql")]
    return {name for file in files for name in definition.findall(file.read_text(encoding="utf-8"))}
