"""What a review has to say."""

from dataclasses import dataclass, field
from enum import Enum

from tieout.project.nodes import Node
from tieout.review.guards import Guard


class Status(Enum):
    BROKEN = "broken"
    UNGUARDED = "unguarded"
    UNANALYSED = "not_analysed"
    GUARDED = "guarded"
    HARMLESS = "harmless"  # True by construction, or of no consequence if false.


@dataclass(frozen=True)
class Evidence:
    """A test's failing rows, summed up. It is false if there were none."""

    keys: int = 0
    rows: int = 0
    extra_rows: int = 0
    examples: tuple[dict[str, object], ...] = ()
    had_nothing_to_compare: bool = False

    def __bool__(self) -> bool:
        return self.keys > 0


@dataclass(frozen=True)
class Verdict:
    status: Status
    message: str = ""
    evidence: Evidence = Evidence()
    guard: Guard | None = None
    inflates_total: bool = False
    explains_grain: bool = False  # So the model's broken grain needs no finding of its own.

    @property
    def was_checked(self) -> bool:
        return self.status is not Status.UNANALYSED or bool(self.evidence)


HARMLESS = Verdict(Status.HARMLESS)
GUARDED = Verdict(Status.GUARDED)


@dataclass(frozen=True)
class Finding:
    model: Node
    kind: str
    verdict: Verdict
    sql: str | None = None
    line: int | None = None


@dataclass
class Report:
    models: int = 0
    models_read: int = 0  # Those whose SQL could be followed.
    equality_joins: int = 0
    resolved_joins: int = 0
    shows_keys: bool = False
    findings: list[Finding] = field(default_factory=list)

    @property
    def checked_nothing(self) -> bool:
        """Some SQL could not be followed, and no premise anywhere got a verdict."""
        return self.models_read < self.models and not any(finding.verdict.was_checked for finding in self.findings)

    def having(self, status: Status) -> list[Finding]:
        """Worst first: wrong totals, then by kind, by size and by reach."""
        kinds = ["model", "fanout", "mirror", "ties", "orphans", "grain"]
        return sorted(
            (finding for finding in self.findings if finding.verdict.status is status),
            key=lambda finding: (
                not finding.verdict.inflates_total,
                kinds.index(finding.kind),
                -finding.verdict.evidence.rows,
                -len(finding.model.downstream_models()),
                finding.model.label,
            ),
        )
