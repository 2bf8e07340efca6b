"""Reads the package's macros: where each is defined, and which it calls."""

import re
from dataclasses import dataclass
from pathlib import Path

from integration_tests.harness import PACKAGE

MACROS = PACKAGE / "macros"
COMMENT = re.compile(r"\{#.*?#\}", re.DOTALL)
DEFINITION = re.compile(r"\{%-? (macro|test) (\w+)\((.*?)\{%-? end\1 -?%\}", re.DOTALL)


@dataclass(frozen=True)
class Macro:
    name: str
    """As dbt knows it: a test's starts with `test_`."""
    file: Path
    calls: frozenset[str]

    @property
    def folders(self) -> tuple[str, ...]:
        return self.file.parent.relative_to(MACROS).parts


def code_of(file: Path) -> str:
    return COMMENT.sub("", file.read_text(encoding="utf-8"))


def calls_in(code: str) -> frozenset[str]:
    """A macro that is handed to `tieout.attempt` is called too."""
    return frozenset(re.findall(r"\btieout\.(\w+)\(", code) + re.findall(r"\battempt\(tieout\.(\w+)", code))


def read_macros() -> list[Macro]:
    return [
        Macro(f"test_{name}" if kind == "test" else name, file, calls_in(body))
        for file in sorted(MACROS.rglob("*.sql"))
        for kind, name, body in DEFINITION.findall(code_of(file))
    ]
