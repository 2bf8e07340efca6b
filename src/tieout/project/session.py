"""A parsed dbt project: it selects, compiles and calls macros, and writes none of the user's files."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from dbt.adapters.factory import get_adapter_by_type
from dbt.cli.main import dbtRunner
from dbt.compilation import Compiler, Linker
from dbt.context.providers import generate_runtime_macro_context
from dbt.contracts.state import PreviousState
from dbt.graph import ResourceTypeSelector, parse_difference
from dbt_common.events.contextvars import task_contextvars
from dbt_common.exceptions import DbtRuntimeError
from sqlparse.engine import grouping

from tieout.errors import CannotRun
from tieout.project.manifest import ManifestReader
from tieout.project.nodes import Node
from tieout.project.selection import Selection
from tieout.project.warehouse import Warehouse
from tieout.sql.spelling import Spelling

MISSING_PACKAGE = """\
This project does not have the tieout dbt package, whose tests run the checks. Add it to packages.yml:

  packages:
    - git: "<the URL of the tieout repository>"
      revision: main

and run `dbt deps`."""


class Session:
    """Open one with `options.open_session`."""

    def __init__(self, dbt_options: Sequence[str], scratch: Path, read_only: bool, threads: int | None) -> None:
        options = [
            *dbt_options,
            *("--target-path", str(scratch), "--log-path", str(scratch)),
            *("--log-level", "none", "--log-level-file", "none", "--no-write-json"),
            "--no-send-anonymous-usage-stats",  # Tracking writes .user.yml beside the profiles.
        ]
        parsed = dbtRunner().invoke(["parse", *options])
        if not parsed.success:
            raise CannotRun(f"dbt parse failed: {parsed.exception}")
        self.manifest: Any = parsed.result
        if "macro.tieout.test_grain" not in self.manifest.macros:
            raise CannotRun(MISSING_PACKAGE)
        adapter = get_adapter_by_type(self.manifest.metadata.adapter_type)
        self.config = adapter.config
        self.project_dir = Path(self.config.project_root)
        self.warehouse = Warehouse(adapter, read_only, max(1, threads or self.config.threads))
        # `dbt run` lifts these limits, which a long model with an ephemeral parent exceeds. `dbt parse` does not.
        vars(grouping).update(MAX_GROUPING_DEPTH=None, MAX_GROUPING_TOKENS=None)
        self._per_thread = threading.local()
        self._previous = cache(self._read_artifacts)
        self._compiling = threading.Lock()

    @contextmanager
    def connected(self) -> Iterator[None]:
        with self.warehouse.connected():
            if self.config.args.defer:
                self._defer()
            yield

    @cached_property
    def spelling(self) -> Spelling:
        return Spelling(self.manifest.metadata.adapter_type)

    @property
    def reader(self) -> ManifestReader:
        return ManifestReader(self.manifest, self.config.packages_install_path, self.spelling, self._expressions)

    @cached_property
    def nodes(self) -> dict[str, Node]:
        """Every model, seed, snapshot and source, by dbt's unique id."""
        return self.reader.nodes()

    @cached_property
    def state(self) -> Any:
        """The manifest in the folder that `--state` names."""
        return self._manifest_in(self.config.args.state)

    def in_production(self) -> "Session":
        """The project as `--state` describes it, on the same connection and with this version of the package."""
        production = copy(self)
        vars(production).pop("nodes", None)
        production._per_thread = threading.local()
        production.manifest = copy(self.state)
        theirs = {name: macro for name, macro in self.state.macros.items() if macro.package_name != "tieout"}
        ours = {name: macro for name, macro in self.manifest.macros.items() if macro.package_name == "tieout"}
        production.manifest.macros = theirs | ours
        production.manifest.build_flat_graph()
        return production

    def select(self, selection: Selection, kinds: Sequence[str] = ("model",)) -> list[Node]:
        """The nodes of these kinds that dbt selects, those of installed packages included."""
        named = selection.selector or (None if selection else self.config.get_default_selector_name())
        try:
            with task_contextvars(project_root=self.config.project_root):
                spec = (
                    self.config.get_selector(named) if named else parse_difference(selection.select, selection.exclude)
                )
                graph = Linker().get_graph(self.manifest)
                state = self._previous(self.config.args.state)
                chosen = ResourceTypeSelector(graph, self.manifest, state, kinds).get_selected(spec)
        except DbtRuntimeError as error:
            raise CannotRun(f"dbt could not select: {error.msg}") from error
        if not chosen and selection.select and not selection.compares_state:
            raise CannotRun(f"--select {' '.join(selection.select)} matches no {' or '.join(kinds)}.")
        return [self.nodes[unique_id] for unique_id in sorted(chosen)]

    def compile(self, node: Node) -> str:
        """A model's SQL as a full refresh runs it: an incremental run reads too few rows to judge."""
        entry = self.manifest.nodes[node.id]
        with self._compiling:
            if not entry.extra_ctes_injected:  # An ephemeral model is compiled along with its first child.
                with self.warehouse.attempt("dbt could not compile it"):
                    context = {"is_incremental": lambda: False}
                    Compiler(self.config).compile_node(entry, self.manifest, context, write=False)
        return str(entry.compiled_code)

    def macro(self, name: str, arguments: Mapping[str, object], failure: str | None = None) -> Any:
        """Call a macro of the tieout package."""
        with self.warehouse.attempt(failure or f"tieout.{name} refused it"):
            return self._package()[name](**arguments)

    def _package(self) -> Any:
        # Building a Jinja context costs far more than calling a macro, so each thread does it once.
        if not hasattr(self._per_thread, "context"):
            macro = self.manifest.macros["macro.tieout.test_grain"]
            self._per_thread.context = generate_runtime_macro_context(macro, self.config, self.manifest, "tieout")
        return self._per_thread.context["tieout"]

    def _expressions(self, value: object) -> list[str]:
        return list(map(str, self._package()["as_expressions"](value)))

    def _read_artifacts(self, folder: str | None) -> Any:
        try:
            return PreviousState(Path(folder), Path(self.config.target_path), self.project_dir) if folder else None
        except (DbtRuntimeError, ValueError) as error:
            raise CannotRun(f"The artifacts in {folder} cannot be read: {error}") from error

    def _manifest_in(self, folder: str | None) -> Any:
        previous = self._previous(folder)
        if not (previous and previous.manifest):
            raise CannotRun("--state must name a folder that holds a manifest.json.")
        return previous.manifest

    def _defer(self) -> None:
        """Read what this target has not built from the deferred one, as `ref` will."""
        self.manifest.merge_from_artifact(self._manifest_in(self.config.args.defer_state or self.config.args.state))
        for node in self.nodes.values():
            entry = self.manifest.nodes.get(node.id)
            if (
                entry
                and entry.defer_relation
                and not self.warehouse.adapter.get_relation(entry.database, entry.schema, entry.alias)
            ):
                node.relation = entry.defer_relation.relation_name
