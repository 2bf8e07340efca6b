"""What the terminal and Markdown reports both say, and how much of each list they show."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from tieout.output.text import HIDDEN_KEYS, plural

Finding = dict[str, Any]
TITLES = {
    "fanout": "join can multiply rows",
    "orphans": "join can drop rows",
    "ties": "first place can tie",
    "grain": "grain",
    "mirror": "mirrored rows",
    "model": "model",
}
FAULTS_IN_FULL = 4
ONE_LINERS = 10
FAILED_CHECKS = 3
NAMES_LISTED = 4


@dataclass(frozen=True)
class Section:
    heading: str
    count: int
    in_full: Sequence[Finding]
    lines: Sequence[str]
    is_urgent: bool = False


def sections(data: dict[str, Any], everything: bool) -> Iterator[Section]:
    undecided = [finding for finding in data["not_analysed"] if finding["undecided"]]
    failed = [finding for finding in data["not_analysed"] if not finding["undecided"]]
    lists: list[tuple[str, list[Finding], int, int, Callable[[Finding], str]]] = [
        ("Broken now", data["broken"], FAULTS_IN_FULL, ONE_LINERS, _fault_line),
        ("Undecided", undecided, 0, ONE_LINERS, _fault_line),
        ("True today, but guarded by no test", data["unguarded"], 0, ONE_LINERS, _premise_line),
        ("Could not be analysed", failed, 0, FAILED_CHECKS, _fault_line),
    ]
    for heading, findings, in_full, in_brief, line in lists:
        shown = len(findings) if everything else in_full
        lines = [line(finding) for finding in findings[shown : shown + in_brief]]
        if (left_out := len(findings) - shown - in_brief) > 0:
            lines.append(f"and {left_out:,} more, which --all lists")
        if findings:
            yield Section(heading, len(findings), findings[:shown], lines, is_urgent=findings is data["broken"])


def summary_lines(data: dict[str, Any]) -> list[str]:
    summary = data["summary"]
    lines = [
        f"Reviewed {plural(summary['models'], 'model')}; resolved {summary['resolved_joins']:,} of"
        f" {plural(summary['equality_joins'], 'equality join')}.",
        f"{summary['broken']:,} broken, {summary['undecided']:,} undecided, {summary['unguarded']:,} unguarded,"
        f" {summary['not_analysed'] - summary['undecided']:,} not analysed, {summary['guarded']:,} guarded by a test,"
        f" {summary['unproven']:,} unproven, {summary['harmless']:,} harmless.",
    ]
    if data["unguarded"]:
        lines.append("To add the missing tests: tieout suggest | git apply")
    has_keys = any(finding["keys_affected"] for finding in data["broken"] + data["not_analysed"])
    return lines + ([HIDDEN_KEYS] if has_keys and not summary["keys_shown"] else [])


def location(finding: Finding) -> str:
    return f"{finding['file']}:{finding['line']}" if finding["line"] else str(finding["file"])


def details(finding: Finding, everything: bool) -> dict[str, str]:
    """The labelled lines under a finding's message."""
    examples = (
        ", ".join(f"{name}={'NULL' if value is None else value}" for name, value in example.items())
        for example in finding["example_keys"]
    )
    key = finding["repeated_key"]
    places = [location(other) if everything else other["model"] for other in finding["also"]]
    lines = {
        "Starts in": f"{key['table']} ({', '.join(key['columns'])})" if key and finding["also"] else "",
        "Also in": _listed(list(dict.fromkeys(places)), len(places) if everything else NAMES_LISTED),
        "Example keys": "; ".join(examples),
        "Downstream": _listed(finding["downstream"], NAMES_LISTED),
    }
    return {label: text for label, text in lines.items() if text}


def guard_lead(guard: dict[str, Any]) -> str:
    lead = f"Guard it on {guard['on']}, in {guard['file'] or 'a schema.yml'}:"
    return f"{guard['first_step']} {lead}" if guard["first_step"] else lead


def _fault_line(finding: Finding) -> str:
    place = f"{finding['model']}:{finding['line']}" if finding["line"] else finding["model"]
    also = f" Also in {plural(len(finding['also']), 'other place')}." if finding["also"] else ""
    return f"{place}: {finding['message']}{also}"


def _premise_line(finding: Finding) -> str:
    guard = finding["guard"]
    joins = sum(one["kind"] in ("fanout", "orphans") for one in (finding, *finding["also"]))
    protected = [plural(joins, "join")] * bool(joins) + [plural(len(finding["downstream"]) + 1, "model")]
    test = "A test" if guard["first_step"] else f"A {guard['test']} test on {guard['on']}"
    return f"{finding['message']} {test} would protect {' and '.join(protected)}."


def _listed(names: Sequence[str], most: int) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")
