"""What is a model's real grain, and does it agree with the declared one and with its `group by`?"""

from collections.abc import Iterator

from sqlglot import exp

from tieout.lineage.blocks import Block
from tieout.lineage.columns import outputs_carrying
from tieout.output.text import plural
from tieout.project.nodes import DeclaredTest, Node
from tieout.review.findings import GUARDED, HARMLESS, Evidence, Status, Verdict
from tieout.review.premises import naming
from tieout.review.premises.table import Table, as_columns
from tieout.review.premises.verdicts import violated
from tieout.sql.expressions import aliases_in


def judge(table: Table) -> Iterator[tuple[Verdict, list[str] | None]]:
    """A verdict for each declared grain, or else one for the real grain; each with the key that holds."""
    declared: dict[frozenset[str], list[DeclaredTest]] = {}
    for test in table.model.declared_grains():
        declared.setdefault(frozenset(test.columns), []).append(test)
    for tests in declared.values():
        yield _judge_declared(table, tests)
    if not declared:
        yield _judge_incremental_key(table) if table.model.incremental_key else _judge_undeclared(table)


def _judge_declared(table: Table, tests: list[DeclaredTest]) -> tuple[Verdict, list[str] | None]:
    checks = table.checks
    keys = list(map(checks.spelling.parse, tests[0].columns))
    repeated = table.duplicates(keys, skip_nulls=all(test.skips_nulls for test in tests))
    if repeated:
        message = f"The declared grain ({checks.describe(keys)}) is not unique: {_shared(repeated)}."
        real = table.smallest_key(table.candidates())
        if real:
            message += f" The real grain is ({table.describe(real)})."
        return violated(Verdict(Status.BROKEN, message, repeated, table.guard(keys, True)), tests, "grain"), real
    names = [key.name for key in keys if isinstance(key, exp.Column) and key.name in table.types]
    if len(names) != len(keys):
        return GUARDED, None
    real = table.smallest_key(names) if len(names) > 1 and table.row_count > 1 else None
    is_declared = any(
        set(test.columns) == set(map(checks.spelling.quote, real or ())) for test in table.model.declared_grains()
    )
    # In a young table a date often adds nothing yet.
    if (
        real
        and len(real) < len(names)
        and not is_declared
        and not any(table.is_time(name) for name in set(names) - set(real))
    ):
        message = (
            f"The real grain is ({table.describe(real)}), smaller than the declared"
            f" ({checks.describe(keys)}), whose test would let it repeat."
        )
        return Verdict(Status.UNGUARDED, message, guard=table.guard(as_columns(real), False)), real
    return GUARDED, names


def _judge_incremental_key(table: Table) -> tuple[Verdict, list[str] | None]:
    keys = list(map(table.checks.spelling.parse, table.model.incremental_key))
    described = f"The incremental unique_key ({table.checks.describe(keys)})"
    repeated = table.duplicates(keys)
    if not repeated:
        verdict = Verdict(Status.UNGUARDED, f"{described} is unique.", guard=table.guard(keys, False))
        return verdict, [key.name for key in keys if key.name in table.types]
    fact = f"{described} is not unique: {_shared(repeated)}."
    if table.model.merges_on_key or any(naming.names_its_table(table.model.name, key.name) for key in keys):
        return Verdict(Status.BROKEN, fact, repeated, table.guard(keys, True)), None
    return Verdict(Status.UNANALYSED, f"{fact} It may only name the rows to replace.", repeated), None


def _judge_undeclared(table: Table) -> tuple[Verdict, list[str] | None]:
    final = table.checks.catalog.final_block(table.model)
    grouped = _grouped_by(table, final) if final else None
    if grouped == []:
        return HARMLESS, None
    if table.row_count < 2 and not grouped:
        return Verdict(Status.UNANALYSED, f"It has {plural(table.row_count, 'row')}, too few to show a grain."), None
    key = (_key_among_groups(table, grouped) if grouped else None) or table.smallest_key(table.candidates())
    if suspicion := _repeated_own_key(table, key):
        return suspicion, key
    if not key:
        return Verdict(Status.UNANALYSED, "No unique key was found among its identifiers, dates and labels."), None
    message = f"The real grain is ({table.describe(key)})."
    if grouped and set(key) < set(grouped):
        others = table.describe([name for name in grouped if name not in key])
        message += f" It is also grouped by ({others}), so a second value there would split a row."
    elif grouped and set(key) != set(grouped):
        message += f" What it is grouped by, ({table.describe(grouped)}), is no longer unique."
    return Verdict(Status.UNGUARDED, message, guard=table.guard(as_columns(key), False)), key


def _key_among_groups(table: Table, grouped: list[str]) -> list[str] | None:
    """A period with one value so far stays in the key, or the proposed test would fail when the next begins."""
    key = table.smallest_key(grouped) if table.row_count > 1 else grouped
    sizes = table.profile(grouped)
    return key and [name for name in grouped if name in key or (table.is_time(name) and sizes[name] == 1)]


def _repeated_own_key(table: Table, key: list[str] | None) -> Verdict | None:
    own = [name for name in table.candidates()[:1] if table.rank(name) == 0 and [name] != key]
    repeated = table.duplicates(as_columns(own), skip_nulls=True) if own else None
    if not repeated or repeated.extra_rows > max(1, table.row_count / 10):
        return None
    message = f"{own[0]} is named like its key, but {_shared(repeated)}. If that is a fault, declare it as the grain."
    return Verdict(Status.UNANALYSED, message, repeated)


def _grouped_by(table: Table, final: Block) -> list[str] | None:
    """The model's columns that hold the keys of its last `group by`, if they are all there."""
    block: Block | Node | None = final
    while isinstance(block, Block) and block.group_by is None:
        block = next(iter(block.sources.values()), None)
    if (
        not isinstance(block, Block)
        or block.has_subtotals
        or (not block.group_by and block is not final and final.joins)
    ):
        return None
    carried = [outputs_carrying(table.checks.catalog, block, key) for key in block.group_by or [] if aliases_in(key)]
    names = list(dict.fromkeys(found[0] for found in carried if found))
    return names if all(carried) and set(names) <= set(table.types) else None


def _shared(repeated: Evidence) -> str:
    return f"{plural(repeated.rows, 'row')} share {plural(repeated.keys, 'key')}"
