"""Snowflake's SQL, translated to DuckDB."""

import re
from typing import Any, ClassVar

from sqlglot import exp

from integration_tests.harness.engines import Row, declared_lengths
from integration_tests.harness.stand_in import Answer, StandIn

TYPES = {
    "(TINY|SMALL|BIG|HUGE)INT|INTEGER": "NUMBER(38,0)",
    r"DECIMAL(\(.*\))": r"NUMBER\1",
    "FLOAT|DOUBLE": "FLOAT",
    "VARCHAR": "VARCHAR(16777216)",
    "TIMESTAMP": "TIMESTAMP_NTZ(9)",
    "TIMESTAMP WITH TIME ZONE": "TIMESTAMP_LTZ(9)",
    "JSON": "VARIANT",
    r".*\[\]": "ARRAY",
}
# DuckDB ignores case, so a quoted name in lower case gets a mark that keeps it from matching its folded twin.
LOWER_CASE = "__as_typed"
EVIDENCE_THAT_NAMES_COLUMNS = {"changed_columns", "column_name", "measure"}


class Snowflake(StandIn):
    engine = "snowflake"
    login: ClassVar = {"account": "none", "host": "127.0.0.1", "port": 1, "user": "nobody", "password": "none"}

    def type_name(self, duckdb_type: str) -> str:
        matches = ((re.fullmatch(pattern, duckdb_type), name) for pattern, name in TYPES.items())
        return next((match.expand(name) for match, name in matches if match), duckdb_type)

    def load(self, tables: dict[str, str | list[str]]) -> None:
        """Plain names fold to upper case, which DuckDB passes over only for ASCII."""
        super().load(tables)
        self.lengths = {
            folded(name): kind.upper() for table in tables.values() for name, kind in declared_lengths(table)
        }
        with self.cursor() as cursor:
            for table in tables:
                for name, *_ in cursor.execute(f"describe raw.{table}").fetchall():
                    if not name.isascii():
                        cursor.execute(f'alter table raw.{table} rename "{name}" to "{folded(name)}"')

    def query_each(self, queries: list[str]) -> list[list[Row]]:
        """Folds names back, to how the cases spell them."""

        def as_in_cases(name: str, value: Any) -> tuple[str, Any]:
            name = name.lower() if name.isupper() else name.removesuffix(LOWER_CASE)
            return name, value.lower() if value and name in EVIDENCE_THAT_NAMES_COLUMNS else value

        return [
            [dict(as_in_cases(*item) for item in row.items()) for row in rows] for rows in super().query_each(queries)
        ]

    def columns(self, sql: str) -> list[tuple[str, str]]:
        named = [(folded(name), kind) for name, kind in super().columns(sql)]
        return [(name, self.lengths.get(name, kind) if "VARCHAR" in kind else kind) for name, kind in named]

    def run(self, sql: str) -> Answer:
        if sql == "describe result last_query_id()":
            return ["name", "type"], self.columns(self.last_query)
        self.last_query: str = sql
        return super().run(sql)

    def answer(self, statement: exp.Expr, sql: str) -> Answer:
        if isinstance(statement, exp.Describe):
            return ["name", "type"], self.columns(f"select * from {statement.this.sql('snowflake')}")
        names, rows = super().answer(statement, sql)
        return [folded(name) for name in names], rows

    def adjust(self, node: exp.Expr) -> exp.Expr:
        match node:
            case exp.Identifier(quoted=True) if folded(node.name) != node.name:
                node.set("this", node.name + LOWER_CASE)
            case exp.Div() if not node.expression.is_number and not is_users_measure(node):
                refusal = "error('a division of exact numbers keeps only six more decimals')"
                return self.filled(f"(if(typeof(:a * :b) = 'DOUBLE', :a, {refusal}) / :b)", node.this, node.expression)
            case exp.Collate():
                return self.filled("(:a)", node.this)
            case exp.ConvertTimezone() if not node.args.get("source_tz"):
                return self.filled("timezone(:a, :b)", node.args["target_tz"], node.args["timestamp"])
            case exp.Lateral() if numbers := node.find(exp.GenerateSeries):
                return self.filled(f"(select unnest(:a) as value) as {node.alias}", numbers)
            case exp.Extract() if node.name.upper() == "EPOCH_SECOND":
                return self.filled("floor(epoch(:a))", node.expression)
            case exp.Extract() if node.name.upper() == "NANOSECOND":
                return self.filled("(microsecond(:a) % 1000000 * 1000)", node.expression)
            case exp.GetExtract():
                return self.filled("list_extract(:a, :b + 1)", node.this, node.expression)
            case exp.ToNumber():
                return self.filled("cast('0x' || :a as bigint)", node.this)
            case exp.ToChar():
                return self.filled("cast(:a as text)", node.this)
        return node


def is_users_measure(division: exp.Expr) -> bool:
    """The package quotes a user's columns, and never its own."""
    return any(name.quoted for name in division.this.find_all(exp.Identifier))


def folded(name: str) -> str:
    if name.endswith(LOWER_CASE):
        return name.removesuffix(LOWER_CASE)
    return name.upper() if re.fullmatch(r"\w+", name) else name
