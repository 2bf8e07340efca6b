"""Turns daily series into trials, and has the package's own SQL judge them."""

import tempfile
from pathlib import Path
from typing import Any

from integration_tests.harness.engines import DuckDB, Row
from integration_tests.harness.project import Project, declared

WARM_UP_DAYS, HISTORY_DAYS, DAMAGE_EVERY = 98, 400, 11
UNTOUCHED = "untouched"
FAULTS = {
    "empty": (0, 1),
    "×0.1": (0.1, 1),
    "×0.5": (0.5, 1),
    "×0.7": (0.7, 1),
    "×2": (2, 1),
    "×0.5, third day": (0.5, 3),
}
"""Name -> the factor on the rows, and for how many days it has applied."""


def judge(
    files: list[Path], faults: dict[str, tuple[float, int]], damage_every: int, tests: dict[str, dict[str, Any]]
) -> dict[str, list[Row]]:
    """For each set of `volume` arguments, a row per trial: series, day, fault, n, and the failing row's columns."""
    with tempfile.TemporaryDirectory(prefix="tieout-scoring-") as folder:
        project = Project(Path(folder), DuckDB(Path(folder)))
        project.warehouse.execute(_counts(files), _trials(faults, damage_every), "create schema raw", _LOADS)
        shared = {"date_column": "loaded_on", "count": "sum(n)", "group_by": "trial", "as_of": "2024-01-02"}
        declarations = [declared("volume", name, None, **shared, **arguments) for name, arguments in tests.items()]
        project.declare_sources({"loads": {"data_tests": declarations}})
        run = project.dbt("test", "--store-failures")
        if not run.statuses or "error" in run.statuses.values():
            raise RuntimeError(run.output)
        return {
            name: project.warehouse.query(
                f"""select series, day, fault, n, problem, expected, lower_bound, upper_bound
                from trials left join main_dbt_test__audit.{name} using (trial) order by trial"""
            )
            for name in tests
        }


def _counts(files: list[Path]) -> str:
    paths = ", ".join("'" + str(file.resolve()).replace("'", "''") + "'" for file in files)
    return f"""
        create table counts as
        with given as (
            select parse_filename(filename, true) as series, day, n
            from read_csv([{paths}], header = true, filename = true, types = {{day: date, n: double}})
        ),
        spans as (select series, min(day) as first_day, max(day) - min(day) as days from given group by series),
        calendar as (
            select series, first_day + age::int as day, age from spans, generate_series(0, days) ages (age)
        )
        select series, day, age, coalesce(n, 0) as n from calendar left join given using (series, day)
    """


def _trials(faults: dict[str, tuple[float, int]], damage_every: int) -> str:
    kinds = ", ".join(f"('{name}', {factor}, {days})" for name, (factor, days) in {UNTOUCHED: (1, 0), **faults}.items())
    return f"""
        create table trials as
        select row_number() over (order by series, day, fault) as trial, *
        from counts, (values {kinds}) kinds (fault, factor, lasted)
        where age >= {WARM_UP_DAYS} and (lasted = 0 or (age % {damage_every} = 0 and n > 0))
    """


# Every trial is one group, moved so that its judged day is the same date.
_LOADS = f"""
    create table raw.loads as
    select
        trial,
        date '2024-01-01' - (trials.age - past.age)::int as loaded_on,
        round_even(past.n * case when trials.age - past.age < lasted then factor else 1 end, 0) as n
    from trials
    join counts past on past.series = trials.series and past.age between trials.age - {HISTORY_DAYS} and trials.age
    order by loaded_on
"""
