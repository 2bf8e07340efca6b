"""Times `tieout review` and `tieout suggest` on a generated project of 300 models, and where review's CPU time goes."""

import sys
import time
from collections import Counter
from collections.abc import Callable
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from integration_tests.benchmarks import diff_speed
from integration_tests.harness.engines import DuckDB
from integration_tests.harness.project import Project
from tieout import cli
from tieout.project.session import Session
from tieout.project.warehouse import Warehouse

AREAS = 50
"""Each area has six models: two staging, one deduplicated, two joins and one total."""
LABELS = [f"label_{n}" for n in range(15)]


def models_of(area: int) -> dict[str, str]:
    def ref(name: str, of: int = area) -> str:
        return f"{{{{ ref('a{of}__{name}') }}}}"

    labels = ", ".join(f"lower({label}) as {label}" for label in LABELS)
    return {
        "orders": f"select order_id, customer_id, amount, ordered_on, {labels} from {{{{ source('raw', 'orders') }}}}",
        "customers": "select customer_id, region, version from {{ source('raw', 'customers') }}",
        "latest": f"""
            with ranked as (
                select *, row_number() over (partition by customer_id order by version desc) as n
                from {ref("customers")}
            )
            select customer_id, region from ranked where n = 1""",
        "enriched": f"""
            with orders as (select * from {ref("orders")}),
            customers as (select * from {ref("latest")}),
            spend as (select customer_id, sum(amount) as lifetime_amount from orders group by 1),
            joined as (
                select orders.*, customers.region, spend.lifetime_amount
                from orders
                inner join customers on orders.customer_id = customers.customer_id
                left join spend on orders.customer_id = spend.customer_id
            )
            select * from joined""",
        "compared": f"""
            select own.*, other.region as other_region
            from {ref("enriched")} own
            left join {ref("compared", area - 1) if area % 10 else ref("enriched")} other using (order_id)""",
        "totals": f"select region, ordered_on, sum(amount) as amount from {ref('compared')} group by 1, 2",
    }


def build_project(folder: Path) -> None:
    project = Project(folder, DuckDB(folder))
    labels = ", ".join(f"'x' || n % 3 as {label}" for label in LABELS)
    orders = "n as order_id, n % 20 as customer_id, n * 1.5 as amount, date '2024-01-01' + n::int % 7 as ordered_on"
    project.warehouse.load(
        {
            "orders": f"select {orders}, {labels} from range(200) numbers(n)",
            "customers": "select n % 20 as customer_id, 'r' || n % 4 as region, n as version from range(40) numbers(n)",
        }
    )
    project.declare_sources({"orders": {}, "customers": {}})
    project.configure({"models": {"+materialized": "table"}})
    for area in range(AREAS):
        for name, sql in models_of(area).items():
            project.write(f"models/a{area}__{name}.sql", sql)
    run = project.dbt("run")
    if run.exit_code != 0:
        raise RuntimeError(run.output)


def time_calls(owner: type, method: str, seconds: dict[str, float], calls: Counter[str]) -> None:
    original: Callable[..., Any] = getattr(owner, method)

    def timed(*arguments: Any) -> Any:
        start = time.process_time()
        try:
            return original(*arguments)
        finally:
            seconds[method] = seconds.get(method, 0) + time.process_time() - start
            calls[method] += 1

    setattr(owner, method, timed)


def main() -> None:
    steps = {
        "__init__": "dbt parses",
        "select": "dbt selects",
        "compile": "dbt compiles models",
        "macro": "dbt renders tests",
        "columns": "column queries",
        "rows": "check queries",
    }
    seconds: dict[str, float] = {}
    calls: Counter[str] = Counter()
    for method in steps:
        time_calls(Warehouse if method in ("columns", "rows") else Session, method, seconds, calls)
    with TemporaryDirectory() as folder:
        build_project(Path(folder))
        for command in ("review", "suggest"):
            whole = diff_speed.timed([sys.executable, "-m", "tieout", command], Path(folder))
            print(f"`tieout {command}` as a whole command takes {whole.seconds:.1f} s")
        start = time.process_time()
        with redirect_stdout(StringIO()) as report:
            cli.main(["review", "--project-dir", folder, "--profiles-dir", folder])
        total = time.process_time() - start
    print(*report.getvalue().split("\n\n")[-1].splitlines()[:2], sep="\n")
    for method, step in steps.items():
        print(f"{step:<20}{seconds[method]:6.1f} s  ({calls[method]} calls)")
    print(f"{'analysis':<20}{total - sum(seconds.values()):6.1f} s\n{'in all':<20}{total:6.1f} s")


if __name__ == "__main__":
    main()
