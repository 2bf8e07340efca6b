"""Prints the false alarms and catches of `tieout.volume` on a folder of `day,n` files."""

import argparse
from collections import defaultdict
from pathlib import Path
from statistics import mean

from integration_tests.harness.engines import Row
from integration_tests.scoring.trials import DAMAGE_EVERY, FAULTS, UNTOUCHED, WARM_UP_DAYS, judge

SENSITIVITIES = ("low", "medium", "high")


def alarm_percent(trials: list[Row], fault: str) -> float:
    """Every series weighs the same, whatever its length."""
    alarms = defaultdict(list)
    for trial in trials:
        if trial["fault"] == fault:
            alarms[trial["series"]].append(trial["problem"] is not None)
    return 100 * mean(mean(of_series) for of_series in alarms.values())


def table(results: dict[str, list[Row]]) -> str:
    lines = [["`sensitivity`", "false alarms", "faults caught", *FAULTS], ["---"] * (3 + len(FAULTS))]
    for name, trials in results.items():
        caught = [alarm_percent(trials, fault) for fault in FAULTS]
        overall = [f"{alarm_percent(trials, UNTOUCHED):.2f}%", f"{mean(caught):.1f}%"]
        lines.append([name, *overall, *(f"{percent:.0f}%" for percent in caught)])
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m integration_tests.scoring", description=__doc__)
    parser.add_argument("folder", type=Path, help="CSV files with the columns day and n; an absent day has no rows")
    parser.add_argument("--sensitivity", choices=SENSITIVITIES, action="append", help="default: all three")
    options = parser.parse_args()
    files = sorted(options.folder.glob("*.csv"))
    if not files:
        parser.error(f"{options.folder} holds no .csv file")
    tests = {name: {"sensitivity": name} for name in options.sensitivity or SENSITIVITIES}
    results = judge(files, FAULTS, DAMAGE_EVERY, tests)
    if all(trial["fault"] == UNTOUCHED for trials in results.values() for trial in trials):
        parser.error(f"no series is long enough: the first {WARM_UP_DAYS} days are only history")
    print(table(results))


if __name__ == "__main__":
    main()
