"""Takes a join apart: its two sides, its keys, and the conditions that apply to each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from sqlglot import exp

from tieout.errors import CannotAnalyse
from tieout.lineage.blocks import Block
from tieout.lineage.catalog import Catalog
from tieout.lineage.sides import Side, linking
from tieout.project.nodes import DeclaredTest, Node
from tieout.sql.expressions import aliases_in, conjuncts, is_per_row, without_parens
from tieout.sql.spelling import Spelling


@dataclass(frozen=True)
class Join:
    block: Block
    clause: exp.Join
    left: Side
    right: Side
    # Conditions on both sides that are not plain equalities.
    residual: tuple[exp.Expr, ...]

    def swapped(self) -> "Join":
        return replace(self, left=self.right, right=self.left)

    @cached_property
    def tests(self) -> list[DeclaredTest]:
        """The existing tests that fail if a left row matches several."""
        return self.right.uniqueness_tests + tests_between(self.left, self.right, "no_fanout")

    @property
    def is_range(self) -> bool:
        return not all(isinstance(part, exp.NullSafeEQ) for part in self.residual)

    def is_own_condition(self, condition: exp.Expr) -> bool:
        pairs = [set(pair) for pair in zip(self.left.keys, self.right.keys, strict=True)]
        is_key_pair = isinstance(condition, exp.EQ) and {condition.left, condition.right} in pairs
        return is_key_pair or condition in self.residual

    @property
    def matches(self) -> list[exp.Expr]:
        """The whole condition. NULL keys are left to `residual` where the join matches them."""
        null_safe = [{part.this, part.expression} for part in self.residual if isinstance(part, exp.NullSafeEQ)]
        pairs = zip(self.left.keys, self.right.keys, strict=True)
        equalities = [
            exp.EQ(this=exp.paren(own), expression=exp.paren(other))
            for own, other in pairs
            if {own, other} not in null_safe
        ]
        return [*equalities, *self.residual]


def clauses_in(block: Block) -> Iterator[exp.Join]:
    """A block's joins, less those that are meant to pair every row with every other or to spread a list."""
    for clause in block.query.find_all(exp.Join):
        if clause.parent_select is not block.query:
            continue
        is_spread = isinstance(clause.this, exp.Unnest | exp.Lateral)
        is_linked = not is_spread and linking(block, clause)
        if is_linked or _is_nested(block, clause) or _has_unknown_column(clause):
            yield clause


def is_equality(block: Block, clause: exp.Join) -> bool:
    return bool(clause.args.get("using")) or any(
        isinstance(part, exp.EQ | exp.NullSafeEQ) for part in conjuncts(clause.args.get("on")) + linking(block, clause)
    )


def take_apart(catalog: Catalog, block: Block, clause: exp.Join) -> Join:
    order = list(block.tables)
    if _is_nested(block, clause):
        raise CannotAnalyse("joins nested in parentheses are not followed")
    conditions = conjuncts(clause.args.get("on")) + [
        part for part in block.where if is_per_row(part) or part.find(exp.Query)
    ]
    if _has_unknown_column(clause) or not aliases_in(*conditions) <= set(order):
        raise CannotAnalyse("its conditions read a column from outside its own tables, or one that is unknown")
    alias = clause.this.alias_or_name
    earlier = tuple(order[: order.index(alias)])
    pairs, residual = [], []
    for part in linking(block, clause):
        pair = _key_pair(part, alias)
        if pair and pair not in pairs:
            pairs.append(pair)
        if not pair or isinstance(part, exp.NullSafeEQ):
            residual.append(part)
    if not pairs:
        raise CannotAnalyse("it has no plain equality between its sides")
    left_keys, right_keys = zip(*pairs, strict=True)
    moment, bounds = _point_in_time(residual, alias)

    def side(
        aliases: tuple[str, ...], others: tuple[str, ...], keys: tuple[exp.Expr, ...], times: tuple[exp.Expr, ...]
    ) -> Side:
        filters = tuple(part for part in conditions if aliases_in(part) and aliases_in(part) <= set(aliases))
        return Side(catalog, block, aliases, others, keys, filters, times)

    return Join(
        block,
        clause,
        side(earlier, (alias,), left_keys, moment),
        side((alias,), earlier, right_keys, bounds),
        tuple(residual),
    )


def tests_between(model: Side, to: Side, premise: str) -> list[DeclaredTest]:
    """The existing tests of this premise, between any relations that hold the two sides' keys."""
    sql = model.catalog.spelling.sql
    tests = []
    for own in filter(None, (*model.key_origins, model.in_model())):
        for test in own.node.tests_of(premise):
            for other in to.key_origins:
                joined = set(zip(map(sql, own.keys), map(sql, other.keys), strict=False))
                tested = set(zip(test.columns, test.to_columns, strict=False))
                if (
                    test.to is other.node
                    and (
                        tested <= joined and not other.joined and len(to.aliases) == 1
                        if premise == "no_fanout"
                        else tested >= joined
                    )
                    and test.where <= set(map(sql, own.filters))
                    and test.to_where <= set(map(sql, other.filters))
                ):
                    tests.append(test)
    return tests


def _is_nested(block: Block, clause: exp.Join) -> bool:
    """Whether it is inside parentheses, or joins to or from a pair of them."""
    return clause.parent is not block.query or ("" in block.tables and bool(clause.args.get("on")))


def _has_unknown_column(clause: exp.Join) -> bool:
    on = clause.args.get("on")
    return bool(clause.args.get("using")) or clause.method == "NATURAL" or (on is not None and "" in aliases_in(on))


def _key_pair(condition: exp.Expr, alias: str) -> tuple[exp.Expr, exp.Expr] | None:
    if isinstance(condition, exp.EQ | exp.NullSafeEQ) and not condition.find(exp.Any, exp.All):
        sides = (without_parens(condition.left), without_parens(condition.right))
        for own, other in (sides, sides[::-1]):
            if aliases_in(other) == {alias} and alias not in aliases_in(own):
                return own, other
    return None


def _point_in_time(residual: Sequence[exp.Expr], alias: str) -> tuple[tuple[exp.Expr, ...], tuple[exp.Expr, ...]]:
    """The moment and its two bounds, if that is all that the residual conditions compare."""
    lower, upper = [], []
    for part in residual:
        if isinstance(part, exp.Or):  # `moment < until or until is null`
            closed = [
                without_parens(option) for option in part.flatten() if not isinstance(without_parens(option), exp.Is)
            ]
            part = closed[0] if len(closed) == 1 else part
        if isinstance(part, exp.Between):
            ordered = [(part.args["low"], part.this), (part.this, part.args["high"])]
        elif isinstance(part, exp.LT | exp.LTE):
            ordered = [(part.left, part.right)]
        elif isinstance(part, exp.GT | exp.GTE):
            ordered = [(part.right, part.left)]
        else:
            return (), ()
        for smaller, larger in ordered:
            if aliases_in(smaller) == {alias} and alias not in aliases_in(larger):
                lower.append((larger, smaller))
            elif aliases_in(larger) == {alias} and alias not in aliases_in(smaller):
                until = larger.this if isinstance(larger, exp.Coalesce) else larger
                if not isinstance(part, exp.LT | exp.GT):  # `valid_at` leaves the end out, and this join does not.
                    until = until + exp.Interval(this=exp.Literal.string("1"), unit=exp.Var(this="MICROSECOND"))
                upper.append((smaller, until))
    if len(lower) == len(upper) == 1 and lower[0][0] == upper[0][0]:
        return (lower[0][0],), (lower[0][1], upper[0][1])
    return (), ()


def headline(block: Block, clause: exp.Join, spelling: Spelling) -> str:
    """The join on one line, with a model's name in place of its relation or SQL."""
    alias = clause.this.alias_or_name
    source = block.sources.get(alias)
    name = source.label if isinstance(source, Node) else clause.this.name if isinstance(clause.this, exp.Table) else ""
    table = alias if name == alias else f"{name or '(...)'} as {alias}"
    conditions = conjuncts(clause.args.get("on")) or linking(block, clause)
    shown = exp.and_(*conditions) if conditions else exp.true()
    for subquery in list(shown.find_all(exp.Select)):
        subquery.replace(exp.Var(this="select ..."))
    kind = " ".join(filter(None, (clause.method, clause.side, clause.kind))).lower() or "inner"
    return f"{kind} join {table} on {spelling.readable(shown)}"
