"""The shape of the statistical tests' SQL, which decides what a warehouse charges for it."""

import re

import pytest

from integration_tests.harness.project import declared

COLUMNS = 300
TESTS = {
    "volume": {},
    "null_rate": {},
    "cardinality": {"columns": ["c1", "c2"]},
    "drift": {"measures": ["avg(c1)", "sum(c2)"]},
    "mix": {"columns": ["c1", "c2"]},
}


@pytest.fixture(scope="module")
def project(new_project):
    """Each test with all that adds to its SQL, on a wide table whose last column is gone on the judged day."""
    project = new_project()
    columns = ", ".join(f"1 as c{number}" for number in range(1, COLUMNS))
    wide = f"""
        select date '2024-03-12' - i::int as d, 'shop' as g, {columns}, nullif(i, 1) as c{COLUMNS}
        from generate_series(1, 40) days (i), generate_series(1, 20) copies (j)
    """
    project.warehouse.load({"wide": wide})
    shared = {"date_column": "d", "as_of": "2024-03-12", "group_by": "g", "retire_after": "30 days"}
    config = {"limit": 10, "warn_if": ">0"}
    tests = [declared(test, test, config, normal_from="2024-01-01", **shared, **own) for test, own in TESTS.items()]
    project.declare_sources({"wide": {"data_tests": tests}})
    project.results = project.dbt("test", "--store-failures").results
    return project


def reads_of(name, sql):
    """How often a table or CTE is read, if each use of a CTE evaluates it anew."""
    ctes = dict(re.findall(r"^(?:with )?(\w+) as \((.*?)^\)", sql, re.S | re.M))
    last_select = sql[sql.rindex("\n)") :]

    def reads(select):
        sources = re.findall(r"\b(?:from|join) ([\w.\"]+)", re.sub("--.*", "", select))
        return sum(reads(ctes[source]) if source in ctes else name in source for source in sources)

    return reads(last_select)


@pytest.mark.parametrize("test", TESTS)
def test_the_table_is_read_at_most_twice(project, test):
    assert project.results[test]["status"] != "error"
    assert 1 <= reads_of("wide", project.results[test]["compiled_code"]) <= 2


def test_the_count_sees_each_use_of_a_cte():
    sql = "with a as (\n select * from wide\n),\nb as (\n select * from a join a\n)\nselect * from b join wide"
    assert reads_of("wide", sql) == 3


def test_null_rate_watches_hundreds_of_columns(project):
    assert [(row["problem"], row["measure"]) for row in project.stored_failures("null_rate")] == [("rise", "c300")]
