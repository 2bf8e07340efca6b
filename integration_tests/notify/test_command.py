"""`tieout notify` through the nights of one outage."""

import socket

import pytest

from integration_tests.history.shop import LAST_DAY_LOADED, LOST_LOAD, ORDERS, night, set_up_shop
from integration_tests.notify.receiver import TOKEN, running_receiver
from integration_tests.review.running import tieout


@pytest.fixture(scope="module")
def receiver():
    with running_receiver() as running:
        yield running


@pytest.fixture(scope="module")
def shop(new_project, receiver):
    project = set_up_shop(new_project())
    tagged = [{receiver.url("platform"): {"tag": "data_platform"}}, {"${FINANCE_URL}": {"tag": "Finance"}}]
    project.write("owners.yml", {"urls": tagged})
    project.write("everyone.yml", {"urls": [*tagged, receiver.url("all")]})
    night(project, "11", "build")
    return project


@pytest.fixture
def notify(shop, receiver, monkeypatch):
    monkeypatch.setenv("FINANCE_URL", receiver.url("finance"))

    def run(*arguments, config=None):
        outcome = tieout(
            shop.folder, "notify", *arguments, *(["--config", str(shop.folder / config)] if config else [])
        )
        assert TOKEN not in outcome.stdout + outcome.stderr
        return outcome, receiver.take()

    return run


def test_an_outage_from_its_first_message_to_its_recovery(shop, receiver, notify):
    outcome, sent = notify("--dry-run", config="everyone.yml")
    assert (outcome.exit_code, sent, outcome.stdout.count("To route")) == (0, {}, 3), outcome.stderr

    # One route is down, and nobody takes the alerts of `people`.
    receiver.refusing = {"finance"}
    outcome, sent = notify(config="owners.yml")
    assert (outcome.exit_code, list(sent)) == (1, ["platform"])
    assert "Sending to route 2 (JSON) failed" in outcome.stderr
    assert "No route for the owner people" in outcome.stderr
    assert "staff_once" in outcome.stderr
    for told in [
        "2 incidents",
        "raw.orders: 5 checks, since ",
        "WARNING orders_are_fresh on raw.orders (Data Platform)\n  stale: newest 2024-03-09",
        "drop: rows on 2024-03-10 came to 0, expected about ",
        "(hidden keys: city)",
        "Exposures: board_pack",
        "Next: dbt test --select orders_are_fresh",
    ]:
        assert told in sent["platform"]
    assert "usual_revenue" not in sent["platform"]
    assert "lisbon" not in sent["platform"]

    # The next night: what failed is sent, and what was sent is not.
    receiver.refusing = set()
    night(shop, "12")
    outcome, sent = notify(config="everyone.yml")
    assert (outcome.exit_code, sorted(sent)) == (0, ["all", "finance"])
    assert "Likely cause: orders_are_fresh on raw.orders (Data Platform): stale" in sent["finance"]
    assert "usual_revenue on revenue (finance), 2 periods in a row" in sent["finance"]
    assert all(name in sent["all"] for name in [*LOST_LOAD, "staff_once"])

    shop.warehouse.execute(f"insert into raw.orders {ORDERS.format(last_day=70)} where day > {LAST_DAY_LOADED}")
    night(shop, "12")
    outcome, sent = notify(config="everyone.yml")
    assert sent["finance"].splitlines() == [
        "Data checks in dev.main: 2 resolved",
        "Now resolved: 2 checks",
        "- revenue_is_recent on revenue",
        "- usual_revenue on revenue",
    ]
    outcome, sent = notify(config="everyone.yml")
    assert (outcome.exit_code, sent) == (0, {})
    assert TOKEN not in str(shop.warehouse.query("select * from main.tieout_notifications"))


def test_a_route_that_hangs_or_refuses_the_connection_holds_up_no_other(receiver, notify, monkeypatch):
    receiver.hanging = {"slow"}
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        urls = [receiver.url("slow"), f"json://127.0.0.1:{closed.getsockname()[1]}/{TOKEN}", receiver.url("well")]
        monkeypatch.setenv("TIEOUT_NOTIFY_URLS", " ".join(urls))
        outcome, sent = notify()
    assert (outcome.exit_code, list(sent), outcome.stderr.count("failed")) == (1, ["well"], 2)


def test_500_alerts_are_one_message_and_another_environment_has_its_own(shop, receiver, notify):
    shop.warehouse.execute(
        """
        insert into main.tieout_results (
            environment, recorded_at, check_id, test_id, test_name, test_type, model_name, status, failures, owner
        )
        select 'crowded', timestamp '2024-03-12', 'c' || n, 't' || n, 'check_' || n || '_of_many', 'not_null',
            'model_' || n, 'fail', n, '<!channel> @here'
        from generate_series(1, 500) numbers (n)
        """
    )
    crowded = ("--to", receiver.url("all"), "--vars", "{tieout_environment: crowded}")
    outcome, sent = notify(*crowded)
    assert (outcome.exit_code, outcome.stdout) == (0, "Sent 500 alerts and 0 resolved to route 1 (JSON).\n")
    assert [n for n in range(1, 501) if f"check_{n}_of_many" not in sent["all"]] == []
    assert not set("<@") & set(sent["all"].replace("> report.html", ""))
    assert notify(*crowded)[1] == {}


def test_without_history_it_exits_with_2(receiver, notify):
    outcome, sent = notify("--to", receiver.url("all"), "--vars", "{tieout_schema: elsewhere}")
    assert (outcome.exit_code, sent) == (2, {})
    assert "No test results are recorded" in outcome.stderr
