"""Does a key column merely mirror every row, so that a sum over the model doubles?"""

from collections.abc import Iterator, Sequence

from sqlglot import exp

from tieout.findings import Status, Verdict, plural
from tieout.premises import naming
from tieout.premises.grain import Table, as_columns
from tieout.sql.expressions import aliases_in
from tieout.sql.flow import Flow, Trail, Use

MOST_MIRRORS = 3
FEWEST_ROWS = 3


def judge(table: Table, key: Sequence[str]) -> Iterator[Verdict]:
    # A surrogate key hides the mirroring column inside a hash, so a telling name is reason enough to look.
    suspects = [
        name
        for name in table.candidates()
        if any(kind in table.types[name] for kind in ("char", "text", "string", "bool", "enum"))
        and not naming.looks_like_key(name)
        and (
            (name in key and len(key) > 1)
            or {"period", *naming.PERIOD_WORDS}.intersection(naming.words(name)[-1:] + naming.words(name)[:1])
        )
    ]
    sizes = table.profile(suspects) if suspects else {}
    for name in suspects:
        if 2 <= sizes[name] <= MOST_MIRRORS and table.row_count >= FEWEST_ROWS * sizes[name]:
            rest = [
                other
                for other in (key if name in key else table.candidates())
                if other != name and (name in key or other not in key)
            ]
            if verdict := _judge_column(table, name, sizes[name], rest):
                yield verdict


def _judge_column(table: Table, name: str, size: int, rest: Sequence[str]) -> Verdict | None:
    checks, quote = table.checks, table.checks.spelling.quote
    numbers = [
        other
        for other in table.types
        if other not in rest and (table.is_measure(other) or ("int" in table.types[other] and table.rank(other) == 3))
    ]
    measures = [other for other, values in (table.profile(numbers) if numbers else {}).items() if values > 1]
    # A prior period's copy usually carries a shifted date, so dates are left out of the comparison.
    identity = [other for other in rest if not table.is_time(other)] or list(rest)
    if not measures or not identity or not _is_mirror(table, name, size, [*identity, *measures]):
        return None

    fact = (
        f"{name} only mirrors the rows: each ({checks.describe(as_columns(identity))}) appears under all"
        f" {plural(size, 'value')} of it with the same {checks.describe(as_columns(measures[:3]))},"
        f" so a sum over the model is {size} times too large."
    )
    sums = list(_sums(table, name, measures))
    careless = [
        use for use in sums if not (use.groups or use.trail.doubt or "mirror" in aliases_in(*use.trail.filters))
    ]
    tests = [test for test in table.model.tests_of("grain") if any(quote(name) in part for part in test.where)]
    repeated = table.duplicates(as_columns(identity))
    guard = table.guard(as_columns(rest), is_broken=True)
    if not checks.first_guard([guard], is_broken=True):
        guard = table.guard(as_columns(identity), is_broken=True)
    if careless and careless[0].aggregate:
        total = f"{checks.spelling.readable(careless[0].aggregate)} in {careless[0].block.model.label} is such a sum."
        return Verdict(Status.BROKEN, f"{fact} {total}", repeated, guard, inflates_total=True)
    if tests or sums:
        return Verdict(Status.GUARDED if tests else Status.HARMLESS)
    values = checks.rows(f"select distinct {quote(name)} from {table.relation} tieout_rows")
    if naming.PERIOD_WORDS.intersection(
        word for text in (name, *(row[0] for row in values)) for word in naming.words(str(text))
    ):
        return Verdict(Status.BROKEN, fact, repeated, guard)
    return Verdict(Status.UNANALYSED, f"{fact} No model sums it, and the copies may be meant.", repeated)


def _is_mirror(table: Table, name: str, size: int, columns: Sequence[str]) -> bool:
    quote = table.checks.spelling.quote
    ranked = f"(select *, dense_rank() over (order by {quote(name)}) as tieout_value from {table.relation} tieout_rows)"
    first, *others = (f"(select * from {ranked} tieout_rows where tieout_value = {value + 1})" for value in range(size))
    return not any(
        table.checks.fails("reconciles", first, {"to": other, "group_by": list(map(quote, columns))})
        for other in others
    )


def _sums(table: Table, name: str, measures: Sequence[str]) -> Iterator[Use]:
    """The sums of these measures in the models downstream."""
    catalog = table.checks.catalog
    flow = Flow(catalog, side=frozenset({"row"}), steady=frozenset({"row"}))

    def value_of(column: str) -> exp.Expr:
        tells_copies_apart = column == name or (column in table.types and table.is_time(column))
        return exp.column(column, "mirror" if tells_copies_apart else "row")

    for use in flow.from_model(table.model, value_of, Trail()):
        if (
            use.argument
            and isinstance(use.aggregate, exp.Sum)
            and any(column.name in measures for column in use.argument.find_all(exp.Column))
        ):
            yield use
