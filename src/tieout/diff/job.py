"""The pull request's job: what it changed, what it built, and what it read from production instead."""

import json
import os
import re
from pathlib import Path
from typing import Any

from dbt.config.project import load_yml_dict

from tieout.diff.versions import Production, Version
from tieout.project.nodes import Node
from tieout.project.selection import Selection
from tieout.project.session import Session

BUILT_KINDS = ("model", "seed", "snapshot")


class Job:
    """Its session defers, so a node's `relation` is the one that the job read."""

    def __init__(self, session: Session, selection: Selection) -> None:
        self.session = session
        self._last_run = _last_run(session.project_dir)
        # The SQL must compile as it did for the build. Whether to show keys is for this run alone to say.
        built_with = self._last_run.get("args", {}).get("vars") or {}
        inherited = {name: value for name, value in built_with.items() if not name.startswith("tieout")}
        session.config.cli_vars = inherited | session.config.cli_vars
        self.before, self.after = Production(session), Version(session)
        self.edited = {node.id for node in session.select(Selection(("state:modified",)), (*BUILT_KINDS, "source"))}
        edited = [self.after.nodes[unique_id] for unique_id in self.edited]
        below = {node for start in edited for node in related(start, "children")}

        if not (selection.select or selection.selector):
            selection = Selection(("state:modified+",), selection.exclude)
        self.selected = [node for node in session.select(selection, BUILT_KINDS) if not _is_tieouts(node)]
        gone = [node for node in self.before.nodes.values() if node.id not in self.after.nodes]
        self.affected = {node.id for node in (*edited, *below, *self.selected, *gone)}
        lists_all = selection.compares_state or selection.selector
        self.removed = [node for node in gone if lists_all and node.kind in BUILT_KINDS and not _is_tieouts(node)]

    def has_built(self, node: Node) -> bool:
        """Whether a node has a relation that is the job's own."""
        in_production = self.before.nodes.get(node.id)
        if node.is_ephemeral or node.kind == "source" or (in_production and in_production.relation == node.relation):
            return False
        entry = self.after.entry(node)
        return bool(self.session.warehouse.adapter.get_relation(entry.database, entry.schema, entry.alias))

    def follows_the_target(self, source: Node) -> bool:
        """Whether a source is declared as in production, but in a way that gives each environment its own table."""
        declared = {
            f"{entry.unrendered_database}.{entry.unrendered_schema}.{entry.identifier}"
            for version in (self.before, self.after)
            if (entry := version.session.manifest.sources.get(source.id))
        }
        return len(declared) == 1 and bool(re.search(r"\b(target[.[]|env_var)", declared.pop()))

    def why_not_built(self, node: Node) -> str | None:
        """A table that is there may still be left from an earlier push, or have been built from no rows."""
        statuses = {result["unique_id"]: result["status"] for result in self._last_run.get("results", [])}
        options = self._last_run.get("args", {})
        if node.is_ephemeral:
            return None
        if statuses.get(node.id) in ("error", "skipped"):
            return f"dbt {'skipped' if statuses[node.id] == 'skipped' else 'failed to build'} it in its last run"
        if node.id in statuses and node.kind == "model" and (options.get("empty") or options.get("sample")):
            return f"it was built with {'--empty' if options.get('empty') else '--sample'}"
        if self.has_built(node):
            return None
        if self.after.entry(node).relation_name == node.relation:
            return f"this target builds it in production's own relation, {node.relation}"
        return f"it is not built: there is no {self.after.entry(node).relation_name}"


def related(node: Node, direction: str = "parents") -> set[Node]:
    """All the ancestors of a node, or with `children` all its descendants."""
    found: set[Node] = set()
    pending = [node]
    while pending:
        further = set(getattr(pending.pop(), direction)) - found
        found |= further
        pending += further
    return found


def _is_tieouts(node: Node) -> bool:
    return node.id.split(".")[1] == "tieout"


def _last_run(project_dir: Path) -> dict[str, Any]:
    configured = load_yml_dict(str(project_dir / "dbt_project.yml")).get("target-path", "target")
    path = project_dir / os.environ.get("DBT_TARGET_PATH", configured) / "run_results.json"
    run: dict[str, Any] = json.loads(path.read_bytes()) if path.is_file() else {}
    return run if run.get("args", {}).get("which") in ("build", "run", "retry") else {}
