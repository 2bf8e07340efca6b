"""Goes through the selected models, and gives every premise in them a verdict."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from sqlglot import exp

from tieout.checks import Checks
from tieout.errors import CannotAnalyse
from tieout.findings import HARMLESS, Finding, Report, Status, Verdict
from tieout.premises import fanout, grain, joins, mirror, orphans, ties
from tieout.project.nodes import Node
from tieout.project.session import Session
from tieout.sql.blocks import Block
from tieout.sql.positions import line_in_file


class Review:
    def __init__(self, session: Session) -> None:
        self._project_dir = session.project_dir
        self._checks = Checks(session)
        self._catalog = self._checks.catalog
        self._judged_picks: set[tuple[Block, exp.Expr]] = set()
        self._report = Report(shows_keys=self._checks.privacy.shows_keys)

    def run(self, models: Iterable[Node]) -> Report:
        for model in models:
            self._report.models += 1
            self._report.findings += self._review_model(model)
        return self._report

    def _review_model(self, model: Node) -> list[Finding]:
        findings: list[Finding] = []
        reasons: list[str] = []
        try:
            for block in self._catalog.blocks(model):
                findings += self._review_joins(block)
                findings += self._review_picks(block)
        except CannotAnalyse as error:
            reasons.append(f"Its joins and windows were not checked: {error}.")
        is_explained = any(finding.verdict.explains_grain_of is model for finding in findings)
        try:
            findings += [
                finding
                for finding in self._review_grain(model)
                if not (is_explained and finding.kind == "grain" and finding.verdict.status is Status.BROKEN)
            ]
        except CannotAnalyse as error:
            reasons.append(f"Its grain was not checked: {error}.")
        return findings + ([Finding(model, "model", Verdict(Status.UNANALYSED, " ".join(reasons)))] if reasons else [])

    def _review_joins(self, block: Block) -> Iterator[Finding]:
        for clause in joins.clauses_in(block):
            verdicts = self._judge_join(block, clause)
            if joins.is_equality(block, clause):
                self._report.equality_joins += 1
                self._report.resolved_joins += all(
                    verdict.status is not Status.UNANALYSED for verdict in verdicts.values()
                )
            for kind, verdict in verdicts.items():
                yield self._finding(block, clause, kind, verdict)

    def _judge_join(self, block: Block, clause: exp.Join) -> dict[str, Verdict]:
        if block.only_tests_for_rows or clause.kind in ("SEMI", "ANTI"):
            return {"fanout": HARMLESS}
        try:
            join = joins.take_apart(self._catalog, block, clause)
        except CannotAnalyse as error:
            return {"fanout": _not_analysed(error)}
        judges = {"fanout": fanout.judge} | ({"orphans": orphans.judge} if orphans.applies_to(join) else {})
        return {kind: _attempt(partial(judge, self._checks, join)) for kind, judge in judges.items()}

    def _review_picks(self, block: Block) -> Iterator[Finding]:
        for pick in ties.picks_in(self._catalog, block):
            if (pick.block, pick.clause) not in self._judged_picks:
                self._judged_picks.add((pick.block, pick.clause))
                yield self._finding(pick.block, pick.clause, "ties", _attempt(partial(ties.judge, self._checks, pick)))

    def _review_grain(self, model: Node) -> Iterator[Finding]:
        table = grain.Table(self._checks, model)
        keys = []
        for verdict, key in grain.judge(table):
            yield Finding(model, "grain", verdict)
            keys += [key] if key else []
        for verdict in mirror.judge(table, max(keys, key=len, default=[])):
            yield Finding(model, "mirror", verdict)

    def _finding(self, block: Block, clause: exp.Expr, kind: str, verdict: Verdict) -> Finding:
        if verdict.status in (Status.GUARDED, Status.HARMLESS):
            return Finding(block.model, kind, verdict)
        model, spelling = block.model, self._catalog.spelling
        line = (
            line_in_file(clause, self._catalog.compiled(model), self._project_dir / model.file)
            if model.is_own
            else None
        )
        sql = joins.headline(block, clause, spelling) if isinstance(clause, exp.Join) else spelling.readable(clause)
        return Finding(model, kind, verdict, sql, line)


def _attempt(judge: Callable[[], Verdict]) -> Verdict:
    try:
        return judge()
    except CannotAnalyse as error:
        return _not_analysed(error)


def _not_analysed(error: CannotAnalyse) -> Verdict:
    return Verdict(Status.UNANALYSED, f"Not checked: {error}.")
