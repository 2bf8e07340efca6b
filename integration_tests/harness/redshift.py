"""Redshift's SQL, translated to DuckDB. What Redshift is known to refuse, though Postgres allows it, is refused too."""

import re
from typing import Any, ClassVar

import duckdb
from sqlglot import exp

from integration_tests.harness.engines import declared_lengths
from integration_tests.harness.stand_in import Answer, StandIn

TYPES = {"FLOAT": "real", "DOUBLE": "double precision", "VARCHAR": "character varying"}
LACKS = re.compile(r"\b(substr|generate_series|array_agg|string_agg|unnest|filter) *\(|\bmaterialized\b")


class Redshift(StandIn):
    engine = "redshift"
    login: ClassVar = {"host": "127.0.0.1", "port": 1, "user": "nobody", "password": "none"}

    def load(self, tables: dict[str, str | list[str]]) -> None:
        super().load(tables)
        self.lengths = {name: kind for table in tables.values() for name, kind in declared_lengths(table)}

    def type_name(self, duckdb_type: str) -> str:
        return TYPES.get(duckdb_type, duckdb_type.lower().replace("decimal", "numeric"))

    def column(self, make: Any, name: str, kind: str, from_catalog: bool) -> Any:
        """The adapter reports sizes apart from the type, and only from the catalog."""
        base, *sizes = re.findall(r"[^(),]+", self.lengths.get(name, kind) if "varying" in kind else kind)
        if not from_catalog or not sizes:
            return make(name, base)
        return make(name, base, None, *sizes) if base == "numeric" else make(name, base, *sizes)

    def answer(self, statement: exp.Expr, sql: str) -> Answer:
        if lacking := LACKS.search(re.sub(r"'[^']*'|--.*", "", sql)):
            raise duckdb.Error(f"Redshift lacks {lacking[0]}")
        for select in statement.find_all(exp.Select):
            is_read_again = select.find_ancestor(exp.CTE, exp.Subquery) and not isinstance(select.parent, exp.Union)
            for column in select.expressions if is_read_again else []:
                if column.unalias().is_string or isinstance(column.unalias(), exp.Null):
                    raise duckdb.Error(f'failed to find conversion function from "unknown": {column.sql()}')
        for window in statement.find_all(exp.Window):
            needs_frame = isinstance(window.this, exp.Sum | exp.Count | exp.Avg | exp.Min | exp.Max | exp.FirstValue)
            if needs_frame and window.args.get("order") and not window.args.get("spec"):
                raise duckdb.Error(f"a window with an order needs a frame: {window.sql()}")
        return super().answer(statement, sql)

    def adjust(self, node: exp.Expr) -> exp.Expr:
        match node:
            case exp.DataType() if node.is_type("varchar"):
                node.set("expressions", None)
            case exp.Cast() if node.to.is_type("varchar") and isinstance(node.this, exp.Column):
                refusal = "error('cannot cast type boolean to character varying')"
                return self.filled(f"if(typeof(:a) = 'BOOLEAN', {refusal}, cast(:a as text))", node.this)
            case exp.NullSafeNEQ():
                ignoring_blanks = "rtrim(cast(:a as text)) is distinct from rtrim(cast(:b as text))"
                either = f"if(typeof(:a) = 'VARCHAR', {ignoring_blanks}, :a is distinct from :b)"
                return self.filled(either, node.this, node.expression)
            case exp.FromBase():
                return self.filled("cast('0x' || :a as bigint)", node.this)
            case exp.Collate():
                return self.filled("(:a)", node.this)
            case exp.Anonymous() if node.name.lower() == "json_serialize":
                return self.filled("cast(to_json(:a) as text)", node.expressions[0])
            case exp.RegexpInstr():
                return self.filled("cast(regexp_matches(:a, :b) as integer)", node.this, node.expression)
        return node
