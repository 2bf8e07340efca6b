"""What is due, how it is worded and where it goes, without dbt."""

import subprocess

import pytest

from integration_tests.harness.docs import DOCS, code_blocks
from tieout.errors import CannotRun
from tieout.notify import message
from tieout.notify.alerts import news_for
from tieout.notify.routes import read_routes

# Nothing is sent to these.
URL, OTHER_URL = "json://127.0.0.1/hunter2", "json://127.0.0.1/hunter3"


def check(verdict, name="c", **fields):
    plain = dict.fromkeys(["owner", "tier", "advice", "finding", "message", "is_acknowledged", "keys_hidden"])
    named = {"check_id": name, "test_name": name, "test_type": "unique", "model_name": "m"}
    return {**plain, **named, "last_verdict": verdict, "failures": 1, "streak": 1, **fields}


def news(checks, heard=None):
    reach = {"model_name": "m", "since": "2024-03-12T06:00:00Z", "exposures": [], "downstream_models": []}
    failing = [found["check_id"] for found in checks if found["last_verdict"] not in ("pass", None)]
    incidents = [{**reach, "incident_id": name, "check_ids": [name]} for name in failing]
    return news_for({"checks": checks, "incidents": incidents}, heard or {}, lambda _: True)


@pytest.mark.parametrize(
    ("heard", "now", "told", "remembered"),
    [
        (None, check("warn"), "alert", "warn"),
        (None, check("error"), "alert", "error"),
        ("pass", check("fail"), "alert", "fail"),
        ("warn", check("fail"), "alert", "fail"),
        ("fail", check("fail"), None, None),
        ("fail", check("pass"), "resolved", "pass"),
        (None, check("pass"), None, None),
        (None, check(None), None, None),
        (None, check("fail", is_acknowledged=True), None, None),
        (None, check("fail", tier="info"), None, None),
        ("warn", check("pass", is_acknowledged=True), None, "pass"),
    ],
)
def test_what_is_due(heard, now, told, remembered):
    due = news([now], {"c": heard} if heard else {})
    assert ("alert" if due.alerts else "resolved" if due.resolved else None) == told
    assert due.statuses.get("c") == remembered


@pytest.mark.parametrize("most_letters", [160, 2000, 10_000, 32_768])
def test_a_message_fits_its_service_and_accounts_for_every_alert(most_letters):
    checks = [check("fail", f"failing_{n}") for n in range(500)] + [check("pass", "mended")]
    text = message.body(news(checks, {"mended": "fail"}), most_letters)
    in_full = text.count("- FAILED")
    assert len(text) <= most_letters
    assert f"pen: {500 - in_full} checks" in text
    assert "resolved: 1 check" in text
    assert in_full > 0


def test_a_value_cannot_mention_link_or_format():
    hostile = "<!channel> <@U1> @everyone [a](https://127.0.0.1) www.x *b* _i_ `c` &lt; #1\n# heading"
    text = message.body(news([check("fail", hostile, finding=hostile, owner=hostile, model_name=hostile)]), 9000)
    told = text.removesuffix(message.LAST_LINES)
    assert [mark for mark in [*"<>@[]*`&#", "://", "www.", " _i"] if mark in told] == []
    assert told.count("everyone") == 5
    assert message.inert("net_kg tieout_grain_m_id__a_") == "net_kg tieout_grain_m_id__a_"


def routes_in(tmp_path, name, text):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return read_routes([], tmp_path / name)


def test_a_url_listed_for_two_owners_is_one_route(tmp_path):
    text = f"# ${{UNSET}}\ndata-team={URL}\nana_farm_example={URL}\n{OTHER_URL}"
    shared, untagged = routes_in(tmp_path, "routes.txt", text)
    owners = ["Data Team", "x, ana@farm.example", "data", None]
    assert [shared.wants(check("fail", owner=owner)) for owner in owners] == [True, True, False, False]
    assert untagged.wants(check("fail"))
    assert shared.id != untagged.id


def test_a_route_is_known_by_where_it_sends_and_not_by_how():
    urls = [URL, f"{URL}?rto=9&verify=no", f"{URL}?:channel=a", f"{URL}?:channel=b"]
    plain, patient, a, b = (read_routes([url], None)[0].id for url in urls)
    assert plain == patient
    assert len({plain, a, b}) == 3


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (f"urls:\n  - {URL}\n  - nosuch://hunter2", "an entry that Apprise cannot use"),
        ("urls: [hunter2: {", "an entry that Apprise cannot use"),
        ("", "an entry that Apprise cannot use"),
        ("urls:\n  - ${TIEOUT_UNSET}", "needs the environment variable TIEOUT_UNSET"),
    ],
)
def test_a_bad_configuration_is_refused_without_its_secrets(tmp_path, text, complaint):
    with pytest.raises(CannotRun, match=complaint) as refusal:
        routes_in(tmp_path, "routes.yml", text)
    assert "hunter2" not in str(refusal.value)


def test_a_bad_or_missing_destination_is_refused(tmp_path, monkeypatch):
    monkeypatch.delenv("TIEOUT_NOTIFY_URLS", raising=False)
    for urls, config, complaint in [
        ([URL, "nosuch://hunter2"], None, "URL 2 is not one"),
        ([""], None, "URL 1 is not one"),
        ([], tmp_path / "absent.yml", "cannot be read"),
        ([], None, "Say where to send"),
    ]:
        with pytest.raises(CannotRun, match=complaint):
            read_routes(urls, config)


@pytest.mark.slow
def test_actionlint_accepts_the_nightly_job():
    _, workflow = code_blocks(DOCS / "alerts.md", "yaml")
    checked = subprocess.run(["actionlint", "-"], input=workflow, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout + checked.stderr


def test_the_configuration_in_the_manual(tmp_path, monkeypatch):
    for number, name in enumerate(["WEIGHBRIDGE_SLACK_URL", "ANALYTICS_MAIL_URL", "EVERYTHING_URL"]):
        monkeypatch.setenv(name, f"{URL}/{number}")
    routes = routes_in(tmp_path, "notify.yml", code_blocks(DOCS / "alerts.md", "yaml")[0])
    assert [route.owners for route in routes] == [{"weighbridge"}, {"analytics", "data-platform"}, None]
