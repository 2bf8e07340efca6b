"""The statistical tests read only the past that their method needs."""

import pytest

from integration_tests.harness.project import declared

# Age 1 is the judged day. Reading `n` on any day outside the two ranges is a database error.
TRAP = """
    create view raw.loads as
    select d, case when age <= 113 or age between 365 and 393 then 1000 else cast(trap as integer) end as n
    from raw.days
"""
DAYS = "select date '2024-03-12' - i::int as d, i as age, 'unread' as trap from generate_series(1, 900) g(i)"


@pytest.fixture(scope="module")
def statuses(new_project):
    project = new_project()
    project.warehouse.load({"days": DAYS})
    project.warehouse.execute(TRAP)
    time = {"date_column": "d", "as_of": "2024-03-12"}
    tests = [
        declared("volume", "volume", count="sum(n)", **time),
        declared("null_rate", "null_rate", columns="n", **time),
        declared("cardinality", "cardinality", columns="n", **time),
        declared("drift", "drift", measures="avg(n)", **time),
        declared("mix", "mix", columns="n", **time),
        declared("volume", "longer_lookback", count="sum(n)", lookback=7, **time),
    ]
    project.declare_sources({"loads": {"data_tests": tests}})
    return project.dbt("test").statuses


@pytest.mark.parametrize("name", ["volume", "null_rate", "cardinality", "drift", "mix"])
def test_other_days_are_never_read(statuses, name):
    assert statuses[name] == "pass"


def test_the_trap_springs_when_more_is_read(statuses):
    assert statuses["longer_lookback"] == "error"
