"""Every case of cases.yml, in one project and one pull request."""

from pathlib import Path

import pytest
import yaml

from integration_tests.diff.pull_request import PullRequest

FILE = yaml.safe_load(Path(__file__).with_name("cases.yml").read_bytes())
CASES = FILE["models"]


def version(case, side):
    """The SQL before or after. A case that gives no `after` is not edited."""
    sql = case.get(side, case["before"])
    if sql is None:
        return None
    for name in FILE["sources"]:
        sql = sql.replace(f"@{name}", f"{{{{ source('raw', '{name}') }}}}")
    for name in sorted([*CASES, "rates", "history"], key=len, reverse=True):
        sql = sql.replace(f"@{name}", f"{{{{ ref('{name}') }}}}")
    return sql


def files(engine, side):
    cases = {name: case for name, case in CASES.items() if case.get("only", engine) == engine}
    selects = {name: version(case, side) for name, case in cases.items() if side == "after" or case["before"]}
    properties = []
    for name, case in cases.items():
        described = {"name": name, **case.get(f"yaml_{side}", case.get("yaml", {}))}
        if "key" in case:
            described["data_tests"] = [{"tieout.grain": {"arguments": {"columns": case["key"]}}}]
        properties += [described] if selects.get(name) else []
    models = {f"models/{name}.{cases[name].get('language', 'sql')}": sql for name, sql in selects.items()}
    return {**models, "models/schema.yml": {"models": properties}, **FILE[f"files_{side}"]}


@pytest.fixture(scope="module")
def pull_request(new_project, engine):
    job = PullRequest(new_project())
    job.project.warehouse.load(FILE["sources"])
    job.project.declare_sources({name: FILE["source_yaml"].get(name, {}) for name in FILE["sources"]})
    job.project.configure({"models": {"+materialized": "table"}, "vars": {"rate": 2}})
    job.write(files(engine, "before"))
    job.release()
    job.project.warehouse.execute(*FILE["overnight"])
    job.write(files(engine, "after"))
    failed = [name for name, status in job.build().items() if status == "error"]
    assert failed == ["fails_to_build"]
    job.project.warehouse.execute(*FILE["after_the_job"])
    return job


@pytest.fixture(scope="module")
def results(pull_request):
    shown = ("--vars", "{tieout_show_keys: true}")
    return {"built": pull_request.models(*shown), "parsed": pull_request.models(state="parsed")}


def assert_holds(found, expected):
    for field, value in expected.items():
        if field == "rows":
            assert list(found["rows"].values()) == value, found
        elif field == "says":
            assert value in " ".join([found["reason"] or "", *found["notes"]]), found
        elif field == "columns":
            columns = {column["name"]: column for column in found["columns"]}
            for name, column in value.items():
                assert {part: columns[name][part] for part in column} == column
        else:
            assert found[field] == value, found


@pytest.mark.parametrize("name", CASES)
def test_case(results, engine, name):
    case = CASES[name]
    if case.get("only", engine) != engine:
        pytest.skip(f"for {case['only']}")
    for state, models in results.items():
        if "expect" in case:
            assert_holds(models[name], {**case["expect"], **case.get(f"expect_if_{state}", {})})
        else:
            assert name not in models


def test_a_changed_seed_is_compared_and_a_snapshot_below_a_change_is_not(results):
    assert_holds(results["parsed"]["rates"], {"kind": "seed", "status": "changed", "rows": [2, 2, 1, 1, 0]})
    assert_holds(results["parsed"]["history"], {"status": "not_compared", "says": "snapshot"})


def test_each_query_lists_the_rows_that_were_counted(pull_request, results):
    changed = [model for model in results["parsed"].values() if model["query"]]
    listings = pull_request.project.warehouse.query_each([model["query"] for model in changed])
    assert len(changed) > 15
    for model, listed in zip(changed, listings, strict=True):
        if "also lists" not in " ".join(model["notes"]) and model["model"] != "made_random":
            sides = [
                sum(row["tieout_copies"] for row in listed if row["tieout_side"] == side)
                for side in ("before", "after")
            ]
            rows = model["rows"]
            assert sides == [rows["removed"] + rows["changed"], rows["added"] + rows["changed"]], model["model"]


def test_no_key_is_shown_by_default_and_no_personal_value_ever(results):
    assert not any(model["examples"] for model in results["parsed"].values())
    assert "ann@" not in str(results)
    assert "7777" not in str(results)
