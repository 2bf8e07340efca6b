"""The report as plain data. Every format is written from this."""

from collections import Counter
from typing import Any

from tieout.review import schema_yaml
from tieout.review.findings import Finding, Status
from tieout.review.guards import Guard, TestNames
from tieout.review.report import Group, Report

IN_A_PACKAGE = "It belongs to an installed package, so the test must be added there."


def as_data(report: Report) -> dict[str, Any]:
    names = TestNames(report.session)
    undecided = report.faults(Status.UNDECIDED)
    sections = {
        "broken": report.faults(Status.BROKEN),
        "unguarded": report.unguarded(),
        "not_analysed": undecided + [Group([finding]) for finding in report.having(Status.UNANALYSED)],
    }
    counts = Counter(finding.verdict.status for finding in report.findings)
    summary = {
        "models": report.models,
        "equality_joins": report.equality_joins,
        "resolved_joins": report.resolved_joins,
        **{name: len(groups) for name, groups in sections.items()},
        "undecided": len(undecided),
        **{status.value: counts[status] for status in (Status.GUARDED, Status.UNPROVEN, Status.HARMLESS)},
        "keys_shown": report.shows_keys,
    }
    return {"summary": summary} | {name: [_group(one, names) for one in groups] for name, groups in sections.items()}


def _group(group: Group, names: TestNames) -> dict[str, Any]:
    first, *others = group.findings
    key, guard = group.repeated_key, first.verdict.guard
    return {
        **_finding(first),
        "undecided": first.verdict.status is Status.UNDECIDED,
        "repeated_key": key and {"table": key.node.label, "columns": sorted(key.columns)},
        "also": list(map(_finding, others)),
        "downstream": sorted(node.label for node in group.reach - {first.model}),
        "guard": guard and _guard(guard, names.new(guard)),
    }


def _finding(finding: Finding) -> dict[str, Any]:
    evidence = finding.verdict.evidence
    return {
        "kind": finding.kind,
        "model": finding.model.label,
        "file": finding.model.file,
        "line": finding.line,
        "sql": finding.sql,
        "message": finding.verdict.message,
        "rows_affected": evidence.rows,
        "keys_affected": evidence.keys,
        "example_keys": list(evidence.examples),
    }


def _guard(guard: Guard, name: str) -> dict[str, Any]:
    return {
        "on": guard.node.label,
        "test": guard.test,
        "file": guard.node.yaml_file,
        "first_step": guard.first_step or (None if guard.node.is_own else IN_A_PACKAGE),
        "yaml": schema_yaml.as_block(guard.entry(name)),
        "one_line": schema_yaml.as_one_line(guard.item(name)),
    }
