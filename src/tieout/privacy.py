"""Which values a command may show.

The package's macros say whether keys are shown and which columns are personal. This adds only what Jinja cannot
know: the columns that a value was made from, however it was renamed on the way.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from sqlglot import exp

from tieout.lineage.blocks import Block
from tieout.lineage.catalog import Catalog
from tieout.lineage.columns import outputs_carrying, stored_columns
from tieout.project.nodes import Node
from tieout.project.session import Session

MASK = "***"


@dataclass(frozen=True)
class KeyLabel:
    name: str
    is_shown: bool


class Privacy:
    def __init__(self, session: Session, catalog: Catalog) -> None:
        self._catalog = catalog
        self.shows_keys = bool(session.macro("shows_keys", {}))
        self._personal_columns = cache(lambda node: session.macro("personal_columns", {"node_ids": [node.id]}))

    def label(self, block: Block, key: exp.Expr, *equal_keys: exp.Expr) -> KeyLabel:
        """A key of one of the block's sources. Whatever it is joined to holds the same values."""
        is_shown = self.shows_keys and not any(self._is_personal(block, value) for value in (key, *equal_keys))
        return KeyLabel(self._catalog.spelling.argument(key), is_shown)

    def label_of_column(self, model: Node, key: exp.Expr) -> KeyLabel:
        """A key over the columns of a model itself."""
        return self.label(Block.reading(model), key)

    def is_personal(self, node: Node, column: str) -> bool:
        """Whether a column is marked as personal, or is made from one that is. No value of it may be shown."""
        name = self._catalog.spelling.fold(column)
        return self._is_personal(Block.reading(node), exp.column(name, quoted=True))

    def example(self, labels: Sequence[KeyLabel], shown_values: Sequence[object]) -> dict[str, object]:
        values = iter(shown_values)
        return {label.name: next(values) if label.is_shown else MASK for label in labels}

    def _is_personal(self, block: Block, key: exp.Expr) -> bool:
        columns = stored_columns(self._catalog, block, key)
        if self._catalog.final_block(block.model):
            columns |= {(block.model, name) for name in outputs_carrying(self._catalog, block, key)}
        return any(self._is_marked(node, name) for node, name in columns)

    def _is_marked(self, node: Node, name: str) -> bool:
        """On either side, `*` stands for any column."""
        marked = self._personal_columns(node)
        return bool(marked) and (name == "*" or "*" in marked or name.lower() in marked)
