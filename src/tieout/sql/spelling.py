"""How SQL is written for one warehouse: to run it, to compare it, and to show it."""

import re
from functools import cache

from sqlglot import Dialect, exp, parse_one
from sqlglot.dialects.duckdb import DuckDB
from sqlglot.optimizer.normalize_identifiers import normalize_identifiers

from tieout.errors import CannotRun
from tieout.sql.expressions import conjuncts, unqualified

BARE_NAME = re.compile(r"[^\W\d]\w*")


class Spelling:
    def __init__(self, adapter_type: str) -> None:
        try:
            self.dialect = Dialect.get_or_raise(adapter_type)
        except ValueError as error:
            raise CannotRun(f"sqlglot cannot read the SQL of the {adapter_type} adapter.") from error
        self.canonical = cache(self._canonical)
        self.fold = cache(self._fold)

    def sql(self, expression: exp.Expr) -> str:
        """Runnable SQL. Over unqualified columns it is also the canonical form, in which equal SQL is equal text."""
        return expression.sql(self.dialect, identify=True, comments=False)

    def quote(self, name: str) -> str:
        return self.sql(exp.to_identifier(name, quoted=True))

    def readable(self, expression: exp.Expr) -> str:
        """SQL as a person would type it, in lower case and with quotes only where they are needed."""
        plain = expression.copy()
        for identifier in plain.find_all(exp.Identifier):
            identifier.set("quoted", not self._is_bare(identifier.name) or _is_reserved(identifier.name))
        text = plain.sql(self.dialect, comments=False)
        for token in self.dialect.tokenize(text):
            word = text[token.start : token.end + 1]
            if re.fullmatch(r"[A-Z0-9_ ]+", word):
                text = text[: token.start] + word.lower() + text[token.end + 1 :]
        return text

    def argument(self, expression: exp.Expr) -> str:
        """A key as a tieout test takes it: there even a reserved word may stay bare."""
        if isinstance(expression, exp.Column) and self._is_bare(expression.name):
            return expression.name
        return self.readable(unqualified(expression))

    def parse(self, text: str) -> exp.Expr:
        """A column name or an expression, as written in YAML."""
        text = text.strip()
        parsed = exp.column(text, quoted=False) if BARE_NAME.fullmatch(text) else parse_one(text, read=self.dialect)
        return normalize_identifiers(parsed, dialect=self.dialect)

    def conditions(self, *texts: object) -> frozenset[str]:
        return frozenset(self.sql(part) for text in texts if text for part in conjuncts(self.parse(str(text))))

    def sort_key(self, text: str) -> str:
        """The canonical expression of an `order by` item. Whether two rows tie does not depend on its direction."""
        return self.canonical(re.sub(r"(?i)(\s+(asc|desc))?(\s+nulls\s+(first|last))?\s*$", "", text))

    def _canonical(self, text: str) -> str:
        return self.sql(self.parse(text))

    def _fold(self, stored_name: str) -> str:
        """The name by which the analysis knows a column that the warehouse stores under this one."""
        return self.dialect.normalize_identifier(exp.to_identifier(stored_name, quoted=True)).name

    def _is_bare(self, name: str) -> bool:
        folded = self.dialect.normalize_identifier(exp.Identifier(this=name, quoted=False)).name
        return bool(BARE_NAME.fullmatch(name)) and folded == name


def _is_reserved(name: str) -> bool:
    # sqlglot lists none for Postgres, whose reserved words DuckDB inherited.
    return name.lower() in DuckDB.Generator.RESERVED_KEYWORDS
