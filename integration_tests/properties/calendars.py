"""Random cases for the tests of time, around changes of the clocks, answered by walking through every hour."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta, timezone
from itertools import groupby
from random import Random
from typing import Any
from zoneinfo import ZoneInfo

from integration_tests.properties.keys import Fields
from integration_tests.properties.tables import as_table

WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
HOUR = timedelta(hours=1)
CLOCK_CHANGES = [
    ("UTC", date(2024, 2, 29)),
    ("America/New_York", date(2024, 3, 10)),
    ("America/New_York", date(2024, 11, 3)),
    ("Australia/Adelaide", date(2024, 4, 7)),
    ("America/Sao_Paulo", date(2018, 11, 4)),
]


@dataclass
class Timeline:
    zone: ZoneInfo
    hours: list[datetime]
    """The start of each local hour, in UTC. The clock stands at the last one."""
    closed_weekdays: list[int]
    closed_date: date

    @classmethod
    def at_random(cls, random: Random, hours: int) -> "Timeline":
        name, day = random.choice(CLOCK_CHANGES)
        middle = datetime(day.year, day.month, day.day, 4, tzinfo=ZoneInfo(name)).astimezone(timezone.utc)
        starts = [middle + HOUR * (n - hours // 2) for n in range(hours + random.randint(0, 9))]
        return cls(ZoneInfo(name), starts, random.choice([[], [], [6], [0, 5]]), day + timedelta(random.randint(-4, 4)))

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(self.zone).replace(tzinfo=None)

    def is_open(self, moment: datetime) -> bool:
        day = self.local(moment).date()
        return day.weekday() not in self.closed_weekdays and day != self.closed_date

    def fields(self, random: Random, rows: list[tuple[Any, datetime]]) -> Fields:
        """The table, in a zoned column or a zoneless one that holds UTC, and the time arguments."""
        is_zoned = random.random() < 0.5
        stored = [(group, moment if is_zoned else moment.replace(tzinfo=None)) for group, moment in rows]
        arguments = {
            "date_column": "d",
            "group_by": "g",
            "as_of": self.hours[-1].isoformat(),
            "timezone": self.zone.key,
            "column_timezone": None if is_zoned else "UTC",
            "closed_weekdays": [WEEKDAYS[day] for day in self.closed_weekdays],
            "closed_dates": [self.closed_date],
        }
        return {
            "m": as_table(["g", "d"], ["int", "timestamptz" if is_zoned else "timestamp"], stored),
            "arguments": arguments,
        }


def no_gaps(random: Random) -> Fields:
    period, length = random.choice([("hour", 10), ("day", 150), ("day", 250), ("week", 900), ("month", 3000)])
    line = Timeline.at_random(random, length)

    def period_of(moment: datetime) -> Any:
        day = line.local(moment).date()
        return {"hour": moment, "day": day, "week": day - timedelta(day.weekday()), "month": day.replace(day=1)}[period]

    periods = [(start, list(hours)) for start, hours in groupby(line.hours, period_of)]
    density = random.choice([0.6, 0.9, 1])
    present = [(g, n) for g in (1, None) for n in range(len(periods)) if n == 0 or random.random() < density]
    present = present[random.randint(0, 2) :]
    edges = [timedelta(), HOUR - timedelta(microseconds=1)]
    rows = [(g, periods[n][1][random.choice([0, -1])] + random.choice(edges)) for g, n in present]

    delay, lookback = random.choice([0, 0, 1]), random.choice([None, None, 3])
    # A week or month is never wholly closed here.
    judged = [n for n, (_, hours) in enumerate(periods[: -1 - delay]) if length > 250 or line.is_open(hours[0])]
    failing = []
    for group in {g for g, _ in present}:
        first = min(n for g, n in present if g == group)
        expected = [n for n in judged[-(lookback or 0) :] if n >= first]
        for is_present, run in groupby(expected, {n for g, n in present if g == group}.__contains__):
            starts = [line.local(periods[n][0]) if period == "hour" else periods[n][0] for n in run]
            if not is_present:
                failing.append(["gap", group, starts[0], starts[-1], len(starts)])
    fields = line.fields(random, rows)
    fields["arguments"] |= {"period": period, "delay": delay, "lookback": lookback}
    return {**fields, "rows": failing}


def fresh(random: Random) -> Fields:
    line, limit = Timeline.at_random(random, 120), random.choice([12, 24, 48])
    rows = [(group, random.choice(line.hours[30:])) for group in (1, 1, 2, None)]
    failing = []
    for group in (1, 2, None):
        newest = max(moment for g, moment in rows if g == group)
        age = sum(line.is_open(hour) for hour in line.hours[:-1] if hour >= newest)
        if age > limit:
            failing.append(["stale", group, line.local(newest), age])
    fields = line.fields(random, [*rows, (2, line.hours[-1] + 2 * HOUR)])
    fields["arguments"]["max_age"] = f"{limit} hours"
    return {**fields, "rows": failing}
