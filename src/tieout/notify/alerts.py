"""What a route has yet to hear, from the report of the recorded history and from what it was told before."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

Check = Mapping[str, Any]
"""An entry of `checks` in the JSON report."""

PASS = "pass"


@dataclass(frozen=True)
class Incident:
    details: Mapping[str, Any]
    """Its entry in the JSON report."""
    cause: Check
    alerts: list[Check]
    """Those of its checks that are news to this route."""


@dataclass(frozen=True)
class News:
    incidents: list[Incident]
    resolved: list[Check]
    statuses: dict[str, str]
    """What to remember once the message is sent, by check id."""

    @property
    def alerts(self) -> list[Check]:
        return [alert for incident in self.incidents for alert in incident.alerts]

    @property
    def has_message(self) -> bool:
        return bool(self.incidents or self.resolved)


def news_for(report: Mapping[str, Any], heard: Mapping[str, str], is_wanted: Callable[[Check], bool]) -> News:
    """`heard` has the last status that the route was told of each check. Any other status is news."""
    checks = {check["check_id"]: check for check in report["checks"]}
    changed = {
        check_id: check
        for check_id, check in checks.items()
        if check["last_verdict"] not in (None, heard.get(check_id, PASS))
    }
    # A route hears of a recovery even if the check has another owner by now.
    recovered = [check for check in changed.values() if check["last_verdict"] == PASS]
    opened = {
        check_id: check
        for check_id, check in changed.items()
        if check["last_verdict"] != PASS and is_wanted(check) and not _is_muted(check)
    }

    incidents = []
    for details in report["incidents"]:
        if alerts := [opened[check_id] for check_id in details["check_ids"] if check_id in opened]:
            incidents.append(Incident(details, checks[details["incident_id"]], alerts))
    statuses = {check["check_id"]: check["last_verdict"] for check in [*recovered, *opened.values()]}
    return News(incidents, [check for check in recovered if not _is_muted(check)], statuses)


def _is_muted(check: Check) -> bool:
    return bool(check["is_acknowledged"] or check["tier"] == "info")
