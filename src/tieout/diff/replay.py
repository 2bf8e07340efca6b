"""Writes the select that gives a model's rows now, by one version's SQL, from the inputs that the job read."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cache

from tieout.diff.job import Job, related
from tieout.diff.references import Redirect, redirected
from tieout.diff.versions import Version
from tieout.project.nodes import Node


@dataclass
class Replay:
    sql: str = ""
    inputs: set[Node] = field(default_factory=set)
    """What it reads as stored."""
    doubts: list[str] = field(default_factory=list)
    """Why data that has arrived since production's build may still show."""
    unknown_settings: set[str] = field(default_factory=set)
    holds_data: bool = False
    is_timed: bool = False


class Replayer:
    """Between the change and the model, every model's SQL is run again. Above those, both versions read one table.

    `unchanged` are the ancestors in which the change has proved to make no difference, so both can read the job's.
    """

    def __init__(self, job: Job, unchanged: Collection[str]) -> None:
        self._job, self._unchanged = job, unchanged
        self._spelling = job.session.spelling

    def replay(self, version: Version, node_id: str, also: Collection[str] = ()) -> Replay:
        """`also` names further ancestors whose SQL is to be run again."""
        replay = Replay()
        steps: dict[str, str] = {}

        def select(node: Node) -> str:
            compiled = version.compiled(node)
            replay.unknown_settings |= compiled.unknown_settings
            replay.holds_data |= compiled.holds_data
            replay.is_timed |= compiled.is_timed
            redirects = {
                self._spelled(parent): Redirect(read(parent), self._alias(parent), self._as_job_spells(parent))
                for parent in compiled.parents
            }
            if node.relation:  # `this`
                redirects[node.relation] = Redirect(node.relation, self._alias(node), self._as_job_spells(node))
            return redirected(compiled.sql, redirects, self._spelling.dialect)

        @cache
        def read(node: Node) -> str:
            is_own = node.is_ephemeral or node.id in also or self._has_own_rows(node)
            obstacle = self.obstacle(node.id) if is_own else None
            if is_own and node.kind == "model" and not obstacle:
                sql = select(node)
                name = f"tieout_step_{len(steps) + 1}"
                steps[name] = sql
                return name
            replay.inputs.add(node)
            if obstacle:
                replay.doubts.append(f"it reads {node.label}, which {obstacle}")
            return node.relation if is_own else self._as_job_spells(node)

        replay.sql = select(version.nodes[node_id])
        if steps:
            ctes = ",\n\n".join(f"{name} as (\n{sql}\n)" for name, sql in steps.items())
            replay.sql = f"with {ctes}\n\nselect * from (\n{replay.sql}\n) tieout_model"
        return replay

    def obstacle(self, node_id: str) -> str | None:
        """Why running a select again would not give a node's rows. It reads after "it" or "which"."""
        versions = [version for version in (self._job.before, self._job.after) if node_id in version.nodes]
        nodes = [version.nodes[node_id] for version in versions]
        if any(node.is_ephemeral or node.kind in ("seed", "source") for node in nodes):
            return None
        if any(node.kind == "snapshot" for node in nodes):
            return "is a snapshot, whose history cannot be built again"
        if any(node.is_python for node in nodes):
            return "is written in Python"
        if len({tuple(version.hooks(version.nodes[node_id])) for version in versions}) > 1:
            return "has other hooks than in production"
        return None

    def stale_inputs(self, before: Replay, after: Replay) -> set[str]:
        """The models to run again, if one version reads last night's copy of what the other reads live."""
        before_ids, after_ids = ({node.id for node in replay.inputs} for replay in (before, after))
        inputs = before.inputs | after.inputs
        one_sided = [node for node in inputs if (node.id in before_ids) != (node.id in after_ids)]
        sources = _sources_of(before.inputs) & _sources_of(after.inputs) & _sources_of(one_sided)

        @cache
        def ages(node: Node) -> frozenset[str]:
            if node.kind == "source":
                return frozenset({"live"} if node.id in sources else ())
            inherited = frozenset().union(*map(ages, node.parents))
            return frozenset({"stale"}) if inherited and self._is_last_nights(node) else inherited

        if frozenset().union(*map(ages, inputs)) != {"live", "stale"}:
            return set()
        return {
            node.id for start in inputs for node in (start, *related(start)) if node.kind != "source" and ages(node)
        }

    def _is_last_nights(self, node: Node) -> bool:
        in_production, in_job = self._job.before.nodes.get(node.id), self._job.after.nodes.get(node.id)
        if in_production is None or (in_job and self._job.has_built(in_job)):
            return False
        return self._job.before.entry(in_production).config.materialized not in ("view", "ephemeral")

    def _has_own_rows(self, node: Node) -> bool:
        """Whether the two versions may differ in it, as far as the job could see."""
        in_job = self._job.after.nodes.get(node.id)
        if in_job is None or in_job.is_ephemeral:
            return True
        if node.kind == "source":
            return not self._job.follows_the_target(node)
        return node.id in self._job.affected and node.id not in self._unchanged and self._job.has_built(in_job)

    def _as_job_spells(self, node: Node) -> str:
        return self._spelled(self._job.after.nodes.get(node.id, node))

    def _spelled(self, node: Node) -> str:
        add_prefix = self._job.session.warehouse.adapter.Relation.add_ephemeral_prefix
        return str(add_prefix(node.alias)) if node.is_ephemeral else node.relation

    def _alias(self, node: Node) -> str:
        quoted = self._spelling.quote(node.alias)
        return self._spelled(node) if node.is_ephemeral else quoted if node.relation.endswith(quoted) else node.alias


def _sources_of(nodes: Collection[Node]) -> set[str]:
    return {node.id for start in nodes for node in (start, *related(start)) if node.kind == "source"}
