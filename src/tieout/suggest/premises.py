"""The tests that guard what a review finds true and unguarded."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sqlglot import TokenType

from tieout.output.terminal import with_progress
from tieout.project.nodes import Node
from tieout.review.checks import Checks
from tieout.review.findings import Status
from tieout.review.guards import Guard
from tieout.review.report import Group
from tieout.review.reviewer import Review
from tieout.suggest.suggestions import Suggestions

MODELS_NAMED = 2


def suggest_guards(checks: Checks, models: Sequence[Node], suggestions: Suggestions) -> None:
    """A new test can make another premise plain, so this reviews again until a review finds nothing to add."""
    while True:
        report = Review(checks).run(with_progress(models, "Reviewing", len(models)))
        writable = replace(report, findings=[])
        obstacles = []
        for finding in report.having(Status.UNGUARDED):
            guard = finding.verdict.guard
            if guard and (obstacle := _obstacle(checks, guard, finding.model)):
                obstacles.append((finding.model, obstacle))
            else:
                writable.findings.append(finding)
        before = len(suggestions.tests)
        for group in writable.unguarded():
            guard = group.first.verdict.guard
            test = guard and guard.as_declared(checks.session)
            if guard and test and test not in guard.node.tests:
                guard.node.tests.append(test)
                suggestions.tests.append((guard, _reason(group)))
        if len(suggestions.tests) == before:
            break

    for model, obstacle in obstacles:
        suggestions.leave_out(model, obstacle)
    for finding in report.having(Status.BROKEN):
        suggestions.leave_out(finding.model, "something is broken now (see `tieout review`)")
    for finding in report.having(Status.UNANALYSED):
        suggestions.leave_out(finding.model, "something could not be analysed (see `tieout review`)")
    suggestions.has_failed_checks |= report.checked_nothing
    suggestions.has_verdicts |= bool(models) and not report.checked_nothing


def _obstacle(checks: Checks, guard: Guard, model: Node) -> str | None:
    if guard.first_step:
        return "the rows to test exist only in a CTE (see `tieout review --all`)"
    if not guard.node.is_own:
        return "the test belongs in an installed package"
    if not checks.may_host(guard.node):
        return "the test belongs on a parent that is not selected"
    if not guard.arguments.get("to", guard.node).is_visible_from(guard.node):
        return "the test would have to read a private model"
    if not all(_is_written_in(checks, literal, model) for literal in _literals(checks, guard)):
        return "its condition holds a value that a macro, a var or a query supplied"
    return None


def _literals(checks: Checks, guard: Guard) -> Iterator[str]:
    texts = _texts([guard.where, *guard.arguments.values()])
    tokens = (token for sql in texts for token in checks.spelling.dialect.tokenize(sql))
    return (token.text for token in tokens if token.token_type in (TokenType.STRING, TokenType.NUMBER))


def _texts(value: object) -> list[str]:
    if isinstance(value, dict):
        return _texts([*value, *value.values()])
    if isinstance(value, list):
        return [text for item in value for text in _texts(item)]
    return [value] if isinstance(value, str) else []


def _is_written_in(checks: Checks, literal: str, model: Node) -> bool:
    """Compiled SQL may hold values that Jinja read from the data. Only what the author typed may go into a file."""
    typed = re.escape(literal.replace("'", "''"))
    raw_code = checks.session.manifest.nodes[model.id].raw_code
    return literal == "1" or bool(re.search(rf"(?<!\w){typed}(?!\w)", raw_code))


def _reason(group: Group) -> str:
    users = sorted({finding.model.label for finding in group.findings if finding.kind != "grain"})
    if not users:
        return "One row for each value of this key."
    more = f" and {len(users) - MODELS_NAMED} more" if len(users) > MODELS_NAMED else ""
    clause = "a window" if group.first.kind == "ties" else "a join"
    return f"Relied on by {clause} in {', '.join(users[:MODELS_NAMED])}{more}."
