"""The engines under test, each of which hands out empty warehouses."""

import os
import re
import shutil
import socket
import subprocess
import tempfile
import uuid
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from importlib import import_module
from pathlib import Path
from typing import Any

import duckdb

Row = dict[str, Any]

# dbt connects in a zone far from UTC, with an odd offset and summer time, so that every test shows it has no effect.
CONNECTION_ZONE = "Pacific/Chatham"


class Warehouse(ABC):
    """One empty database. dbt builds in its schema `main`, and sources live in `raw`."""

    engine: str
    emptied: frozenset[str] = frozenset()
    """The loaded tables that were too large for this engine, which kept only their columns."""

    @abstractmethod
    def profile(self) -> dict[str, Any]:
        """The output for profiles.yml."""

    @abstractmethod
    def cursor(self) -> AbstractContextManager[Any]:
        """A cursor in UTC that commits as it goes."""

    def attach(self) -> None:  # noqa: B027
        """Runs in dbt's process before dbt does, for an engine that a profile alone cannot reach."""

    def execute(self, *statements: str) -> None:
        with self.cursor() as cursor:
            for statement in statements:
                cursor.execute(statement)

    def query(self, sql: str) -> list[Row]:
        return self.query_each([sql])[0]

    def query_each(self, queries: list[str]) -> list[list[Row]]:
        results = []
        with self.cursor() as cursor:
            for sql in queries:
                cursor.execute(sql)
                names = [column[0] for column in cursor.description]
                results.append([dict(zip(names, row, strict=True)) for row in cursor.fetchall()])
        return results

    def load(self, tables: dict[str, str | list[str]]) -> None:
        """Create or replace tables in `raw`, each from a select or from `[column definitions, values]`."""
        statements = ["create schema if not exists raw"]
        for name, table in tables.items():
            statements.append(f"drop table if exists raw.{name} cascade")
            if isinstance(table, str):
                statements.append(f"create table raw.{name} as {table}")
            else:
                statements.append(f"create table raw.{name} ({table[0]})")
                statements.extend(f"insert into raw.{name} values {values}" for values in table[1:] if values)
        self.execute(*statements)


def declared_lengths(table: str | list[str]) -> list[tuple[str, str]]:
    """The name and type of each `varchar(n)`, for engines that load through DuckDB, which drops the length."""
    return re.findall(r"(\w+) (varchar\(\d+\))", table[0])


class DuckDB(Warehouse):
    engine = "duckdb"

    def __init__(self, folder: Path) -> None:
        self.path = folder / "warehouse.duckdb"

    def profile(self) -> dict[str, Any]:
        return {"type": "duckdb", "path": str(self.path), "schema": "main", "settings": {"TimeZone": CONNECTION_ZONE}}

    @contextmanager
    def cursor(self) -> Iterator[Any]:
        with duckdb.connect(self.path) as connection:
            connection.execute("set TimeZone = 'UTC'")
            yield connection


class Postgres(Warehouse):
    engine = "postgres"

    def __init__(self, port: int) -> None:
        self.port, self.database = port, "postgres"
        name = f"tieout_{uuid.uuid4().hex[:12]}"
        self.execute(f"create database {name}", f"alter database {name} set timezone = '{CONNECTION_ZONE}'")
        self.database = name

    def profile(self) -> dict[str, Any]:
        login = {"host": "127.0.0.1", "port": self.port, "user": "postgres", "password": ""}
        return {"type": "postgres", **login, "dbname": self.database, "schema": "main"}

    @contextmanager
    def cursor(self) -> Iterator[Any]:
        import psycopg2  # Not installed beside every dbt version.

        login = f"host=127.0.0.1 port={self.port} user=postgres dbname={self.database} options='-c timezone=UTC'"
        with closing(psycopg2.connect(login)) as connection:
            connection.autocommit = True
            yield connection.cursor()


NewWarehouse = Callable[[Path], Warehouse]


def postgres_programs() -> Path | None:
    """The folder of the server programs, which Debian keeps off the PATH."""
    on_path = shutil.which("initdb")
    found = [Path(on_path).resolve()] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return found[-1].parent if found else None


@contextmanager
def postgres_server() -> Iterator[NewWarehouse]:
    """A throwaway server on loopback, with default memory and planner settings."""
    programs = postgres_programs()
    if programs is None:
        raise FileNotFoundError("Postgres' server programs are not installed")
    user = "postgres" if os.geteuid() == 0 else None  # initdb refuses root.
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory(prefix="tieout-postgres-") as folder:

        def run(program: str, *arguments: str) -> None:
            command = [str(programs / program), "--pgdata", f"{folder}/data", *arguments]
            subprocess.run(command, check=True, user=user, cwd=folder, stdout=subprocess.DEVNULL)

        if user:
            shutil.chown(folder, user)
        run("initdb", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--no-locale", "--no-sync")
        settings = f"-p {port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off"
        run("pg_ctl", "start", "--wait", "--log", f"{folder}/log", "--options", settings)
        try:
            yield lambda _: Postgres(port)
        finally:
            run("pg_ctl", "stop", "--mode=immediate")


@contextmanager
def duckdb_files() -> Iterator[NewWarehouse]:
    yield DuckDB


def imported(module: str, name: str) -> Any:
    """These engines need packages that only their own environment has."""
    return getattr(import_module(f"integration_tests.harness.{module}"), name)


ENGINES: dict[str, Callable[[], AbstractContextManager[NewWarehouse]]] = {
    "duckdb": duckdb_files,
    "postgres": postgres_server,
    "spark": lambda: imported("spark", "spark_application")(),
    "trino": lambda: imported("trino", "trino_server")("memory"),
    "iceberg": lambda: imported("trino", "trino_server")("iceberg"),
    "snowflake": lambda: nullcontext(imported("snowflake", "Snowflake")),
    "bigquery": lambda: nullcontext(imported("bigquery", "BigQuery")),
    "redshift": lambda: nullcontext(imported("redshift", "Redshift")),
}
