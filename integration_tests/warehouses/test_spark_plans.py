"""No test may gather a table in one place, which a small case would never reveal."""

import pytest

from integration_tests.harness.cases import declare_cases, load_cases

# For each test, the case that takes the most branches.
NAMES = [
    "cardinality_keys_collapse",
    "drift_tonnes_for_kilos",
    "fresh_retired_group",
    "grain_null_parts",
    "no_fanout_versions_overlap",
    "no_gaps_closed_days_do_not_split_a_gap",
    "no_orphans_only_a_warn_level",
    "no_ties_first_place_only",
    "null_rate_blanks",
    "reconciles_missing_groups",
    "rules_bounds",
    "same_rows_with_keys",
    "volume_half_a_day",
]
REDUCERS = ("HashAggregate", "SortAggregate", "ObjectHashAggregate", "LocalLimit", "WindowGroupLimit")


def children(plan):
    found = plan.children()
    return [found.apply(n) for n in range(found.size())]


def is_reduced(plan):
    """Whether every table below was cut down before this step."""
    if plan.nodeName() in REDUCERS:
        return True
    return not plan.nodeName().startswith("Scan parquet") and all(map(is_reduced, children(plan)))


def gatherings(plan):
    """The shuffles to one partition, or by something other than the user's keys."""
    if plan.nodeName() == "Exchange":
        partitioning = plan.outputPartitioning().toString()
        if not any(name in partitioning for name in ("key_1", "id#")):
            yield plan
    for child in children(plan):
        yield from gatherings(child)


@pytest.fixture(scope="module")
def plans(new_project):
    project = new_project()
    project.warehouse.load(declare_cases(project, [case for case in load_cases() if case.name in NAMES]))
    results = project.dbt("test").results
    with project.warehouse.cursor() as cursor:
        cursor.execute("set spark.sql.shuffle.partitions = 8")
        cursor.execute("set spark.sql.autoBroadcastJoinThreshold = -1")
        cursor.execute("set spark.sql.exchange.reuse = false")
        yield {name: cursor.plan(result["compiled_code"]) for name, result in results.items()}


@pytest.mark.parametrize("name", NAMES)
def test_rows_are_reduced_before_they_are_gathered(name, plans):
    assert [plan.simpleString(9) for plan in gatherings(plans[name]) if not is_reduced(plan)] == []


def test_the_check_sees_a_window_over_everything(project):
    project.warehouse.load({"numbers": ["v int", "(1)"]})
    with project.warehouse.cursor() as cursor:
        plan = cursor.plan("select rank() over (order by v) from raw.numbers")
    assert [is_reduced(gathering) for gathering in gatherings(plan)] == [False]
