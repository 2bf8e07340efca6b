"""An ephemeral model has no columns to ask for, and still gets each case's verdict."""

import pytest

from integration_tests.harness.cases import check, load_cases, outcomes_of
from integration_tests.harness.project import declared

TESTS = {"grain", "no_fanout", "no_orphans", "no_ties", "reconciles", "rules", "no_gaps", "fresh"}
TESTS |= {"totals", "no_overlaps"}
# Without names, these are read as SQL. Without types, these pairs meet as in the warehouse's own join or union.
NEED_NAMES_OR_TYPES = (
    *(
        "names_name_that_ends",
        "names_comma",
        "names_rowid",
        "names_ctid",
        "names_twin",
        "names_quote",
        "names_mixed_case",
        "rules_column_named_like",
    ),
    *("two_types_integer_meets", "two_types_text_meets", "two_types_groups_of", "two_types_date_", "two_types_zoned_"),
    *("two_types_padding_", "reconciles_big_integers", "same_rows_a_wide_decimal_expression"),
)
CASES = [
    case
    for case in load_cases()
    if (case.test in TESTS or (case.test == "same_rows" and "columns" in case.arguments))
    and not (case.error or case.column or case.name.startswith(NEED_NAMES_OR_TYPES))
]


@pytest.fixture(scope="module")
def outcomes(engine, new_project):
    project, tables, tests = new_project(), [], {}

    def model_for(table):
        if table not in tables:
            tables.append(table)
        return f"inlined_{tables.index(table)}"

    cases = [case for case in CASES if engine not in case.skip]
    for case in cases:
        to = {} if case.t is None else {"to": f"ref('{model_for(case.t)}')"}
        tests.setdefault(model_for(case.m), []).append(
            declared(case.test, case.name, case.config, **to, **case.arguments)
        )
    for number in range(len(tables)):
        project.write(f"models/inlined_{number}.sql", f"select * from raw.table_{number}")
    project.write("models/schema.yml", {"models": [{"name": name, "data_tests": its} for name, its in tests.items()]})
    project.configure({"models": {"consumer": {"+materialized": "ephemeral"}}})
    project.warehouse.load({f"table_{number}": table for number, table in enumerate(tables)})
    return outcomes_of(project, cases)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_case(case, engine, outcomes):
    if engine in case.skip:
        pytest.skip(case.skip[engine])
    check(case, outcomes[case.name])
