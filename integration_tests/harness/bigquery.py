"""BigQuery's queries, run by ZetaSQL: the analyser and reference implementation of its language, GoogleSQL."""

import re
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from decimal import Context, Decimal
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

import duckdb
import sqlglot
import wasmtime
from sqlglot import exp
from zetasql.core import ServerError, ZetaSqlLocalService, wasm_client
from zetasql.core.local_service import local_service_pb2
from zetasql.types import LanguageFeature, ProductMode, TypeKind

from integration_tests.harness.engines import CONNECTION_ZONE
from integration_tests.harness.stand_in import Answer, StandIn

# Only what BigQuery documents; ZetaSQL has more.
FEATURES = """ANALYTIC_FUNCTIONS NUMERIC_TYPE BIGNUMERIC_TYPE JSON_TYPE CIVIL_TIME WITH_ON_SUBQUERY IS_DISTINCT QUALIFY
    NULLS_FIRST_LAST_IN_ORDER_BY TYPEOF_FUNCTION DATE_TIME_CONSTRUCTORS EXTENDED_DATE_TIME_SIGNATURES DECIMAL_ALIAS
    ADDITIONAL_STRING_FUNCTIONS CONCAT_MIXED_TYPES GROUP_BY_ARRAY GROUP_BY_STRUCT NULL_HANDLING_MODIFIER_IN_AGGREGATE
    NULL_HANDLING_MODIFIER_IN_ANALYTIC ORDER_BY_IN_AGGREGATE SELECT_STAR_EXCEPT_REPLACE
    ANNOTATION_FRAMEWORK COLLATION_SUPPORT""".split()  # noqa: SIM905
MOST_ROWS = 5000  # The reference implementation takes minutes over more.
TABLE = re.compile(r"`warehouse`\.`(\w+)`\.`(\w+)`")
PSEUDO_COLUMN = "_partitiontime"
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
EXACT = Context(prec=80)
DATETIME_BITS = {"second": 6, "minute": 6, "hour": 5, "day": 5, "month": 4, "year": 14}


@dataclass
class Type:
    """How the values of one type pass between DuckDB and ZetaSQL's messages."""

    name: str
    duckdb_names: str
    stored_as: str
    field: str
    encode: Callable[[Any], Any] = lambda value: value
    decode: Callable[[Any], Any] = lambda value: value

    @property
    def kind(self) -> int:
        return int(TypeKind["TYPE_" + self.name.replace("FLOAT64", "DOUBLE")])


def scaled_by(digits: int) -> Callable[[bytes], Decimal]:
    return lambda packed: Decimal(int.from_bytes(packed, "little", signed=True)).scaleb(-digits, EXACT)


def pack_datetime(value: datetime) -> dict[str, int]:
    packed = 0
    for part, bits in reversed(DATETIME_BITS.items()):
        packed = packed << bits | getattr(value, part)
    return {"bit_field_datetime_seconds": packed, "nanos": value.microsecond * 1000}


def unpack_datetime(value: Any) -> datetime:
    packed, parts = value.bit_field_datetime_seconds, {}
    for part, bits in DATETIME_BITS.items():
        packed, parts[part] = divmod(packed, 1 << bits)
    return datetime(**parts, microsecond=value.nanos // 1000)


TYPES = [
    Type("INT64", r"\w*INT(EGER)?", "BIGINT", "int64_value"),
    Type("FLOAT64", "FLOAT|DOUBLE", "DOUBLE", "double_value"),
    Type("BOOL", "BOOLEAN", "BOOLEAN", "bool_value"),
    Type("STRING", "VARCHAR", "VARCHAR", "string_value", str),
    Type("JSON", "JSON", "JSON", "json_value"),
    Type(
        "NUMERIC", r"DECIMAL.*", "DECIMAL(38,9)", "numeric_value",
        lambda value: int(value.scaleb(9, EXACT)).to_bytes(16, "little", signed=True), scaled_by(9),
    ),
    Type("BIGNUMERIC", "", "DECIMAL(38,9)", "bignumeric_value", decode=lambda value: float(scaled_by(38)(value))),
    Type(
        "DATE", "DATE", "DATE", "date_value",
        lambda value: (value - EPOCH.date()).days, lambda days: date(1970, 1, 1) + timedelta(days),
    ),
    Type("DATETIME", "TIMESTAMP", "TIMESTAMP", "datetime_value", pack_datetime, unpack_datetime),
    Type(
        "TIMESTAMP", "TIMESTAMP WITH TIME ZONE", "TIMESTAMPTZ", "timestamp_value",
        lambda value: value.astimezone(UTC), lambda value: value.ToDatetime(UTC),
    ),
]  # fmt: skip


def type_for(duckdb_type: str) -> Type:
    return next(known for known in TYPES if re.fullmatch(known.duckdb_names, duckdb_type))


@cache
def service() -> Any:
    """Compiling the WebAssembly takes many seconds, so the result is kept in the environment."""
    settings = Path(sys.prefix) / "wasmtime.toml"
    settings.write_text(f"[cache]\ndirectory = '{Path(sys.prefix).resolve() / 'wasmtime'}'\n")
    config = wasmtime.Config()
    config.cache = str(settings)
    wasm_client.Config = lambda: config
    return ZetaSqlLocalService.get_instance().wasm_client


class BigQuery(StandIn):
    """ZetaSQL stores nothing, so what holds no query is translated to DuckDB."""

    engine = "bigquery"
    login: ClassVar = {"method": "oauth-secrets", "token": "none", "api_endpoint": "http://127.0.0.1:1"}

    required_filters: Mapping[str, str] = {}
    """Table -> its partition column, for the tables with `require_partition_filter`."""

    def require_filters(self, statement: exp.Expr) -> None:
        for table in statement.find_all(exp.Table):
            where = table.parent_select and table.parent_select.args.get("where")
            filtered = {column.name.lower() for column in where.find_all(exp.Column)} if where else set()
            if table.name in self.required_filters and self.required_filters[table.name] not in filtered:
                raise duckdb.Error(f"Cannot query over table {table.name} without a filter over its partition column")

    def columns(self, sql: str) -> list[tuple[str, str]]:
        self.require_filters(sqlglot.parse_one(sql, self.engine))
        return self.stored_columns(sql)

    def stored_columns(self, sql: str) -> list[tuple[str, str]]:
        return [(name, kind) for name, kind in super().columns(sql) if name != PSEUDO_COLUMN]

    def type_name(self, duckdb_type: str) -> str:
        return f"ARRAY<{self.type_name(duckdb_type[:-2])}>" if duckdb_type.endswith("]") else type_for(duckdb_type).name

    def load(self, tables: dict[str, str | list[str]]) -> None:
        super().load(tables)
        counts = self.query_each([f"select count(*) as n from raw.{name}" for name in tables])
        self.emptied = frozenset(name for name, [count] in zip(tables, counts, strict=True) if count["n"] > MOST_ROWS)
        self.execute(*(f"truncate raw.{name}" for name in self.emptied))

    def answer(self, statement: exp.Expr, sql: str) -> Answer:
        self.require_filters(statement)
        if isinstance(statement, exp.Query):
            types, rows = self.evaluate(sql)
            return [name for name, _ in types], rows
        if not (isinstance(statement, exp.Create | exp.Insert) and isinstance(statement.expression, exp.Query)):
            return super().answer(statement, sql)
        target = TABLE.search(sql)
        assert target
        table, rest = ".".join(target.groups()), sql[target.end() :]
        if isinstance(statement, exp.Create):
            types, rows = self.evaluate(re.split(r"\bas\b", rest, maxsplit=1)[1])
            columns = ", ".join(f'"{name}" {known.stored_as}' for name, known in types)
            self.database.execute(f"create or replace table {table} ({columns})")
        else:
            names, query = re.fullmatch(r"(?s)\s*(\([\w\s,]*\))?(.*)", rest).groups("")  # type: ignore[union-attr]
            types, rows = self.evaluate(query)
            table += names
        if rows:
            self.database.executemany(f"insert into {table} values ({', '.join('?' * len(types))})", rows)
        return [], []

    def evaluate(self, sql: str) -> tuple[list[tuple[str, Type]], list[list[Any]]]:
        request = local_service_pb2.EvaluateQueryRequest(sql=TABLE.sub(r"`\1.\2`", sql))
        request.options.default_timezone = CONNECTION_ZONE
        language, catalog = request.options.language_options, request.simple_catalog
        language.product_mode = ProductMode.PRODUCT_EXTERNAL
        language.enabled_language_features.extend(LanguageFeature[f"FEATURE_{name}"] for name in FEATURES)
        catalog.builtin_function_options.language_options.CopyFrom(language)
        for alias in ("int", "integer", "bigint"):
            catalog.named_type.add(name=alias).type.type_kind = TypeKind.TYPE_INT64
        for name in {".".join(path) for path in TABLE.findall(sql)}:
            table, content = self.table_messages(name)
            catalog.table.add(**table)
            request.table_content[name].CopyFrom(content)
        try:
            response = service().call_grpc_func(
                "ZetaSqlLocalService_EvaluateQuery", request, local_service_pb2.EvaluateQueryResponse
            )
        except ServerError as error:
            raise duckdb.Error(str(error)) from error
        by_kind = {known.kind: known for known in TYPES}
        types = [(column.name, by_kind[column.type.type_kind]) for column in response.prepared.columns]
        return types, [
            [
                known.decode(getattr(cell, known.field)) if cell.HasField(known.field) else None
                for (_, known), cell in zip(types, row.cell, strict=True)
            ]
            for row in response.content.table_data.row
        ]

    def table_messages(self, name: str) -> tuple[dict[str, Any], Any]:
        table = self.database.sql(f"from {name}")
        types = [type_for(str(kind)) for kind in table.types]
        columns = [
            {"name": name, "type": {"type_kind": known.kind}, "is_pseudo_column": name == PSEUDO_COLUMN}
            for name, known in zip(table.columns, types, strict=True)
        ]
        content = local_service_pb2.TableContent()
        content.table_data.SetInParent()
        for row in table.fetchall():
            cells = [
                {} if value is None else {known.field: known.encode(value)}
                for known, value in zip(types, row, strict=True)
            ]
            content.table_data.row.add(cell=cells)
        return {"name": name, "column": columns}, content
