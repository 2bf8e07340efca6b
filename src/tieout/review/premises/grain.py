"""What is a model's real grain, and does it agree with the declared one and with its `group by`?"""

from collections.abc import Iterator, Sequence

from sqlglot import exp

from tieout.lineage.blocks import Block
from tieout.lineage.columns import outputs_carrying
from tieout.output.text import plural
from tieout.project.nodes import DeclaredTest, Node
from tieout.review.findings import GUARDED, HARMLESS, UNPROVEN, Evidence, Status, Verdict
from tieout.review.premises import naming
from tieout.review.premises.table import Table
from tieout.review.premises.verdicts import holds, violated
from tieout.sql.expressions import aliases_in, as_columns

Judged = tuple[Verdict, list[str] | None]


def judge(table: Table) -> Iterator[Judged]:
    """A verdict for each declared grain, or else one for the real grain; each with the key that holds."""
    declared: dict[frozenset[str], list[DeclaredTest]] = {}
    for test in table.model.declared_grains():
        declared.setdefault(frozenset(test.columns), []).append(test)
    for tests in declared.values():
        yield _judge_declared(table, tests)
    if not declared:
        yield _judge_incremental_key(table) if table.model.incremental_key else _judge_undeclared(table)


def _judge_declared(table: Table, tests: list[DeclaredTest]) -> Judged:
    keys = list(map(table.checks.spelling.parse, tests[0].columns))
    repeated = table.duplicates(keys, skip_nulls=all(test.skips_nulls for test in tests))
    if not repeated:
        names = [key.name for key in keys if isinstance(key, exp.Column) and key.name in table.types]
        return (_judge_width(table, names), names) if len(names) == len(keys) else (GUARDED, None)
    message = f"The declared grain ({table.checks.describe(keys)}) is not unique: {_shared(repeated)}."
    real = table.smallest_key(table.candidates())
    if real:
        message += f" These rows are unique by ({table.describe(real)})."
    return violated(_repeats(table, keys, repeated, message, is_sure=True), tests, "grain"), real


def _judge_width(table: Table, declared: list[str]) -> Verdict:
    real = _needed(table, declared) if len(declared) > 1 else declared
    if real == declared:
        return GUARDED
    message = (
        f"The grain of {table.model.label} is ({table.describe(real)}), smaller than the declared"
        f" ({table.describe(declared)}), whose test would let it repeat."
    )
    return _holds(table, as_columns(real), message)


def _needed(table: Table, key: list[str]) -> list[str]:
    """A unique key, less the columns that the data shows it can do without.

    One with a single value so far, such as the season, stays: its next value would fail the test.
    """
    smallest, sizes = table.smallest_key(key), table.profile(key)
    if not smallest or not table.is_no_accident(smallest):
        return key
    return [name for name in key if name in smallest or sizes[name] == 1 or table.is_time(name)]


def _judge_incremental_key(table: Table) -> Judged:
    keys = list(map(table.checks.spelling.parse, table.model.incremental_key))
    described = f"The incremental unique_key ({table.checks.describe(keys)})"
    if repeated := table.duplicates(keys):
        is_sure = table.model.merges_on_key or any(table.is_own_key(key.name) for key in keys)
        doubt = "" if is_sure else " It may only name the rows to replace."
        return _repeats(table, keys, repeated, f"{described} is not unique: {_shared(repeated)}.{doubt}", is_sure), None
    return _holds(table, keys, f"{described} is unique."), [key.name for key in keys if key.name in table.types]


def _judge_undeclared(table: Table) -> Judged:
    grouped = _grouped_by(table)
    if grouped == []:
        return HARMLESS, None
    found = (table.smallest_key(grouped) if grouped else None) or table.smallest_key(table.candidates())
    if not grouped and (verdict := _repeated_identifier(table)):
        return verdict, found
    if grouped and found and set(found) <= set(grouped):
        key = _needed(table, grouped)
    else:
        key = found if found and table.is_no_accident(found) else []
    if not key or table.row_count == 0 or any(map(table.is_measure, key)):
        return UNPROVEN, found
    message = f"The grain of {table.model.label} is ({table.describe(key)})."
    if grouped and set(key) < set(grouped):
        others = table.describe([name for name in grouped if name not in key])
        message += f" It is also grouped by ({others}), so a second value there would split a row."
    return _holds(table, as_columns(key), message), key


def _repeated_identifier(table: Table) -> Verdict | None:
    """Looks at the table's own identifier, or else at the column that it starts with."""
    names = [name for name in table.candidates() if table.is_own_key(name) or name == next(iter(table.types))]
    key = as_columns([name for name in names[:1] if not table.is_time(name)])
    repeated = table.duplicates(key, skip_nulls=True) if key else None
    if not repeated:
        return None
    is_own = table.is_own_key(names[0])
    fact = f"{names[0]} looks like the key of {table.model.label}, but {_shared(repeated)}."
    if table.repeats_are_copies(key):
        return _repeats(table, key, repeated, f"{fact} They are exact copies.", is_sure=is_own)
    is_lone_repeat = repeated.extra_rows == 1 and naming.looks_like_key(names[0])
    is_exception = is_lone_repeat or repeated.extra_rows <= table.row_count / 10
    if is_exception or (repeated.rows == table.row_count and table.repeats_are_copies(key, but_for_times=True)):
        return _repeats(table, key, repeated, f"{fact} Declaring its grain would say if that is meant.", is_sure=False)
    return None


def _holds(table: Table, keys: Sequence[exp.Expr], message: str) -> Verdict:
    return holds(message, table.uniqueness_tests(keys), lambda: table.guard(keys, False), table.origins(keys))


def _repeats(table: Table, keys: Sequence[exp.Expr], repeated: Evidence, message: str, is_sure: bool) -> Verdict:
    status, guard = (Status.BROKEN, table.guard(keys, True)) if is_sure else (Status.UNDECIDED, None)
    return Verdict(status, message, repeated, guard, key_origins=tuple(table.origins(keys)))


def _grouped_by(table: Table) -> list[str] | None:
    """The model's columns that hold the keys of its last `group by`, if they are all there."""
    final = table.checks.catalog.final_block(table.model)
    block: Block | Node | None = final
    while isinstance(block, Block) and block.group_by is None:
        block = next(iter(block.sources.values()), None)
    if not final or not isinstance(block, Block) or block.has_subtotals:
        return None
    if not block.group_by and block is not final and final.joins:
        return None
    carried = [outputs_carrying(table.checks.catalog, block, key) for key in block.group_by or [] if aliases_in(key)]
    names = list(dict.fromkeys(found[0] for found in carried if found))
    return names if all(carried) and set(names) <= set(table.types) else None


def _shared(repeated: Evidence) -> str:
    return f"{plural(repeated.rows, 'row')} share {plural(repeated.keys, 'key')}"
