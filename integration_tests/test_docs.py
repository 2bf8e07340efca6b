"""The YAML in the manual runs against the example warehouse, and its links lead somewhere."""

import re
from collections import defaultdict

import pytest
import yaml

from integration_tests.harness import PACKAGE
from integration_tests.harness.docs import DOCS, FENCED, code_blocks
from integration_tests.harness.example import EXAMPLE, load_bronze, set_up_example

PAGES = [*PACKAGE.glob("*.md"), *sorted(DOCS.rglob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(PACKAGE)))


def tables_in(schema):
    """Each model and source table of a schema.yml, under the name that a selector gives it."""
    for model in schema.get("models", []):
        yield model["name"], model
    for source in schema.get("sources", []):
        for table in source["tables"]:
            yield f"{source['name']}.{table['name']}", table


def schemas_shown(page):
    """The page's schema.yml blocks, but for the example's own files: the recipes' tests run those."""
    own_files = {file.read_text(encoding="utf-8") for file in (EXAMPLE / "models").rglob("*.yml")}
    for block in code_blocks(page, "yaml"):
        parsed = yaml.safe_load(block)
        is_schema = isinstance(parsed, dict) and isinstance(parsed.get("models") or parsed.get("sources"), list)
        if is_schema and block not in own_files:
            yield parsed


def name_tests(table, prefix):
    """Gives each test of the table a name of its own and the tag `shown`; returns the names."""
    names = []
    for holder in [table, *table.get("columns", [])]:
        tests = [{test: {}} if isinstance(test, str) else test for test in holder.get("data_tests", [])]
        for test in tests:
            ((kind, body),) = test.items()
            names.append(re.sub(r"\W", "_", f"{prefix}_{kind}_{len(names)}"))
            body.update(name=names[-1], config={**body.get("config", {}), "tags": ["shown"]})
        holder["data_tests"] = tests
    return names


def add_shown_tests(project):
    """dbt allows one entry for each table, so the pages' entries join the example's. Returns page -> test names."""
    files = {file: yaml.safe_load(file.read_bytes()) for file in (project.folder / "models").rglob("*.yml")}
    tables = {name: table for schema in files.values() for name, table in tables_in(schema)}
    undescribed = files[project.folder / "models" / "undescribed.yml"] = {"models": []}
    for file in (project.folder / "models").rglob("*.sql"):
        if file.stem not in tables:
            undescribed["models"].append(tables.setdefault(file.stem, {"name": file.stem}))

    names = defaultdict(list)
    shown = [(page, *entry) for page in PAGES for schema in schemas_shown(page) for entry in tables_in(schema)]
    for number, (page, name, entry) in enumerate(shown):
        names[page] += name_tests(entry, f"{name}_{number}")
        table = tables.get(name, {})
        table["config"] = {**table.get("config", {}), **entry.get("config", {})}
        for part in ("data_tests", "columns"):
            table[part] = table.get(part, []) + entry.get(part, [])
    for file, schema in files.items():
        project.write(str(file), schema)
    return names


@pytest.fixture(scope="module")
def shown_tests(new_project):
    """Page -> the result of each test that it declares; None for one on a table that the example lacks."""
    project = set_up_example(new_project())
    names = add_shown_tests(project)
    load_bronze(project)
    for command in (["run"], ["run-operation", "tieout.save_baseline"]):
        run = project.dbt(*command)
        assert run.exit_code == 0, run.output
    run = project.dbt("test", "--select", "tag:shown")
    assert "deprecat" not in run.output.lower(), run.output
    return {page: {name: run.results.get(name) for name in tests} for page, tests in names.items()}


@pytest.mark.parametrize("page", [page for page in PAGES if any(schemas_shown(page))], ids=lambda page: page.name)
def test_the_declared_tests_pass_on_the_example(page, shown_tests):
    faults = {
        name: result["message"] if result else "did not run: the example has no such table"
        for name, result in shown_tests[page].items()
        if not result or result["status"] != "pass"
    }
    assert not faults


@each_page
def test_every_yaml_block_parses(page):
    assert all(isinstance(yaml.safe_load(block), dict | list) for block in code_blocks(page, "yaml"))


def prose(page):
    return FENCED.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_relative_links_resolve(page):
    broken = []
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and target.suffix == ".md" and anchor not in anchors(target)):
            broken.append(link)
    assert not broken
