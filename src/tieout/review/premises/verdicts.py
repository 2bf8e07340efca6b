"""How existing tests change a verdict, the same for every kind of premise."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tieout.project.nodes import DeclaredTest, Origin
from tieout.review.findings import GUARDED, Status, Verdict
from tieout.review.guards import Guard


def holds(
    message: str, tests: Sequence[DeclaredTest], guard: Callable[[], Guard], key_origins: Sequence[Origin] = ()
) -> Verdict:
    return GUARDED if tests else Verdict(Status.UNGUARDED, message, guard=guard(), key_origins=tuple(key_origins))


def violated(verdict: Verdict, tests: Sequence[DeclaredTest], premise: str) -> Verdict:
    """A test of this very premise that only warns, or has a budget, records that the violation is accepted."""
    if not tests:
        return verdict
    if all(test.tolerant for test in tests) and any(premise in test.asserts for test in tests):
        return GUARDED
    return replace(verdict, message=f"{verdict.message} An existing {tests[0].name} test also covers this.")
