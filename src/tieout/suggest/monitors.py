"""`fresh`, `no_gaps` and `volume` for a table with an event time, with settings that its past bears out.

The package's own tests read the calendar, so zones, closed dates and the clock are as they will be in `dbt test`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any

from tieout.errors import CannotAnalyse
from tieout.output.terminal import with_progress
from tieout.output.text import plural
from tieout.project.nodes import Node
from tieout.review.checks import Checks
from tieout.review.guards import Guard
from tieout.suggest.suggestions import Suggestions

MONITORS = ("fresh", "no_gaps", "volume")
DAYS_REPLAYED = 84
FEWEST_WEEKS = 4
MOST_ALERTS = 1  # In a replay. One may well have been a real incident.
LONGEST_DELAY = 7
LONGEST_SILENCE = 14
DAYS_WATCHED_FOR_GAPS = 7
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


class NotSuited(Exception):
    """A monitor would be noisy or would not pass. The message is the reason."""


@dataclass(frozen=True)
class Series:
    """A table's rows by day, under the settings found so far."""

    checks: Checks
    node: Node
    closed_weekdays: tuple[str, ...] = ()
    delay: int = 0

    def monitor(self, test: str, **arguments: Any) -> Guard:
        settings: dict[str, Any] = {"date_column": self.node.event_time}
        if self.closed_weekdays:
            settings["closed_weekdays"] = list(self.closed_weekdays)
        if self.delay and test != "fresh":
            settings["delay"] = self.delay
        return Guard(self.node, test, settings | arguments)

    def problems(self, monitor: Guard) -> set[str]:
        return self.checks.problems(self.checks.as_declared(monitor))

    def rows(self, monitor: Guard, columns: str, *problems: str) -> list[tuple[Any, ...]]:
        found = self.checks.rows(f"select problem, {columns} from {self.checks.as_declared(monitor)} tieout_failures")
        return [row[1:] for row in found if row[0] in problems]

    def gaps(self, **arguments: Any) -> list[tuple[Any, ...]]:
        replay = self.monitor("no_gaps", lookback=DAYS_REPLAYED, **arguments)
        return self.rows(replay, "gap_start, gap_end, missing_periods", "gap")


def suggest_monitors(checks: Checks, nodes: Sequence[Node], suggestions: Suggestions) -> None:
    wanted = [node for node in nodes if set(MONITORS) - node.test_types]
    for node in with_progress(wanted, "Replaying", len(wanted)):
        try:
            _suggest_for(Series(checks, node), suggestions)
        except NotSuited as reason:
            suggestions.leave_out(node, f"no monitor suits a table that {reason}")
            suggestions.has_verdicts = True
        except CannotAnalyse as error:
            suggestions.leave_out(node, f"a monitor could not be run: {error}")
            suggestions.has_failed_checks = True


def _suggest_for(series: Series, suggestions: Suggestions) -> None:
    too_young = series.problems(series.monitor("no_gaps", lookback=1, delay=FEWEST_WEEKS * 7, closed_weekdays=[]))
    if "ambiguous_timezone" in too_young:
        raise NotSuited("has times without a zone, until the var tieout_column_timezone is set")
    if "no_rows" in too_young:
        raise NotSuited(f"has less than {FEWEST_WEEKS} weeks of rows")
    series = _with_delay(_with_closed_weekdays(series))
    suggestions.has_verdicts = True
    for test, suggest in zip(MONITORS, (_fresh, _no_gaps, _volume), strict=True):
        if test in series.node.test_types:
            continue
        try:
            monitor, comment = suggest(series)
            if series.problems(monitor):
                raise NotSuited("would not pass today")
            suggestions.tests.append((monitor, comment))
        except NotSuited as reason:
            suggestions.leave_out(series.node, f"{test} {reason}")


def _with_closed_weekdays(series: Series) -> Series:
    """A weekday is closed if it has been empty week after week. The project's own setting stands if it fits."""
    if len(series.gaps()) < FEWEST_WEEKS:
        return series
    empty = {day for start, end, _ in series.gaps(closed_weekdays=[]) for day in _days(start, end)}
    closed = []
    for number, name in enumerate(WEEKDAYS):
        days = [day for day in _days(min(empty), max(empty)) if day.weekday() == number]
        if len(days) >= FEWEST_WEEKS and empty.issuperset(days):
            closed.append(name)
    return replace(series, closed_weekdays=tuple(closed))


def _with_delay(series: Series) -> Series:
    for delay in range(LONGEST_DELAY + 1):
        delayed = replace(series, delay=delay)
        if not delayed.problems(delayed.monitor("no_gaps", lookback=1)):
            return delayed
    raise NotSuited(f"has had no rows for over {LONGEST_DELAY} days")


def _fresh(series: Series) -> tuple[Guard, str]:
    silences = sorted((int(days) for *_, days in series.gaps()), reverse=True)
    usual = max(silences[MOST_ALERTS:], default=0)
    if usual > LONGEST_SILENCE:
        raise NotSuited("would have been noisy")
    # Just before a daily load, the newest row can be from the start of the day before yesterday.
    monitor = series.monitor("fresh", max_age=f"{usual + series.delay + 2} days")
    habit = f"Rows come at least every {usual + 1} days" if usual else "Rows come daily"
    return monitor, f"{habit}{_habits(series)}. {_replayed(sum(days > usual for days in silences))}"


def _no_gaps(series: Series) -> tuple[Guard, str]:
    alerts = len(series.gaps())
    if alerts > MOST_ALERTS:
        raise NotSuited("would have been noisy")
    monitor = series.monitor("no_gaps", lookback=DAYS_WATCHED_FOR_GAPS)
    return monitor, f"Every day has rows{_habits(series)}. {_replayed(alerts)}"


def _volume(series: Series) -> tuple[Guard, str]:
    # The newest day that has rows may still be filling up.
    for settled in (series, replace(series, delay=series.delay + 1)):
        for arguments in ({}, {"sensitivity": "low"}):
            replay = settled.monitor("volume", lookback=DAYS_REPLAYED, **arguments)
            alerts = len(settled.rows(replay, "period_start", "drop", "rise"))
            monitor = settled.monitor("volume", **arguments)
            if alerts <= MOST_ALERTS and not settled.problems(monitor):
                return monitor, f"The daily count is steady{_habits(settled)}. {_replayed(alerts)}"
    raise NotSuited("would have been noisy, or would not pass today")


def _habits(series: Series) -> str:
    closed = f", except on {' and '.join(map(str.title, series.closed_weekdays))}" if series.closed_weekdays else ""
    return closed + (f", {plural(series.delay, 'day')} late" if series.delay else "")


def _replayed(alerts: int) -> str:
    return f"{plural(alerts, 'alert')} in a replay of up to {DAYS_REPLAYED} days."


def _days(first: object, last: object) -> Iterator[date]:
    start, end = (date.fromisoformat(str(day)[:10]) for day in (first, last))
    return (start + timedelta(days) for days in range((end - start).days + 1))
