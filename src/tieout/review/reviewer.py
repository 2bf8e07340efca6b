"""Goes through the selected models, and gives every premise in them a verdict."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from sqlglot import exp

from tieout.errors import CannotAnalyse, CannotRun
from tieout.lineage import joins
from tieout.lineage.blocks import Block
from tieout.lineage.picks import picks_in
from tieout.project.nodes import Node
from tieout.review.checks import Checks
from tieout.review.findings import HARMLESS, Finding, Status, Verdict
from tieout.review.premises import fanout, grain, mirror, orphans, ties
from tieout.review.premises.table import Table
from tieout.review.report import Report
from tieout.sql.positions import line_in_file


class Review:
    def __init__(self, checks: Checks) -> None:
        self._project_dir = checks.session.project_dir
        self._checks = checks
        self._catalog = checks.catalog
        self._judged_picks: set[tuple[object, ...]] = set()
        self._report = Report(checks.session, checks.privacy.shows_keys)

    def run(self, models: Iterable[Node]) -> Report:
        for model in models:
            self._report.models += 1
            self._report.findings += self._review_model(model)
        return self._report

    def _review_model(self, model: Node) -> list[Finding]:
        findings: list[Finding] = []
        reasons = []
        for part, review in (("joins and windows", self._review_sql), ("grain", self._review_grain)):
            try:
                findings += review(model)
            except Exception as error:
                reasons.append(f"Its {part} could not be checked: {_reason(error)}.")
        if reasons:
            findings.append(Finding(model, "model", Verdict(Status.UNANALYSED, " ".join(reasons))))
        return findings

    def _review_sql(self, model: Node) -> Iterator[Finding]:
        for block in self._catalog.blocks(model):
            for clause in joins.clauses_in(block):
                yield from self._review_join(block, clause)
            for pick in picks_in(self._catalog, block):
                if (identity := (pick.block, pick.clause, pick.values)) not in self._judged_picks:
                    self._judged_picks.add(identity)
                    verdict = _attempt(partial(ties.judge, self._checks, pick))
                    yield self._finding(pick.block, pick.clause, "ties", verdict)

    def _review_join(self, block: Block, clause: exp.Join) -> Iterator[Finding]:
        verdicts = self._judge_join(block, clause)
        if joins.is_equality(block, clause):
            self._report.equality_joins += 1
            self._report.resolved_joins += all(verdict.status is not Status.UNANALYSED for verdict in verdicts.values())
        for kind, verdict in verdicts.items():
            yield self._finding(block, clause, kind, verdict)

    def _judge_join(self, block: Block, clause: exp.Join) -> dict[str, Verdict]:
        if block.only_tests_for_rows or clause.kind in ("SEMI", "ANTI"):
            return {"fanout": HARMLESS}
        try:
            join = joins.take_apart(self._catalog, block, clause)
        except CannotAnalyse as error:
            return {"fanout": _not_checked(error)}
        judges = {"fanout": fanout.judge} | ({"orphans": orphans.judge} if orphans.applies_to(join) else {})
        return {kind: _attempt(partial(judge, self._checks, join)) for kind, judge in judges.items()}

    def _review_grain(self, model: Node) -> Iterator[Finding]:
        table = Table(self._checks, model)
        keys: list[list[str]] = [[]]
        for verdict, key in grain.judge(table):
            yield Finding(model, "grain", verdict)
            keys.append(key or [])
        for verdict in mirror.judge(table, max(keys, key=len)):
            yield Finding(model, "mirror", verdict)

    def _finding(self, block: Block, clause: exp.Expr, kind: str, verdict: Verdict) -> Finding:
        model, spelling = block.model, self._catalog.spelling
        if verdict.status in (Status.GUARDED, Status.HARMLESS, Status.UNPROVEN):
            return Finding(model, kind, verdict)
        sql = joins.headline(block, clause, spelling) if isinstance(clause, exp.Join) else spelling.readable(clause)
        file = self._project_dir / model.file
        line = line_in_file(clause, self._catalog.compiled(model), file) if file.is_file() else None
        return Finding(model, kind, verdict, sql, line)


def _attempt(judge: Callable[[], Verdict]) -> Verdict:
    try:
        return judge()
    except Exception as error:
        return _not_checked(error)


def _not_checked(error: Exception) -> Verdict:
    return Verdict(Status.UNANALYSED, f"Not checked: {_reason(error)}.")


def _reason(error: Exception) -> str:
    """SQL comes in more shapes than any analysis foresees, and one of them must not stop the rest."""
    if isinstance(error, CannotRun):
        raise error
    return str(error) if isinstance(error, CannotAnalyse) else f"tieout met an unexpected {type(error).__name__}"
