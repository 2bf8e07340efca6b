"""The selects that measure what a join does to rows. The tests that run on them are the package's."""

from collections.abc import Mapping, Sequence

from sqlglot import exp

from tieout.errors import CannotAnalyse
from tieout.lineage.flow import Use
from tieout.lineage.joins import Join
from tieout.lineage.sides import Side
from tieout.lineage.statements import numbered, select_from, standalone, within_ctes
from tieout.privacy import KeyLabel
from tieout.review.checks import Checks
from tieout.review.findings import Evidence
from tieout.review.premises import naming
from tieout.review.premises.table import Table
from tieout.sql.expressions import columns_in, distinct, substitute

ROW_NUMBER = "tieout_copy"


def run_join_test(checks: Checks, test: str, join: Join, side: Side, other: Side) -> Evidence:
    """The rows of `side` that match several rows of `other` (`no_fanout`), or none (`no_orphans`)."""
    if not join.residual:
        return run_on_keys(checks, test, side, other, other.rows())

    # The tests join on equalities only. So number the distinct values that the condition reads from this
    # side, let the warehouse apply the real condition to those, and have the test join on that number.
    read = numbered("v", _columns_of(side.aliases, join.matches))
    other_read = numbered("w", _columns_of(other.aliases, join.matches))
    renamed = {column: exp.column(name) for name, column in (read | other_read).items()}
    condition = substitute(exp.and_(*join.matches), renamed.__getitem__)
    rows = f"(select *, dense_rank() over (order by {', '.join(read)}) as variant from {side.rows(read)} tieout_rows)"
    variants = f"(select distinct * from {rows} tieout_rows) tieout_variants"
    # A NULL joins to nothing, and keeps a condition that matches no row from reading as an empty table.
    matches = (
        f"select variant from {variants} inner join {other.rows(other_read)} tieout_other"
        f" on {checks.spelling.sql(condition)} union all select null"
    )
    matches = within_ctes(join.block, matches, condition, checks.spelling)
    failing = checks.failing_rows(test, rows, to=matches, keys=["variant"])
    keyed = f"(select * from {failing} tieout_failures inner join {variants} using (variant))"
    return checks.summarise(test, keyed, _labels(checks, side, other))


def run_on_keys(checks: Checks, test: str, side: Side, other: Side, to: str) -> Evidence:
    failing = checks.failing_rows(test, side.rows(), to=to, keys=side.key_names)
    return checks.summarise(test, failing, _labels(checks, side, other))


def repeated_keys(checks: Checks, side: Side) -> tuple[int, int]:
    """How many of a side's keys repeat, out of how many. A NULL is no key."""
    return checks.repeated_keys(_with_keys(side), side.key_names)


def count_distinct(checks: Checks, side: Side, values: Sequence[exp.Expr]) -> int | None:
    """How many combinations of its key and these values a side has, if the warehouse can compare them."""
    named = numbered("v", values)
    try:
        return checks.count(_with_keys(side, named), [*side.key_names, *named])
    except CannotAnalyse:
        return None


def repeats_are_copies(checks: Checks, side: Side, but_for_times: bool = False) -> bool:
    """Whether a side's key repeats only in rows that agree in every column of the table that stores them."""
    stored = [origin for origin in side.key_origins[:1] if not origin.joined and not origin.collapsed]
    return any(checks.are_copies(origin, Table(checks, origin.node).comparable(but_for_times)) for origin in stored)


def is_versioned(side: Side) -> bool:
    """Whether its rows are versions of a key, of which one is valid at a time."""
    return len(side.time_columns) == 2 and (
        any(origin.node.kind == "snapshot" for origin in side.key_origins)
        or any(naming.column_words(bound) & {"valid", "effective"} for bound in side.time_columns)
    )


def is_parent(checks: Checks, side: Side) -> bool:
    return bool(side.uniqueness_tests) or has_own_key(checks, side)


def _with_keys(side: Side, extra_columns: Mapping[str, exp.Expr] | None = None) -> str:
    present = " and ".join(f"{name} is not null" for name in side.key_names)
    return f"(select * from {side.rows(extra_columns)} tieout_rows where {present})"


def has_own_key(checks: Checks, side: Side, strictly: bool = False) -> bool:
    """Whether a side's key is named after its table, and is unique often enough for the name to be believed.

    `strictly` asks for an identifier, not a code, that no join may have repeated on the way.
    """
    endings = naming.IDENTIFIER_WORDS if strictly else naming.KEY_WORDS
    if not any(
        naming.names_its_table(origin.node.name, column.name, endings)
        for origin in side.key_origins
        if not (strictly and origin.joined)
        for key in origin.keys
        for column in columns_in(key)
    ):
        return False
    repeated, total = repeated_keys(checks, side)
    return repeated <= max(1, total / 2) or repeats_are_copies(checks, side, but_for_times=True)


def _labels(checks: Checks, side: Side, other: Side) -> list[KeyLabel]:
    return [checks.privacy.label(side.block, *pair) for pair in zip(side.keys, other.keys, strict=True)]


def copies_meet(checks: Checks, join: Join, use: Use, merged: bool = True) -> bool:
    """Whether two copies of a left row pass every later join and filter, and reach one group of this use.

    Without `merged`, a `distinct` or `group by` on the way is taken to keep every copy.
    """
    block, side, other = join.block, join.left, join.right
    tables = {
        alias: _numbered_rows(table) if alias in other.aliases else table for alias, table in block.tables.items()
    }
    joins = [clause.copy() for clause in block.joins]
    for clause in joins:
        clause.set("this", tables[clause.this.alias_or_name].copy())
    where = [*block.where, *join.matches, *use.trail.filters, *use.conditions]
    told_apart_by = use.trail.told_apart_by if merged else None
    if told_apart_by is None:
        told_apart_by = tuple(exp.column(ROW_NUMBER, alias) for alias in other.aliases)

    # Rows of this side that agree in all that is read from them behave alike, so those values can stand for the row.
    row = _columns_of(side.steady_aliases, [*block.joins, *where, *use.groups, *told_apart_by])
    key = numbered("k", distinct([*row, *use.groups]))
    select = select_from(key | numbered("c", told_apart_by), next(iter(tables.values())), joins, where, distinct=True)
    return checks.repeated_keys(standalone(block, select, checks.spelling), key)[0] > 0


def _numbered_rows(table: exp.Expr) -> exp.Expr:
    number = exp.alias_(exp.Window(this=exp.RowNumber(), over="OVER"), ROW_NUMBER, quoted=True)
    return exp.select("*", number).from_(table.copy()).subquery(exp.to_identifier(table.alias_or_name, quoted=True))


def _columns_of(aliases: Sequence[str], expressions: Sequence[exp.Expr]) -> list[exp.Expr]:
    return distinct(column for part in expressions for column in columns_in(part) if column.table in aliases)
