"""The tests of an ordinary project. Each suite is declared on every one of many small tables."""

from integration_tests.benchmarks.checks import STATUSES, Check, source
from integration_tests.harness.engines import Warehouse

REQUIRED = {"required": True}
UNIQUE = ("unique", {"column_name": "id"})
KNOWN_STATUS = ("accepted_values", {"column_name": "status", "values": STATUSES})
KNOWN_CUSTOMER = ("relationships", {"column_name": "customer_id", "to": source("customers"), "field": "customer_id"})
NO_REFUND = ("dbt_utils.accepted_range", {"column_name": "amount", "min_value": 0})
GRAIN = ("tieout.grain", {"columns": "id"})
NO_ORPHANS = ("tieout.no_orphans", {"to": source("customers"), "keys": "customer_id"})
USUAL_RULES = {
    "columns": {
        "ordered_on": REQUIRED,
        "status": {**REQUIRED, "values": STATUSES},
        "amount": {**REQUIRED, "min": 0},
        "items": {"min": 1},
    },
    "checks": {"discount_fits": "discount <= amount"},
}

SUITES = [
    Check(
        "five tests, one for one",
        "orders",
        [
            GRAIN,
            ("tieout.rules", {"columns": {"ordered_on": REQUIRED}}),
            ("tieout.rules", {"columns": {"status": {"values": STATUSES}}}),
            NO_ORPHANS,
            ("tieout.rules", {"columns": {"amount": {"min": 0}}}),
        ],
        [UNIQUE, ("not_null", {"column_name": "ordered_on"}), KNOWN_STATUS, KNOWN_CUSTOMER, NO_REFUND],
    ),
    Check(
        "a usual model's checks, 4 tests against 11",
        "orders",
        [GRAIN, ("tieout.rules", USUAL_RULES), NO_ORPHANS, ("tieout.not_empty", {})],
        [
            UNIQUE,
            *(("not_null", {"column_name": name}) for name in ("id", "ordered_on", "status", "amount")),
            KNOWN_STATUS,
            NO_REFUND,
            ("dbt_utils.accepted_range", {"column_name": "items", "min_value": 1}),
            ("dbt_utils.expression_is_true", {"expression": "discount <= amount"}),
            KNOWN_CUSTOMER,
            ("dbt_utils.at_least_one", {"column_name": "id"}),
        ],
    ),
]


def emptied(suite: Check) -> Check:
    """The floor that dbt sets: for each of tieout's tests, one on the same relations that reads nothing."""
    empty_tests = [("no_rows_read", {"to": given["to"]} if "to" in given else {}) for _, given in suite.ours]
    return Check(suite.name, suite.table, empty_tests)


def create_suite_tables(warehouse: Warehouse, count: int) -> list[str]:
    orders = """select
        n as id,
        1 + n * 31 % 1000 as customer_id,
        date '2024-01-01' + cast(n % 365 as int) as ordered_on,
        case when n % 3 = 0 then 'open' else 'paid' end as status,
        cast(10 + n % 997 / 4.0 as decimal(12, 2)) as amount,
        n % 10 as discount,
        1 + n % 5 as items
        from generate_series(1, 10000) g(n)"""
    names = [f"orders_{number}" for number in range(count)]
    customers = "select n as customer_id from generate_series(1, 1000) g(n)"
    warehouse.load({"customers": customers, **dict.fromkeys(names, orders)})
    warehouse.execute("analyze")
    return names
