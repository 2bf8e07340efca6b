"""Each check as tieout declares it, beside the tests that people use for it today."""

from dataclasses import dataclass, field
from typing import Any

Declaration = tuple[str, dict[str, Any]]


@dataclass(frozen=True)
class Check:
    name: str
    table: str
    ours: Declaration
    peers: list[Declaration] = field(default_factory=list)
    is_statistical: bool = False


def source(table: str) -> str:
    return f"source('raw', '{table}')"


OWN_PEERS = """
{% test join_keeps_row_count(model, to, key) %}
select joined, own
from (select count(*) as joined from (select * from {{ model }}) m left join {{ to }} t on m.{{ key }} = t.{{ key }}) a,
    (select count(*) as own from {{ model }}) b
where joined <> own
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
        ("tieout.reconciles", {"to": source("tickets"), "measures": measures, **shared}),
        [(peer, {"expression": sql, "compare_model": source("tickets"), **shared}) for sql in measures.values()],
    )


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
    ours = ("tieout.rules", {"columns": columns, "checks": {"heavier": "net_kg > sacks"}, "keys": ["id"]})
    return Check("rules, 12 rules", "tickets", ours, peers)


COMPARED = [
    Check("grain, integer key", "keyed", ("tieout.grain", {"columns": "id"}), [("unique", {"column_name": "id"})]),
    Check(
        "grain, composite key",
        "keyed",
        ("tieout.grain", {"columns": ["order_id", "line"]}),
        [("dbt_utils.unique_combination_of_columns", {"combination_of_columns": ["order_id", "line"]})],
    ),
    Check("grain, UUID key", "keyed", ("tieout.grain", {"columns": "uid"}), [("unique", {"column_name": "uid"})]),
    Check(
        "no_fanout",
        "tickets",
        ("tieout.no_fanout", {"to": source("plots"), "keys": "plot_id"}),
        [("join_keeps_row_count", {"to": source("plots"), "key": "plot_id"})],
    ),
    reconciles("reconciles, 3 measures", MEASURES),
    reconciles("reconciles, 1 measure", {"kg": MEASURES["kg"]}),
    Check(
        "same_rows",
        "copies",
        ("tieout.same_rows", {"to": source("tickets"), "keys": "id"}),
        [("dbt_utils.equality", {"compare_model": source("tickets")})],
    ),
    Check(
        "no_gaps",
        "tickets",
        ("tieout.no_gaps", {**DATED, "end": "last_row"}),
        [("dbt_expectations.expect_row_values_to_have_data_for_every_n_datepart", {"date_col": "weighed_at"})],
    ),
    twelve_rules(),
    Check(
        "no_orphans",
        "tickets",
        ("tieout.no_orphans", {"to": source("parents"), "keys": "plot_id"}),
        [("relationships", {"column_name": "plot_id", "to": source("parents"), "field": "plot_id"})],
    ),
    Check(
        "fresh",
        "tickets",
        ("tieout.fresh", {**DATED, "max_age": "2 days"}),
        [("dbt_utils.recency", {"field": "weighed_at", "datepart": "day", "interval": 2})],
    ),
    Check(
        "volume",
        "tickets",
        ("tieout.volume", DATED),
        [("elementary.volume_anomalies", BY_WEEKDAY)],
        is_statistical=True,
    ),
    Check(
        "null_rate, 5 columns",
        "tickets",
        ("tieout.null_rate", {**DATED, "columns": WATCHED}),
        [
            ("elementary.column_anomalies", {"column_name": name, "column_anomalies": ["null_percent"], **BY_WEEKDAY})
            for name in WATCHED
        ],
        is_statistical=True,
    ),
]

WITHOUT_A_PEER = [
    Check("no_ties", "tickets", ("tieout.no_ties", {"partition_by": "plot_id", "order_by": "id desc"})),
    Check("not_empty", "tickets", ("tieout.not_empty", {})),
    Check("has_columns", "tickets", ("tieout.has_columns", {"columns": {"id": "bigint"}, "allow_extra": True})),
    Check("cardinality", "tickets", ("tieout.cardinality", {**DATED, "columns": "plot_id"}), is_statistical=True),
    Check("drift", "tickets", ("tieout.drift", {**DATED, "measures": {"kg": "avg(net_kg)"}}), is_statistical=True),
]

BARE_SCAN = Check("floor: a sum over two columns", "tickets", ("bare_scan", {}))
