"""Small questions about sqlglot expressions whose columns are already qualified."""

from collections.abc import Callable, Iterable, Iterator

from sqlglot import exp

RANKINGS = (exp.RowNumber, exp.Rank, exp.DenseRank)
SPREADS = (exp.Explode, exp.Unnest, exp.GenerateSeries)
NOT_PER_ROW = (exp.AggFunc, exp.Window, exp.Query, exp.Star, exp.Columns, exp.Rand, exp.Uuid, *SPREADS)


def conjuncts(condition: exp.Expr | None) -> list[exp.Expr]:
    """The parts of a condition that must all be true."""
    if condition is None:
        return []
    if isinstance(condition, exp.Where | exp.Qualify | exp.Having | exp.Paren):
        return conjuncts(condition.this)
    if isinstance(condition, exp.And):
        return conjuncts(condition.left) + conjuncts(condition.right)
    if (
        isinstance(condition, exp.EQ)
        and isinstance(condition.left, exp.Tuple)
        and isinstance(condition.right, exp.Tuple)
    ):
        pairs = zip(condition.left.expressions, condition.right.expressions, strict=False)
        return [exp.EQ(this=own.copy(), expression=other.copy()) for own, other in pairs]
    is_padding = condition == exp.true() or (
        isinstance(condition, exp.EQ) and isinstance(condition.left, exp.Literal) and condition.left == condition.right
    )
    return [] if is_padding else [condition]


def columns_in(expression: exp.Expr) -> Iterator[exp.Column]:
    """The columns that an expression reads from its own select, also from within a correlated subquery."""
    for part in expression.walk(prune=lambda node: isinstance(node, exp.Query)):
        if isinstance(part, exp.Column):
            yield part
        elif isinstance(part, exp.Query):
            inner = {alias.name for alias in part.find_all(exp.TableAlias)}
            yield from (column for column in part.find_all(exp.Column) if column.table and column.table not in inner)


def aliases_in(*expressions: exp.Expr) -> frozenset[str]:
    return frozenset(column.table for expression in expressions for column in columns_in(expression))


def substitute(expression: exp.Expr, replacement: Callable[[exp.Column], exp.Expr]) -> exp.Expr:
    """The expression with each column replaced. The result may share nodes, so it must not be changed in place."""
    if isinstance(expression, exp.Column):
        return replacement(expression)
    result = expression.copy()
    for column in list(columns_in(result)):
        value = replacement(column).copy()
        column.replace(exp.Paren(this=value) if isinstance(value, exp.Binary | exp.Predicate | exp.Not) else value)
    return result


def as_columns(names: Iterable[str]) -> list[exp.Expr]:
    return [exp.column(name, quoted=True) for name in names]


def unqualified(expression: exp.Expr) -> exp.Expr:
    return substitute(expression, lambda column: exp.column(column.name, quoted=True))


def aggregates_in(expression: exp.Expr) -> list[exp.Expr]:
    """The aggregates that collapse rows: not those under `over`, nor those of a subquery."""
    if isinstance(expression, exp.Column):
        return []
    parts = expression.walk(prune=lambda node: isinstance(node, exp.Query))
    return [part for part in parts if isinstance(part, exp.AggFunc) and window_of(part) is None]


def window_of(function: exp.Expr) -> exp.Window | None:
    while isinstance(function.parent, exp.Filter | exp.IgnoreNulls | exp.RespectNulls):
        function = function.parent
    return function.parent if isinstance(function.parent, exp.Window) and function.arg_key == "this" else None


def is_per_row(expression: exp.Expr) -> bool:
    """Whether one row's columns alone give the value."""
    return not any(
        isinstance(part, NOT_PER_ROW) or (isinstance(part, exp.Anonymous) and not part.find(exp.Column))
        for part in expression.walk()
    )


def partition_of(window: exp.Expr) -> list[exp.Expr]:
    return list(window.args.get("partition_by") or [])


def is_row_number(expression: exp.Expr | None) -> bool:
    return isinstance(expression, exp.Window) and isinstance(expression.this, exp.RowNumber)


def compared_with_first(condition: exp.Expr) -> exp.Expr | None:
    """The `x` of `x = 1` and of its other spellings."""
    one, two = exp.Literal.number(1), exp.Literal.number(2)
    if isinstance(condition, exp.In) and condition.expressions == [one]:
        return without_parens(condition.this)
    if isinstance(condition, exp.EQ | exp.GTE) and condition.left == one:
        return without_parens(condition.right)
    if isinstance(condition, exp.EQ | exp.LTE | exp.LT) and condition.right == (
        two if isinstance(condition, exp.LT) else one
    ):
        return without_parens(condition.left)
    return None


def distinct(expressions: Iterable[exp.Expr]) -> list[exp.Expr]:
    return list(dict.fromkeys(expressions))


def without_parens(expression: exp.Expr) -> exp.Expr:
    return without_parens(expression.this) if isinstance(expression, exp.Paren) else expression
