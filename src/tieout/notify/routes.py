"""Where messages go. Apprise reads the URLs and sends; a URL is never shown or stored."""

import hashlib
import logging
import os
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode

import apprise

from tieout.errors import CannotRun
from tieout.notify.alerts import Check

URLS_VARIABLE = "TIEOUT_NOTIFY_URLS"


@dataclass
class Route:
    id: str
    label: str
    service: Any = field(repr=False)
    owners: set[str] | None
    """None for a route that gets everything."""

    @property
    def most_letters(self) -> int:
        return int(self.service.body_maxlen) if self.service else sys.maxsize

    def wants(self, check: Check) -> bool:
        return self.owners is None or any(as_tag(owner) in self.owners for owner in owners_of(check))

    def send(self, title: str, body: str, kind: apprise.NotifyType) -> bool:
        sender = apprise.Apprise()
        sender.add(self.service)
        return bool(sender.notify(body, title, notify_type=kind, body_format=apprise.NotifyFormat.TEXT))


def owners_of(check: Check) -> list[str]:
    return str(check["owner"]).split(", ") if check["owner"] else []


def as_tag(owner: str) -> str:
    """A tag holds no space or `@`, so `Data Team`, `data-team` and `data_team` are one owner."""
    return re.sub(r"[\W_]+", "-", owner.casefold()).strip("-")


def read_routes(urls: Sequence[str], config: Path | None, is_dry_run: bool = False) -> list[Route]:
    if not urls and not config:
        urls = os.environ.get(URLS_VARIABLE, "").split()
    services = [_service_at(url, number) for number, url in enumerate(urls, 1)]
    services += _services_in(config) if config else []
    if not services and is_dry_run:
        return [Route("", "a new route", None, None)]
    if not services:
        raise CannotRun(f"Say where to send: --to URL, --config FILE, or the environment variable {URLS_VARIABLE}.")

    routes: dict[str, Route] = {}
    for service in services:
        owners = {as_tag(str(tag)) for tag in service.tags} or None
        label = f"route {len(routes) + 1} ({service.service_name})"
        route = routes.setdefault(route_id := _id_of(service), Route(route_id, label, service, owners))
        # A URL that is listed once for each of its owners still gets one message.
        route.owners = route.owners | owners if route.owners and owners else None
    return list(routes.values())


def _service_at(url: str, number: int) -> Any:
    service = apprise.Apprise.instantiate(url.strip())
    if service is None:
        raise CannotRun(f"URL {number} is not one that Apprise can send to. It is not shown, as it may hold a secret.")
    return service


def _services_in(config: Path) -> list[Any]:
    try:
        text = config.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise CannotRun(f"--config cannot be read as a file of UTF-8 text ({type(error).__name__}).") from None

    def from_environment(variable: re.Match[str]) -> str:
        if not os.getenv(variable[1]):
            raise CannotRun(f"{config} needs the environment variable {variable[1]}, which is unset or empty.")
        return os.environ[variable[1]]

    without_comments = re.sub(r"(?m)^[ \t]*#.*$", "", text)
    filled = re.sub(r"\$\{(\w+)\}", from_environment, without_comments)
    form = apprise.ConfigFormat.YAML if config.suffix.lower() in (".yml", ".yaml") else apprise.ConfigFormat.TEXT
    # Apprise only logs an entry that it cannot use, and its owners would then never hear of their alerts.
    with apprise.LogCapture(level=logging.WARNING) as complaints:  # type: ignore[no-untyped-call]
        reader = apprise.AppriseConfig()
        reader.add_config(filled, format=form)
        services = list(apprise.Apprise(reader))
        if complaints.getvalue() or not services:
            raise CannotRun(f"{config} has an entry that Apprise cannot use. `apprise --dry-run --config` tells which.")
    return services


def _id_of(service: Any) -> str:
    """The history keeps this. The hash is a slow one, since a mail URL holds a password that could be guessed."""
    address, _, query = service.url().partition("?")
    # Timeouts, retries and the like say how to send and not where, and each release of Apprise has more of them.
    own = sorted(pair for pair in parse_qsl(query) if pair[0] not in service.url_parameters())
    return hashlib.pbkdf2_hmac("sha256", f"{address}?{urlencode(own)}".encode(), b"tieout notify", 200_000).hex()[:32]
