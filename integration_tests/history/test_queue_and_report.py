"""Three recorded nights of one project, as the scorecard, the queue and each report show them."""

import json
import re
from html.parser import HTMLParser

import pytest

from integration_tests.harness.project import declared
from integration_tests.history.support import PERSONAL, RECORD, builtin, count, operation, package_tables

HOSTILE = "<script>document.title='x'</script> | **b** [a](http://a) `c` &amp; {{ 1 / 0 }} é"
NOISY = "It keeps warning. If the data is right, recalibrate or delete it."
SQL_TEXT = HOSTILE.replace("'", "''")
# Read from the environment, because other `--vars` would make dbt parse the project again.
VARS = {
    "tieout_history": True,
    "tieout_require_owner": "true",
    "tieout_show_keys": "{{ env_var('SHOW_KEYS', 'true') }}",
    "tieout_as_of": "{{ env_var('AS_OF', '2024-03-12') }}",
}
LOADS = """
    select cast(date '2024-01-01' + cast(day as integer) as date) as day
    from generate_series(0, 70) as days (day), generate_series(1, 400) as trucks (truck)
    where truck <= case when day >= 69 then 100 + day else 400 end
"""


def warns(name, column, **meta):
    return builtin("not_null", name, column, severity="warn", meta=meta)


def declare(project, night, personal=()):
    tickets = [
        warns("noisy", "always"),
        warns("acknowledged", "always", tieout_acknowledged_until="2999-01-01"),
        warns("lapsed", "always", tieout_acknowledged_until="2020-01-01", owner="<b>@finance</b>"),
        warns("for_trend", "always", tieout_tier="info"),
        warns("recovered", "early"),
        warns("new", "late"),
        builtin("not_null", "broken", "no_such_column"),
        declared("grain", "doubled", columns="plot"),
        *([warns("deleted", "always")] if night < 3 else []),
    ]
    loads = [declared("volume", "short_days", date_column="day")]
    columns = [{"name": name, **PERSONAL} for name in personal]
    owned = {"config": {"meta": {"owner": "weighbridge"}}}
    project.declare_sources(
        {"tickets": {**owned, "columns": columns, "data_tests": tickets}, "loads": {"data_tests": loads}}
    )


def report(project, *options, **arguments):
    run = operation(project, "report", "--quiet", *options, **arguments)
    assert run.exit_code == 0, run.output
    return run.output


@pytest.fixture(scope="module")
def farm(new_project):
    project = new_project()
    project.configure({**RECORD, "vars": VARS})
    declare(project, night=1)
    return project


@pytest.fixture(scope="module")
def before_any_run(farm):
    return report(farm), package_tables(farm)


@pytest.fixture(scope="module")
def last_night(farm, before_any_run):
    row = f"('{SQL_TEXT}', null, null, 1)"
    farm.warehouse.load({"loads": LOADS, "tickets": ["plot text, always text, early integer, late integer", row, row]})
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AS_OF", "2024-03-10")
        farm.dbt("build")
        patch.setenv("AS_OF", "2024-03-11")
        farm.dbt("test")
    farm.warehouse.execute(
        "update raw.tickets set early = 1, late = null",
        "insert into main.tieout_results (check_id, status, recorded_at) select check_id, 'skipped', "
        "max(recorded_at) + interval '1 millisecond' from main.tieout_results where test_name = 'noisy' group by 1",
    )
    declare(farm, night=3)
    return farm.dbt("build", "--full-refresh")


def rows_of(farm, view, *columns):
    rows = farm.warehouse.query(f"select * from main.{view}")
    return {row["test_name"]: tuple(row[column] for column in columns) for row in rows}


def test_a_project_that_opts_into_nothing_gets_no_node(project):
    project.write("models/own.sql", "select 1 as id")
    assert project.dbt("ls", "--quiet", "--warn-error", "--resource-type", "all").output.split() == ["consumer.own"]


def test_without_history_the_report_says_how_to_turn_it_on(before_any_run):
    text, created = before_any_run
    assert 'on-run-end: "{{ tieout.record(results) }}"' in text
    assert created == []


def test_the_scorecard_has_each_declared_check_once(farm, last_night):
    assert rows_of(farm, "tieout_scorecard", "dimension", "status", "trend", "failures", "previous_failures") == {
        "noisy": ("completeness", "warn", "WWW", 2, 2),
        "acknowledged": ("completeness", "warn", "WWW", 2, 2),
        "lapsed": ("completeness", "warn", "WWW", 2, 2),
        "for_trend": ("completeness", "warn", "WWW", 2, 2),
        "recovered": ("completeness", "pass", "WWP", 0, 2),
        "new": ("completeness", "warn", "PPW", 2, 0),
        "broken": ("completeness", "error", "EEE", None, None),
        "doubled": ("uniqueness", "fail", "FFF", 1, 1),
        "short_days": ("volume", "warn", "PWW", 1, 1),
        "tieout_require_owner": ("other", "fail", "FFF", 1, 1),
    }
    assert count(farm, "tieout_scorecard") == 10


def test_the_queue_marks_alerts_that_never_stop(farm, last_night):
    assert rows_of(farm, "tieout_alerts", "owner", "streak", "alert_state", "advice") == {
        "noisy": ("weighbridge", 3, "defect", NOISY),
        "lapsed": ("<b>@finance</b>", 3, "defect", NOISY),
        "broken": ("weighbridge", 3, "defect", "It keeps ending in an error: repair or delete it."),
        "acknowledged": ("weighbridge", 3, "acknowledged", None),
        "new": ("weighbridge", 1, "open", None),
        "short_days": (None, 2, "open", None),
    }


def test_since_is_the_first_run_of_the_streak(farm, last_night):
    runs = farm.warehouse.query("select recorded_at from main.tieout_results where test_name = 'new' order by 1")
    since = rows_of(farm, "tieout_alerts", "since")
    assert [since[name] for name in ["noisy", "short_days", "new"]] == [(run["recorded_at"],) for run in runs]


def test_require_owner_names_each_warning_that_is_nobodys(last_night):
    assert last_night.results["tieout_require_owner"]["failures"] == 1
    assert re.findall(r"No owner: (\w+)", last_night.output) == ["short_days"]


def test_markdown_gives_the_verdict_then_what_blocks_then_warnings(farm, last_night):
    text = report(farm, format=" Markdown")
    assert text.splitlines()[0] == "## ❌ Blocked: 2 failed, 1 could not run, 6 warned, 1 passed"
    blocking, warnings = (re.findall(r"^\*\*(\w+)", part, re.MULTILINE) for part in text.split("### Warnings"))
    assert {"doubled", "tieout_require_owner", "broken"} <= set(blocking)
    assert sorted(blocking + warnings) == sorted(
        ["doubled", "tieout_require_owner", "broken", "lapsed", "noisy", "short_days", "new", "acknowledged"]
    )
    assert {"short_days", "new"} <= set(warnings)
    escaped = r"&lt;script&gt;document.title='x'&lt;/script&gt; \| \*\*b\*\* \[a\](http\://a) \`…"
    assert f"| problem | plot | row_count |\n| --- | --- | --: |\n| duplicate | {escaped} | 2 |" in text
    prose = re.sub(r"(?s)<details><summary>.*?</details>", "", text)
    assert "<" not in prose
    assert "owner &lt;b&gt;@\u200bfinance" in prose


@pytest.fixture(scope="module")
def page(farm, last_night):
    return report(farm, format="html")


def test_html_is_one_page_in_which_text_stays_text(page):
    tags, texts = [], []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.handle_data = texts.append
    parser.feed(page)
    assert page.startswith("<!doctype html>")
    assert not [tag for tag, attributes in tags if tag == "script" or {"src", "href"} & set(attributes)]
    assert {"<b>@finance</b>", HOSTILE[:59] + "…"} <= {text.strip() for text in texts}


def checks_in(text):
    return {check["test_name"]: check for check in json.loads(text)["checks"]}


def test_json_holds_whole_values(farm, last_night):
    text = report(farm, format="json")
    parsed, checks = json.loads(text), checks_in(text)
    assert (parsed["verdict"], parsed["counts"]) == (
        "fail",
        {"fail": 2, "error": 1, "warn": 6, "skipped": 0, "pass": 1},
    )
    assert checks["doubled"]["failing_rows"] == [{"problem": "duplicate", "plot": HOSTILE, "row_count": "2"}]
    volume = checks["short_days"]
    days = [(row["period_start"], float(row["actual"])) for row in volume["failing_rows"]]
    assert days == [("2024-03-11", 170)]
    assert "no_such_column" in checks["broken"]["message"]


@pytest.mark.parametrize(("show_keys", "personal", "shown"), [("false", [], None), ("true", ["plot"], "***")])
def test_recorded_keys_obey_todays_rules(farm, last_night, monkeypatch, show_keys, personal, shown):
    monkeypatch.setenv("SHOW_KEYS", show_keys)
    declare(farm, night=3, personal=personal)
    checks = checks_in(report(farm, format="json"))
    declare(farm, night=3)
    assert checks["doubled"]["failing_rows"][0].get("plot") == shown
    assert "no_such_column" not in checks["broken"]["message"]


@pytest.mark.slow
def test_an_unknown_format_is_an_error(farm):
    run = operation(farm, "report", format="pdf")
    assert run.exit_code == 1
    assert "`format` must be one of markdown, html, json" in run.output


def test_prune_deletes_only_old_results(farm, last_night):
    kept = count(farm, "tieout_results")
    farm.warehouse.execute("insert into main.tieout_results (check_id, recorded_at) values ('old', '2020-01-01')")
    run = operation(farm, "prune", older_than="90 Days")
    assert "Deleted 1 recorded result." in run.output
    assert count(farm, "tieout_results") == kept
