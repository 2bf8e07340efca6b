"""Chooses the key by which rows are paired, from those that the project declares."""

from collections.abc import Sequence
from dataclasses import replace

from tieout.diff.rows import Key, RowComparison
from tieout.errors import CannotAnalyse
from tieout.output.text import plural
from tieout.project.nodes import Node

WHOLE_ROWS = "Whole rows are compared, so a changed row counts as one removed and one added."


def declared_keys(*nodes: Node) -> list[tuple[str, ...]]:
    """Best first: the pull request's before production's, and a key that forbids NULL before one that skips it."""
    keys: list[tuple[str, ...]] = []
    for node in nodes:
        grains = sorted(node.declared_grains(), key=lambda test: (test.skips_nulls, test.tolerant))
        keys += [*(test.as_typed for test in grains), node.incremental_key]
    return list(dict.fromkeys(filter(None, keys)))


def with_best_key(comparison: RowComparison, keys: Sequence[tuple[str, ...]]) -> tuple[RowComparison, list[str]]:
    """The comparison by the first key that holds on both sides, and what a reader must know about that."""
    notes = []
    for parts in keys:
        keyed = replace(comparison, key=Key(parts))
        try:
            before, after = keyed.key_faults()
        except CannotAnalyse:
            notes.append(f"The key ({', '.join(parts)}) is not among the columns that can be compared.")
            continue
        name = ", ".join(key_names(keyed))
        if after[0] and not before[0]:
            notes.append(f"The change breaks the key ({name}): it leaves {plural(after[0], 'key')} with several rows.")
        elif before[0]:
            notes.append(f"The key ({name}) is not unique in production{', nor here' if after[0] else ''}.")
        elif before[2] or after[2]:
            notes.append(f"Rows with a NULL in the key ({name}) are compared as whole rows.")
            return replace(comparison, key=Key(parts, "repeated")), notes
        else:
            return (replace(comparison, key=Key(parts, "unique")) if before[1] or after[1] else keyed), notes
    return replace(comparison, key=Key()), [*(notes or ["No key is declared."]), WHOLE_ROWS]


def key_names(comparison: RowComparison) -> list[str]:
    columns = [pair["columns"][0] for pair in comparison.plan["key_pairs"]] if comparison.key.parts else []
    return [column["text" if column["is_expression"] else "name"] for column in columns]
