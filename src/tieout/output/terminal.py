"""Progress and tables for a terminal."""

import sys
import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import TypeVar

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn
from rich.table import Column, Table
from rich.text import Text

from tieout.output.text import printable

Item = TypeVar("Item")
SECONDS_BETWEEN_LOG_LINES = 10
WIDTH_OF_A_LOG = 120


def with_progress(items: Iterable[Item], doing: str, total: int) -> Iterator[Item]:
    """Shows a bar on standard error. A log gets a line every few seconds instead, so a short run prints nothing."""
    if sys.stderr.isatty():
        columns = (doing, BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
        with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
            yield from bar.track(items, total)
        return
    last_line = time.monotonic()
    for position, item in enumerate(items, 1):
        if time.monotonic() - last_line >= SECONDS_BETWEEN_LOG_LINES:
            print(f"{doing} {position} of {total}", file=sys.stderr, flush=True)
            last_line = time.monotonic()
        yield item


def table(headings: Sequence[str], rows: Iterable[Sequence[object]], numeric: Collection[str] = ()) -> str:
    """Cells stay text, whatever markup they hold. The columns headed `numeric` are aligned to the right."""
    columns = (
        Column(_cell(heading), justify="right" if heading in numeric else "left", overflow="fold")
        for heading in headings
    )
    grid = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for row in rows:
        grid.add_row(*map(_cell, row))
    console = Console(width=None if sys.stdout.isatty() else WIDTH_OF_A_LOG)
    with console.capture() as captured:
        console.print(grid)
    return "\n".join(line.rstrip() for line in captured.get().splitlines())


def _cell(value: object) -> Text:
    return Text(printable(str(value)))
