"""The tables of the benchmark, each as a header and its rows."""

from integration_tests.benchmarks.checks import BARE_SCAN, COMPARED, WITHOUT_A_PEER, Check
from integration_tests.benchmarks.tables import USUAL_ROWS, Shape
from integration_tests.benchmarks.timing import Bench, declare, run_to_the_end
from integration_tests.harness.project import declared

Table = list[list[str]]
HEADER = ["check", "tieout, ms", "peer, ms", "times as fast"]
EXACT = [check for check in COMPARED if not check.is_statistical]


def row(name: str, ours: float, peers: float = 0) -> list[str]:
    return [name, f"{ours * 1000:,.0f}", *([f"{peers * 1000:,.0f}", f"{peers / ours:.1f}"] if peers else ["", ""])]


def compare(bench: Bench, shape: Shape, checks: list[Check], where: str | None = None) -> Table:
    with bench.warehouse(shape) as new_project:
        timings = bench.time_checks(new_project(*bench.peers_of(checks)), checks, where)
    return [HEADER, *(row(check.name, *timing) for check, timing in zip(checks, timings, strict=True))]


def clean(bench: Bench) -> Table:
    checks = [*COMPARED, *WITHOUT_A_PEER, BARE_SCAN]
    with bench.warehouse(Shape(USUAL_ROWS[bench.engine])) as new_project:
        ours, peers = new_project("tieout"), new_project(*bench.peers)
        timings = bench.time_checks(new_project(*bench.peers_of(checks)), checks)
        table = [HEADER, *(row(check.name, *timing) for check, timing in zip(checks, timings, strict=True))]

        declare(ours, COMPARED, ["ours"], rounds=1)
        declare(peers, COMPARED, ["peers"], rounds=1)
        for project in (ours, peers):
            run_to_the_end(project, "parse")
        command = ["test", "--select", "source:raw"]
        table.append(row("whole `dbt test` process", *bench.time_processes([(ours, command), (peers, command)])))

        for side in ("accepted", "rejected"):
            ours.write(f"models/{side}.sql", f"{{{{ tieout.{side}(source('raw', 'tickets')) }}}}")
        ours.write("models/plain_copy.sql", "select * from {{ source('raw', 'tickets') }}")
        ours.configure({"models": {"+materialized": "table"}})
        built = run_to_the_end(ours, "run").results
        return table + [row(f"model: {name}", result["execution_time"]) for name, result in built.items()]


def small(bench: Bench) -> Table:
    return compare(bench, Shape(1000), COMPARED + WITHOUT_A_PEER)


def one_bad(bench: Bench) -> Table:
    return compare(bench, Shape(USUAL_ROWS[bench.engine], faults="one"), EXACT)


def all_bad(bench: Bench) -> Table:
    return compare(bench, Shape(USUAL_ROWS[bench.engine], faults="all"), EXACT)


def awkward(bench: Bench) -> Table:
    return compare(bench, Shape(USUAL_ROWS[bench.engine] // 5, awkward=True), EXACT, where="id >= 10")


def large(bench: Bench) -> Table:
    """Ten times the usual rows, without the peers. DuckDB gets 1 GB."""
    checks = [Check(check.name, check.table, check.ours) for check in COMPARED + WITHOUT_A_PEER]
    return compare(bench, Shape(USUAL_ROWS[bench.engine] * 10, memory_limit="1GB"), checks)


def parse(bench: Bench) -> Table:
    def thousand(test: str) -> dict[str, dict[str, list[object]]]:
        def one(name: str, column: str) -> object:
            built_in = {test: {"name": name, "arguments": {"column_name": column}}}
            return built_in if test == "unique" else declared(test, name, columns=column)

        return {f"t{n}": {"data_tests": [one(f"test_{n}_{m}", f"c{m}") for m in range(10)]} for n in range(100)}

    with bench.warehouse(None) as new_project:
        projects = {
            "no package": new_project(),
            "tieout installed": new_project("tieout"),
            "1,000 `unique` tests, no package": new_project(),
            "1,000 `grain` tests": new_project("tieout"),
        }
        for project, test in zip(list(projects.values())[2:], ["unique", "grain"], strict=True):
            project.declare_sources(thousand(test))
        for project in projects.values():
            # Any real project has already paid for dbt's first model, YAML file and singular test.
            project.write("models/first.sql", "select 1 as id")
            project.write("models/first.yml", {"models": [{"name": "first", "description": "One row."}]})
            project.write("tests/first_is_one.sql", "select id from {{ ref('first') }} where id <> 1")
        seconds = bench.time_processes([(project, ["parse", "--no-partial-parse"]) for project in projects.values()])
    return [["cold `dbt parse`", "seconds"], *([name, f"{s:.2f}"] for name, s in zip(projects, seconds, strict=True))]
