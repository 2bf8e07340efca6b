"""Each failing test's query, pasted into the warehouse."""

import re

import pytest

from integration_tests.harness.project import declared
from integration_tests.history.support import BOTH_HOOKS, builtin, checks_of, operation, report_of

TICKETS = [
    'id integer, "Plot no" text, kg integer',
    "(1, 'SECRET', 5), (2, 'SECRET', 5), (3, null, -1), (4, 'north', 7), (5, 'SECRET_2', null)",
]
PLOTS = ["name text, kg integer", "('SECRET', 10), ('south', 1), ('south', 1)"]
LOADS = """
    select day * 1000 + n as id, n % 2 as scale,
        cast(timestamp '2024-01-01 23:30' + day * interval '1 day' as timestamp) as weighed_at
    from generate_series(0, 70) days (day), generate_series(1, 600) trucks (n)
    where day < 70 or n % 2 = 0 or n < 6
"""
TO = {"to": "source('raw', 'plots')"}
BY_PLOT = {"Plot no": "name"}
# name: (the test, the ids of the rows that its query lists)
CASES = {
    "grain": (declared("grain", "grain", columns="Plot no"), [1, 2, 3]),
    "filtered": (declared("grain", "filtered", {"where": "id > 1"}, columns="Plot no"), [3]),
    "expression": (declared("grain", "expression", columns='left("Plot no", 3)', allow_nulls=True), [1, 2, 5]),
    "fanout": (declared("no_fanout", "fanout", **TO, keys=BY_PLOT), [4]),
    "orphans": (declared("no_orphans", "orphans", **TO, keys=BY_PLOT), [3, 5]),
    "sums": (declared("reconciles", "sums", {"where": "kg > 0"}, **TO, group_by=BY_PLOT, measures="sum(kg)"), [4]),
    "rules": (declared("rules", "rules", columns={"kg": {"min": 0}}, checks={"small": "id < 5"}), [3, 5]),
    "changed": (declared("unchanged", "changed", group_by="kg"), [4]),
    "too_few": (declared("not_empty", "too_few", {"where": "id = 1"}, min_rows=2), [1]),
    "not_null": (builtin("not_null", "not_null", "kg"), [5]),
    "unique": (builtin("unique", "unique", "kg"), [1, 2]),
}
LAST_DAY = [70000 + n for n in range(1, 601) if n % 2 == 0 or n < 6]
STATISTICAL = {"whole": LAST_DAY, "grouped": [70001, 70003, 70005]}


@pytest.fixture(scope="module")
def tested(new_project):
    project = new_project()
    project.warehouse.load({"tickets": TICKETS, "plots": PLOTS, "loads": LOADS})
    volumes = [
        declared("volume", "whole", date_column="weighed_at"),
        declared("volume", "grouped", date_column="weighed_at", group_by="scale"),
    ]
    project.declare_sources(
        {"tickets": {"data_tests": [test for test, _ in CASES.values()]}, "plots": {}, "loads": {"data_tests": volumes}}
    )
    project.write("models/inline.sql", "{{ config(materialized='ephemeral') }} select id, kg from raw.tickets")
    inline = [declared("grain", "ephemeral", columns="kg", allow_nulls=True)]
    project.write("models/schema.yml", {"models": [{"name": "inline", "data_tests": inline}]})
    project.write("tests/singular.sql", "select id from {{ source('raw', 'tickets') }} where id = 2")
    project.configure({**BOTH_HOOKS, "vars": {"tieout_as_of": "2024-03-12"}})
    operation(project, "save_baseline")
    project.warehouse.execute("""update raw.tickets set "Plot no" = 'south' where id = 4""")
    run = project.dbt("test")
    return project, run, checks_of(report_of(project))


EXPECTED = {name: ids for name, (_, ids) in CASES.items()} | STATISTICAL | {"ephemeral": [1, 2], "singular": [2]}


@pytest.mark.parametrize("name", EXPECTED)
def test_the_query_lists_the_offending_rows_and_holds_no_key(tested, name):
    project, _, checks = tested
    query = checks[name]["rows_query"]
    assert "SECRET" not in query
    assert sorted(row["id"] for row in project.warehouse.query(query)) == EXPECTED[name]


def test_explain_says_where_the_queries_are(tested):
    project, run, checks = tested
    file = re.search(r"Queries that list the offending rows: (\S+)", run.output)[1]
    written = (project.folder / file).read_text(encoding="utf-8")
    assert [name for name in EXPECTED if f"-- {name}\n{checks[name]['rows_query']}\n;" not in written] == []
