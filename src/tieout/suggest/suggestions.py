"""The tests to write, and why others were left out."""

from dataclasses import dataclass, field

from tieout.project.nodes import Node
from tieout.review.guards import Guard


@dataclass
class Suggestions:
    tests: list[tuple[Guard, str]] = field(default_factory=list)  # Each with its comment.
    left_out: dict[str, set[str]] = field(default_factory=dict)  # The nodes concerned, by reason.
    has_verdicts: bool = False
    has_failed_checks: bool = False

    def leave_out(self, node: Node, reason: str) -> None:
        self.left_out.setdefault(reason, set()).add(node.label)
