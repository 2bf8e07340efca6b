"""Compiles, parses and qualifies each model once, when it is first needed."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

import sqlglot
from sqlglot import exp
from sqlglot.errors import ParseError, SqlglotError
from sqlglot.optimizer.normalize_identifiers import normalize_identifiers
from sqlglot.optimizer.qualify import qualify
from sqlglot.schema import MappingSchema

from tieout.errors import CannotAnalyse
from tieout.lineage.blocks import Block, build_blocks
from tieout.project.nodes import Node
from tieout.project.session import Session
from tieout.sql.spelling import Spelling

EPHEMERAL_PREFIX = "__dbt__cte__"
T = TypeVar("T")


class Catalog:
    def __init__(self, session: Session) -> None:
        self.spelling = session.spelling
        self._session = session
        self.compiled = _remembered(session.compile)
        self.columns = _remembered(self._columns)
        self.blocks = _remembered(self._blocks)
        self._table_name = _remembered(self._normalised_relation)

    def relation(self, node: Node) -> str:
        """What to select from to read a node. It takes an alias."""
        return f"(\n{self.compiled(node)}\n)" if node.is_ephemeral else node.relation

    def final_block(self, node: Node) -> Block | None:
        """Where a node's rows come from, if it is a model whose SQL can be read."""
        with suppress(CannotAnalyse):
            return self.blocks(node)[-1] if node.kind == "model" else None
        return None

    def readers(self, model: Node) -> list[tuple[Block, str]]:
        """The blocks of other models that select from this one, each with its alias for it."""
        return [
            (reader, alias)
            for child in model.children
            if self.final_block(child)
            for reader in self.blocks(child)
            for alias, source in reader.sources.items()
            if source is model
        ]

    def _columns(self, node: Node) -> dict[str, str]:
        stored = self._session.warehouse.columns(self.relation(node), node.label)
        return {self.spelling.fold(name): data_type for name, data_type in stored.items()}

    def _blocks(self, model: Node) -> list[Block]:
        if model.is_python:
            raise CannotAnalyse("it is written in Python")
        try:
            query = self._parse(self.compiled(model))
            relations = self._name_relations(query, model)
            schema = {name: dict.fromkeys(self.columns(node), "unknown") for name, node in relations.items()}
            query = _qualify(query, schema, self.spelling)
            blocks = build_blocks(model, query, relations)
        except ParseError as error:
            detail = error.errors[0] if error.errors else {}
            raise CannotAnalyse(
                f"its SQL does not parse near {detail.get('highlight')!r}, line {detail.get('line')} as compiled"
            ) from error
        except (SqlglotError, RecursionError) as error:
            raise CannotAnalyse(f"its SQL could not be followed: {str(error).splitlines()[0]}") from error
        for table in query.find_all(exp.Table):
            if table.name in relations:
                table.set("this", exp.Var(this=self.relation(relations[table.name])))
        return blocks

    def _parse(self, sql: str) -> exp.Expr:
        statements = [
            part for part in sqlglot.parse(sql, read=self.spelling.dialect) if part and part.key != "semicolon"
        ]
        query = statements[0].unnest() if len(statements) == 1 else None
        if not isinstance(query, exp.Select | exp.SetOperation) or query.find(exp.DML, exp.Into):
            raise CannotAnalyse("its SQL does not parse as one select statement")
        query.pop()
        # An ephemeral parent is read like any other relation, so its premises are reported once, in its own file.
        for cte in list(query.ctes):
            if cte.alias.startswith(EPHEMERAL_PREFIX):
                cte.pop()
        if not query.ctes:
            query.set("with_", None)
        for clause in list(query.find_all(exp.From)):
            # Where `from` comes before `select`, sqlglot hangs the joins on the first table.
            if clause.parent and (joins := clause.this.args.get("joins")):
                clause.this.set("joins", None)
                clause.parent.set("joins", joins)
        return normalize_identifiers(query, dialect=self.spelling.dialect)

    def _name_relations(self, query: exp.Expr, model: Node) -> dict[str, Node]:
        """Give each relation a plain stand-in name, whatever its quoting and however many parts it has."""
        parents = {self._table_name(parent): parent for parent in model.parents}
        relations: dict[str, Node] = {}
        paths = set()
        ctes = {cte.alias for cte in query.find_all(exp.CTE)}
        for table in list(query.find_all(exp.Table)):
            written = self._spelled(table)
            is_stored = isinstance(table.this, exp.Identifier) and (table.db or table.name not in ctes)
            if written not in parents and not is_stored:
                continue
            stand_in = self.spelling.fold(f"tieout_relation_{len(relations)}")
            relations[stand_in] = parents.get(written) or Node(written, table.name, "table", relation=written)
            paths.add((table.db, table.name))
            if not table.alias:
                alias = exp.to_identifier(table.name or relations[stand_in].name, quoted=True)
                table.set("alias", exp.TableAlias(this=alias))
            table.set("this", exp.to_identifier(stand_in, quoted=True))
            table.set("db", None)
            table.set("catalog", None)
        for column in query.find_all(exp.Column):
            if column.db and (column.db, column.table) in paths:
                column.set("db", None)
                column.set("catalog", None)
        return relations

    def _normalised_relation(self, node: Node) -> str:
        dialect = self.spelling.dialect
        written = EPHEMERAL_PREFIX + node.alias if node.is_ephemeral else node.relation
        table = sqlglot.parse_one(f"select 1 from {written}", read=dialect).args["from_"].this
        return self._spelled(normalize_identifiers(table, dialect=dialect)) if isinstance(table, exp.Table) else written

    def _spelled(self, table: exp.Table) -> str:
        return ".".join(self.spelling.sql(part) for part in table.parts)


def _qualify(query: exp.Expr, schema: dict[str, dict[str, str]], spelling: Spelling) -> exp.Expr:
    """Qualify every column, expand every star, and spell out `using` and named windows."""
    for part in query.find_all(exp.Coalesce, exp.Join, exp.Window, exp.Distinct):
        anchor = part.this if isinstance(part, exp.Join) else part
        lines = (node.meta.get("line") for node in (anchor, *anchor.find_all(exp.Identifier, exp.Func)))
        part.meta["written_at"] = min(filter(None, lines), default=None)
    query = qualify(
        query,
        dialect=spelling.dialect,
        schema=MappingSchema(dict(schema), dialect=spelling.dialect, normalize=False),
        validate_qualify_columns=False,
        allow_partial_qualification=True,
    )
    for part in list(query.find_all(exp.Coalesce, exp.Window)):
        select = part.parent_select
        if select is None:
            continue
        if isinstance(part, exp.Window):
            _inline_named_window(part, select)
        elif "written_at" not in part.meta and all(join.side in ("", "LEFT") for join in select.args.get("joins", [])):
            part.replace(part.this)  # sqlglot coalesces a `using` column, which here is simply the left one.
    return query


def _inline_named_window(window: exp.Window, select: exp.Select) -> None:
    definitions = {definition.name: definition for definition in select.args.get("windows") or []}
    while definition := definitions.pop(window.text("alias"), None):
        for clause in ("partition_by", "order", "spec"):
            if not window.args.get(clause):
                window.set(clause, definition.copy().args.get(clause))
        window.set("alias", definition.copy().args.get("alias"))


def _remembered(compute: Callable[[Node], T]) -> Callable[[Node], T]:
    """Like functools.cache, but a failure is remembered too."""
    outcomes: dict[Node, T | CannotAnalyse] = {}

    def lookup(node: Node) -> T:
        if node not in outcomes:
            try:
                outcomes[node] = compute(node)
            except CannotAnalyse as error:
                outcomes[node] = error
        outcome = outcomes[node]
        if isinstance(outcome, CannotAnalyse):
            raise outcome
        return outcome

    return lookup
