"""A shop whose orders stop arriving after 9 March, for the tests of incidents and of `tieout notify`."""

import os
from unittest import mock

from integration_tests.harness.dbt_process import Run
from integration_tests.harness.project import Project, declared
from integration_tests.history.support import BOTH_HOOKS, FROM_ENVIRONMENT, builtin

ORDERS = """
    select cast(date '2024-01-01' + cast(day as integer) as date) as day, day * 1000 + n as id,
        case when n <= 60 then 'lisbon' else 'porto' end as city, 10 as amount
    from generate_series(0, {last_day}) days (day), generate_series(1, 600) orders (n)
"""
LAST_DAY_LOADED, WARNS = 68, {"severity": "warn"}
LOST_LOAD = {"orders_are_fresh", "no_day_is_missing", "usual_orders", "usual_revenue", "revenue_is_recent"}


def set_up_shop(project: Project) -> Project:
    project.warehouse.load(
        {
            "orders": ORDERS.format(last_day=LAST_DAY_LOADED),
            "staff": ["id integer", "(1), (1)"],
        }
    )
    project.configure({**BOTH_HOOKS, "vars": {**FROM_ENVIRONMENT, "tieout_history": True}})
    fresh = declared("fresh", "orders_are_fresh", WARNS, date_column="day", max_age="12 hours")
    project.declare_sources(
        {
            "orders": {"config": {"meta": {"owner": "Data Platform"}}, "data_tests": [fresh]},
            "staff": {"data_tests": [builtin("unique", "staff_once", "id", **WARNS, meta={"owner": "people"})]},
        }
    )
    project.write("models/stg_orders.sql", "select * from {{ source('raw', 'orders') }}")
    project.write("models/revenue.sql", "select day, sum(amount) as total from {{ ref('stg_orders') }} group by day")
    staging = [
        declared("no_gaps", "no_day_is_missing", WARNS, date_column="day"),
        declared("volume", "usual_orders", date_column="day", group_by="city"),
        declared("grain", "one_row_a_day", WARNS, columns="day"),
    ]
    revenue = [
        declared("drift", "usual_revenue", date_column="day", measures="sum(total)"),
        declared("not_empty", "revenue_is_recent", {**WARNS, "where": "day >= '2024-03-10'"}),
    ]
    project.write(
        "models/schema.yml",
        {
            "models": [
                {"name": "stg_orders", "config": {"meta": {"owner": "Data Platform"}}, "data_tests": staging},
                {"name": "revenue", "config": {"meta": {"owner": "finance"}}, "data_tests": revenue},
            ],
            "exposures": [
                {"name": "board_pack", "type": "dashboard", "owner": {"name": "cfo"}, "depends_on": ["ref('revenue')"]}
            ],
        },
    )
    return project


def night(project: Project, day: str, *arguments: str) -> Run:
    with mock.patch.dict(os.environ, AS_OF=f"2024-03-{day}"):
        return project.dbt(*arguments or ["test"])
