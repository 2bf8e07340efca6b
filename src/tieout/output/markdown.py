"""Puts names, SQL and values into Markdown so that they stay text: no markup, no link and no mention."""

import html
import re
from collections.abc import Collection, Iterable, Sequence

from tieout.output.text import printable

# An underscore between two letters is already plain, and is left so that names stay searchable.
MARKUP = re.compile(r"[\\`*\[\]|~#$]|(?<![^\W_])_|_(?![^\W_])|:(?=//|[a-z_+-]+:)|(?<=www)[.]")
# A backslash does not stop GitHub or a chat from reading `@name` as a mention. An invisible space does.
DEFUSED_AT = "@\N{ZERO WIDTH SPACE}"


def text(value: object) -> str:
    escaped = MARKUP.sub(r"\\\g<0>", printable(str(value)))
    return without_mentions(html.escape(escaped, quote=False))


def without_mentions(value: str) -> str:
    return value.replace("@", DEFUSED_AT)


def code(value: object) -> str:
    """Inline code. In a table, use `text`: there a `|` would end the cell even inside code."""
    content = printable(str(value))
    fence = _fence(content, shortest=1)
    padding = " " if "`" in content else ""
    return f"{fence}{padding}{content}{padding}{fence}"


def block(content: str, language: str = "") -> str:
    fence = _fence(content, shortest=3)
    return f"{fence}{language}\n{content}\n{fence}"


def table(headings: Sequence[str], rows: Iterable[Sequence[object]], numeric: Collection[str] = ()) -> str:
    """Every cell is escaped here. The columns headed `numeric` are aligned to the right."""
    alignments = ["--:" if heading in numeric else "---" for heading in headings]
    lines = [map(text, headings), alignments, *(map(text, row) for row in rows)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _fence(content: str, shortest: int) -> str:
    return "`" * max([shortest, *(len(run) + 1 for run in re.findall("`+", content))])
