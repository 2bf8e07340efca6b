"""Writes YAML the way dbt's documentation does: lists indented, and lists of names on one line."""

from io import StringIO

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedSeq


def as_block(value: object) -> str:
    return _dump(_with_names_inline(value), flow=False)


def as_one_line(value: object) -> str:
    """As an item of a list. A mapping with one key comes without braces."""
    return _dump([value], flow=True).strip()[1:-1]


def _dump(value: object, flow: bool) -> str:
    yaml, text = YAML(), StringIO()
    yaml.version = (1, 1)  # As dbt reads it, so that a column named `on` or `no` is quoted.
    yaml.default_flow_style, yaml.width = flow, 100_000
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump(value, text)
    return text.getvalue().partition("---")[2].lstrip("\n")


def _with_names_inline(value: object) -> object:
    if isinstance(value, dict):
        return {key: _with_names_inline(item) for key, item in value.items()}
    if not isinstance(value, list):
        return value
    items = CommentedSeq(map(_with_names_inline, value))
    if all(isinstance(item, str) for item in value):
        items.fa.set_flow_style()
    return items
