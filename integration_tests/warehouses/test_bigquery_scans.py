"""What the tests read on BigQuery, which bills by the scan and evaluates a CTE anew at each use."""

from collections import Counter

import pytest
import sqlglot
from sqlglot import exp

from integration_tests.harness.bigquery import BigQuery
from integration_tests.harness.project import Project, declared

# Shop 1 has a row each day to 10 March 2024 but for the 5th. Shop 2 stopped on the 7th, and shop 3 in 2023.
DAYS = """
    select shop, day, day::timestamp as seen, timezone('UTC', day::timestamp) as _partitiontime, 1.5 as kg
    from (select date '2024-03-10' - i::int as day from range(100) days(i)), (values (1), (2), (3)) shops(shop)
    where day <> '2024-03-05' and day <= [date '2024-03-10', date '2024-03-07', date '2023-12-10'][shop]"""
TABLES = {
    "plain": DAYS,
    "other": DAYS,
    "by_day": DAYS,
    "by_load": DAYS,
    "undated": f"{DAYS} union all values (3, null, null, null, 1), (4, null, null, null, 1)",
}
TIME = {"date_column": "day", "as_of": "2024-03-11"}
FRESH, SHOPS = {**TIME, "max_age": "2 days"}, {"group_by": "shop"}
RETIRING, CLOSED = {**SHOPS, "retire_after": "10 days"}, {"closed_weekdays": "sunday"}
BY_LOAD = {"date_column": "_PARTITIONTIME"}
TO = {"to": "source('raw', 'other')"}

# Name -> the test, its table, its arguments and its problems. Each must leave 2023 unread.
BOUNDED = {
    "fresh": ("fresh", "by_day", FRESH, []),
    "fresh_closed": ("fresh", "by_day", {**FRESH, **CLOSED}, []),
    "fresh_groups": ("fresh", "by_day", {**FRESH, **RETIRING}, ["stale"]),
    "fresh_load": ("fresh", "by_load", {**FRESH, **BY_LOAD}, []),
    "gaps": ("no_gaps", "by_day", {**TIME, "lookback": 14}, ["gap"]),
    "gaps_start": ("no_gaps", "by_day", {**TIME, "start": "2024-03-01"}, ["gap"]),
    "gaps_groups": ("no_gaps", "by_day", {**TIME, **RETIRING, "lookback": 14}, ["gap"] * 3),
    "gaps_load": ("no_gaps", "by_load", {**TIME, **BY_LOAD, "lookback": 14}, ["gap"]),
}
# Recent rows do not settle these.
UNBOUNDED = {
    "long_stale": ("fresh", "by_day", {**FRESH, "as_of": "2025-01-01"}, ["stale"]),
    "long_silent": ("no_gaps", "by_day", {**TIME, "as_of": "2025-01-01", "lookback": 3}, ["gap"]),
    "undated_group": ("fresh", "undated", {**FRESH, **RETIRING}, ["no_timestamps", "stale"]),
    "listed": ("has_columns", "by_load", {"columns": ["shop", "day", "seen", "kg"]}, []),
}
# Name -> the test, its arguments and how often it may read a table.
READS = {
    "grain": ("grain", {"columns": "shop"}, 1),
    "grain_recent": ("grain", {"columns": "shop", "recent": "kg > 1"}, 3),
    "no_fanout": ("no_fanout", {**TO, "keys": "shop"}, 1),
    "no_orphans": ("no_orphans", {**TO, "keys": "shop", "error_above_percent": 1}, 1),
    "no_overlaps": ("no_overlaps", {"valid_from": "day", "valid_until": "seen"}, 1),
    "no_ties": ("no_ties", {"partition_by": "shop", "order_by": "day"}, 1),
    "reconciles": ("reconciles", {**TO, **SHOPS}, 2),
    "rules": ("rules", {"keys": "shop", "columns": {"kg": "required"}}, 2),
    "same_rows": ("same_rows", {**TO, "keys": "shop"}, 1),
    "totals": ("totals", {**SHOPS, "measures": {"sum(kg)": {"min": 0}}}, 2),
    "fresh_by_shop": ("fresh", {**FRESH, **SHOPS}, 2),
    "fresh_by_shop_closed": ("fresh", {**FRESH, **SHOPS, **CLOSED}, 3),
    "no_gaps_closed": ("no_gaps", {**TIME, **CLOSED, "lookback": 14}, 2),
    "no_gaps_hours": ("no_gaps", {**TIME, "date_column": "seen", "period": "hour", "column_timezone": "CET"}, 2),
    "no_gaps_retiring": ("no_gaps", {**TIME, **RETIRING, **CLOSED, "lookback": 14}, 2),
    "no_gaps_by_shop": ("no_gaps", {**TIME, **SHOPS}, 3),
    "volume": ("volume", {**TIME, **RETIRING}, 2),
    "drift": ("drift", {**TIME, **SHOPS, "measures": {"kg": "avg(kg)", "most": "max(kg)"}}, 2),
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scans")
    project = Project(folder, BigQuery(folder))
    project.warehouse.load(TABLES)
    project.warehouse.required_filters = {"by_day": "day", "by_load": "_partitiontime"}
    sources = {table: {"data_tests": []} for table in TABLES}
    for name, (test, table, arguments, _) in {**BOUNDED, **UNBOUNDED}.items():
        sources[table]["data_tests"].append(declared(test, name, {"tags": "run"}, **arguments))
    for name, (test, arguments, _) in READS.items():
        sources["plain"]["data_tests"].append(declared(test, name, **arguments))
    project.declare_sources(sources)
    return project


@pytest.fixture(scope="module")
def ran(project):
    return project.dbt("test", "--select", "tag:run", "--store-failures").results


@pytest.fixture(scope="module")
def compiled(project):
    return project.dbt("compile", "--exclude", "tag:run").results


@pytest.mark.parametrize("name", [*BOUNDED, *UNBOUNDED])
def test_verdict_under_a_required_partition_filter(name, project, ran):
    assert ran[name]["status"] != "error", ran[name]["message"]
    assert sorted(row["problem"] for row in project.stored_failures(name)) == {**BOUNDED, **UNBOUNDED}[name][3]


@pytest.mark.parametrize("name", BOUNDED)
def test_old_partitions_are_not_read(name, ran):
    query = sqlglot.parse_one(ran[name]["compiled_code"], "bigquery")
    filters = [table.parent_select.args["where"] for table in query.find_all(exp.Table) if table.db]
    assert filters
    for where in filters:
        bounds = [bound.args.get("low") or bound.expression for bound in where.find_all(exp.Between, exp.GTE)]
        is_for_undated_rows = where.find(exp.Or) and "0001-01" in where.sql()
        assert is_for_undated_rows or any(bound.find(exp.Literal).name >= "2024" for bound in bounds), where.sql()


def full_reads(node, ctes):
    """The name of a table for each time that its values are read. A look for one row or a bare count reads none."""
    if isinstance(node, exp.Table):
        return [node.name] if node.db else full_reads(ctes[node.name], ctes) if node.name in ctes else []
    if isinstance(node, exp.Select) and only_peeks(node, ctes):
        return []
    parts = [part for part in node.iter_expressions() if not isinstance(part, exp.With)]
    return [name for part in parts for name in full_reads(part, ctes)]


def only_peeks(select, ctes):
    is_bare_count = [column.sql() for column in select.expressions] == ["COUNT(*)"] and not select.args.get("where")
    is_cut_short = (select.args.get("limit") or isinstance(select.parent, exp.Exists)) and not select.find(exp.EQ)
    return (is_bare_count or is_cut_short) and passes_rows_on(select, ctes)


def passes_rows_on(query, ctes):
    below = [ctes[table.name] for table in query.find_all(exp.Table) if table.name in ctes and not table.db]
    return not any(cte.find(exp.AggFunc, exp.Window, exp.Group) or not passes_rows_on(cte, ctes) for cte in below)


@pytest.mark.parametrize("name", READS)
def test_table_reads(name, compiled):
    query = sqlglot.parse_one(compiled[name]["compiled_code"], "bigquery")
    counts = Counter(full_reads(query, {cte.alias: cte.this for cte in query.find_all(exp.CTE)}))
    assert 1 <= max(counts.values()) <= READS[name][2]
