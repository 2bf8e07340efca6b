"""Proves docs/switching.md: runs each test of the other packages beside its replacement, and compares the verdicts."""

import argparse
import json
import os
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from integration_tests.benchmarks.peers import add_peers_argument, new_project, run_to_the_end
from integration_tests.harness.engines import ENGINES, Warehouse
from integration_tests.switching.page import PACKAGES, Entry, generic_tests_in, read_page
from integration_tests.switching.tables import TABLES

PAIRS = yaml.safe_load(Path(__file__).with_name("pairs.yml").read_bytes())
ODD_DATA = {"NULL": "null", "all NULL": "all_null", "empty": "empty"}
# (theirs objects, ours objects)
VERDICTS = {(False, False): "both pass", (True, True): "both object", (False, True): "stricter", (True, False): "laxer"}


@dataclass(frozen=True)
class Trial:
    """One pair on one table."""

    entry: Entry
    data: str
    table: str
    other: str
    """The table that `ref('other')` stands for."""
    expected: tuple[str, ...]


def trials_of(entry: Entry) -> list[Trial]:
    pair = PAIRS[entry.test]
    good = pair.get("good", "good")
    other = pair.get("other", good)
    trials = [
        Trial(entry, "passing", good, other, ("both pass",)),
        Trial(entry, "failing", pair.get("bad", "bad"), other, ("both object",)),
    ]
    for data, suffix in ODD_DATA.items():
        expected = (entry.differences[data],) if data in entry.differences else ("both pass", "both object")
        trials.append(Trial(entry, data, f"{good}_{suffix}", f"{good}_{suffix}", expected))
    return trials + [Trial(entry, table, table, other, (side,)) for table, side in pair.get("differs", {}).items()]


def declare(trials: list[Trial], for_elementary: bool) -> dict[str, dict[str, Any]]:
    """Elementary's tests get a project of their own, because its hooks slow down every test beside them."""
    sources: dict[str, dict[str, Any]] = {
        table: {"data_tests": [], "columns": [{"name": "id"}, {"name": "price"}]} for table in TABLES
    }
    for number, trial in enumerate(trials):
        theirs, pair = trial.entry.test, PAIRS[trial.entry.test]
        tests = [] if for_elementary else [("ours", f"tieout.{name}", given) for name, given in trial.entry.replacement]
        if theirs.startswith("elementary.") == for_elementary:
            tests.append(("theirs", theirs, pair.get("arguments", {})))
        for part, (side, test, given) in enumerate(tests):
            arguments = json.loads(json.dumps(given).replace("ref('other')", f"source('raw', '{trial.other}')"))
            body = {"name": f"{side}_{number}_{part}", "arguments": arguments}
            sources[trial.table]["data_tests"].append({test: body})
    return sources


def run_trials(trials: list[Trial], warehouse: Warehouse, peers: Path, folder: Path) -> dict[str, dict[str, Any]]:
    warehouse.load(TABLES)
    project = new_project(folder, warehouse, peers, "tieout", "dbt_utils", "dbt_expectations")
    project.configure({"vars": {"dbt_date:time_zone": "UTC"}})
    project.declare_sources(declare(trials, for_elementary=False))
    results = project.dbt("test", "--log-level-file", "none").results

    if any(trial.entry.test.startswith("elementary.") for trial in trials):
        project = new_project(folder, warehouse, peers, "elementary", "dbt_expectations")
        project.configure({"vars": {"disable_dbt_artifacts_autoupload": True}})
        run_to_the_end(project, "run")
        project.declare_sources(declare(trials, for_elementary=True))
        # `schema_changes` must first see the table as it was.
        warehouse.load({"reshaped": "select * from raw.good"})
        run_to_the_end(project, "test", "--select", "test_name:schema_changes")
        warehouse.load({"reshaped": TABLES["reshaped"]})
        results |= project.dbt("test", "--select", "source:raw", "--log-level-file", "none").results
    return results


def wrong_claims(trials: list[Trial], results: dict[str, dict[str, Any]]) -> list[str]:
    by_side = defaultdict(list)
    for name, result in results.items():
        by_side[name.rpartition("_")[0]].append(result)

    wrong = []
    for number, trial in enumerate(trials):
        theirs, ours = by_side[f"theirs_{number}"], by_side[f"ours_{number}"]
        # A peer that crashes on NULLs or on no rows objects to them. Any other error proves nothing.
        must_run = ours if trial.data in ODD_DATA else ours + theirs
        errors = [
            result["message"].split("> in macro")[0]
            for result in must_run
            if result["status"] not in ("pass", "warn", "fail")
        ]
        they_object, we_object = (any(result["status"] != "pass" for result in side) for side in (theirs, ours))
        found = "did not run" if not (theirs and ours) else errors[0] if errors else VERDICTS[they_object, we_object]
        if found not in trial.expected:
            wrong.append(f"{trial.entry.test} on {trial.data} data: {found}, not {' or '.join(trial.expected)}")
    return wrong


def wrong_listings(entries: list[Entry], peers: Path) -> list[str]:
    installed = {"unique", "not_null", "accepted_values", "relationships"}
    for prefix in filter(None, PACKAGES.values()):
        installed |= {prefix + name for name in generic_tests_in(peers / prefix.rstrip("."))}
    listed = {entry.test for entry in entries}
    return [f"{test}: {'no such test' if test in listed else 'not on the page'}" for test in sorted(installed ^ listed)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_peers_argument(parser)
    parser.add_argument("--engine", choices=["duckdb", "postgres"], default="duckdb")
    parser.add_argument("--only", nargs="+", default=[""], metavar="TEXT", help="run the tests whose name holds this")
    options = parser.parse_args()
    os.environ["DO_NOT_TRACK"] = "1"

    entries = read_page()
    replaced = [entry for entry in entries if entry.replacement]
    chosen = [entry for entry in replaced if any(text in entry.test for text in options.only)]
    if not chosen:
        parser.error("--only matches no test that has a replacement")
    trials = [trial for entry in chosen for trial in trials_of(entry)]
    with ENGINES[options.engine]() as new_warehouse, TemporaryDirectory() as folder:
        results = run_trials(trials, new_warehouse(Path(folder)), options.peers, Path(folder))

    wrong = wrong_listings(entries, options.peers) + wrong_claims(trials, results)
    print(*wrong, sep="\n")
    print(f"{len(replaced)} of {len(entries)} tests have a replacement.")
    print(f"{len(chosen)} pairs ran in {len(trials)} trials on {options.engine}. Wrong on the page: {len(wrong)}.")
    sys.exit(1 if wrong else 0)


if __name__ == "__main__":
    main()
