"""The plain text of a message."""

import re
import shlex
from collections.abc import Iterator, Sequence

from tieout.notify.alerts import Check, Incident, News
from tieout.output.text import plural, printable

VERDICTS = {"fail": "FAILED", "error": "COULD NOT RUN", "warn": "WARNING"}
NAMES_SHOWN = 8
LAST_LINES = (
    "Each alert's rows, chart and a query for the offending rows are in the report:\n"
    "dbt -q run-operation tieout.report --args '{format: html}' > report.html"
)
HIDDEN_KEYS = "To see hidden keys, add --vars '{tieout_show_keys: true}' to the test and to the report."

# Chat services read even plain text as markup, each in its own way. These look alike and mean nothing to any of them.
LOOKALIKES = str.maketrans("@<>[]`*~|\\&#", "＠＜＞［］｀＊～｜＼＆＃")


def title(news: News, environment: str) -> str:
    counts = [
        plural(len(news.incidents), "incident") if news.incidents else "",
        f"{len(news.resolved):,} resolved" if news.resolved else "",
    ]
    return f"Data checks in {inert(environment)}: {', '.join(filter(None, counts))}"


def body(news: News, most_letters: int) -> str:
    """As much as a service takes: alerts are told in full while there is room, then only named, then only counted."""
    alerts = len(news.alerts)
    plans = [(told, alerts + len(news.resolved)) for told in _halvings(alerts) if told]
    plans += [(told, named) for told in (1, 0) for named in _halvings(alerts + len(news.resolved))]
    texts = (_body(news, told, named) for told, named in plans)
    return next((text for text in texts if len(text) <= most_letters), _body(news, 0, 0))


def inert(value: object) -> str:
    """Text from the project or its data, in a form that can mention nobody, link nowhere and format nothing."""
    text = printable(str(value)).translate(LOOKALIKES)
    text = re.sub(r"\b_+(?=\w)", lambda marks: "＿" * len(marks[0]), text)  # Only a word's start opens emphasis.
    return re.sub(r"(?i)(?<=:)(?=//)|(?<=www)(?=[.])", "\N{ZERO WIDTH SPACE}", text)


def _halvings(count: int) -> Iterator[int]:
    while count:
        yield count
        count //= 2
    yield 0


def _body(news: News, told: int, named: int) -> str:
    """Tells the first `told` alerts in full, and names the first `named` alerts and recoveries."""
    in_full = {alert["check_id"] for alert in news.alerts[:told]}
    by_name = {check["check_id"] for check in [*news.alerts, *news.resolved][:named]} - in_full
    blocks = [
        "\n".join(_incident(incident, in_full))
        for incident in news.incidents
        if incident.alerts[0]["check_id"] in in_full
    ]
    for heading, checks in [
        ("Also open" if blocks else "Open", [alert for alert in news.alerts if alert["check_id"] not in in_full]),
        ("Now resolved", news.resolved),
    ]:
        lines = [f"- {_name(check)}" for check in checks if check["check_id"] in by_name]
        if checks:
            rest = [f"- and {len(checks) - len(lines):,} more"] if 0 < len(lines) < len(checks) else []
            blocks.append("\n".join([f"{heading}: {plural(len(checks), 'check')}", *lines, *rest]))
    if news.incidents and named:
        blocks.append(LAST_LINES)
    if any(alert["keys_hidden"] for alert in news.alerts[:told]):
        blocks.append(HIDDEN_KEYS)
    return "\n\n".join(blocks)


def _incident(incident: Incident, in_full: set[str]) -> Iterator[str]:
    details, cause = incident.details, incident.cause
    since = details["since"][:16].replace("T", " ")
    size = plural(len(details["check_ids"]), "check")
    yield f"{inert(details['model_name'] or 'No model')}: {size}, since {since} UTC"
    if cause not in incident.alerts:
        yield f"Likely cause: {_name(cause)}{_owner(cause)}: {_finding(cause)}"
    alerts = [alert for alert in incident.alerts if alert["check_id"] in in_full]
    for alert in alerts:
        streak = f", {plural(alert['streak'], alert['streak_unit'])} in a row" if alert["streak"] > 1 else ""
        yield f"- {VERDICTS[alert['last_verdict']]} {_name(alert)}{_owner(alert)}{streak}"
        yield f"  {_finding(alert)}"
    for label, names in [("Exposures", details["exposures"]), ("Downstream", details["downstream_models"])]:
        if names:
            yield f"{label}: {_first_of(names)}"
    yield from dict.fromkeys(alert["advice"] for alert in alerts if alert["advice"])
    yield f"Next: {_command(alerts[0])}"


def _name(check: Check) -> str:
    return inert(check["test_name"]) + (f" on {inert(check['model_name'])}" if check["model_name"] else "")


def _owner(check: Check) -> str:
    return f" ({inert(check['owner'])})" if check["owner"] else ""


def _finding(check: Check) -> str:
    if check["last_verdict"] == "error":
        return inert((check["message"] or "Error")[:300])
    count = plural(check["failures"] or 0, "failure")
    if not check["finding"]:
        return count
    worst = inert(check["finding"]) if check["failures"] == 1 else f"{count}, the worst: {inert(check['finding'])}"
    return worst + (f" (hidden keys: {_first_of(check['hidden_keys'])})" if check["keys_hidden"] else "")


def _first_of(names: Sequence[str]) -> str:
    rest = f" and {len(names) - NAMES_SHOWN:,} more" if len(names) > NAMES_SHOWN else ""
    return ", ".join(map(inert, names[:NAMES_SHOWN])) + rest


def _command(check: Check) -> str:
    if check["test_type"] == "source_freshness":
        return f"dbt source freshness --select {_argument('source:' + check['model_name'])}"
    return f"dbt test --select {_argument(check['test_name'])}"


def _argument(name: str) -> str:
    """A plain name stays as it is, so that the command can be pasted."""
    return name if re.fullmatch(r"[\w.:-]+", name) else shlex.quote(inert(name))
