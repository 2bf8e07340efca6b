"""Does a key column merely mirror every row, so that a sum over the model doubles?"""

from collections.abc import Iterator, Sequence

from sqlglot import exp

from tieout.lineage.flow import Flow, Trail, Use
from tieout.output.text import plural
from tieout.review.findings import GUARDED, HARMLESS, Status, Verdict
from tieout.review.premises import naming
from tieout.review.premises.table import TEMPORAL, Table
from tieout.sql.expressions import aliases_in, as_columns

MOST_MIRRORS = 3
FEWEST_ROWS = 3


def judge(table: Table, key: Sequence[str]) -> Iterator[Verdict]:
    suspects = [name for name in table.candidates() if _may_mirror(table, name, key)]
    for name, size in table.profile(suspects).items():
        if not 2 <= size <= MOST_MIRRORS or table.row_count < FEWEST_ROWS * size:
            continue
        others = key if name in key else [other for other in table.candidates() if other not in key]
        rest = [other for other in others if other != name]
        numbers = [other for other in table.types if other not in (name, *rest) and _is_summable(table, other)]
        measures = [other for other, values in table.profile(numbers).items() if values > 1]
        # A prior period's copy usually carries a shifted date, so dates are left out of the comparison.
        identity = [other for other in rest if not table.is_time(other)] or rest
        if measures and identity and _is_mirror(table, name, size, [*identity, *measures]):
            yield _judge_mirror(table, name, size, rest, identity, measures)


def _may_mirror(table: Table, name: str, key: Sequence[str]) -> bool:
    """A surrogate key hides the mirroring column inside a hash, so a telling name is also reason to look."""
    is_telling = {"period", *naming.PERIOD_WORDS}.intersection(naming.words(name))
    return not TEMPORAL.search(table.types[name]) and bool(is_telling or (name in key and table.rank(name) == 3))


def _is_summable(table: Table, name: str) -> bool:
    return table.is_measure(name) or ("int" in table.types[name] and table.rank(name) == 3)


def _judge_mirror(
    table: Table, name: str, size: int, rest: list[str], identity: list[str], measures: list[str]
) -> Verdict:
    checks, quote = table.checks, table.checks.spelling.quote
    fact = (
        f"{name} only mirrors the rows: each ({table.describe(identity)}) appears under all"
        f" {plural(size, 'value')} of it with the same {table.describe(measures[:3])},"
        f" so a sum over the model is {size} times too large."
    )
    repeated = table.duplicates(as_columns(identity))
    guard = table.guard(as_columns(rest if table.duplicates(as_columns(rest)) else identity), is_broken=True)
    dates = [other for other in table.candidates() if other != name and table.is_time(other)]
    shifted = [other for other in dates if not _is_mirror(table, name, size, [*identity, other])]
    sums = list(_sums(table, [name, *shifted], measures))
    for use in sums:
        is_careful = "mirror" in aliases_in(
            *use.groups, *use.trail.filters, *use.conditions, use.argument or exp.null()
        )
        if use.aggregate and not is_careful and not use.trail.doubt:
            total = f"{checks.spelling.readable(use.aggregate)} in {use.block.model.label} is such a sum."
            return Verdict(Status.BROKEN, f"{fact} {total}", repeated, guard, inflates_total=True)
    if any(quote(name) in part for test in table.model.tests_of("grain") for part in test.where):
        return GUARDED
    if sums and not any(use.trail.doubt for use in sums):
        return HARMLESS
    values = checks.rows(f"select distinct {quote(name)} from {table.relation} tieout_rows")
    if not sums and naming.PERIOD_WORDS.intersection(naming.words(f"{name} {values}")):
        return Verdict(Status.BROKEN, fact, repeated, guard)
    return Verdict(Status.UNDECIDED, f"{fact} The copies may be meant: no such sum was found.", repeated)


def _is_mirror(table: Table, name: str, size: int, columns: Sequence[str]) -> bool:
    quote = table.checks.spelling.quote
    ranked = f"(select *, dense_rank() over (order by {quote(name)}) as tieout_value from {table.relation} tieout_rows)"
    first, *others = (f"(select * from {ranked} tieout_rows where tieout_value = {value + 1})" for value in range(size))
    return not any(
        table.checks.fails("reconciles", first, {"to": other, "group_by": list(map(quote, columns))})
        for other in others
    )


def _sums(table: Table, telling_apart: Sequence[str], measures: Sequence[str]) -> Iterator[Use]:
    """The sums of these measures in the models downstream, where the alias `mirror` marks what parts the copies."""
    flow = Flow(table.checks.catalog, side=frozenset({"row"}), steady=frozenset({"row"}))

    def value_of(column: str) -> exp.Expr:
        return exp.column(column, "mirror" if column in telling_apart else "row")

    for use in flow.from_model(table.model, value_of, Trail()):
        if (
            use.argument
            and isinstance(use.aggregate, exp.Sum)
            and any(column.name in measures for column in use.argument.find_all(exp.Column))
        ):
            yield use
