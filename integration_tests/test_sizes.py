"""Sizes at the edge of real use give the right answer."""

import pytest

from integration_tests.harness.cases import Case, check
from integration_tests.harness.project import declared

NAMES = [f"c{n}" for n in range(300)]


def wide(changed=None, width=300, kind="int"):
    columns = ", ".join(f"cast(i + {int(f'c{n}' == changed)} as {kind}) as c{n}" for n in range(width))
    return f"select i as id, {columns} from generate_series(1, 3) g(i)"


CASES = [
    Case(
        "two_hundred_rules",
        "rules",
        wide("c199"),
        arguments={"columns": {name: {"max": 3} for name in NAMES[:200]}, "keys": "id"},
        rows=[["broken_rule", "c199.max", 1, 3, 33.333, "3", 1, "error"]],
    ),
    Case(
        "three_hundred_columns_compared",
        "same_rows",
        wide("c299"),
        wide(),
        arguments={"keys": "id"},
        rows=[["differs", number, "c299", 1, 1] for number in (1, 2, 3)],
    ),
    Case(
        "the_most_columns_compared",
        "same_rows",
        wide("c700", 799, "decimal(9, 2)"),
        wide(None, 799, "decimal(9, 2)"),
        arguments={"keys": "id"},
        rows=[["differs", number, "c700", 1, 1] for number in (1, 2, 3)],
    ),
    Case("three_hundred_columns_without_keys", "same_rows", wide(), wide()),
    Case(
        "three_hundred_columns_declared",
        "has_columns",
        wide(),
        arguments={"columns": NAMES},
        rows=[["extra_column", "id", None, "..."]],
    ),
    Case(
        "past_the_limit",
        "rules",
        wide(),
        arguments={"checks": {f"check_{n}": "id > 0" for n in range(2001)}},
        error="rules in all, but got '2001 rules'",
    ),
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_wide(case, outcomes):
    check(case, outcomes[case.name])


@pytest.mark.slow
def test_a_million_failing_keys(project):
    million = "select i as id, {} as v from generate_series(1, 1000000) g(i)"
    project.warehouse.load({"once": million.format(1), "other": million.format(2), "bare": ["id int", "(0)"]})
    project.warehouse.load({"twice": "select * from raw.once union all select * from raw.once"})
    other = "source('raw', 'other')"
    on_once = [
        declared("no_fanout", "no_fanout", to="source('raw', 'twice')", keys="id"),
        declared("no_orphans", "no_orphans", to="source('raw', 'bare')", keys="id"),
        declared("reconciles", "reconciles", to=other, group_by="id", measures={"v": "sum(v)"}),
        declared("same_rows", "same_rows", to=other, keys="id"),
        declared("rules", "rules", columns={"v": {"min": 2}}, keys="id"),
    ]
    on_twice = [
        declared("grain", "grain", columns="id"),
        declared("no_ties", "no_ties", partition_by="id", order_by="v"),
    ]
    project.declare_sources(
        {"once": {"data_tests": on_once}, "twice": {"data_tests": on_twice}, "other": {}, "bare": {}}
    )
    assert [result["failures"] for result in project.dbt("test").results.values()] == [1_000_000] * 7


@pytest.mark.slow
def test_a_key_that_both_sides_repeat_is_not_joined(project):
    """A join would make 90 billion rows of it."""
    rows = "select least(i, 2) as id, i + {} as v from generate_series(1, 300000) g(i)"
    project.warehouse.load({"before": rows.format(0), "after": rows.format(1)})
    same_rows = declared("same_rows", "same_rows", to="source('raw', 'before')", keys="id")
    project.declare_sources({"after": {"data_tests": [same_rows]}, "before": {}})
    assert project.dbt("test").results["same_rows"]["failures"] == 2
