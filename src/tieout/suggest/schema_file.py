"""Adds tests to the text of a schema.yml.

ruamel.yaml finds the place and writes the new lines. The file is not dumped again, since even a round trip
re-indents a file that mixes styles.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from textwrap import dedent, indent
from typing import Any, NamedTuple

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import MappingNode, ScalarNode, SequenceNode

from tieout.output.text import printable
from tieout.project.nodes import Node
from tieout.review import schema_yaml

# A list to go into, and the key and value by which to know the entry in it.
Step = tuple[str, str, object]
TESTS_KEYS = ("data_tests", "tests")


class CannotMerge(Exception):
    """The message is the reason."""


class Insertion(NamedTuple):
    position: int
    column: int
    text: str


class SchemaFile:
    """Parsing is slow, so one parse serves as many tests as do not depend on each other's lines."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._parsed = lru_cache(maxsize=1)(_parse)
        self._insertions: list[Insertion] = []
        self._edited_nodes: set[str] = set()

    def add(self, node: Node, test: Mapping[str, object], comment: str) -> None:
        if node.id in self._edited_nodes:
            self._insert()
        edit = _Edit(self._text, test, comment)
        self._insertions += edit.at(self._parsed(self._text), _steps_to(node), may_add_entry=not node.yaml_file)
        self._edited_nodes.add(node.id)
        if edit.changes_what_others_need:
            self._insert()

    def text(self) -> str:
        self._insert()
        return self._text

    def _insert(self) -> None:
        parts, done = [], 0
        # Lines that end an entry come before a new entry in the same place.
        for position, _, text in sorted(self._insertions, key=lambda new: (new.position, -new.column)):
            parts += [self._text[done:position], text]
            done = position
        self._text = "".join(parts) + self._text[done:]
        self._insertions, self._edited_nodes = [], set()


def _parse(text: str) -> Any:
    try:
        return YAML(typ="rt").compose(text)
    except YAMLError as error:
        raise CannotMerge("it does not parse") from error


def _steps_to(node: Node) -> list[Step]:
    steps: list[Step] = [(f"{node.kind}s", "name", node.source_name or node.name)]
    if node.source_name:
        steps.append(("tables", "name", node.name))
    if node.version is not None:
        steps.append(("versions", "v", node.version))
    return steps


class _Edit:
    def __init__(self, text: str, test: Mapping[str, object], comment: str) -> None:
        self._text, self._test, self._comment = text, dict(test), printable(comment)
        self._newline = "\r\n" if "\r\n" in text else "\n"
        self.changes_what_others_need = False
        """It starts or rewrites a list that other nodes may go into, or ends the file's last line."""

    def at(self, entry: Any, steps: Sequence[Step], may_add_entry: bool) -> list[Insertion]:
        if entry is None:
            self.changes_what_others_need = True
            return self._insert_lines(len(self._text), 0, self._as_lines(self._new_keys(steps)))
        if not isinstance(entry, MappingNode) or entry.anchor:
            raise CannotMerge("a YAML anchor shares its entry")
        tests_key = next((key for key in TESTS_KEYS if _pair(entry, key)), None)
        pair = _pair(entry, steps[0][0] if steps else tests_key)
        if steps and steps[0][0] == "versions" and tests_key and not self._version_has_tests(pair, steps[0]):
            raise CannotMerge("tests under a version would replace those that it inherits")
        is_block_list = bool(pair and pair[1].value and isinstance(pair[1], SequenceNode) and not pair[1].flow_style)
        self.changes_what_others_need = bool(steps) and not is_block_list
        if pair is None:
            if _pair(entry, "<<") or (steps and not may_add_entry):
                raise CannotMerge("a YAML merge or Jinja makes its entry")
            return self._add(entry, self._new_keys(steps), before=_pair(entry, "columns"))
        key, items = pair
        if items.anchor or not (isinstance(items, SequenceNode) or items.value == ""):
            raise CannotMerge("a YAML anchor shares its list, or that is no list")
        if steps and (found := _entry(items, steps[0])):
            return self.at(found, steps[1:], may_add_entry)
        if steps and not may_add_entry:
            raise CannotMerge("a YAML merge or Jinja makes its entry")
        (new_items,) = self._new_keys(steps).values()
        if isinstance(items, ScalarNode) and not entry.flow_style:  # The key is there, with nothing under it yet.
            position = self._line_after(key.end_mark.index)
            return self._insert_lines(position, key.start_mark.column + 2, self._as_lines(new_items))
        return self._add(items, new_items)

    def _version_has_tests(self, pair: Any, step: Step) -> bool:
        version = pair and _entry(pair[1], step)
        return bool(version) and any(_pair(version, key) for key in TESTS_KEYS)

    def _new_keys(self, steps: Sequence[Step]) -> dict[str, Any]:
        if not steps:
            return {TESTS_KEYS[0]: [self._test]}
        (key, known_by, name), *rest = steps
        return {key: [{known_by: name, **self._new_keys(rest)}]}

    def _add(self, collection: Any, new: object, before: Any = None) -> list[Insertion]:
        if collection.flow_style:
            return self._add_inline(collection, new)
        if isinstance(collection, SequenceNode):
            column = self._dash_column(collection)
        else:
            column = collection.value[0][0].start_mark.column
        is_first_key = before and before[0] is collection.value[0][0]
        following = before[0].start_mark if before and not is_first_key else collection.end_mark
        return self._insert_lines(self._end_of_content(following.index, column), column, self._as_lines(new))

    def _add_inline(self, collection: Any, new: object) -> list[Insertion]:
        """The one edit that has to change a line. What is new goes first, so that a last comma is no matter."""
        inline = schema_yaml.as_one_line(new[0] if isinstance(new, list) else new) + (", " if collection.value else "")
        inside = collection.start_mark.index + 1
        line = self._line_start(inside)
        margin = self._text[line:inside].removesuffix(self._text[line:inside].lstrip(" "))
        comment = f"{margin}# {self._comment}{self._newline}"
        return [Insertion(line, -1, comment), Insertion(inside, 0, inline)]

    def _dash_column(self, items: Any) -> int:
        start = self._line_start(items.start_mark.index)
        return self._text.index("-", start) - start

    def _as_lines(self, new: object) -> str:
        lines = dedent(schema_yaml.as_block(new)).splitlines(keepends=True)
        (test_name,) = self._test
        position, line = next((n, line) for n, line in enumerate(lines) if line.strip() == f"- {test_name}:")
        lines.insert(position, f"{line.partition('-')[0]}# {self._comment}\n")
        return "".join(lines)

    def _end_of_content(self, following: int, column: int) -> int:
        """Blank lines and comments at the end introduce what follows, so the new lines go above them."""
        end = following if following >= len(self._text) else self._line_start(following)
        while end > 0:
            start = self._line_start(end - 1)
            line = self._text[start:end]
            if line.strip() and not (line.lstrip().startswith("#") and line.index("#") <= column):
                break
            end = start
        return end

    def _insert_lines(self, position: int, column: int, lines: str) -> list[Insertion]:
        new = indent(lines, " " * column).replace("\n", self._newline)
        if position > 0 and self._text[position - 1] != "\n":
            self.changes_what_others_need = True
            new = self._newline + new
        return [Insertion(position, column, new)]

    def _line_start(self, position: int) -> int:
        return self._text.rfind("\n", 0, position) + 1

    def _line_after(self, position: int) -> int:
        return self._text.find("\n", position) + 1 or len(self._text)


def _pair(mapping: Any, key: str | None) -> Any:
    return next((pair for pair in mapping.value if pair[0].value == key), None)


def _entry(items: Any, step: Step) -> Any:
    _, known_by, name = step
    for item in items.value:
        if isinstance(item, MappingNode) and (pair := _pair(item, known_by)) and pair[1].value == str(name):
            return item
    return None
