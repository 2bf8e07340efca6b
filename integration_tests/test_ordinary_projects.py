"""What real projects do around the tests: unit tests, macros of their own, narrow grants, and restless views."""

from importlib.metadata import version

import pytest

from integration_tests.harness.project import declared

TICKETS = ["id int, kg int, day date", "(1,10,'2024-03-01'),(2,-20,'2024-03-02'),(4,-30,'2024-03-03')"]
OWN_MACROS = """
{% macro ref(name) %}{{ return(builtins.ref(name).include(database=false)) }}{% endmacro %}

{% macro get_where_subquery(relation) %}
    {% set where = config.get('where') %}
    {% if not where %}{{ return(relation) }}{% endif %}
    {% set filled = where.replace('__last_day__', "date '2024-03-03'") %}
    {{ return('(select * from ' ~ relation ~ ' where ' ~ filled ~ ') dbt_subquery') }}
{% endmacro %}
"""


@pytest.fixture(scope="module")
def customised(new_project):
    project = new_project()
    project.warehouse.load({"tickets": TICKETS})
    project.write("macros/own.sql", OWN_MACROS)
    project.write("models/staged.sql", "select * from {{ source('raw', 'tickets') }}")
    project.write("models/clean.sql", "{{ tieout.accepted(ref('staged')) }}")
    project.write("models/out_of_step.sql", "{{ tieout.rejected(source('raw', 'tickets')) }}")
    warns = {"severity": "warn"}
    in_step = declared("rules", "in_step", warns, checks={"step": "coalesce(id - lag(id) over (order by id), 1) = 1"})
    project.declare_sources({"tickets": {"data_tests": [in_step]}})
    heavy = declared("rules", "heavy", {**warns, "where": "day < __last_day__"}, above=0)
    parents = declared("no_orphans", "parents", warns, to="ref('staged')", keys="id", to_where="day < __last_day__")
    rows = [{"id": 7, "kg": kg, "day": "2024-01-01"} for kg in (5, -5)]
    unit_test = {"name": "unit", "model": "clean", "given": [{"input": "ref('staged')", "rows": rows}]}
    model = {"name": "staged", "data_tests": [parents], "columns": [{"name": "kg", "data_tests": [heavy]}]}
    project.write("models/schema.yml", {"models": [model], "unit_tests": [{**unit_test, "expect": {"rows": rows[:1]}}]})
    return project, project.dbt("build", "--store-failures", "--exclude-resource-type", "unit_test")


def test_quarantine_under_a_projects_own_ref_and_placeholder(customised):
    project, run = customised
    assert run.exit_code == 0, run.output
    assert [row["id"] for row in project.warehouse.query("select * from main.clean order by id")] == [1, 4]


def test_quarantine_in_a_unit_test(customised):
    run = customised[0].dbt("test", "--select", "test_type:unit")
    hides_the_rules = version("dbt-core").startswith("1.10.")
    assert ("needs dbt 1.11 or later" if hides_the_rules else "PASS clean::unit") in run.output, run.output


def test_quarantine_with_a_window_adds_only_its_own_column(customised):
    [row] = customised[0].warehouse.query("select * from main.out_of_step")
    assert (list(row), row["id"], row["broken_rules"]) == (["id", "kg", "day", "broken_rules"], 4, "step")


def test_placeholder_in_to_where(customised):
    assert [row["id"] for row in customised[0].stored_failures("parents")] == [4]


def test_a_view_is_read_once_by_grain(project):
    """Each reading takes new numbers, so only the first has a repeated key."""
    project.warehouse.load({"rows": "select i from generate_series(1, 4) g(i)"})
    project.warehouse.execute(
        "create sequence raw.turn",
        "create view raw.restless as select greatest(nextval('raw.turn'), 2) as id from raw.rows",
    )
    project.declare_sources({"restless": {"data_tests": [declared("grain", "restless", columns="id")]}})
    assert project.dbt("test").statuses == {"restless": "fail"}


def test_a_role_that_may_read_only_some_columns(project):
    if project.warehouse.engine != "postgres":
        pytest.skip("has no roles")
    role = f"reader_{project.warehouse.database}"
    project.warehouse.load(
        {"people": ["id int, day date, noted text, secret text", "(1,'2024-03-01','2024-03-01','x')"]}
    )
    project.warehouse.execute(
        f"create role {role} login",
        f"grant usage on schema raw to {role}",
        f"grant select (id, day, noted) on raw.people to {role}",
    )
    output = {**project.warehouse.profile(), "user": role}
    project.write("profiles.yml", {"consumer": {"target": "dev", "outputs": {"dev": output}}})
    to = {"to": "source('raw', 'people')", "to_where": "id > 0"}
    arguments = {
        "grain": {"columns": "id"},
        "no_fanout": {**to, "keys": "id"},
        "no_orphans": {**to, "keys": "abs(id)"},
        "no_ties": {"partition_by": "id", "order_by": "day"},
        "not_empty": {},
        "reconciles": {**to, "measures": "sum(id)"},
        "same_rows": {**to, "keys": "id", "columns": "day"},
        "rules": {"columns": {"id": "required"}},
        "has_columns": {"columns": ["id", "day", "noted", "secret"]},
        "no_gaps": {"date_column": "day", "end": "last_row"},
        "fresh": {"date_column": "noted", "max_age": "1 day", "as_of": "2024-03-02"},
    }
    project.declare_sources(
        {"people": {"data_tests": [declared(test, test, **its) for test, its in arguments.items()]}}
    )
    run = project.dbt("test")
    assert run.statuses == dict.fromkeys(arguments, "pass"), run.output


def test_compile_writes_plain_sql_once_built_and_survives_a_stale_table(project):
    project.warehouse.load({"tickets": TICKETS})
    tests = [
        declared("fresh", "dated", date_column="day", max_age="1 day"),
        declared("grain", "ahead", columns="added_later"),
    ]
    project.declare_sources({"tickets": {"data_tests": tests}})
    run = project.dbt("compile")
    assert run.exit_code == 0, run.output
    assert len(run.results["dated"]["compiled_code"].splitlines()) < 40


def test_the_failure_line_reads_plainly(project):
    project.warehouse.load({"tickets": TICKETS})
    tests = [declared("not_empty", "few", min_rows=9), declared("rules", "light", columns={"kg": {"min": 0}})]
    project.declare_sources({"tickets": {"data_tests": tests}})
    assert {name: result["message"] for name, result in project.dbt("test").results.items()} == {
        "few": "Got 1 result, configured to fail if > 0",
        "light": "Got 2 results, configured to fail if > 0",
    }
