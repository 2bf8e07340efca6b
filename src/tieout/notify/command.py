"""Sends what has opened or been resolved since its last message, from the recorded history."""

import argparse
import logging
import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import Any

from apprise import NotifyType

from tieout.errors import CannotRun
from tieout.notify import message
from tieout.notify.alerts import News, news_for
from tieout.notify.routes import URLS_VARIABLE, Route, as_tag, owners_of, read_routes
from tieout.output.text import plural, printable
from tieout.project.options import add_dbt_options, open_session
from tieout.project.session import Session


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        f"Without --to or --config, it sends to the URLs in {URLS_VARIABLE}. "
        "Exits with 1 if a send failed or an alert has no route, and with 2 if it could not run."
    )
    parser.add_argument("--to", action="append", default=[], metavar="URL", help="an Apprise URL that gets everything")
    parser.add_argument("--config", type=Path, metavar="FILE", help="an Apprise configuration; a tag is an owner")
    parser.add_argument("--dry-run", action="store_true", help="print the messages; send and remember nothing")
    add_dbt_options(parser, selects_models=False)


def run(arguments: argparse.Namespace) -> int:
    logging.getLogger("apprise").propagate = False  # Its log lines quote URLs.
    routes = read_routes(arguments.to, arguments.config, arguments.dry_run)
    with open_session(arguments, read_only=arguments.dry_run) as session:
        report = session.macro("read_report", {})
        if report["verdict"] == "no_history":
            raise CannotRun(f"{report['headline']}. {report['summary']}")
        heard = _heard_by_route(session)
        due = [(route, news_for(report, heard[route.id], route.wants)) for route in routes]
        failed = [] if arguments.dry_run else _send(session, due, report["environment"])

    for route, news in due:
        if not news.has_message:
            print(f"Nothing is due for {route.label}.")
        elif arguments.dry_run:
            title, body = _message(route, news, report["environment"])
            print(f"To {route.label}:\n\n{title}\n\n{body}\n")
        elif route in failed:
            print(f"tieout: Sending to {route.label} failed. The next run will try again.", file=sys.stderr)
        else:
            print(f"Sent {plural(len(news.alerts), 'alert')} and {len(news.resolved):,} resolved to {route.label}.")
    unrouted = _without_route(report, routes)
    for complaint in unrouted:
        print(f"tieout: {printable(complaint)}", file=sys.stderr)
    return 1 if failed or unrouted else 0


def _heard_by_route(session: Session) -> dict[str, dict[str, str]]:
    heard: dict[str, dict[str, str]] = defaultdict(dict)
    for row in session.macro("read_notifications", {}):
        heard[row["route_id"]][row["check_id"]] = row["status"]
    return heard


def _send(session: Session, due: Sequence[tuple[Route, News]], environment: str) -> list[Route]:
    """Returns the routes that failed. They are sent to side by side, so that one that hangs holds up no other."""

    def deliver(route: Route, news: News) -> bool:
        return not news.has_message or route.send(*_message(route, news, environment), _kind(news))

    def remember(route: Route, statuses: Mapping[str, str]) -> None:
        rows = [{"route_id": route.id, "check_id": check, "status": status} for check, status in statuses.items()]
        session.macro("record_notifications", {"rows": rows})

    failed = []
    pending = [(route, news) for route, news in due if news.statuses]
    if pending:
        # A message that cannot be remembered would be sent on every run, so writing is tried first.
        session.macro("record_notifications", {"rows": []})
    with ThreadPoolExecutor() as pool:
        sending = {pool.submit(deliver, route, news): (route, news) for route, news in pending}
        for outcome in as_completed(sending):
            route, news = sending[outcome]
            if outcome.result():
                remember(route, news.statuses)
            else:
                failed.append(route)
    return failed


def _message(route: Route, news: News, environment: str) -> tuple[str, str]:
    title = message.title(news, environment)
    # A service without titles gets the title at the head of the body.
    return title, message.body(news, route.most_letters - len(title) - 10)


def _kind(news: News) -> NotifyType:
    verdicts = {alert["last_verdict"] for alert in news.alerts}
    return NotifyType.FAILURE if verdicts - {"warn"} else NotifyType.WARNING if verdicts else NotifyType.SUCCESS


def _without_route(report: Mapping[str, Any], routes: Sequence[Route]) -> list[str]:
    """Such an alert stays due, and is named on every run until a route takes it."""
    names = defaultdict(list)
    for alert in news_for(report, {}, lambda check: not any(route.wants(check) for route in routes)).alerts:
        names[tuple(owners_of(alert))].append(alert["test_name"])
    return [
        (
            f"No route for the owner {', '.join(owners)}. Tag a URL with {as_tag(owners[0])}"
            if owners
            else "No route for alerts without an owner. Give them one"
        )
        + f", or add a URL without a tag. Not sent: {', '.join(tests)}"
        for owners, tests in names.items()
    ]
