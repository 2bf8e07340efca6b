"""Spark through dbt-spark's session method. One JVM serves every dbt process, since starting one is what costs."""

import os
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pyspark import SparkConf, SparkContext
from pyspark.java_gateway import launch_gateway
from pyspark.sql import SparkSession

from integration_tests.harness.engines import CONNECTION_ZONE, DuckDB, NewWarehouse, Warehouse, declared_lengths

SETTINGS = {
    "spark.driver.host": "127.0.0.1",
    "spark.driver.bindAddress": "127.0.0.1",
    "spark.executorEnv.SPARK_LOCAL_IP": "127.0.0.1",
    "spark.ui.enabled": "false",
    "spark.ui.showConsoleProgress": "false",
    "spark.log.level": "OFF",
    "spark.driver.memory": "3g",
    "spark.sql.shuffle.partitions": "2",
}

# On tables this small, generating code and planning each stage anew take longer than the query.
FOR_TINY_TABLES = {
    "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:ReservedCodeCacheSize=256m -Xms2g",
    "spark.sql.adaptive.enabled": "false",
    "spark.sql.codegen.wholeStage": "false",
    "spark.sql.codegen.factoryMode": "NO_CODEGEN",
    "spark.sql.shuffle.partitions": "1",
    "spark.sql.ui.explainMode": "simple",
    "spark.sql.maxPlanStringLength": "1000",
    "spark.sql.artifact.isolation.enabled": "false",
    "spark.sql.dataFrameQueryContext.enabled": "false",
}

TYPES = {"TIMESTAMP": "timestamp_ntz", "TIMESTAMP WITH TIME ZONE": "timestamp", "VARCHAR": "string", "BLOB": "binary"}
STAND_INS = {"UUID": "VARCHAR", "JSON": "VARCHAR", "HUGEINT": "DECIMAL(38,0)"}


class Spark(Warehouse):
    """A session with a catalog of its own. The JVM's properties hold it, where other processes find it."""

    engine = "spark"

    def __init__(self, folder: Path) -> None:
        self.folder, self.name = folder, f"tieout.session.{uuid.uuid4().hex}"
        context = SparkContext.getOrCreate()
        gateway = context._gateway.gateway_parameters
        self.gateway = {"PYSPARK_GATEWAY_PORT": str(gateway.port), "PYSPARK_GATEWAY_SECRET": gateway.auth_token}
        options = {"spark.sql.warehouse.dir": str(folder / "warehouse"), "spark.sql.session.timeZone": CONNECTION_ZONE}
        session = context._jvm.org.apache.spark.sql.classic.SparkSession(context._jsc.sc(), options)
        context._jvm.System.getProperties().put(self.name, session)

    def profile(self) -> dict[str, Any]:
        return {"type": "spark", "method": "session", "host": "127.0.0.1", "schema": "main", "threads": 3}

    def attach(self) -> None:
        """dbt-spark takes the session that its process already has."""
        os.environ.update(self.gateway)
        gateway = launch_gateway()
        session = gateway.jvm.System.getProperties().get(self.name)
        java_context = gateway.jvm.JavaSparkContext(session.sparkContext())
        SparkSession(
            SparkContext(gateway=gateway, jsc=java_context, conf=SparkConf(_jconf=java_context.getConf())), session
        )

    @contextmanager
    def cursor(self) -> Iterator[Any]:
        context = SparkContext.getOrCreate()
        shared = context._jvm.System.getProperties().get(self.name)
        shared.sessionState().catalog().invalidateAllCachedTables()
        session = SparkSession(context, shared.newSession())
        session.conf.set("spark.sql.session.timeZone", "UTC")
        yield Cursor(session)

    def load(self, tables: dict[str, str | list[str]]) -> None:
        """DuckDB reads the definitions and writes Parquet, so Spark runs no job."""
        scratch = Path(tempfile.mkdtemp(dir=self.folder, prefix="raw-"))
        source = DuckDB(scratch)
        source.load(tables)
        statements = ["create schema if not exists raw"]
        with source.cursor() as cursor:
            for name, table in tables.items():
                described = cursor.execute(f"describe raw.{name}").fetchall()
                types = {column: STAND_INS.get(kind, kind) for column, kind, *_ in described}
                selected = ", ".join(f'cast("{column}" as {kind}) as "{column}"' for column, kind in types.items())
                (scratch / name).mkdir()
                cursor.execute(f"copy (select {selected} from raw.{name}) to '{scratch / name}/rows.parquet'")
                types.update(declared_lengths(table))
                columns = ", ".join(f"`{column}` {spark_type(kind)}" for column, kind in types.items())
                statements.append(f"drop table if exists raw.{name}")
                statements.append(f"create table raw.{name} ({columns}) using parquet location '{scratch / name}'")
        self.execute(*statements)


class Cursor:
    def __init__(self, session: Any) -> None:
        self.session = session

    def execute(self, sql: str) -> None:
        self.result = self.session.sql(sql)

    @property
    def description(self) -> list[tuple[str]]:
        return [(name,) for name in self.result.columns]

    def fetchall(self) -> list[Any]:
        return list(self.result.collect())

    def plan(self, sql: str) -> Any:
        """The root of the physical plan, as a Java object."""
        return self.session.sql(sql)._jdf.queryExecution().executedPlan()


def spark_type(duckdb_type: str) -> str:
    if duckdb_type.endswith("[]"):
        return f"array<{spark_type(duckdb_type[:-2])}>"
    return TYPES.get(duckdb_type, duckdb_type)


@contextmanager
def spark_application(master: str = "local[2]") -> Iterator[NewWarehouse]:
    os.environ["SPARK_LOCAL_IP"] = "127.0.0.1"
    with tempfile.TemporaryDirectory(prefix="tieout-spark-") as folder:
        tuning = FOR_TINY_TABLES if master.startswith("local[") else {}
        settings = {**SETTINGS, **tuning, "spark.local.dir": folder}
        context = SparkContext(master, "tieout", conf=SparkConf().setAll(settings.items()))
        try:
            yield Spark
        finally:
            context.stop()
