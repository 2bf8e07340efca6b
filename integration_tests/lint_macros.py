"""Lints the macros, which sqlfluff cannot see into. With `--fix`, it first rewrites each folder's private.yml."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import jinja2
import yaml

from integration_tests.harness import PACKAGE
from integration_tests.harness.macros import MACROS, Macro, calls_in, code_of, read_macros

LONGEST_LINE = 120
PRIVATE = "private.yml"
PRIVATE_HEADING = "# Keeps these macros out of a project's docs site. `make format` writes this file.\nmacros:\n"
CALLED_BY_NAME = ("about_", "offending_condition_")
TEMPLATES = [file for folder in ("macros", "models", "tests") for file in sorted((PACKAGE / folder).rglob("*.sql"))]


def layout_faults(file: Path) -> Iterator[str]:
    for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), start=1):
        if len(line) > LONGEST_LINE:
            yield f"{file}:{number}: longer than {LONGEST_LINE} characters"
        if line != line.rstrip() or "\t" in line:
            yield f"{file}:{number}: a tab, or space at the end"


def jinja_faults(file: Path) -> Iterator[str]:
    source = re.sub(r"(\{%-? (?:end)?)test\b", r"\1macro", file.read_text(encoding="utf-8"))
    try:
        template = jinja2.Environment(extensions=["jinja2.ext.do", "jinja2.ext.loopcontrols"]).parse(source)
    except jinja2.TemplateSyntaxError as error:
        yield f"{file}:{error.lineno}: {error.message}"
        return
    for comparison in template.find_all(jinja2.nodes.Compare):
        if len(comparison.ops) > 1:
            yield f"{file}:{comparison.lineno}: dbt's Rust engine reads `1 < x < 9` as `true < 9`"


def public_names() -> set[str]:
    """Those that a .yml describes."""
    files = (file for file in MACROS.rglob("*.yml") if file.name != PRIVATE)
    return {macro["name"] for file in files for macro in yaml.safe_load(file.read_bytes())["macros"]}


def call_faults(macros: list[Macro], public: set[str]) -> Iterator[str]:
    defined = {macro.name for macro in macros}
    called = {name for file in TEMPLATES for name in calls_in(code_of(file))}
    python = " ".join(file.read_text(encoding="utf-8") for file in (PACKAGE / "src").rglob("*.py"))
    for macro in macros:
        for name in sorted(macro.calls - defined):
            yield f"{macro.file}: {macro.name} calls tieout.{name}, which does not exist"
        name = macro.name.rpartition("__")[2]
        if name not in called | public and f'"{name}"' not in python and not name.startswith(CALLED_BY_NAME):
            yield f"{macro.file}: nothing calls {macro.name}, and no .yml describes it"


def private_files(macros: list[Macro], public: set[str]) -> dict[Path, str]:
    entries: defaultdict[Path, list[str]] = defaultdict(list)
    for macro in macros:
        if macro.name not in public:
            entries[macro.file.with_name(PRIVATE)].append(f"  - {{name: {macro.name}, docs: {{show: false}}}}\n")
    return {file: PRIVATE_HEADING + "".join(sorted(lines)) for file, lines in entries.items()}


def main() -> int:
    macros, public = read_macros(), public_names()
    wanted = private_files(macros, public)
    if "--fix" in sys.argv:
        for file in MACROS.rglob(PRIVATE):
            file.unlink()
        for file, text in wanted.items():
            file.write_text(text, encoding="utf-8")

    found = {file: file.read_text(encoding="utf-8") for file in MACROS.rglob(PRIVATE)}
    faults = [
        f"{file}: out of date; run `make format`" for file in wanted | found if wanted.get(file) != found.get(file)
    ]
    faults += [fault for file in TEMPLATES for fault in (*layout_faults(file), *jinja_faults(file))]
    faults += call_faults(macros, public)
    print("\n".join(faults).replace(f"{PACKAGE}/", "") or f"{len(macros)} macros are in order.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
