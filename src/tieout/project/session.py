"""The only module that calls dbt: it parses, compiles and queries, and writes nothing of the user's."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tieout.errors import CannotAnalyse, CannotRun
from tieout.project.manifest import read_nodes
from tieout.project.nodes import Node
from tieout.sql.spelling import Spelling

try:
    from dbt.adapters.factory import get_adapter_by_type
    from dbt.cli.main import dbtRunner
    from dbt.compilation import Compiler
    from dbt.contracts.state import PreviousState
    from dbt_common.exceptions import DbtRuntimeError
except ImportError as missing:
    raise CannotRun("dbt-core is not installed here. Install tieout in the environment that runs dbt.") from missing

MISSING_PACKAGE = """\
This project does not have the tieout dbt package, whose tests run the checks. Add it to packages.yml:

  packages:
    - git: "<the URL of the tieout repository>"
      revision: main

and run `dbt deps`."""


class Session:
    """A parsed project and one read-only connection to its warehouse."""

    def __init__(self, dbt_options: Sequence[str], scratch: Path) -> None:
        self._options = [
            *dbt_options,
            *("--target-path", str(scratch), "--log-path", str(scratch)),
            *("--log-level", "none", "--log-level-file", "none", "--no-write-json"),
            "--no-send-anonymous-usage-stats",  # Tracking writes .user.yml beside the profiles.
        ]
        self._manifest: Any = None
        self._manifest = self._invoke("parse")
        if "macro.tieout.test_grain" not in self._manifest.macros:
            raise CannotRun(MISSING_PACKAGE)
        self._adapter_type = self._manifest.metadata.adapter_type
        self.spelling = Spelling(self._adapter_type)
        self.nodes = read_nodes(self._manifest, self.spelling)

    def select(self, selection: Sequence[str]) -> list[Node]:
        """The project's own models that dbt selects with these arguments."""
        names = self._invoke(
            "list", "--resource-type", "model", "--output", "json", "--output-keys", "unique_id", *selection
        )
        chosen = (self.nodes[json.loads(line)["unique_id"]] for line in names)
        return [node for node in chosen if node.is_own]

    @contextmanager
    def connected(self) -> Iterator[None]:
        self._adapter = get_adapter_by_type(self._adapter_type)
        config = self._adapter.config
        self.project_dir = Path(config.project_root)
        if self._adapter_type == "duckdb" and config.credentials.path != ":memory:":
            config.credentials.config_options = {
                **(config.credentials.config_options or {}),
                "access_mode": "read_only",
            }
        with self._adapter.connection_named("tieout_review"):
            self._must_run("select 1")
            if config.args.defer:
                self._defer(config)
            yield

    def compile(self, node: Node) -> str:
        """A model's SQL as a full refresh runs it: an incremental run reads too few rows to judge."""
        entry = self._manifest.nodes[node.id]
        if not entry.extra_ctes_injected:  # An ephemeral model is compiled along with its first child.
            with self._read_only("dbt could not compile it"):
                compiler = Compiler(self._adapter.config)
                compiler.compile_node(entry, self._manifest, {"is_incremental": lambda: False}, write=False)
        return str(entry.compiled_code)

    def columns(self, relation: str, label: str) -> dict[str, str]:
        """Column names and types, in order."""
        no_rows = f"select * from {relation} tieout_rows where 1 = 0"
        with self._read_only(f"{label} is not built or cannot be read"):
            found = self._adapter.get_column_schema_from_query(no_rows)
            names = self._adapter.execute(no_rows, fetch=True)[1].column_names
        # The typed list has a struct's fields in place of the struct.
        types = {column.name: str(column.dtype).lower() for column in found}
        return {name: types.get(name, "struct") for name in names}

    def rows(self, sql: str) -> list[tuple[Any, ...]]:
        with self._read_only("the check failed in the warehouse"):
            return [tuple(row) for row in self._adapter.execute(sql, fetch=True)[1].rows]

    def macro(self, name: str, arguments: Mapping[str, object]) -> Any:
        """Call a macro of the tieout package."""
        with self._read_only(f"tieout.{name} refused it"):
            return self._adapter.execute_macro(name, self._manifest, "tieout", kwargs=dict(arguments))

    def _invoke(self, *command: str) -> Any:
        outcome = dbtRunner(self._manifest).invoke([*command, *self._options])
        if not outcome.success:
            raise CannotRun(f"dbt {command[0]} failed: {outcome.exception}")
        return outcome.result

    def _defer(self, config: Any) -> None:
        """Read what this target has not built from the deferred one, as `ref` will."""
        state = config.args.defer_state or config.args.state
        previous = state and PreviousState(Path(state), Path(config.target_path), self.project_dir).manifest
        if not previous:
            raise CannotRun("--defer needs --state to name a folder that holds a manifest.json.")
        self._manifest.merge_from_artifact(previous)
        for node in self.nodes.values():
            entry = self._manifest.nodes.get(node.id)
            if (
                entry
                and entry.defer_relation
                and not self._adapter.get_relation(entry.database, entry.schema, entry.alias)
            ):
                node.relation = entry.defer_relation.relation_name

    @contextmanager
    def _read_only(self, failure: str) -> Iterator[None]:
        in_transaction = self._adapter_type in ("postgres", "redshift")
        if in_transaction:
            self._must_run("begin read only")
        try:
            yield
        except DbtRuntimeError as error:
            raise CannotAnalyse(f"{failure} ({_without_data(error)})") from error
        finally:
            if in_transaction:
                self._must_run("rollback")

    def _must_run(self, statement: str) -> None:
        try:
            self._adapter.execute(statement)
        except Exception as error:  # Each driver raises its own kind.
            raise CannotRun(f"Could not connect to the warehouse: {error}") from error


def _without_data(error: Any) -> str:
    """A warehouse quotes the offending value in many errors, so only those about the SQL itself are repeated."""
    cause = error
    while cause.__cause__:
        cause = cause.__cause__
    message = str(error.msg).strip().partition("\n")[0]
    is_about_sql = (
        error.type == "Compilation"
        or re.match("(Binder|Catalog|Parser|IO) Error", message)
        or str(getattr(cause, "pgcode", "")).startswith(("42", "3F", "25", "0A"))
    )
    return message if is_about_sql else f"{type(cause).__name__}, whose text is withheld because it may quote data"
