"""Cuts runnable selects out of a model's SQL, so that a check reads the very rows that the model reads."""

from collections.abc import Iterable, Mapping, Sequence

from sqlglot import exp

from tieout.errors import CannotAnalyse
from tieout.lineage.blocks import Block
from tieout.sql.spelling import Spelling


def numbered(prefix: str, expressions: Iterable[exp.Expr]) -> dict[str, exp.Expr]:
    return {f"{prefix}{position}": expression for position, expression in enumerate(expressions, 1)}


def select_from(
    columns: Mapping[str, exp.Expr],
    table: exp.Expr,
    joins: Sequence[exp.Expr] = (),
    where: Sequence[exp.Expr] = (),
    distinct: bool = False,
) -> exp.Select:
    return exp.Select(
        expressions=[exp.Alias(this=value.copy(), alias=exp.Var(this=name)) for name, value in columns.items()],
        from_=exp.From(this=table.copy()),
        joins=[join.copy() for join in joins],
        where=exp.Where(this=exp.and_(*where)) if where else None,
        distinct=exp.Distinct() if distinct else None,
    )


def rows_of(
    block: Block, aliases: Sequence[str], columns: Mapping[str, exp.Expr], where: Sequence[exp.Expr]
) -> exp.Select:
    """Select from only these items of the block's `from` clause."""
    joins = [join for join in block.joins if join.this.alias_or_name in aliases[1:]]
    return select_from(columns, block.tables[aliases[0]], joins, where)


def standalone(block: Block, select: exp.Expr, spelling: Spelling) -> str:
    """The select as a subquery, inside those of the model's CTEs that it needs."""
    return within_ctes(block, spelling.sql(select), select, spelling)


def within_ctes(block: Block, sql: str, reading: exp.Expr, spelling: Spelling) -> str:
    needed = _tables_named(reading)
    inner: exp.Expr | None = None
    outer: exp.Expr | None = block.query
    while outer:
        clause = outer.args.get("with_")
        if clause:
            # From within a CTE only the earlier ones are visible.
            limit = _position_of(block.query, clause) if inner is clause else len(clause.expressions)
            if limit < len(clause.expressions) and clause.expressions[limit].alias in needed and clause.recursive:
                raise CannotAnalyse("it is part of a recursive CTE")
            ctes: list[str] = []
            for cte in reversed(clause.expressions[:limit]):
                if cte.alias in needed:
                    if "sql" not in cte.meta:
                        cte.meta.update(sql=spelling.sql(cte), tables=_tables_named(cte.this))
                    ctes.insert(0, cte.meta["sql"])
                    needed = (needed - {cte.alias}) | cte.meta["tables"]
            if ctes:
                keyword = "with recursive" if clause.recursive else "with"
                sql = f"{keyword} {', '.join(ctes)} select * from ({sql}) tieout_rows"
        inner, outer = outer, outer.parent
    return f"({sql})"


def _position_of(query: exp.Expr, clause: exp.Expr | None) -> int:
    while query.parent is not clause:
        assert query.parent
        query = query.parent
    return query.index or 0


def _tables_named(query: exp.Expr) -> frozenset[str]:
    return frozenset(table.name for table in query.find_all(exp.Table) if isinstance(table.this, exp.Identifier))
