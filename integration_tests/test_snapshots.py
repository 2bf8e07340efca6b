"""`no_overlaps` on real snapshots, which supply its arguments."""

import pytest

from integration_tests.harness.project import declared

RENAMED = {"dbt_valid_from": "since", "dbt_valid_to": "till"}
SNAPSHOTS = {
    "plain": {"unique_key": "id"},
    "composite": {"unique_key": ["id", "shop"]},
    "expression": {"unique_key": "shop || '-' || id"},
    "renamed": {"unique_key": "id", "snapshot_meta_column_names": RENAMED},
    "far_end": {"unique_key": "id", "dbt_valid_to_current": "cast('9999-12-31' as timestamp)"},
    "early_end": {"unique_key": "id", "dbt_valid_to_current": "cast('1900-01-01' as timestamp)"},
}
COLUMNS = "id int, shop text, changed_at timestamp"


@pytest.fixture(scope="module")
def nights(new_project):
    """Two good nights, and a third on which each snapshot has left a version of order 1 open."""
    project = new_project()
    project.declare_sources({"orders": {}})
    snapshots = [
        {
            "name": name,
            "relation": "source('raw', 'orders')",
            "config": {"strategy": "timestamp", "updated_at": "changed_at", **config},
            "data_tests": [declared("no_overlaps", f"{name}_versions")],
        }
        for name, config in SNAPSHOTS.items()
    ]
    snapshots[0]["data_tests"] += [
        declared("no_overlaps", "filtered", {"where": "id = 1"}, allow_gaps=False),
        declared("no_overlaps", "by_its_own_key", partition_by="dbt_scd_id"),
    ]
    project.write("snapshots/orders.yml", {"snapshots": snapshots})
    project.warehouse.load({"orders": [COLUMNS, "(1,'a','2024-03-01'),(2,'a','2024-03-01')"]})
    assert project.dbt("snapshot").exit_code == 0
    project.warehouse.execute("update raw.orders set changed_at = '2024-03-02' where id = 1")
    good = project.dbt("build")

    for name, config in SNAPSHOTS.items():
        end = config.get("snapshot_meta_column_names", {}).get("dbt_valid_to", "dbt_valid_to")
        project.warehouse.execute(f"update main.{name} set {end} = {config.get('dbt_valid_to_current', 'null')}")
    return project, good, project.dbt("test", "--store-failures")


@pytest.mark.parametrize("name", SNAPSHOTS)
def test_a_snapshot_needs_no_arguments(name, nights):
    project, good, bad = nights
    assert (good.statuses[f"{name}_versions"], bad.statuses[f"{name}_versions"]) == ("pass", "fail")
    (row,) = project.stored_failures(f"{name}_versions")
    assert (row["problem"], row["valid_from"].day, row["earlier_from"].day) == ("overlap", 2, 1)
    assert list(row.values())[1:-5] == {"composite": [1, "a"], "expression": ["a-1"]}.get(name, [1])


def test_a_where_keeps_the_snapshots_arguments(nights):
    _, good, bad = nights
    assert (good.statuses["filtered"], bad.statuses["filtered"]) == ("pass", "fail")


def test_an_argument_replaces_the_snapshots(nights):
    assert nights[2].statuses["by_its_own_key"] == "pass"
