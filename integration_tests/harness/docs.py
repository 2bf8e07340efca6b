"""Reads the manual, so that tests can run what it shows."""

import re
from pathlib import Path

from integration_tests.harness import PACKAGE

DOCS = PACKAGE / "docs"
FENCED = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)


def code_blocks(page: Path, language: str) -> list[str]:
    blocks = FENCED.findall(page.read_text(encoding="utf-8"))
    return [re.sub(f"(?m)^{indent}", "", code) for indent, named, code in blocks if named == language]
