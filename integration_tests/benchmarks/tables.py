"""The benchmark's tables: two years of weigh tickets that end today, in several shapes."""

from dataclasses import dataclass
from typing import Literal

from integration_tests.harness.engines import Warehouse

USUAL_ROWS = {"duckdb": 10_000_000, "postgres": 2_000_000}
PLOTS, DAYS = 5000, 730


@dataclass(frozen=True)
class Shape:
    rows: int
    faults: Literal["none", "one", "all"] = "none"
    awkward: bool = False
    """Shuffled rows, half of them on one plot, 40 more columns, and read through views."""


def create_tables(warehouse: Warehouse, shape: Shape) -> None:
    def bad(number: str, one: int) -> str:
        return {"none": "false", "one": f"{number} = {one}", "all": "true"}[shape.faults]

    rows = shape.rows
    numbers = f"(select cast(n as bigint) as i from generate_series(0, {rows - 1}) g(n)) numbers"
    fifth = f"(select cast(n as bigint) as i from generate_series(0, {rows // 5 - 1}) g(n)) numbers"
    order = "order by i * 7919 % 1000003" if shape.awkward else ""
    padding = "".join(f", cast(i % {n + 7} as int) as pad_{n}" for n in range(40 * shape.awkward))
    bad_row = bad("i", rows // 2 + 1)
    second = f"cast(floor(i * {DAYS * 86400.0} / {rows}) as bigint)"
    day = f"cast(floor({second} / 86400.0) as int)"
    lost_day = f"case when {bad(day, 301)} and {day} % 2 = 1 then 86400 else 0 end"
    plot = f"cast(i * 31 % {PLOTS} as int)"
    first_day = f"cast(timezone('UTC', now()) as date) - {DAYS - 1}"

    def tickets(kg_error: str) -> str:
        return f"""select
            i as id,
            {f"case when i % 2 = 0 then 0 else {plot} end" if shape.awkward else plot} as plot_id,
            cast(md5(cast(i as text)) as uuid) as truck,
            {first_day} + ({second} - {lost_day}) * interval '1 second' as weighed_at,
            cast(20000 + i * 37 % 9973 / 4.0 + {kg_error} as decimal(12, 2)) as net_kg,
            cast(1 + i % 400 as int) as sacks,
            cast(case when i % 50 <> 0 then 10 + i % 97 / 10.0 end as float8) as moisture,
            case when {bad_row} then 'lost' when i % 3 = 0 then 'open' else 'paid' end as status,
            'scale ' || cast(i % 12 as text) as scale,
            i % 100 = 0 as is_cancelled
            {padding}
            from {numbers} {order}"""

    bad_key, overlaps = bad("i", rows - 1), bad("i", 101)
    plots = f"from generate_series(0, {PLOTS - 1}) g(n)"
    tables: dict[str, str | list[str]] = {
        "tickets": tickets("0"),
        "copies": tickets(f"case when {bad_row} then 1 else 0 end"),
        "keyed": f"""select k as id, cast(floor(k / 7.0) as int) as order_id, cast(k % 7 as int) as line,
            cast(md5(cast(k as text)) as uuid) as uid, md5(cast(k as text)) as md5,
            cast(floor(i * 1000.0 / {rows}) as int) as load_day {padding}
            from (select i, case when {bad_key} then i - i % 2 else i end as k from {numbers}) keys {order}""",
        "versions": f"""select id, since,
            since + case when {overlaps} then 31 else 30 end * interval '1 day' as till {padding}
            from (
                select *, timestamp '2020-01-01' + (i % 5 * 30 + id % 997) * interval '1 day' as since
                from (select i, cast(floor(i / 5.0) as bigint) as id from {fifth}) ids
            ) starts {order}""",
        "plots": f"select n as plot_id {plots} union all select n {plots} where {bad('n', 31)}",
        "parents": f"select case when {bad('n', 31)} then -1 - n else n end as plot_id {plots}",
    }
    if shape.awkward:
        warehouse.load({f"stored_{name}": select for name, select in tables.items()})
        warehouse.execute(*(f"create view raw.{name} as select * from raw.stored_{name}" for name in tables))
    else:
        warehouse.load(tables)
    warehouse.execute("vacuum analyze" if warehouse.engine == "postgres" else "checkpoint")
