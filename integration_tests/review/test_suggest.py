"""`tieout suggest`, from an untested project to a green build."""

import subprocess

import pytest
import yaml

from integration_tests.review.running import review, tieout
from integration_tests.review.shop import set_up_shop

DAYS = "generate_series(0, 139) days (d) cross join generate_series(1, 40) numbers (n)"
EVENT = "date '2024-03-11' - cast(d as int) as happened_on"  # Back from a Monday.
FEEDS = {
    "daily": f"select {EVENT} from {DAYS}",
    "weekdays": f"select {EVENT} from {DAYS} where d % 7 not in (1, 2)",
    "late": f"select {EVENT} from {DAYS} where d >= 2",
    "patchy": f"select {EVENT} from {DAYS} where d % 9 <> 4",
    "stopped": f"select {EVENT} from {DAYS} where d >= 20",
    "young": f"select {EVENT} from {DAYS} where d < 10",
}
FEEDS_YAML = "# The feeds.\nsources:\n- name: raw\n  tables:\n" + "".join(
    f"  - name: {name}  # kept\n    config: {{event_time: happened_on}}\n" for name in FEEDS
)
MODELS = {
    "stg_orders": {"sql": "select * from @orders"},
    "named": {"sql": "select o.*, c.name from @stg_orders o inner join @customers c using (customer_id)"},
    "located": {"sql": "select o.*, c.country from @stg_orders o left join @customers c using (customer_id)"},
    "doubled": {"sql": "select sum(total) as total from @orders left join @customers_bad using (customer_id)"},
    "payable": {"sql": "select b.* from @bills b join @accounts a on a.currency = b.currency and a.kind = 'payable'"},
    "banked": {"sql": "select b.* from @bills b join @accounts a on a.currency = b.currency and a.kind = 'bank'"},
    "from_the_data": {
        "sql": """{% set tier = run_query("select max(tier) from raw.tiers")[0][0] if execute %}
            select o.* from @orders o left join @tiers t on t.customer_id = o.customer_id and t.tier = '{{ tier }}'"""
    },
}
LATEST = """select * from (
    select *, row_number() over (partition by order_id order by version desc) as n from {{ ref('stg_updates') }}
) ranked where n = 1"""


def declared_tests(project):
    tests = {}
    for path in project.folder.glob("models/**/*.yml"):
        content = yaml.safe_load(path.read_bytes())
        tables = [table for source in content.get("sources", []) for table in source["tables"]]
        for entry in tables + content.get("models", []):
            for test in entry.get("data_tests", []):
                ((name, body),) = test.items()
                tests.setdefault(entry["name"], []).append((name.removeprefix("tieout."), body["arguments"]))
    return tests


@pytest.fixture(scope="module")
def suggested(engine, new_project):
    project = new_project()
    project.configure({"vars": {"tieout_as_of": "2024-03-12"}})
    set_up_shop(project, MODELS)
    project.warehouse.load(FEEDS)
    project.write("models/feeds.yml", FEEDS_YAML)
    project.write("models/undescribed/stg_updates.sql", "select * from {{ source('shop', 'updates') }}")
    project.write("models/undescribed/latest.sql", LATEST)
    assert project.dbt("run").exit_code == 0
    before = declared_tests(project)
    selected, outcome = tieout(project.folder, "suggest", "-s", "located"), tieout(project.folder, "suggest")
    assert (outcome.exit_code, declared_tests(project)) == (0, before), outcome.stderr
    subprocess.run(["git", "apply"], input=outcome.stdout, text=True, cwd=project.folder, check=True)
    return project, outcome, selected


def test_the_build_is_green_and_nothing_is_left_to_suggest(suggested):
    project, _, _ = suggested

    build = project.dbt("build")
    again = tieout(project.folder, "suggest")

    assert set(build.statuses.values()) == {"success", "pass"}, build.output
    assert list(build.statuses.values()).count("pass") == sum(map(len, declared_tests(project).values()))
    assert (again.exit_code, again.stdout) == (0, "")
    unguarded = review(project.folder, "--format=json").report["unguarded"]
    assert [finding["model"] for finding in unguarded] == ["from_the_data"]


def test_each_premise_gets_one_test(suggested):
    tests = declared_tests(suggested[0])

    assert tests["customers"] == [("grain", {"columns": ["customer_id"], "allow_nulls": True})]
    assert ("no_orphans", {"to": "source('shop', 'customers')", "keys": ["customer_id"]}) in tests["stg_orders"]
    assert tests["stg_updates"] == [("no_ties", {"partition_by": ["order_id"], "order_by": ["version desc"]})]
    assert [name for name, _ in tests["accounts"]] == ["grain", "grain"]
    assert "something is broken now (see `tieout review`): doubled" in suggested[1].stderr


def test_monitors_take_their_settings_from_the_data(suggested):
    tests = declared_tests(suggested[0])
    settings = {
        feed: {name: {k: v for k, v in given.items() if k != "date_column"} for name, given in tests.get(feed, [])}
        for feed in FEEDS
    }

    closed = {"closed_weekdays": ["saturday", "sunday"]}
    assert settings == {
        "daily": {"fresh": {"max_age": "2 days"}, "no_gaps": {"lookback": 7}, "volume": {}},
        "weekdays": {"fresh": {**closed, "max_age": "2 days"}, "no_gaps": {**closed, "lookback": 7}, "volume": closed},
        "late": {"fresh": {"max_age": "4 days"}, "no_gaps": {"delay": 2, "lookback": 7}, "volume": {"delay": 2}},
        "patchy": {"fresh": {"max_age": "3 days"}},
        "stopped": {},
        "young": {},
    }
    assert "# Every day has rows, except on Saturday and Sunday. 0 alerts in a replay" in suggested[1].stdout
    assert "no_gaps would have been noisy: raw.patchy" in suggested[1].stderr


def test_no_value_from_the_data_is_written(suggested):
    assert "gold" not in suggested[1].stdout + suggested[1].stderr
    assert "a query supplied: from_the_data" in suggested[1].stderr


def test_only_selected_nodes_get_tests(suggested):
    added = [line for line in suggested[2].stdout.splitlines() if "name:" in line and line.startswith("+")]

    assert "located_no_fanout_customer_id" in added[0]
    assert all("located" in line for line in added)


def test_a_project_that_is_not_built_gets_no_patch(project):
    set_up_shop(project, {name: MODELS[name] for name in ("stg_orders", "named")})

    outcome = tieout(project.folder, "suggest")

    assert (outcome.exit_code, outcome.stdout) == (2, "")
