"""Finds the line of a model's file that a piece of its compiled SQL came from."""

from difflib import SequenceMatcher
from pathlib import Path

from sqlglot import exp


def line_in_file(clause: exp.Expr, compiled_sql: str, file: Path) -> int | None:
    compiled_line = clause.meta.get("written_at")
    if not compiled_line:
        return None
    compiled, written = (
        [line.strip() for line in text.split("\n")] for text in (compiled_sql, file.read_text("utf-8"))
    )
    index = int(compiled_line) - 1
    for _, start, end, written_start, written_end in SequenceMatcher(
        None, compiled, written, autojunk=False
    ).get_opcodes():
        if start <= index < end:
            # Jinja changed these lines, so take the one that is most like the compiled one.
            candidates = range(written_start, max(written_end, written_start + 1))
            if end - start == len(candidates):
                return written_start + index - start + 1
            likeness = {
                n: SequenceMatcher(None, compiled[index], written[n]).ratio() for n in candidates if n < len(written)
            }
            return max(likeness, key=likeness.__getitem__, default=len(written) - 1) + 1
    return None
