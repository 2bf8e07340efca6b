import pytest

from integration_tests.harness.project import declared
from integration_tests.history.support import PERSONAL, count, operation

DAYS = "day date, plot text, kg integer"
ROWS = ["('2024-03-01', 'a', 1)", "('2024-03-01', 'b', 2)", "('2024-03-02', 'a', 3)", "(null, 'a', 4)"]
PAIR = "a text, b text"
CHANGED = [["changed", 1, 1]]


def days(*rows):
    return [DAYS, ", ".join(rows)]


def one(definition, value):
    return [f"v {definition}", f"({value})"]


def wide(last):
    return "select " + ", ".join(f"{n} as c{n}" for n in range(1100)) + f", {last} as z"


AWKWARD = '"2024-01" integer, "order no" text, "नाम" text, "a,b" integer, "Net Kg" integer'
OWN_WHERE = """
{% macro get_where_subquery(relation) %}
    {% set where = (config.get('where') or 'true').replace('__settled__', "date '2024-03-02'") %}
    {{ return('(select * from ' ~ relation ~ ' where ' ~ where ~ ') dbt_subquery') }}
{% endmacro %}
"""
BY_DAY = {"group_by": "day"}
# name: (arguments, the table when saved, the table when tested, every failing row)
CASES = {
    "reordered": (BY_DAY, days(*ROWS), days(*reversed(ROWS)), []),
    "doubled_row": (BY_DAY, days(*ROWS), days(*ROWS, ROWS[2]), [["changed", "2024-03-02", 2, 1]]),
    "one_pair_for_another": ({}, days(ROWS[0], ROWS[0]), days(ROWS[1], ROWS[1]), [["changed", 2, 2]]),
    "values_swapped_between_rows": (
        {},
        [PAIR, "('a', '1'), ('b', '2')"],
        [PAIR, "('a', '2'), ('b', '1')"],
        [["changed", 2, 2]],
    ),
    "groups_come_and_go": (
        {"group_by": " DAY "},
        days(*ROWS[:2], ROWS[3]),
        days(*ROWS[:3]),
        [["appeared", "2024-03-02", 1, 0], ["vanished", None, 0, 1]],
    ),
    "new_groups_allowed": ({**BY_DAY, "allow_new_groups": "true"}, days(*ROWS[:2]), days(*ROWS), []),
    "expression_and_var": (
        {"group_by": "{{ var('keys', ['upper(plot)', 'kg * 1.50']) }}"},
        days(*ROWS),
        days(*ROWS, ROWS[1]),
        [["changed", "B", "3", 2, 1]],
    ),
    "columns_named": ({"columns": ["day", "lower(plot)"]}, days(ROWS[0]), days("('2024-03-01', 'A', 9)"), []),
    "column_excluded": ({"exclude": "KG"}, days(ROWS[0]), days("('2024-03-01', 'a', 9)"), []),
    "columns_reordered": ({}, [PAIR, "('x', 'y')"], ["b text, a text", "('y', 'x')"], []),
    "column_renamed": ({}, [PAIR, "('x', 'y')"], ["a text, c text", "('x', 'y')"], CHANGED),
    "text_moved_between_columns": ({}, [PAIR, "('x|', 'y')"], [PAIR, "('x', '|y')"], CHANGED),
    "null_is_not_empty": ({}, one("text", "null"), one("text", "''"), CHANGED),
    "widened_number": ({}, one("integer", 100), one("numeric(18, 4)", 100), []),
    "last_digit": ({}, one("numeric(38, 0)", 10**37), one("numeric(38, 0)", 10**37 + 1), CHANGED),
    "float_noise": ({}, one("float8", 0.1 + 0.2), one("float8", 0.3), []),
    "float_changed": ({}, one("float8", 0.3), one("float8", 0.3000000001), CHANGED),
    "microsecond": (
        {},
        one("timestamptz", "'2024-03-01 10:00Z'"),
        one("timestamptz", "'2024-03-01 10:00:00.000001Z'"),
        CHANGED,
    ),
    "json_and_arrays": (
        {},
        ["j json, a integer[]", "('{}', array[1])"],
        ["j json, a integer[]", "('{}', array[2])"],
        CHANGED,
    ),
    "still_empty": (BY_DAY, [DAYS], [DAYS], []),
    "was_empty": (BY_DAY, [DAYS], days(ROWS[0]), [["appeared", "2024-03-01", 1, 0]]),
    "emptied": ({}, days(*ROWS), [DAYS], [["changed", 0, 4]]),
    "personal": ({"group_by": "plot"}, days(*ROWS), days(ROWS[0], *ROWS[2:]), [["vanished", "***", 0, 1]]),
    "marked_in_expression": (
        {"group_by": "upper(plot)"},
        days(*ROWS),
        days(ROWS[0], *ROWS[2:]),
        [["vanished", "***", 0, 1]],
    ),
    "awkward_names": (
        {"group_by": ["2024-01", "order no"], "columns": ["नाम", "a,b"]},
        [AWKWARD, "(1, 'x', 'p', 1, 1), (2, 'x', 'p', 1, 1)"],
        [AWKWARD, "(1, 'x', 'p', 1, 9), (2, 'x', 'q', 1, 1)"],
        [["changed", "2", "x", 1, 1]],
    ),
    "awkward_exclusion": (
        {"exclude": ["2024-01", "net kg"]},
        [AWKWARD, "(1, 'x', 'p', 1, 1)"],
        [AWKWARD, "(2, 'x', 'p', 1, 9)"],
        [],
    ),
    "name_like_a_sum": (
        {"columns": "2024-01"},
        [AWKWARD, "(1, 'x', 'p', 1, 1)"],
        [AWKWARD, "(2, 'x', 'p', 1, 1)"],
        CHANGED,
    ),
    "names_like_ours": (
        {"group_by": "row_count"},
        ["key_1 text, row_count integer, hash_sum integer", "('a', 7, 1)"],
        ["key_1 text, row_count integer, hash_sum integer", "('b', 7, 1)"],
        [["changed", "7", 1, 1]],
    ),
    "wide": ({}, wide(0), wide(1), CHANGED),
    "filtered": ({}, days(*ROWS), days(*ROWS[:2]), []),
}

BAD_ARGUMENTS = {
    "unknown_column": ({"columns": "weight"}, "`columns` must be a column of"),
    "unknown_exclusion": ({"exclude": "plots"}, "Did you mean `plot`?"),
    "excluded_expression": ({"exclude": "kg + 1"}, "`exclude` must be a column of"),
    "nothing_left": ({"exclude": "day, plot, kg"}, "leaves a column to compare"),
    "misspelt": ({"groupby": "day"}, "does not know `groupby`"),
}


def declare(project, extra):
    tables = {name: {"data_tests": [declared("unchanged", name, **case[0])]} for name, case in CASES.items()}
    for name in ["personal", "marked_in_expression"]:
        tables[name]["columns"] = [{"name": "plot", **PERSONAL}]
    tables["filtered"]["data_tests"] = [declared("unchanged", "filtered", {"where": "day < __settled__"})]
    tables["later"] = {"data_tests": [declared("unchanged", name, **arguments) for name, arguments in extra.items()]}
    project.declare_sources(tables)


@pytest.fixture(scope="module")
def saved(new_project):
    project = new_project()
    project.warehouse.load({name: case[1] for name, case in CASES.items()})
    project.configure({"vars": {"tieout_show_keys": True}})
    project.write("macros/where.sql", OWN_WHERE)
    project.write("models/unbuilt.sql", "select 1 as id")
    project.write("models/schema.yml", {"models": [{"name": "unbuilt", "data_tests": ["tieout.unchanged"]}]})
    declare(project, {})
    run = operation(project, "save_baseline")
    assert run.exit_code == 0, run.output
    assert "Skipped tieout_unchanged_unbuilt_" in run.output
    return project


@pytest.fixture(scope="module")
def tested(saved):
    saved.warehouse.load({"later": days(*ROWS), **{name: case[2] for name, case in CASES.items()}})
    declare(saved, {"never_saved": BY_DAY, **{name: case[0] for name, case in BAD_ARGUMENTS.items()}})
    return saved.dbt("test", "--store-failures", "--exclude", "unbuilt")


def failing_rows(project, name):
    return sorted((list(row.values())[:-1] for row in project.stored_failures(name)), key=str)


@pytest.mark.parametrize("name", CASES)
def test_case(saved, tested, name):
    expected = CASES[name][3]
    assert tested.statuses[name] == ("fail" if expected else "pass"), tested.results[name]["message"]
    assert failing_rows(saved, name) == expected


def test_without_a_baseline_it_only_warns(saved, tested):
    assert tested.statuses["never_saved"] == "warn"
    assert saved.stored_failures("never_saved") == [
        {"problem": "no_baseline", "day": None, "row_count": None, "baseline_row_count": None, "failing_rows": None}
    ]


@pytest.mark.parametrize("name", BAD_ARGUMENTS)
def test_bad_argument(tested, name):
    assert BAD_ARGUMENTS[name][1] in tested.results[name]["message"]


def baselines(project):
    return project.warehouse.query("select * from main.tieout_baselines order by baseline_id, group_id")


def test_a_save_replaces_only_the_named_model(saved, tested):
    before = baselines(saved)
    assert operation(saved, "save_baseline", model=" Raw.Doubled_Row").exit_code == 0
    replaced = [row for row in baselines(saved) if row not in before]
    assert {(row["model_name"], row["key_1"], row["row_count"]) for row in replaced} >= {
        ("raw.doubled_row", "2024-03-02", 2)
    }
    assert len(replaced) == 4
    assert count(saved, "tieout_baselines") == len(before)


def test_a_save_that_fails_halfway_leaves_every_baseline_as_it_was(saved, tested):
    declare(saved, {"chokes": {"columns": "cast(plot as integer)"}})
    before = baselines(saved)
    assert operation(saved, "save_baseline").exit_code == 1
    assert baselines(saved) == before


@pytest.mark.slow
def test_a_misspelt_model_is_an_error(saved, tested):
    run = operation(saved, "save_baseline", model="doubled_rows")
    assert run.exit_code == 1
    assert "`model` must be one that has a `tieout.unchanged` test" in run.output


def test_a_twin_neither_orphans_a_baseline_nor_borrows_it(project):
    def declare_tests(*tests):
        entries = [{"tieout.unchanged": {"arguments": given, "config": config}} for given, config in tests]
        project.declare_sources({"days": {"data_tests": entries}})

    def statuses():
        return [status for _, status in sorted(project.dbt("test").statuses.items(), key=lambda item: len(item[0]))]

    strict, lenient = (BY_DAY, {}), ({**BY_DAY, "allow_new_groups": True}, {"where": "kg > 1"})
    project.warehouse.load({"days": days(*ROWS)})
    declare_tests(strict)
    operation(project, "save_baseline")
    declare_tests(strict, lenient)
    assert statuses() == ["pass", "warn"]
    operation(project, "save_baseline")
    declare_tests(({**BY_DAY, "allow_new_groups": False}, {}), lenient)
    assert statuses() == ["pass", "pass"]


def test_a_materialized_view_and_a_role_that_may_read_only_some_columns(engine, project):
    if engine != "postgres":
        pytest.skip("DuckDB has neither materialized views nor grants")
    project.warehouse.load({"staff": ["id integer, salary integer", "(1, 10)"]})
    role = f"{project.warehouse.database}_reader"
    project.warehouse.execute(
        f"create role {role} login",
        f"grant create on database {project.warehouse.database} to {role}",
        f"grant usage on schema raw to {role}",
        f"grant select (id) on raw.staff to {role}",
    )
    profile = {**project.warehouse.profile(), "user": role}
    project.write("profiles.yml", {"consumer": {"target": "dev", "outputs": {"dev": profile}}})
    tests = [declared("unchanged", "named", columns="id"), declared("unchanged", "rest", exclude="salary")]
    project.declare_sources({"staff": {"data_tests": tests}})
    project.write("models/ids.sql", "{{ config(materialized='materialized_view') }} select id from raw.staff")
    project.write("models/schema.yml", {"models": [{"name": "ids", "data_tests": [declared("unchanged", "view")]}]})
    project.dbt("run")
    assert operation(project, "save_baseline").output.count("Saved the baseline") == 3
    project.warehouse.execute("update raw.staff set id = 2")
    assert project.dbt("test").statuses == {"named": "fail", "rest": "fail", "view": "pass"}
