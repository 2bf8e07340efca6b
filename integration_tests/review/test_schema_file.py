"""A suggested test goes into YAML as people write it, and every line that was there stays."""

import subprocess
from difflib import ndiff

import pytest
import yaml
from ruamel.yaml import YAML

from tieout.project.nodes import Node
from tieout.suggest.patch import Patch
from tieout.suggest.schema_file import CannotMerge, SchemaFile

TEST = {"tieout.grain": {"name": "n", "arguments": {"columns": ["on", "a, b"]}, "config": {"where": "x = ': #'"}}}
ORDERS = Node("orders", "orders", "model", file="models/orders.sql", yaml_file="models/a b.yml")
BLOCK_STYLES = {
    "bare entry": "models:\n  - name: orders\n",
    "no last newline": "models:\n  - name: orders",
    "windows": "\ufeffversion: 2\r\nmodels:\r\n  - name: orders\r\n    description: é\r\n  - name: b\r\n",
    "lists not indented": "models:\n- name: orders\n  tests:\n  - old\n- name: b\n",
    "wide and mixed": "models:\n    -   name: 'orders'\n        data_tests:\n          - old\n\n    -   name:   b\n",
    "columns first": "models:\n  - columns:\n      - name: a\n    name: orders\n",
    "comments": "# top\nmodels:\n  - name: orders  # why\n    # about columns\n    columns: []\n\n  # b\n  - name: b\n",
    "text like a comment": "models:\n  - name: orders\n    description: |\n      a\n\n      # b\n  - name: b\n",
    "empty list": "models:\n  - name: orders\n    data_tests:  # none yet\n    columns: []\n",
    "document markers": "---\nmodels:\n  - name: orders\n    data_tests:\n      - old\n...\n",
    "anchors elsewhere": "models:\n  - name: b\n    columns: &c [{name: a}]\n  - name: orders\n    columns: *c\n",
    "alias last": "x: &t {a: 1}\nmodels:\n  - name: orders\n    meta: *t\nseeds: []\n",
}
FLOW_STYLES = {
    "list": "models:\n  - name: orders\n    data_tests: [old,]  # kept\n",
    "empty list": "models:\n  - name: orders\n    data_tests: []\n",
    "entry": "models: [{name: orders}, {name: b}]\n",
}


def with_test(text, node, test, comment):
    file = SchemaFile(text)
    file.add(node, test, comment)
    return file.text()


def without_the_test(text):
    content = yaml.safe_load(text)
    (entry,) = (entry for entry in content["models"] if entry["name"] == "orders")
    tests = entry.pop("tests", None) or entry.pop("data_tests", None) or []
    return content, [test for test in tests if test != TEST], tests.count(TEST)


@pytest.mark.parametrize("text", [*BLOCK_STYLES.values(), *FLOW_STYLES.values()], ids=[*BLOCK_STYLES, *FLOW_STYLES])
def test_the_patch_adds_the_test_and_nothing_else(text, tmp_path):
    project, file = tmp_path / "dbt", tmp_path / "dbt" / ORDERS.yaml_file
    file.parent.mkdir(parents=True)
    file.write_bytes(text.encode())
    subprocess.run(["git", "init", "--quiet"], cwd=tmp_path, check=True)
    patch = Patch(project, [ORDERS])
    patch.add(ORDERS, TEST, "The reason.")

    subprocess.run(["git", "apply"], input=patch.text().encode(), cwd=project, check=True, capture_output=True)

    edited = file.read_bytes().decode()
    assert without_the_test(edited) == (*without_the_test(text)[:2], 1)
    assert edited.count("\r\n") in (0, edited.count("\n"))
    assert "# The reason." in edited
    if text in BLOCK_STYLES.values():
        assert [line for line in ndiff(text.splitlines(), edited.splitlines()) if line.startswith("-")] == []


@pytest.mark.parametrize("text", [*BLOCK_STYLES.values(), *FLOW_STYLES.values(), "", "models: []\n", "models:\n"])
def test_many_tests_go_where_each_would_alone(text):
    names = ["new", "b", "newer", "orders", "new", "orders", "b"]
    nodes = [Node(name, name, "model") for name in names] + [Node(name, name, "seed") for name in ("s", "t")]
    together, one_by_one = SchemaFile(text), text
    for number, node in enumerate(nodes):
        test = {"tieout.grain": {"name": f"test_{number}"}}
        together.add(node, test, "Why.")
        one_by_one = with_test(one_by_one, node, test, "Why.")

    assert yaml.safe_load(together.text()) == yaml.safe_load(one_by_one)
    assert together.text().count("# Why.") == len(nodes)


def test_a_file_is_parsed_once_for_a_test_on_each_of_its_models(monkeypatch):
    parses, compose = [], YAML.compose
    monkeypatch.setattr(YAML, "compose", lambda *arguments: parses.append(1) or compose(*arguments))
    names = [f"model_{number}" for number in range(50)]
    file = SchemaFile("models:\n" + "".join(f"  - name: {name}\n" for name in names[:25]))
    for name in names:
        file.add(Node(name, name, "model"), TEST, "Why.")

    assert yaml.safe_load(file.text())["models"] == [{"name": name, "data_tests": [TEST]} for name in names]
    assert len(parses) == 1


def test_a_comment_stays_with_the_entry_below_it():
    edited = with_test("models:\n  - name: orders\n\n  # About b.\n  - name: b\n", ORDERS, TEST, "Why.")

    assert edited.endswith("\n\n  # About b.\n  - name: b\n")


@pytest.mark.parametrize("text", ["", "# Nothing yet.\n", "version: 2\n", "models:\n", "models:\n  - name: b\n"])
def test_a_model_without_an_entry_gets_one(text):
    edited = with_test(text, Node("orders", "orders", "model"), TEST, "Why.")

    assert edited.startswith(text)
    assert yaml.safe_load(edited)["models"][-1] == {"name": "orders", "data_tests": [TEST]}


def test_a_test_of_one_version_goes_under_it():
    version = Node("orders", "orders", "model", yaml_file="a.yml", version=2)

    edited = with_test("models:\n  - name: orders\n    versions:\n      - v: 1\n      - v: 2\n", version, TEST, "Why.")

    assert yaml.safe_load(edited)["models"][0]["versions"] == [{"v": 1}, {"v": 2, "data_tests": [TEST]}]
    with pytest.raises(CannotMerge, match="inherits"):
        with_test("models:\n  - name: orders\n    data_tests: [old]\n    versions: [{v: 2}]\n", version, TEST, "Why.")


@pytest.mark.parametrize(
    "text",
    [
        "models:\n  - name: b\n    data_tests: &shared [old]\n  - name: orders\n    data_tests: *shared\n",
        "x: &base {data_tests: [old]}\nmodels:\n  - name: orders\n    <<: *base\n",
        "models:\n  - name: \"{{ var('name') }}\"\n",
    ],
)
def test_an_edit_that_would_change_other_tests_is_refused(text):
    with pytest.raises(CannotMerge):
        with_test(text, ORDERS, TEST, "Why.")
