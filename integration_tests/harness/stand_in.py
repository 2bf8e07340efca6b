"""Warehouses that need an account: dbt runs their real adapter, and a stand-in answers in place of the connection."""

import re
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any, ClassVar

import duckdb
import sqlglot
from sqlglot import exp

from integration_tests.harness.engines import CONNECTION_ZONE, DuckDB

Answer = tuple[list[str], Sequence[Sequence[Any]]]
"""Column names and rows."""


class StandIn(DuckDB):
    """The tables live in DuckDB. By default a statement is parsed in the warehouse's dialect and translated."""

    login: ClassVar[dict[str, Any]]
    """Dummy values for the profile."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.execute("create schema raw")

    def profile(self) -> dict[str, Any]:
        return {"type": self.engine, **self.login, "database": "warehouse", "schema": "main", "threads": 1}

    def load(self, tables: dict[str, str | list[str]]) -> None:
        """Every float gets 64 bits, as in Snowflake and BigQuery, and a UUID is text."""
        super().load(tables)
        columns = self.query(
            "select table_name, column_name, if(data_type = 'FLOAT', 'double', 'text') as kind "
            "from duckdb_columns() where schema_name = 'raw' and data_type in ('FLOAT', 'UUID')"
        )
        retype = 'alter table raw.{table_name} alter "{column_name}" type {kind} using "{column_name}"::text'
        self.execute(*(retype.format(**column) for column in columns))

    @abstractmethod
    def type_name(self, duckdb_type: str) -> str:
        """What the warehouse calls a column's type."""

    def column(self, make: Any, name: str, kind: str, from_catalog: bool) -> Any:
        """A column as the adapter reports it."""
        return make(name, kind)

    def adjust(self, node: exp.Expr) -> exp.Expr:
        """Rewrites what sqlglot does not translate faithfully."""
        return node

    def filled(self, template: str, *parts: exp.Expr) -> exp.Expr:
        """DuckDB's SQL, with the warehouse's `parts` in place of `:a` and `:b`."""
        texts = dict(zip("ab", (part.transform(self.adjust).sql("duckdb") for part in parts), strict=False))
        return exp.Var(this=re.sub(r"(?<!:):([ab])\b", lambda found: texts[found[1]], template))

    def run(self, sql: str) -> Answer:
        """The answer to the last of the statements."""
        answers = [self.answer(statement, sql) for statement in sqlglot.parse(sql, self.engine) if statement]
        return answers[-1] if answers else ([], [])

    def answer(self, statement: exp.Expr, sql: str) -> Answer:
        statement = statement.transform(self.adjust, copy=False)
        if isinstance(statement, exp.Create):
            statement.set("properties", None)
        while isinstance(statement, exp.Alter) and len(statement.actions) > 1:  # DuckDB takes one at a time.
            first = statement.copy()
            first.set("actions", [statement.actions.pop(0)])
            self.database.execute(first.sql("duckdb"))
        result = self.database.execute(statement.sql("duckdb", copy=False, comments=False))
        return [column[0] for column in result.description], result.fetchall()

    def columns(self, sql: str) -> list[tuple[str, str]]:
        translated = sqlglot.parse_one(sql, self.engine).transform(self.adjust).sql("duckdb")
        return [
            (name, self.type_name(kind)) for name, kind, *_ in self.database.sql(f"describe {translated}").fetchall()
        ]

    def stored_columns(self, sql: str) -> list[tuple[str, str]]:
        """The same for all of a table, from the catalog."""
        return self.columns(sql)

    def attach(self) -> None:
        """Replaces each of the adapter's methods that would reach the warehouse."""
        from dbt.adapters.base import BaseAdapter
        from dbt.adapters.contracts.connection import AdapterResponse
        from dbt_common.clients.agate_helper import table_from_data_flat

        self.database = duckdb.connect(self.path, config={"threads": 1})
        self.database.execute(f"set TimeZone = '{CONNECTION_ZONE}'")
        adapter = import_module(f"dbt.adapters.{self.engine}").Plugin.adapter

        def execute(_: Any, sql: str, *options: Any, **named_options: Any) -> tuple[Any, Any]:
            with as_database_error():
                names, rows = self.run(sql)
            return AdapterResponse("OK"), table_from_data_flat(
                [dict(zip(names, row, strict=True)) for row in rows], names
            )

        def columns(this: Any, sql: str, from_catalog: bool = False) -> list[Any]:
            with as_database_error():
                described = self.stored_columns(sql) if from_catalog else self.columns(sql)
                return [self.column(this.Column, name, kind, from_catalog) for name, kind in described]

        def relations(this: Any, schema_relation: Any) -> list[Any]:
            found = self.database.execute(
                "select table_name, if(table_type = 'VIEW', 'view', 'table') "
                "from information_schema.tables where table_schema ilike ?",
                [schema_relation.schema],
            ).fetchall()
            return [schema_relation.incorporate(path={"identifier": name}, type=kind) for name, kind in found]

        def columns_in_relation(this: Any, relation: Any) -> list[Any]:
            exists = any(known.identifier.lower() == relation.identifier.lower() for known in relations(this, relation))
            return columns(this, f"select * from {relation.render()}", True) if exists else []

        def refuse(*_: Any) -> None:
            raise AssertionError(f"the stand-in for {self.engine} must never open a connection")

        def do_nothing(*_: Any) -> None:
            pass

        manager = adapter.ConnectionManager
        manager.open, manager.execute = refuse, execute
        manager.begin = manager.commit = manager.close = manager.rollback_if_open = do_nothing
        adapter.get_column_schema_from_query = adapter.get_columns_in_select_sql = columns
        adapter.get_columns_in_relation, adapter.list_relations_without_caching = columns_in_relation, relations
        adapter.get_relation = BaseAdapter.get_relation
        adapter._link_cached_relations = do_nothing
        adapter.check_schema_exists = lambda *_: False
        adapter.list_schemas = lambda *_: []
        adapter.create_schema = lambda _, relation: self.database.execute(
            f"create schema if not exists {relation.schema}"
        )


@contextmanager
def as_database_error() -> Iterator[None]:
    """A fault of the SQL. One that does not parse stays a crash, which no case expects."""
    from dbt_common.exceptions import DbtDatabaseError

    try:
        yield
    except duckdb.Error as error:
        raise DbtDatabaseError(str(error)) from error
