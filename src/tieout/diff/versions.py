"""The project as production has it and as the pull request has it, each able to compile its own models."""

import re
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from dbt.clients.jinja import get_rendered
from dbt.config.project import VarProvider, load_yml_dict
from dbt.context.providers import generate_runtime_model_context
from dbt_common.exceptions import DbtRuntimeError

from tieout.errors import CannotAnalyse, CannotRun
from tieout.project.nodes import Node
from tieout.project.session import Session

HOOK_THAT_LEAVES_ROWS = re.compile(
    r"\s*(grant|revoke|analyze|vacuum|comment|create\s+(unique\s+)?index)\b[^;]*;?\s*", re.I
)
CLOCK = re.compile(r"(current|local)_?(time|date)|(now|getdate|sysdate|today|_timestamp)\s*\(\s*\)", re.I)
# What makes compiled SQL hold for one target or one run alone.
PASSING_VALUE = re.compile(r"\b(target\s*[.[]|run_started_at|invocation_id|modules\.datetime)")


@dataclass(frozen=True)
class Compiled:
    sql: str
    parents: tuple[Node, ...]
    unknown_settings: frozenset[str] = frozenset()
    """The vars and environment variables that it reads, if this version may have had other values for them."""
    holds_data: bool = False
    """A macro queried the warehouse, so the SQL may quote values."""
    is_timed: bool = False
    """It reads the clock, or names the run."""


class Version:
    """The pull request's."""

    def __init__(self, session: Session) -> None:
        self.session, self.nodes = session, session.nodes
        self.compiled = cache(self._compiled)
        self._config = session.config

    def entry(self, node: Node) -> Any:
        return self.session.manifest.nodes[node.id]

    def hooks(self, node: Node) -> list[str]:
        """The statements around a model's select that may change its rows."""
        config = self.entry(node).config
        statements = [hook.sql for hook in (*config.pre_hook, *config.post_hook)] + [config.get("sql_header") or ""]
        hooks = [sql.strip() for sql in statements if sql.strip() and not HOOK_THAT_LEAVES_ROWS.fullmatch(sql)]
        called = [name for name in self.entry(node).depends_on.macros if name.split(".")[-1] in " ".join(hooks)]
        return hooks + self._code_of(called)

    def _code_of(self, called: list[str]) -> list[str]:
        """These macros and all that they call."""
        macros = self.session.manifest.macros
        found = [name for name in called if name in macros]
        for name in found:
            found += [inner for inner in macros[name].depends_on.macros if inner in macros and inner not in found]
        return [macros[name].macro_sql for name in sorted(found)]

    def render(self, node: Node, is_incremental: bool = False) -> Compiled:
        """Ephemeral parents are only named, not pasted in."""
        entry = copy(self.entry(node))
        entry.extra_ctes = []
        with self.session.warehouse.attempt(f"dbt could not compile {node.label}"):
            context = generate_runtime_model_context(entry, self._config, self.session.manifest)
            calls = {name: _Watched(context[name]) for name in ("var", "env_var", "load_result")}
            context.update(calls, is_incremental=lambda: is_incremental)
            sql = get_rendered(entry.raw_code, context, entry)
        settings = frozenset(calls["var"].names | calls["env_var"].names)
        of_this_run = (f"{context['run_started_at']:%Y-%m-%d}", context["invocation_id"])
        is_timed = bool(CLOCK.search(sql)) or any(value in sql for value in of_this_run)
        return Compiled(sql, tuple(node.parents), settings, bool(calls["load_result"].names), is_timed)

    def _compiled(self, node: Node) -> Compiled:
        """As a full refresh runs it."""
        return replace(self.render(node), unknown_settings=frozenset())


class Production(Version):
    """A manifest has every model and macro, so they are compiled anew, for the same target as the pull request's.

    It lacks the vars. Those come from the checkout around the manifest, or else show in the SQL that it has compiled.
    """

    def __init__(self, session: Session) -> None:
        super().__init__(session.in_production())
        self._as_built = {node: getattr(self.entry(node), "compiled_code", None) for node in self._models()}
        project_vars = _vars_around_state(session)
        self._knows_vars = project_vars is not None
        if project_vars is not None:
            self._config = copy(session.config)
            self._config.vars = VarProvider(project_vars)

    def _models(self) -> list[Node]:
        return [node for node in self.nodes.values() if node.kind == "model"]

    def _compiled(self, node: Node) -> Compiled:
        as_built = self._as_built[node]
        try:
            fresh = self.render(node)
        except CannotAnalyse:  # It may need a var that the pull request has dropped.
            if not as_built or node.is_incremental:
                raise
            return Compiled(as_built, _stored_parents(node), holds_data=True)
        if not fresh.unknown_settings:
            return fresh
        if as_built and not node.is_incremental and not self._reads_passing_value(node):
            return Compiled(as_built, _stored_parents(node), holds_data=fresh.holds_data)
        if self._knows_vars or (as_built and as_built in (fresh.sql, self.render(node, node.is_incremental).sql)):
            return replace(fresh, unknown_settings=frozenset())
        return fresh

    def _reads_passing_value(self, node: Node) -> bool:
        entries = [self.entry(part) for part in _with_ephemeral_parents(node)]
        called = [name for entry in entries for name in entry.depends_on.macros]
        code = [entry.raw_code for entry in entries] + self._code_of(called)
        return any(map(PASSING_VALUE.search, code))


class _Watched:
    """A function of dbt's context that remembers the names it was asked for."""

    def __init__(self, function: Callable[..., object]) -> None:
        self._function = function
        self.names: set[str] = set()

    def __call__(self, *arguments: object, **named: object) -> object:
        self.names.add(str(next(iter([*arguments, *named.values()]))))
        return self._function(*arguments, **named)

    def __getattr__(self, name: str) -> object:
        return getattr(self._function, name)


def _with_ephemeral_parents(node: Node) -> list[Node]:
    found = [node]
    for part in found:
        found += [parent for parent in part.parents if parent.is_ephemeral and parent not in found]
    return found


def _stored_parents(node: Node) -> tuple[Node, ...]:
    """What SQL reads once dbt has pasted the ephemeral models in."""
    parents = (parent for part in _with_ephemeral_parents(node) for parent in part.parents)
    return tuple(dict.fromkeys(parent for parent in parents if not parent.is_ephemeral))


def _vars_around_state(session: Session) -> dict[str, Any] | None:
    """Production's vars, if the state folder holds its dbt_project.yml or is the `target` of another checkout."""
    state = (session.project_dir / session.config.args.state).resolve()
    for folder in (state, state.parent):
        if (folder / "dbt_project.yml").is_file() and folder != session.project_dir.resolve():
            try:
                project, variables = (load_yml_dict(str(folder / name)) for name in ("dbt_project.yml", "vars.yml"))
            except DbtRuntimeError as error:
                raise CannotRun(f"The project in {folder} cannot be read: {error.msg}") from error
            if project.get("name") == session.config.project_name:
                return dict(variables.get("vars") or project.get("vars") or {})
    return None
