"""Times tieout beside its peers through real dbt, and prints Markdown tables. docs/benchmarks.md has the method."""

import argparse
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from integration_tests.benchmarks import sections
from integration_tests.benchmarks.peers import add_peers_argument
from integration_tests.benchmarks.sections import Table
from integration_tests.benchmarks.timing import Bench
from integration_tests.harness.engines import ENGINES

ENGINE_NAMES = {"duckdb": "DuckDB", "postgres": "Postgres"}
SECTIONS: dict[str, Callable[[Bench], list[Table]]] = {
    "clean": sections.clean,
    "suites": sections.suites,
    "parse": sections.parse,
    "parse-tests": sections.parse_tests,
    "alone": sections.alone,
    "small": sections.small,
    "one-bad": sections.one_bad,
    "all-bad": sections.all_bad,
    "awkward": sections.awkward,
    "large": sections.large,
}


def markdown(by_engine: dict[str, Table]) -> str:
    """One table, with each engine's figures side by side."""
    tables = list(by_engine.values())
    labels = tables[0].labels
    figures = [name.format(engine=ENGINE_NAMES[engine]) for engine in by_engine for name in tables[0].figures]
    rows = [[*row, *(cell for table in tables for cell in table.rows[row])] for row in tables[0].rows]
    header, *lines = (f"| {' | '.join(cells)} |" for cells in [labels + figures, *rows])
    return "\n".join([header, "|" + "---|" * len(labels) + "--:|" * len(figures), *lines])


def positive(text: str) -> float:
    if not 0 < float(text) <= 100:
        raise argparse.ArgumentTypeError("must be above 0 and at most 100")
    return float(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_peers_argument(parser)
    parser.add_argument("--engines", nargs="+", choices=ENGINE_NAMES, default=list(ENGINE_NAMES))
    parser.add_argument("--sections", nargs="+", choices=SECTIONS, default=list(SECTIONS))
    parser.add_argument("--rounds", type=int, choices=range(1, 10), default=3)
    parser.add_argument("--scale", type=positive, default=1, help="multiplies rows, or in a suite the number of tables")
    options = parser.parse_args()

    os.environ["DO_NOT_TRACK"] = "1"
    for section in options.sections:
        results = {}
        for engine in options.engines:
            started = time.perf_counter()
            with ENGINES[engine]() as new_warehouse, TemporaryDirectory() as name:
                folder = Path(name)
                bench = Bench(new_warehouse(folder), folder, options.peers, options.rounds, options.scale)
                results[engine] = SECTIONS[section](bench)
            print(f"{section} on {engine} took {time.perf_counter() - started:.0f} s", file=sys.stderr)
        print(f"## {section}\n\nRounds: {options.rounds}. Scale: {options.scale:g}.\n")
        for tables in zip(*results.values(), strict=True):
            print(markdown(dict(zip(results, tables, strict=True))), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
