"""Each exact test against a brute-force answer. TIEOUT_SEEDS=200 searches further."""

import os
from random import Random

import pytest

from integration_tests.harness.cases import Case, check
from integration_tests.harness.project import declared
from integration_tests.properties import awkward, bounds, calendars, contents, keys
from integration_tests.properties.tables import as_table

SEEDS = range(int(os.environ.get("TIEOUT_SEEDS", 15)))
MAKERS = [
    *(keys.grain, keys.no_fanout, keys.no_orphans, keys.no_ties),
    *(contents.reconciles, contents.same_rows, contents.rules, contents.not_empty, contents.has_columns),
    *(calendars.no_gaps, calendars.fresh),
    *(bounds.totals, bounds.no_overlaps),
]
CASES = [Case(f"{make.__name__}_{seed}", make.__name__, **make(Random(seed))) for make in MAKERS for seed in SEEDS]
CASES += [Case(f"{make.__name__}_{seed}", **make(Random(seed))) for make in awkward.MAKERS for seed in SEEDS]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_agrees_with_brute_force(case, outcomes):
    check(case, outcomes[case.name])


@pytest.mark.parametrize("test", [make.__name__ for make in MAKERS])
def test_random_cases_both_pass_and_fail(test):
    assert {bool(case.rows) for case in CASES if case.test == test} == {True, False}


def test_accepted_and_rejected_split_the_input(project):
    inputs = {f"input_{seed}": contents.random_rules(Random(seed)) for seed in range(8)}
    types = ["int", *contents.RULE_TYPES]
    project.warehouse.load({name: as_table(["id", "v", "s"], types, rows) for name, (_, rows, _) in inputs.items()})
    project.declare_sources(
        {name: {"data_tests": [declared("rules", name, **arguments)]} for name, (arguments, _, _) in inputs.items()}
    )
    for name in inputs:
        for side in ("accepted", "rejected"):
            project.write(f"models/{name}_{side}.sql", f"{{{{ tieout.{side}(source('raw', '{name}')) }}}}")
    run = project.dbt("run")
    assert run.exit_code == 0, run.output

    for name, (_, rows, broken) in inputs.items():
        accepted, rejected = project.warehouse.query_each(
            [f"select * from main.{name}_{side} order by id" for side in ("accepted", "rejected")]
        )
        assert [tuple(row.values()) for row in accepted] == [row for row in rows if not broken[row[0]]]
        assert [sorted(row.pop("broken_rules").split(",")) for row in rejected] == [
            sorted(names) for names in broken.values() if names
        ]
        assert [tuple(row.values()) for row in rejected] == [row for row in rows if broken[row[0]]]
