"""The series behind a statistical alert, and the page that draws them, in a browser."""

import itertools
import shutil

import pytest

from integration_tests.harness.project import declared
from integration_tests.history.support import FROM_ENVIRONMENT, RECORD, checks_of, operation, report_of

LONG_NAME = "<i>" + "a_shop_with_a_very_long_name_" * 3
# Two shops, a hundred thousand times apart in size, sell a third on 10 and 11 March. A third shop stays steady.
SALES = f"""
    select cast(date '2023-11-01' + cast(day as integer) as date) as day, shop,
        size * (100 + day * 37 % 9) / 100 / case when day >= 130 and shop <> 'steady' then 3 else 1 end as sold
    from generate_series(0, 131) days (day),
        (values ('{LONG_NAME}', 900000000.0), ('kiosk', 9000.0), ('steady', 5000.0)) shops (shop, size)
"""


@pytest.fixture(scope="module")
def shops(new_project):
    project = new_project()
    project.warehouse.load({"sales": SALES})
    test = declared("drift", "usual_sales", date_column="day", group_by="shop", measures={"sold": "sum(sold)"})
    project.declare_sources({"sales": {"data_tests": [test]}})
    project.configure({**RECORD, "vars": {**FROM_ENVIRONMENT, "tieout_show_keys": "{{ env_var('SHOW_KEYS', 'yes') }}"}})
    project.dbt("test")
    return project


def test_each_failing_group_has_its_weeks_before_with_the_band(shops):
    check = checks_of(report_of(shops))["usual_sales"]
    series = {found["keys"]["shop"]: found["points"] for found in check["series"]}
    assert set(series) == {LONG_NAME, "kiosk"}
    points = series["kiosk"]
    assert (len(points), points[0]["period_start"]) == (42, "2024-01-30")
    assert [point["period_start"] for point in points if point["problem"]] == ["2024-03-10", "2024-03-11"]
    assert all(float(p["lower_bound"]) < float(p["actual"]) < float(p["upper_bound"]) for p in points[:-2])
    (row,) = [row for row in check["failing_rows"] if row["shop"] == "kiosk"]
    assert float(points[-1]["expected"]) == pytest.approx(float(row["expected"]), abs=0.01)
    assert [row["period_start"] for row in check["earlier_rows"]] == ["2024-03-10"] * 2


def test_hidden_groups_are_numbered_and_the_page_says_how_to_see_them(shops, monkeypatch):
    monkeypatch.setenv("SHOW_KEYS", "false")
    page = operation(shops, "report", "--quiet", format="html").output
    assert all(text in page for text in ["sold · group 1", "sold · group 2", "Hidden keys: shop", "tieout_show_keys"])
    assert "kiosk" not in page


@pytest.fixture(scope="module")
def pages(shops):
    one = operation(shops, "report", "--quiet", format="html").output
    names = shops.warehouse.query("select * from main.tieout_results")[0]
    own = {name: f"{name} || n" for name in ["check_id", "node_id", "model_name"]} | {"upstream": "'|'"}
    shops.warehouse.execute(
        f"insert into main.tieout_results select {', '.join(own.get(name, name) for name in names)} "
        "from main.tieout_results, generate_series(1, 49) copies (n)"
    )
    return {1: one, 50: operation(shops, "report", "--quiet", format="html").output}


def overlap(a, b):
    return all(
        a[start] < b[start] + b[size] and b[start] < a[start] + a[size]
        for start, size in [("x", "width"), ("y", "height")]
    )


@pytest.mark.slow
@pytest.mark.parametrize("incidents", [1, 50])
@pytest.mark.parametrize("width", [1200, 360])
def test_the_page_in_a_browser(engine, pages, tmp_path, width, incidents):
    if engine != "duckdb":
        pytest.skip("the page is the same on every engine")
    from playwright.sync_api import sync_playwright

    file, requests, complaints = tmp_path / "report.html", [], []
    file.write_text(pages[incidents], encoding="utf-8")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_context(offline=True, viewport={"width": width, "height": 800}).new_page()
        tab.on("request", lambda request: requests.append(request.url))
        tab.on("console", lambda message: complaints.append(message.text))
        tab.goto(file.as_uri())
        tab.screenshot(path=tmp_path / "report.png", full_page=True)

        assert (requests, complaints, tab.title()) == ([file.as_uri()], [], "Passed with warnings · data checks")
        assert tab.locator("script").count() == 0
        assert (tab.locator(".incident").count(), tab.locator(".incident[open]").count()) == (
            incidents,
            min(incidents, 5),
        )
        assert tab.evaluate("document.documentElement.scrollWidth") <= width

        charts = tab.locator(".incident").first.locator("figure").all()
        assert len(charts) == 2
        for chart in charts:
            parts = [part.bounding_box() for part in chart.locator("figcaption, div span, svg").all()]
            assert not any(overlap(a, b) for a, b in itertools.combinations(parts, 2))
            drawing, band = chart.locator("svg").bounding_box(), chart.locator(".band").bounding_box()
            line, dot = chart.locator(".actual").bounding_box(), chart.locator(".marked").last.bounding_box()
            assert drawing["width"] > 150
            assert line["height"] > drawing["height"] / 2, "a small group is flattened by the scale of a large one"
            assert dot["y"] + dot["height"] / 2 > band["y"] + band["height"] * 0.9

        hidden_row = tab.locator("#models td.name").first
        assert not hidden_row.is_visible()
        tab.locator("#models summary").first.click()
        assert hidden_row.is_visible()
