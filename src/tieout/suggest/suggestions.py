"""The tests to write, and why others were left out."""

from dataclasses import dataclass, field
from itertools import groupby, zip_longest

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

    def in_turns(self) -> list[tuple[Guard, str]]:
        """Each node's first test, then each one's second, and so on. A file is then parsed once a turn."""
        by_node = sorted(self.tests, key=lambda test: test[0].node.id)
        of_each_node = [list(tests) for _, tests in groupby(by_node, key=lambda test: test[0].node.id)]
        return [test for turn in zip_longest(*of_each_node) for test in turn if test]
