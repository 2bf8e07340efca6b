"""Times tieout beside its peers through real dbt, and prints Markdown tables. docs/benchmarks.md has the method."""

import argparse
import os
from collections.abc import Callable
from pathlib import Path

from integration_tests.benchmarks import sections
from integration_tests.benchmarks.timing import Bench
from integration_tests.harness.engines import ENGINES

PEERS = ["dbt_utils", "dbt_expectations", "dbt_date", "elementary"]
SECTIONS: dict[str, Callable[[Bench], sections.Table]] = {
    "clean": sections.clean,
    "small": sections.small,
    "one-bad": sections.one_bad,
    "all-bad": sections.all_bad,
    "awkward": sections.awkward,
    "large": sections.large,
    "parse": sections.parse,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peers", type=Path, help=f"a folder of installed dbt packages with {', '.join(PEERS)}")
    parser.add_argument("--engines", nargs="+", choices=["duckdb", "postgres"], default=["duckdb", "postgres"])
    parser.add_argument("--sections", nargs="+", choices=SECTIONS, default=list(SECTIONS))
    parser.add_argument("--rounds", type=int, choices=range(1, 10), default=3)
    options = parser.parse_args()
    peers = {name: options.peers.resolve() / name for name in PEERS}
    if missing := [name for name, folder in peers.items() if not folder.is_dir()]:
        parser.error(f"{options.peers} lacks {', '.join(missing)}")

    os.environ["DO_NOT_TRACK"] = "1"
    for engine in options.engines:
        for name in options.sections:
            with ENGINES[engine]() as new_warehouse:
                header, *rows = SECTIONS[name](Bench(engine, new_warehouse, peers, options.rounds))
            print(f"\n### {engine}: {name}\n")
            for row in (header, ["---"] * len(header), *rows):
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
