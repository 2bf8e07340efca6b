"""The connection to the project's warehouse, through its dbt adapter."""

import re
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from typing import Any, TypeVar

from dbt_common.exceptions import DbtRuntimeError

from tieout.errors import CannotAnalyse, CannotRun

Item = TypeVar("Item")
Result = TypeVar("Result")


class Warehouse:
    """A query that fails raises CannotAnalyse, whose message quotes no data."""

    def __init__(self, adapter: Any, read_only: bool, threads: int) -> None:
        self.adapter = adapter
        self._threads = threads
        self._reads_in_transactions = read_only and adapter.type() in ("postgres", "redshift")
        credentials = adapter.config.credentials
        if read_only and adapter.type() == "duckdb" and credentials.path != ":memory:":
            credentials.config_options = {**(credentials.config_options or {}), "access_mode": "read_only"}

    @contextmanager
    def connected(self) -> Iterator[None]:
        try:
            with self.adapter.connection_named("tieout"):
                self._must_run("select 1")
                yield
        finally:
            self.adapter.cleanup_connections()  # Those of the threads too.

    def rows(self, sql: str) -> list[tuple[Any, ...]]:
        with self.attempt("the query failed in the warehouse"):
            return [tuple(row) for row in self.adapter.execute(sql, fetch=True)[1].rows]

    def columns(self, relation: str, label: str) -> dict[str, str]:
        """Column names and types, in order. `relation` may be a subquery without an alias."""
        no_rows = f"select * from {relation} tieout_rows where 1 = 0"
        with self.attempt(f"{label} is not built or cannot be read"):
            found = self.adapter.get_column_schema_from_query(no_rows)
            types = {column.name: str(column.dtype).lower() for column in found}
            if not any("." in name for name in types):
                return types
            # The typed list has a struct's fields in place of the struct.
            names = self.adapter.execute(no_rows, fetch=True)[1].column_names
            return {name: types.get(name, "struct") for name in names}

    def in_parallel(self, work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        """Like `map`, on as many threads as dbt would use. Each thread has a connection of its own."""
        pool = ThreadPoolExecutor(self._threads, initializer=self.adapter.acquire_connection, initargs=("tieout",))
        try:
            # dbt keeps its settings in context variables, which a thread does not inherit.
            pending = [pool.submit(copy_context().run, work, item) for item in items]
            yield from (outcome.result() for outcome in pending)
        finally:
            pool.shutdown(cancel_futures=True)

    @contextmanager
    def attempt(self, failure: str) -> Iterator[None]:
        """Wraps anything that may query. If it fails, the reason given starts with `failure`."""
        if self._reads_in_transactions:
            self._must_run("begin read only")
        try:
            yield
        except DbtRuntimeError as error:
            raise CannotAnalyse(f"{failure} ({_without_data(error)})") from error
        finally:
            if self._reads_in_transactions:
                self._must_run("rollback")

    def _must_run(self, statement: str) -> None:
        try:
            self.adapter.execute(statement)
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
