"""The recipes of docs/recipes/ in the example warehouse: a good night, then a night on which each meets its fault."""

import pytest

from integration_tests.harness.docs import DOCS, code_blocks
from integration_tests.harness.example import EXAMPLE, load_bronze, set_up_example

RECIPES = ["boundary_contract", "write_audit_publish", "load_log", "row_count_log", "latest_version", "large_tables"]
WITH_INPUTS = ["stg_plots", "stg_tickets", *(f"path:models/recipes/{recipe}" for recipe in RECIPES)]
KEPT = ["samples_accepted", "samples_quarantine", "moisture_per_plot", "silo_stock", "buyers_row_counts"]


class Night:
    """Loads, builds, and keeps the failing rows and some tables as they were then."""

    def __init__(self, project, incidents, *arguments, select=WITH_INPUTS):
        load_bronze(project, *incidents)
        run = project.dbt("build", "--store-failures", "--indirect-selection=buildable", *arguments, "-s", *select)
        self.statuses = run.statuses
        assert self.statuses, run.output
        failed = [name for name, status in self.statuses.items() if status in ("fail", "warn")]
        self.failures = {name: project.stored_failures(name) for name in failed}
        self.tables = {name: project.warehouse.query(f"select * from main.{name} order by 1") for name in KEPT}

    def failing(self, test, *columns):
        return sorted(tuple(str(row[column]) for column in columns) for row in self.failures[test])


@pytest.fixture(scope="module")
def example(new_project):
    return set_up_example(new_project())


@pytest.fixture(scope="module")
def good(example):
    return Night(example, [])


@pytest.fixture(scope="module")
def bad(example, good):
    earlier_nights = ", ".join(f"(date '2024-03-{day:02}', {789 + day})" for day in range(1, 11))
    example.warehouse.execute(f"insert into main.buyers_row_counts values {earlier_nights}")
    incidents = "many_bad_samples lost_silo bad_loads half_monday short_buyer_list late_version lost_item"
    return Night(example, incidents.split())


@pytest.fixture(scope="module")
def retyped(example, bad):
    return Night(example, ["retyped_column"], select=["path:models/recipes/boundary_contract"])


@pytest.fixture(scope="module")
def last(example, retyped):
    """Faults that the bad night would have hidden, and a buyer list that is whole again."""
    return Night(example, ["few_bad_samples", "tied_versions", "corrected_ticket"], "--vars", "{diff_day: 2024-02-21}")


@pytest.mark.parametrize("recipe", RECIPES)
def test_a_page_shows_exactly_the_files_that_run(recipe):
    page = DOCS / "recipes" / f"{recipe.replace('_', '-')}.md"
    files = (EXAMPLE / "models" / "recipes" / recipe).iterdir()
    assert sorted(code_blocks(page, "yaml") + code_blocks(page, "sql")) == sorted(file.read_text() for file in files)


def test_good_data_passes_but_for_a_log_too_young_to_judge(good):
    assert set(good.statuses.values()) == {"success", "pass", "warn"}
    assert list(good.failures) == ["buyer_list_keeps_its_size"]
    assert good.failing("buyer_list_keeps_its_size", "problem") == [("not_enough_history",)]
    assert (len(good.tables["samples_accepted"]), len(good.tables["samples_quarantine"])) == (1280, 0)


def test_a_few_bad_rows_go_to_quarantine_and_the_load_goes_on(last):
    assert last.statuses["samples_follow_the_rules"] == "warn"
    assert last.statuses["few_samples_are_rejected"] == "pass"
    reasons = {row["sample_id"]: row["broken_rules"].replace(" ", "") for row in last.tables["samples_quarantine"]}
    assert reasons == {1: "moisture.max,grade.values", 2: "moisture.max", 3: "moisture.max"}
    assert sum(row["sample_count"] for row in last.tables["moisture_per_plot"]) == 1277


def test_many_bad_rows_stop_the_load_after_the_quarantine_is_written(good, bad):
    assert bad.statuses["few_samples_are_rejected"] == "fail"
    assert bad.statuses["moisture_per_plot"] == "skipped"
    assert (len(bad.tables["samples_accepted"]), len(bad.tables["samples_quarantine"])) == (1240, 40)
    assert bad.tables["moisture_per_plot"] == good.tables["moisture_per_plot"]


def test_a_retyped_column_stops_the_load(retyped):
    assert retyped.failing("samples_keep_their_columns", "problem", "column_name") == [("wrong_type", "moisture")]
    assert retyped.statuses["samples_accepted"] == retyped.statuses["moisture_per_plot"] == "skipped"


def test_readers_keep_the_last_good_table_after_a_failed_audit(good, bad):
    assert bad.failing("all_six_silos_were_read", "problem", "row_count") == [("too_few_rows", "5")]
    assert bad.statuses["silo_stock"] == "skipped"
    assert len(good.tables["silo_stock"]) == 6
    assert bad.tables["silo_stock"] == good.tables["silo_stock"]


def test_the_load_log_shows_quiet_failed_stuck_and_short_loads(bad):
    assert bad.failing("every_table_loaded_lately", "problem", "table_name") == [("stale", "lab_samples")]
    assert bad.failing("no_load_failed_or_hangs", "rule", "failed_rows") == [("not_failed", "1"), ("not_stuck", "1")]
    assert bad.failing("claimed_tickets_arrived", "problem", "data_date") == [("differs", "2024-03-11")]


def test_volume_watches_the_logged_row_count(bad, last):
    (row,) = bad.failures["buyer_list_keeps_its_size"]
    assert (row["problem"], row["actual"]) == ("drop", 250)
    assert last.statuses["buyer_list_keeps_its_size"] == "pass"
    assert len(last.tables["buyers_row_counts"]) == 11


def test_a_missed_version_a_lost_item_and_a_tie_are_named(bad, last):
    assert bad.failing("orders_hold_the_latest_version", "problem", "order_id") == [("differs", "42")]
    assert "status" in bad.failures["orders_hold_the_latest_version"][0]["changed_columns"]
    assert bad.failing("order_totals_match_their_items", "problem", "order_id") == [("differs", "77")]
    assert last.failing("one_latest_version_per_order", "problem", "order_id") == [("tie", "43")]
    assert last.statuses["orders"] == "skipped"


def test_daily_totals_find_the_day_and_the_row_diff_finds_the_row(bad, last):
    assert "archive_row_diff" not in bad.statuses
    assert last.failing("archive_ties_out_per_day", "weighed_on", "measure") == [("2024-02-21", "net_kg")]
    assert last.failing("archive_row_diff", "ticket_id", "changed_columns") == [("8805", "net_kg")]
