"""Checks the SQL of `volume` against docs/statistics.md, restated here one day at a time in plain Python."""

import math
import random
from datetime import date, timedelta
from functools import cache
from statistics import median

import numpy as np
import pytest

from integration_tests.harness.project import declared

LAST_DAY = date(2024, 3, 11)
DAYS, JUDGED = 430, 21
SENSITIVITY = {"low": (1.5, 0.35, 4), "medium": (1, 0.25, 3), "high": (0.75, 0.15, 2.5)}


def random_series(seed):
    """Rows by day number: weekly patterns, growth, noise, incidents, empty days, late starts and stops."""
    draw = random.Random(seed)
    size, noise, growth = draw.choice([3, 12, 400, 90000]), draw.choice([0.02, 0.1, 0.4]), draw.choice([0, 0, 0.01])
    week = [draw.choice([1, 1, 1, 1, 0.3, 0]) for _ in range(7)]
    first, last = draw.choice([0, 0, 0, DAYS - 70, DAYS - 40]), draw.choice([DAYS] * 4 + [DAYS - 25])
    counts, incident = {}, 1
    for day in range(first, last):
        if incident == 1 or draw.random() < 0.5:
            incident = draw.choice([0, 0.2, 0.5, 2, 4]) if draw.random() < 0.08 else 1
        count = round(size * week[day % 7] * incident * math.exp(draw.gauss(growth * (day - DAYS), noise)))
        if count:
            counts[day] = count
    return counts


def median_distance(values):
    return median(abs(value - median(values)) for value in values)


class Method:
    def __init__(self, counts, sensitivity):
        self.counts, self.first, self.last = counts, min(counts), max(counts)
        self.width, self.fall, self.sigmas = SENSITIVITY[sensitivity]
        self.excess = cache(self.excess)

    def comparables(self, day, weeks=8):
        while day - 7 > self.last:
            day -= 7
        return [earlier for earlier in range(day - 7, day - 7 * weeks - 1, -7) if earlier >= self.first]

    def logs(self, days):
        return [math.log(self.counts[day]) for day in days if day in self.counts]

    def excess(self, day, weeks=8):
        usual = self.logs(self.comparables(day, weeks))
        return math.log(self.counts[day]) - median(usual) if usual and day in self.counts else None

    def last_week(self, day):
        excesses = [excess for back in range(1, 8) if (excess := self.excess(day - back)) is not None]
        return excesses if len(excesses) >= 5 else []

    def level(self, day):
        return median(self.last_week(day) or [0])

    def lead(self, day, back):
        excess = self.excess(day - back)
        return 0 if excess is None else excess - self.level(day)

    def widths(self, day):
        misses = [
            excess - self.level(earlier) - 0.7 * self.lead(earlier, 1)
            for earlier in range(day - 37, day - 2)
            if (excess := self.excess(earlier)) is not None
        ]
        low, high = np.quantile(misses or [0], [0.15, 0.85])
        scatter = median_distance(self.last_week(day) or [0])
        is_settled = self.last_week(day) and len(misses) >= 8
        stand_in = 0 if is_settled else 8 * median_distance(self.logs(self.comparables(day)))
        below, above = (self.width * max(2 * max(miss, 0) + 3.5 * scatter, stand_in) for miss in (-low, high))
        return below, 1.25 * above

    def band(self, day):
        """Expected, lower bound and upper bound."""
        usual = self.logs(self.comparables(day))
        if not usual:
            return 0, 0, (math.sqrt(0.5) + self.sigmas / 2) ** 2
        below, above = self.widths(day)
        forecast, leads = median(usual) + self.level(day), (self.lead(day, 1), self.lead(day, 2))
        if max(leads) < -0.6 * below:
            below *= 0.6
        elif min(leads) > 0.6 * above:
            above *= 0.6
        else:
            forecast += 0.7 * max(-below, -0.4, min(leads[0], above, 0.4))
        last_year = [self.excess(day - back, weeks=3) or 0 for back in (364, 365, 366, 371)]
        expected, climb = math.exp(forecast), self.fall / (1 - self.fall)
        latest = math.exp(median(self.logs(self.comparables(day, weeks=3)) or [forecast]))
        lower = min(
            math.exp(forecast + min(-below, 1.5 * min(last_year))),
            expected * (1 - self.fall),
            latest * (1 - self.fall / 2),
            max(math.sqrt(expected) - self.sigmas / 2, 0 if day in self.counts else 0.1) ** 2,
        )
        upper = max(
            math.exp(forecast + max(above, 1.5 * max(last_year))),
            expected * (1 + climb),
            latest * (1 + climb / 2),
            (math.sqrt(expected) + self.sigmas / 2) ** 2,
        )
        return expected, lower, upper

    def last_seen(self, day):
        return max(earlier for earlier in self.counts if earlier <= day)

    def can_fall(self, day, expected):
        filled = [self.counts[earlier] for earlier in self.comparables(day) if earlier in self.counts]
        silences = {self.last_seen(earlier) for earlier in self.comparables(day) if earlier not in self.counts}
        if day in self.counts:
            return len(silences) < 2 or len(filled) > 4
        if day - self.last_seen(day) >= 14 and len(filled) >= 4:
            return True
        was_empty_last_year = any(
            day - back not in self.counts and self.logs(self.comparables(day - back, weeks=3))
            for back in (364, 365, 366, 371)
        )
        is_large = round(expected) >= 5 or (len(filled) >= 4 and min(filled) >= 3)
        is_regular = len(silences) < 2 and len(filled) >= min(len(self.comparables(day)), 3)
        return is_regular and not was_empty_last_year and is_large

    def verdict(self, day):
        if day - self.first < 28:
            return None
        actual = self.counts.get(day, 0)
        expected, lower, upper = self.band(day)
        if actual > upper or (actual < lower and self.can_fall(day, expected)):
            return "rise" if actual > upper else "drop", actual, expected, lower, upper
        return None


def day_of(number):
    return LAST_DAY - timedelta(days=DAYS - 1 - number)


SERIES = {seed: counts for seed in range(60) if (counts := random_series(seed))}


@pytest.fixture(scope="module")
def reported(new_project):
    """Failing rows by test name, then by series and day."""
    project = new_project()
    loads = ",".join(f"({seed},'{day_of(day)}',{n})" for seed, counts in SERIES.items() for day, n in counts.items())
    project.warehouse.load({"loads": ["seed int, d date, n int", loads]})
    shared = {"date_column": "d", "count": "sum(n)", "group_by": "seed", "as_of": day_of(DAYS)}
    tests = {name: {"sensitivity": name, "lookback": JUDGED} for name in SENSITIVITY} | {"one_day": {"delay": 9}}
    declarations = [declared("volume", name, **shared, **arguments) for name, arguments in tests.items()]
    project.declare_sources({"loads": {"data_tests": declarations}})
    run = project.dbt("test", "--store-failures")
    assert set(run.statuses.values()) == {"warn"}, run.output
    columns = ("problem", "actual", "expected", "lower_bound", "upper_bound")
    return {
        name: {
            (row["seed"], row["period_start"]): tuple(map(row.get, columns)) for row in project.stored_failures(name)
        }
        for name in tests
    }


@pytest.mark.parametrize("sensitivity", SENSITIVITY)
def test_sql_follows_the_documented_method(reported, sensitivity):
    methods = {seed: Method(counts, sensitivity) for seed, counts in SERIES.items()}
    wanted = {
        (seed, day_of(day)): pytest.approx(verdict, abs=0.006)
        for seed, method in methods.items()
        for day in range(DAYS - JUDGED, DAYS)
        if (verdict := method.verdict(day))
    }
    assert len(wanted) > 100
    assert reported[sensitivity] == wanted


def test_lookback_does_not_change_a_verdict(reported):
    of_that_day = {key: row for key, row in reported["medium"].items() if key[1] == day_of(DAYS - 10)}
    assert of_that_day and reported["one_day"] == of_that_day
