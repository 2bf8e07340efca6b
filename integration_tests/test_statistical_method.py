"""The band of `volume` against docs/statistics.md: its method restated in plain Python, and its worked example."""

import math
import random
import re
from datetime import date, timedelta
from functools import cache
from statistics import mean, median

import numpy as np
import pytest

from integration_tests.harness.docs import DOCS
from integration_tests.harness.example import load_bronze, set_up_example
from integration_tests.harness.project import declared

LAST_DAY = date(2024, 3, 11)
DAYS, JUDGED = 430, 21
SENSITIVITY = {"low": (1.5, 0.2, 4), "medium": (1, 0.1, 3), "high": (0.75, 0.05, 2.5)}
SHOWN = ("actual", "expected", "lower_bound", "upper_bound")


class Method:
    """For one series with rows in the last week, and no drastic change. The cases hold the other rules."""

    def __init__(self, counts, sensitivity="medium"):
        self.counts, self.logs = counts, {day: math.log(count) for day, count in counts.items()}
        self.factor, self.min_change, self.sigmas = SENSITIVITY[sensitivity]
        self.excess = cache(self.excess)

    def earlier(self, day, ages):
        return [self.logs[day - age] for age in ages if day - age in self.logs]

    def comparables(self, day, weeks=8):
        return self.earlier(day, range(7, 7 * weeks + 1, 7))

    def excess(self, day, weeks=8):
        comparables = self.comparables(day, weeks)
        return self.logs[day] - median(comparables) if comparables and day in self.logs else None

    def steps(self, day):
        usual, latest = median(self.comparables(day)), median(self.comparables(day, weeks=3))
        week = [self.excess(day - age) for age in range(1, 8)]
        level = median(week[:5])
        swings = [excess - level for excess in week[:2]]
        moves = [
            abs(self.excess(day - age) - (self.excess(day - age - 1) or 0))
            for age in range(1, 43)
            if self.excess(day - age) is not None
        ]
        jitter = mean(map(math.sqrt, moves)) ** 2 * (1 + 2 / len(moves))
        scatter = median(abs(excess - median(week)) for excess in week)
        noise = 3.1 * jitter + 2.1 * scatter
        doubt = 0.15 if day - 63 in self.logs else 0.5
        width = self.factor * min(noise + 0.08, 2.5 * noise) + doubt * min(abs(level), 1)

        is_run = abs(swings[0] - swings[1]) < 0.17 * abs(sum(swings)) and min(map(abs, swings)) > 0.37 * width
        forecast = usual + level + (0 if is_run else 0.85 * max(-width, -0.5, min(swings[0], width, 0.5)))
        below = width / 2 if is_run and swings[0] < 0 else width
        above = width / 2 if is_run and swings[0] > 0 else width

        holidays = [0, *(self.excess(day - age, weeks=3) or 0 for age in (364, 365, 366, 371))]
        reach_below = max(
            min(below, max(forecast - usual, 0) + 1.9 * self.factor),
            forecast - latest + 0.15 * below,
            min(-1.5 * min(holidays), 1.9),
        )
        ceiling = max(0.45 * self.factor, np.quantile(self.earlier(day, range(3, 45)), 0.9) - forecast + 0.32 * above)
        reach_above = max(min(max(above, latest - forecast + 0.8 * above), ceiling), min(1.5 * max(holidays), 1.9))

        expected = math.exp(forecast)
        reach = expected * math.exp(-reach_below), expected * math.exp(reach_above)
        small = expected * (1 - self.min_change), expected * (1 + self.min_change)
        sampling = max(expected**0.5 - self.sigmas / 2, 0) ** 2, (expected**0.5 + self.sigmas / 2) ** 2
        return {
            "usual": math.exp(usual),
            "level": level,
            "swing": swings[0],
            "jitter": jitter,
            "scatter": scatter,
            "width": width,
            "reach": reach,
            "small": small,
            "sampling": sampling,
            "actual": self.counts[day],
            "expected": expected,
            "lower_bound": min(reach[0], small[0], sampling[0]),
            "upper_bound": max(reach[1], small[1], sampling[1]),
        }


def random_series(seed):
    """Rows by day number, with weekly patterns, growth, noise, incidents and late starts."""
    draw = random.Random(seed)
    size, noise, growth = draw.choice([40, 400, 90000]), draw.choice([0.01, 0.1, 0.3]), draw.choice([0, 0, 0.004])
    week = [draw.choice([1, 1, 1, 0.3]) for _ in range(7)]
    counts, incident = {}, 1
    for day in range(draw.choice([0, 0, DAYS - 70]), DAYS):
        if incident == 1 or draw.random() < 0.4:
            incident = draw.choice([0.5, 0.7, 2]) if draw.random() < 0.08 else 1
        counts[day] = math.ceil(size * week[day % 7] * incident * math.exp(draw.gauss(growth * (day - DAYS), noise)))
    return counts


def day_of(number):
    return LAST_DAY - timedelta(days=DAYS - 1 - number)


SERIES = {seed: random_series(seed) for seed in range(12)}
EACH_SERIES_ALONE = """
    {% for seed in range(12) %}
    select {{ seed }} as seed, *
    from ({{ tieout.band_of_test('volume', '(select * from raw.loads where seed = ' ~ seed ~ ') loads', {
        'date_column': 'd', 'count': 'sum(n)', 'as_of': '2024-03-12', 'sensitivity': SENSITIVITY[seed % 3]
    }, JUDGED) if execute }}) band
    {{ 'union all' if not loop.last }}
    {% endfor %}
""".replace("SENSITIVITY", str(list(SENSITIVITY))).replace("JUDGED", str(JUDGED))


@pytest.fixture(scope="module")
def judged(new_project):
    """A project with the band of each series in `main.bands`, and the failures of two grouped tests."""
    project = new_project()
    loads = ",".join(f"({seed},'{day_of(day)}',{n})" for seed, counts in SERIES.items() for day, n in counts.items())
    project.warehouse.load({"loads": ["seed int, d date, n int", loads]})
    project.write("models/bands.sql", "{{ config(materialized='table') }}" + EACH_SERIES_ALONE)

    # One series stops, and another collapses.
    count = "sum(case when d < '2024-02-08' or seed > 1 then n when seed = 1 then 1 else 0 end)"
    shared = {"date_column": "d", "count": count, "group_by": "seed", "as_of": day_of(DAYS)}
    tests = [declared("volume", "many_days", lookback=60, **shared), declared("volume", "one_day", delay=2, **shared)]
    project.declare_sources({"loads": {"data_tests": tests}})
    run = project.dbt("build", "--store-failures")
    assert run.exit_code == 0, run.output
    return project


def test_sql_follows_the_documented_method(judged):
    wanted = {}
    for seed, counts in SERIES.items():
        method = Method(counts, list(SENSITIVITY)[seed % 3])
        for day in range(DAYS - JUDGED, DAYS):
            actual, expected, lower, upper = map(method.steps(day).get, SHOWN)
            problem = "drop" if actual < lower else "rise" if actual > upper else None
            wanted[seed, day_of(day)] = pytest.approx((problem, actual, expected, lower, upper), abs=0.006)
    rows = judged.warehouse.query("select * from main.bands")
    assert {row["problem"] for row in rows} == {None, "drop", "rise"}
    assert {(row["seed"], row["period_start"]): (row["problem"], *map(row.get, SHOWN)) for row in rows} == wanted


def test_lookback_does_not_change_a_verdict(judged):
    def of_one_day(test):
        rows = judged.stored_failures(test)
        return {row["seed"]: tuple(map(row.get, SHOWN)) for row in rows if row["period_start"] == day_of(DAYS - 3)}

    assert {0, 1} <= set(of_one_day("one_day"))
    assert of_one_day("one_day") == of_one_day("many_days")


def numbers_in(text):
    return [float(number.replace("−", "-")) for number in re.findall(r"[−-]?\d+(?:\.\d+)?", text)]


def test_the_worked_example_is_the_demos(new_project):
    project = set_up_example(new_project(), recipes=False)
    load_bronze(project, "lost_day", "doubled_ticket", "half_monday")
    project.dbt("run", "--select", "stg_tickets")
    project.dbt("test", "--select", "usual_number_of_tickets", "--store-failures")
    (failure,) = project.stored_failures("usual_number_of_tickets")
    for page in ("statistics.md", "tests/volume.md"):
        (row,) = re.findall(r"^\| drop \| 2024-03-11 \| rows (.*)", (DOCS / page).read_text(encoding="utf-8"), re.M)
        assert numbers_in(row) == [failure[column] for column in (*SHOWN, "change_percent")]

    per_day = "select cast(weighed_at as date) as d, count(*) as n from main.stg_tickets group by 1"
    days = project.warehouse.query(per_day)
    method = Method({row["d"].toordinal(): row["n"] for row in days})
    steps = method.steps(LAST_DAY.toordinal())
    assert [steps[column] for column in SHOWN] == pytest.approx([failure[column] for column in SHOWN], abs=0.006)

    page = (DOCS / "statistics.md").read_text(encoding="utf-8")
    examples = dict(re.findall(r"^\| \*\*([\w ]+)\*\* \|.*\| (.*) \|$", page, re.M))
    mondays = [round(math.exp(log)) for log in method.comparables(LAST_DAY.toordinal())]
    assert {name: numbers_in(text) for name, text in examples.items()} == {
        "usual": [*mondays, round(steps["usual"], 1)],
        **{name: [round(100 * steps[name], 1)] for name in ("level", "jitter", "scatter", "width")},
        "forecast": [round(100 * steps["swing"], 2), round(steps["expected"], 1)],
        "the reach": [round(bound, 1) for bound in steps["reach"]],
        "small changes": [round(bound, 1) for bound in steps["small"]],
        "sampling noise": [round(bound, 1) for bound in steps["sampling"]],
    }
