"""Puts findings together: faults by their root cause, and unguarded premises by the test that would guard them."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from tieout.lineage.uniqueness import asserts_unique
from tieout.project.nodes import DeclaredTest, Node, Origin
from tieout.project.session import Session
from tieout.review.findings import Finding, Status
from tieout.review.guards import Guard
from tieout.sql.expressions import columns_in

KINDS = ("model", "fanout", "mirror", "ties", "orphans", "grain")


@dataclass(frozen=True)
class StoredKey:
    node: Node
    columns: frozenset[str]

    @staticmethod
    def of(origin: Origin) -> "StoredKey":
        return StoredKey(origin.node, frozenset(column.name for key in origin.keys for column in columns_in(key)))


@dataclass
class Group:
    """Findings that are told as one. The first speaks for them all."""

    findings: list[Finding]
    repeated_key: StoredKey | None = None

    @property
    def first(self) -> Finding:
        return self.findings[0]

    @cached_property
    def reach(self) -> set[Node]:
        return {node for finding in self.findings for node in (finding.model, *finding.model.downstream)}


@dataclass
class Report:
    session: Session
    shows_keys: bool
    models: int = 0
    equality_joins: int = 0
    resolved_joins: int = 0
    findings: list[Finding] = field(default_factory=list)

    @property
    def checked_nothing(self) -> bool:
        """Some check failed, and none gave a verdict that rests on the data."""
        statuses = {finding.verdict.status for finding in self.findings}
        return statuses - {Status.HARMLESS, Status.UNPROVEN} == {Status.UNANALYSED}

    def having(self, *statuses: Status) -> list[Finding]:
        return sorted((found for found in self.findings if found.verdict.status in statuses), key=_worst_first)

    def faults(self, status: Status) -> list[Group]:
        """What is undecided is told with what is broken, if they have one cause."""
        groups = _by_cause(self.having(Status.BROKEN, Status.UNDECIDED))
        return [group for group in groups if group.first.verdict.status is status]

    def unguarded(self) -> list[Group]:
        """One group for each test to add, those that protect the most models first."""
        groups: list[Group] = []
        tests: dict[Node, list[tuple[Guard, DeclaredTest | None, Group]]] = defaultdict(list)
        proposals = [(found.verdict.guard, found) for found in self.having(Status.UNGUARDED) if found.verdict.guard]
        for guard, finding in sorted(proposals, key=lambda pair: _widest_first(*pair)):
            nodes = [guard.node, *(origin.node for origin in finding.verdict.key_origins)]
            covering = (
                group
                for node in nodes
                for other, test, group in tests[node]
                if other == guard or (test and self._covers(test, node, finding))
            )
            if group := next(covering, None):
                group.findings.append(finding)
            else:
                groups.append(Group([finding]))
                tests[guard.node].append((guard, guard.as_declared(self.session), groups[-1]))
        return sorted(groups, key=lambda group: (-len(group.reach), -len(group.findings)))

    def _covers(self, test: DeclaredTest, node: Node, finding: Finding) -> bool:
        if finding.kind == "grain" and finding.model is node and "grain" in test.asserts and not test.where:
            return True  # A key that a join relies on is better founded than one that was searched for.
        origins = (origin for origin in finding.verdict.key_origins if origin.node is node and not origin.joined)
        return any(asserts_unique(self.session.spelling, test, origin) for origin in origins)


def _worst_first(finding: Finding) -> tuple[object, ...]:
    verdict = finding.verdict
    return (
        verdict.status is not Status.BROKEN,
        not verdict.inflates_total,
        KINDS.index(finding.kind),
        -len(finding.model.downstream),
        -verdict.evidence.rows,
        finding.model.label,
    )


def _widest_first(guard: Guard, finding: Finding) -> tuple[object, ...]:
    """A test further upstream, or with no filter, can stand in for more of the others."""
    columns = guard.arguments.get("columns", ())
    return -len(guard.node.downstream), guard.test != "grain", bool(guard.where), finding.kind == "grain", len(columns)


def _by_cause(findings: Sequence[Finding]) -> list[Group]:
    broken = [finding for finding in findings if finding.verdict.status is Status.BROKEN]
    repeated = {_first_repeat(finding) for finding in broken}

    def cause(finding: Finding) -> Hashable:
        stored = map(StoredKey.of, reversed(finding.verdict.key_origins))
        key = next((key for key in stored if key in repeated), None) or _first_repeat(finding)
        # The repeats in that relation may themselves be copies that an earlier join made.
        for earlier in broken:
            if key and key.node in earlier.verdict.copies_reach and earlier is not finding:
                return cause(earlier)
        return key or finding.verdict.cause or finding

    groups: dict[Hashable, Group] = {}
    for finding in findings:
        root = cause(finding)
        groups.setdefault(root, Group([], root if isinstance(root, StoredKey) else None)).findings.append(finding)
    return list(groups.values())


def _first_repeat(finding: Finding) -> StoredKey | None:
    """The furthest relation upstream from which the rows arrive as they are."""
    unchanged: Iterable[Origin] = (
        origin for origin in reversed(finding.verdict.key_origins) if not origin.joined and not origin.collapsed
    )
    return next(map(StoredKey.of, unchanged), None)
