"""What a review has to say about one premise."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import Enum

from tieout.project.nodes import Node, Origin
from tieout.review.guards import Guard


class Status(Enum):
    BROKEN = "broken"
    UNDECIDED = "undecided"  # The data breaks it, and that may be meant.
    UNGUARDED = "unguarded"
    UNANALYSED = "not_analysed"
    GUARDED = "guarded"
    UNPROVEN = "unproven"  # It holds, but that may be an accident of the data.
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
    # The rest tells which verdicts share a cause.
    key_origins: tuple[Origin, ...] = ()  # Where the key that should be unique is stored, nearest first.
    copies_reach: frozenset[Node] = frozenset()
    cause: Hashable = None  # Of a fault that is no repeated key.


HARMLESS = Verdict(Status.HARMLESS)
GUARDED = Verdict(Status.GUARDED)
UNPROVEN = Verdict(Status.UNPROVEN)


@dataclass(frozen=True, eq=False)
class Finding:
    model: Node
    kind: str
    verdict: Verdict
    sql: str | None = None
    line: int | None = None
