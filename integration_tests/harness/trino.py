"""A Trino server of one node. Its tables are in memory, which is quick, or in Iceberg, which can also delete."""

import json
import re
import socket
import subprocess
import tempfile
import time
import uuid
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import trino

from integration_tests.harness import PACKAGE
from integration_tests.harness.engines import CONNECTION_ZONE, DuckDB, NewWarehouse, Warehouse, declared_lengths

SERVER = PACKAGE / ".venv" / "trino-server" / "opt" / "trino-server"
# On tables this small, optimised code never repays the time to compile it.
JAVA = ["java", "-Xmx2g", "-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=256m", "-XX:+UseParallelGC"]
SETTINGS = {
    "node.environment": "test",
    "node.bind-ip": "127.0.0.1",
    "node.internal-address": "127.0.0.1",
    "catalog.management": "dynamic",
    "catalog.store": "memory",
    "web-ui.enabled": "false",
    "http-server.log.enabled": "false",
    "query.max-length": "100000000",
    "query.max-history": "10",
    "query.min-expire-age": "10s",
    "task.concurrency": "1",
    "query.max-hash-partition-count": "1",
    "query.min-hash-partition-count": "1",
    "optimizer.optimize-hash-generation": "false",
    "enable-dynamic-filtering": "false",
}
TYPES = {
    "FLOAT": "real",
    "HUGEINT": "decimal(38,0)",
    "BLOB": "varbinary",
    "TIMESTAMP": "timestamp(6)",
    "TIMESTAMP WITH TIME ZONE": "timestamp(6) with time zone",
}


class Trino(Warehouse):
    """A catalog of its own."""

    engine = "trino"

    def __init__(self, folder: Path, port: int, connector: str) -> None:
        self.folder, self.port, self.catalog = folder, port, f"tieout_{uuid.uuid4().hex[:12]}"
        on_disk = f"""with (
            "iceberg.catalog.type" = 'testing_file_metastore', "hive.metastore.catalog.dir" = 'file://{folder}/lake')"""
        self.execute(f"create catalog {self.catalog} using {connector} {on_disk if connector == 'iceberg' else ''}")

    def profile(self) -> dict[str, Any]:
        login = {"method": "none", "host": "127.0.0.1", "port": self.port, "user": "tieout", "database": self.catalog}
        return {"type": "trino", **login, "schema": "main", "timezone": CONNECTION_ZONE, "threads": 3}

    @contextmanager
    def cursor(self) -> Iterator[Any]:
        login = {"host": "127.0.0.1", "port": self.port, "user": "tieout"}
        with closing(trino.dbapi.connect(**login, catalog=self.catalog, timezone="UTC")) as connection:
            yield connection.cursor()

    def execute(self, *statements: str) -> None:
        """A statement has ended only once its result is read."""
        with self.cursor() as cursor:
            for statement in statements:
                cursor.execute(statement).fetchall()

    def load(self, tables: dict[str, str | list[str]]) -> None:
        """DuckDB reads the definitions, and the rows travel as JSON text."""
        source = DuckDB(Path(tempfile.mkdtemp(dir=self.folder, prefix="raw-")))
        source.load(tables)
        self.execute("create schema if not exists raw")
        existing = {row["Table"] for row in self.query("show tables from raw")}
        statements = [f"drop table raw.{name}" for name in tables if name in existing]
        with source.cursor() as cursor:
            for name, table in tables.items():
                types = {column: kind for column, kind, *_ in cursor.execute(f"describe raw.{name}").fetchall()}
                types.update(declared_lengths(table))
                rows = json.dumps(cursor.execute(f"select columns(*)::text from raw.{name}").fetchall())
                columns = ", ".join(
                    f'{from_text(f"texts[{place}]", kind)} as "{column.replace(chr(34), chr(34) * 2)}"'
                    for place, (column, kind) in enumerate(types.items(), 1)
                )
                given = f"""cast(json '{rows.replace("'", "''")}' as array(array(varchar)))"""
                statements.append(f"create table raw.{name} as select {columns} from unnest({given}) given (texts)")
        self.execute(*statements)


def from_text(text: str, duckdb_type: str) -> str:
    if duckdb_type.endswith("[]"):
        items = f"regexp_extract_all({text}, '[^\\[\\], ]+')"
        return f"transform({items}, item -> {from_text('item', duckdb_type[:-2])})"
    if duckdb_type == "JSON":
        return f"json_parse({text})"
    if duckdb_type in ("FLOAT", "DOUBLE"):
        text = f"replace(replace({text}, 'nan', 'NaN'), 'inf', 'Infinity')"
    return f"cast({text} as {TYPES.get(duckdb_type, re.sub('^ENUM.*', 'varchar', duckdb_type))})"


@contextmanager
def trino_server(connector: str) -> Iterator[NewWarehouse]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory(prefix="tieout-trino-") as name:
        folder = Path(name)
        (folder / "plugin").mkdir()
        (folder / "plugin" / connector).symlink_to(SERVER / "plugin" / connector)
        settings = {**SETTINGS, "http-server.http.port": port, "discovery.uri": f"http://127.0.0.1:{port}"}
        (folder / "config").write_text("".join(f"{key}={value}\n" for key, value in settings.items()))
        command = [*JAVA, "-Dconfig=config", "-cp", f"{SERVER}/lib/*", "io.trino.server.TrinoServer"]
        with (folder / "log").open("w") as log, subprocess.Popen(command, cwd=folder, stdout=log, stderr=log) as server:
            try:
                wait_until_started(server, folder / "log")
                yield lambda project_folder: Trino(project_folder, port, connector)
            finally:
                server.kill()


def wait_until_started(server: subprocess.Popen[bytes], log: Path) -> None:
    deadline = time.monotonic() + 300
    while "SERVER STARTED" not in log.read_text():
        if server.poll() is not None or time.monotonic() > deadline:
            raise RuntimeError(f"Trino did not start:\n{log.read_text()[-3000:]}")
        time.sleep(0.5)
