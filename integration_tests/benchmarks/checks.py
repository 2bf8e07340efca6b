"""Each check as tieout declares it, beside the tests that people use for it today."""

from dataclasses import dataclass, field
from typing import Any

Declaration = tuple[str, dict[str, Any]]


@dataclass(frozen=True)
class Check:
    name: str
    table: str
    ours: list[Declaration]
    peers: list[Declaration] = field(default_factory=list)
    can_fail: bool = True
    """False if no fault in the tables trips it."""
    checks_less: bool = False
    """True if it does only part of its peers' work, and so stays out of their total."""

    @property
    def tables(self) -> list[str]:
        """Its own, and those that `to` names."""
        return [self.table, *(given["to"].split("'")[3] for _, given in self.ours if "to" in given)]

    @property
    def packages(self) -> list[str]:
        """Where its peers come from."""
        return sorted({"own SQL" if test in OWN_TESTS else test.rpartition(".")[0] or "dbt" for test, _ in self.peers})

    @property
    def peer_tests(self) -> str:
        names = {test.rpartition(".")[2] for test, _ in self.peers}
        if names == OWN_TESTS:
            return "a row count over the join"
        if len(names) > 1:
            return f"{len(self.peers)} tests of {' and '.join(self.packages)}"
        return f"`{names.pop()}`" if len(self.peers) == 1 else f"{len(self.peers)} of `{names.pop()}`"


def source(table: str) -> str:
    return f"source('raw', '{table}')"


OWN_TESTS = {"join_keeps_row_count"}
OWN_PEERS = """
{% test join_keeps_row_count(model, to, key) %}
select joined, own
from (select count(*) as joined from (select * from {{ model }}) m left join {{ to }} t on m.{{ key }} = t.{{ key }}) a,
    (select count(*) as own from {{ model }}) b
where joined <> own
{% endtest %}

{% test no_rows_read(model, to=none) %}
select 1 as one from {{ model }} where false
{% endtest %}

{% test bare_scan(model) %}
select 1 as one from {{ model }} having sum(net_kg * sacks) = 30000000.125
{% endtest %}
"""

MEASURES = {"kg": "sum(net_kg)", "sacks": "sum(sacks)", "tickets": "count(*)"}
REQUIRED = ["id", "plot_id", "weighed_at", "net_kg", "status"]
RANGES = {"net_kg": ("min", 0), "sacks": ("min", 1), "moisture": ("max", 40), "plot_id": ("max", 9999)}
STATUSES = ["open", "paid", "void"]
SCALES = [f"scale {n}" for n in range(12)]
WATCHED = ["moisture", "net_kg", "status", "scale", "sacks"]
BY_WEEKDAY = {"timestamp_column": "weighed_at", "seasonality": "day_of_week"}
DATED = {"date_column": "weighed_at"}


def reconciles(name: str, measures: dict[str, str]) -> Check:
    shared = {"group_by": ["plot_id"]}
    peer = "dbt_expectations.expect_table_aggregation_to_equal_other_table"
    return Check(
        name,
        "copies",
        [("tieout.reconciles", {"to": source("tickets"), "measures": measures, **shared})],
        [(peer, {"expression": sql, "compare_model": source("tickets"), **shared}) for sql in measures.values()],
    )


def same_rows(name: str, **arguments: str) -> Check:
    ours = ("tieout.same_rows", {"to": source("tickets"), **arguments})
    return Check(name, "copies", [ours], [("dbt_utils.equality", {"compare_model": source("tickets")})])


def twelve_rules() -> Check:
    columns: dict[str, dict[str, Any]] = {column: {"required": True} for column in REQUIRED}
    peers: list[Declaration] = [("not_null", {"column_name": column}) for column in REQUIRED]
    for column, (bound, value) in RANGES.items():
        columns.setdefault(column, {})[bound] = value
        peers.append(("dbt_utils.accepted_range", {"column_name": column, f"{bound}_value": value}))
    for column, values in {"status": STATUSES, "scale": SCALES}.items():
        columns.setdefault(column, {})["values"] = values
        peers.append(("accepted_values", {"column_name": column, "values": values}))
    peers.append(("dbt_utils.expression_is_true", {"expression": "net_kg > sacks"}))
    ours = [("tieout.rules", {"columns": columns, "checks": {"heavier": "net_kg > sacks"}, "keys": ["id"]})]
    return Check("`rules`, 12 rules", "tickets", ours, peers)


def recent_grain(kind: str, key: str) -> Check:
    name = f"`grain` with `recent`, 2 days of 1,000, {kind} key"
    ours = ("tieout.grain", {"columns": key, "recent": "load_day >= 998"})
    return Check(name, "keyed", [ours], [("unique", {"column_name": key})], checks_less=True)


def five_totals() -> Check:
    bounded = [("mean", "avg", "net_kg"), ("sum", "sum", "sacks"), ("min", "min", "moisture"), ("max", "max", "net_kg")]
    measures = {f"{function}({column})": {"min": 1} for _, function, column in bounded} | {"count(*)": {"min": 1}}
    peers: list[Declaration] = [
        (f"dbt_expectations.expect_column_{name}_to_be_between", {"column_name": column, "min_value": 1})
        for name, _, column in bounded
    ]
    peers.append(("dbt_expectations.expect_table_row_count_to_be_between", {"min_value": 1}))
    return Check("`totals`, 5 measures", "tickets", [("tieout.totals", {"measures": measures})], peers, can_fail=False)


COMPARED = [
    Check("`grain`, integer key", "keyed", [("tieout.grain", {"columns": "id"})], [("unique", {"column_name": "id"})]),
    Check(
        "`grain`, composite key",
        "keyed",
        [("tieout.grain", {"columns": ["order_id", "line"]})],
        [("dbt_utils.unique_combination_of_columns", {"combination_of_columns": ["order_id", "line"]})],
    ),
    Check("`grain`, UUID key", "keyed", [("tieout.grain", {"columns": "uid"})], [("unique", {"column_name": "uid"})]),
    Check("`grain`, text key", "keyed", [("tieout.grain", {"columns": "md5"})], [("unique", {"column_name": "md5"})]),
    recent_grain("integer", "id"),
    recent_grain("text", "md5"),
    Check(
        "`no_fanout`",
        "tickets",
        [("tieout.no_fanout", {"to": source("plots"), "keys": "plot_id"})],
        [("join_keeps_row_count", {"to": source("plots"), "key": "plot_id"})],
    ),
    reconciles("`reconciles`, 3 measures", MEASURES),
    reconciles("`reconciles`, 1 measure", {"kg": MEASURES["kg"]}),
    same_rows("`same_rows` with `keys`", keys="id"),
    same_rows("`same_rows` without `keys`"),
    Check(
        "`no_gaps`",
        "tickets",
        [("tieout.no_gaps", {**DATED, "end": "last_row"})],
        [("dbt_expectations.expect_row_values_to_have_data_for_every_n_datepart", {"date_col": "weighed_at"})],
    ),
    twelve_rules(),
    five_totals(),
    Check(
        "`no_overlaps`, a fifth of the rows",
        "versions",
        [("tieout.no_overlaps", {"partition_by": "id", "valid_from": "since", "valid_until": "till"})],
        [
            (
                "dbt_utils.mutually_exclusive_ranges",
                {"partition_by": "id", "lower_bound_column": "since", "upper_bound_column": "till"},
            )
        ],
    ),
    Check(
        "`no_orphans`",
        "tickets",
        [("tieout.no_orphans", {"to": source("parents"), "keys": "plot_id"})],
        [("relationships", {"column_name": "plot_id", "to": source("parents"), "field": "plot_id"})],
    ),
    Check(
        "`fresh`",
        "tickets",
        [("tieout.fresh", {**DATED, "max_age": "2 days"})],
        [("dbt_utils.recency", {"field": "weighed_at", "datepart": "day", "interval": 2})],
        can_fail=False,
    ),
    Check(
        "`volume`",
        "tickets",
        [("tieout.volume", DATED)],
        [("elementary.volume_anomalies", BY_WEEKDAY)],
    ),
    Check(
        "`null_rate`, 5 columns",
        "tickets",
        [("tieout.null_rate", {**DATED, "columns": WATCHED})],
        [
            ("elementary.column_anomalies", {"column_name": name, "column_anomalies": ["null_percent"], **BY_WEEKDAY})
            for name in WATCHED
        ],
    ),
]

WITHOUT_A_PEER = [
    Check("`no_ties`", "tickets", [("tieout.no_ties", {"partition_by": "plot_id", "order_by": "id desc"})]),
    Check("`not_empty`", "tickets", [("tieout.not_empty", {})]),
    Check("`has_columns`", "tickets", [("tieout.has_columns", {"columns": {"id": "bigint"}, "allow_extra": True})]),
    Check("`cardinality`", "tickets", [("tieout.cardinality", {**DATED, "columns": "plot_id"})]),
    Check("`mix`", "tickets", [("tieout.mix", {**DATED, "columns": "scale"})]),
    Check("`drift`", "tickets", [("tieout.drift", {**DATED, "measures": {"kg": "avg(net_kg)"}})]),
]

BARE_SCAN = Check("the floor: a sum over two columns", "tickets", [("bare_scan", {})])
