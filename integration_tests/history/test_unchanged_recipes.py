"""docs/recipes/idempotence.md and settled-history.md, in the example warehouse."""

import pytest

from integration_tests.harness.docs import DOCS, code_blocks
from integration_tests.harness.example import EXAMPLE, load_bronze, set_up_example
from integration_tests.history.support import operation

RERUN, SETTLED = "a_rerun_changes_nothing", "settled_days_stay_settled"
SELECTED = ["stg_tickets", "ticket_ledger", "daily_intake", RERUN, SETTLED]


@pytest.fixture(scope="module")
def example(new_project):
    return set_up_example(new_project())


@pytest.fixture(scope="module")
def nights(example):
    """The two tests' statuses on the first night, on a rerun, and once both faults are in."""

    def build():
        run = example.dbt("build", "--store-failures", "--indirect-selection=empty", "--select", *SELECTED)
        return {name: run.statuses.get(name) for name in (RERUN, SETTLED)}

    load_bronze(example)
    first = build()
    assert operation(example, "save_baseline").exit_code == 0
    rerun = build()
    ledger = example.folder / "models/recipes/unchanged/ticket_ledger.sql"
    ledger.write_text(ledger.read_text().replace(", unique_key='ticket_id'", ""))
    load_bronze(example, "corrected_ticket")
    return first, rerun, build()


@pytest.mark.slow
def test_a_model_that_appends_where_it_should_merge_is_caught(example, nights):
    assert [night[RERUN] for night in nights] == ["warn", "pass", "fail"]
    (row,) = example.stored_failures(RERUN)
    assert (row["problem"], row["weighed_on"]) == ("changed", "2024-03-11")
    assert row["row_count"] == 2 * row["baseline_row_count"]


@pytest.mark.slow
def test_a_rewritten_day_is_caught_though_its_row_count_holds(example, nights):
    assert [night[SETTLED] for night in nights] == ["warn", "pass", "fail"]
    (row,) = example.stored_failures(SETTLED)
    assert (row["problem"], row["weighed_on"]) == ("changed", "2024-02-21")
    assert row["row_count"] == row["baseline_row_count"]


def test_the_pages_show_exactly_the_files_that_run():
    pages = [DOCS / "recipes" / name for name in ("idempotence.md", "settled-history.md")]
    shown = [block for page in pages for language in ("sql", "yaml") for block in code_blocks(page, language)]
    assert sorted(shown) == sorted(file.read_text() for file in (EXAMPLE / "models/recipes/unchanged").iterdir())
