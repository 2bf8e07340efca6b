"""The report as plain data. Every format is written from this."""

from collections import Counter
from typing import Any

from tieout.output.text import HIDDEN_KEYS, plural
from tieout.review.findings import Finding, Report, Status

SECTIONS = {
    "broken": "Broken now",
    "unguarded": "True today, but guarded by no test",
    "not_analysed": "Could not be analysed",
}
TITLES = {
    "fanout": "join can multiply rows",
    "orphans": "join can drop rows",
    "ties": "first place can tie",
    "grain": "grain",
    "mirror": "mirrored rows",
    "model": "model",
}


def as_data(report: Report) -> dict[str, Any]:
    counts = Counter(finding.verdict.status for finding in report.findings)
    summary = {
        "models": report.models,
        "equality_joins": report.equality_joins,
        "resolved_joins": report.resolved_joins,
        **{status.value: counts[status] for status in Status},
        "keys_shown": report.shows_keys,
    }
    return {"summary": summary} | {name: list(map(_finding, report.having(Status(name)))) for name in SECTIONS}


def _finding(finding: Finding) -> dict[str, Any]:
    verdict, guard = finding.verdict, finding.verdict.guard
    return {
        "kind": finding.kind,
        "model": finding.model.label,
        "file": finding.model.file,
        "line": finding.line,
        "sql": finding.sql,
        "message": verdict.message,
        "rows_affected": verdict.evidence.rows,
        "keys_affected": verdict.evidence.keys,
        "example_keys": list(verdict.evidence.examples),
        "downstream": finding.model.downstream_models(),
        "guard": guard and {"file": guard.node.yaml_file, "first_step": guard.first_step, "yaml": guard.entry()},
    }


def summary_lines(data: dict[str, Any]) -> list[str]:
    summary = data["summary"]
    lines = [
        f"Reviewed {plural(summary['models'], 'model')}; resolved {summary['resolved_joins']:,} of"
        f" {plural(summary['equality_joins'], 'equality join')}.",
        f"{summary['broken']:,} broken, {summary['unguarded']:,} unguarded, {summary['not_analysed']:,} not analysed,"
        f" {summary['guarded']:,} guarded by a test, {summary['harmless']:,} harmless.",
    ]
    has_keys = any(finding["keys_affected"] for name in SECTIONS for finding in data[name])
    return lines + ([HIDDEN_KEYS] if has_keys and not summary["keys_shown"] else [])


def location(finding: dict[str, Any]) -> str:
    return f"{finding['file']}:{finding['line']}" if finding["line"] else str(finding["file"])


def details(finding: dict[str, Any], section: str) -> dict[str, str]:
    """The labelled lines under a finding's message."""
    examples = (
        ", ".join(f"{name}={'NULL' if value is None else value}" for name, value in example.items())
        for example in finding["example_keys"]
    )
    downstream = finding["downstream"] if section == "broken" else []
    more = f" and {len(downstream) - 8} more" if len(downstream) > 8 else ""
    lines = {"Example keys": "; ".join(examples), "Downstream": ", ".join(downstream[:8]) + more}
    return {label: text for label, text in lines.items() if text}


def guard_lead(guard: dict[str, Any]) -> str:
    lead = f"Guard it in {guard['file'] or 'a schema.yml'}:"
    return f"{guard['first_step']} {lead}" if guard["first_step"] else lead
