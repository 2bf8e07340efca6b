"""`make demo`: builds the example warehouse on DuckDB, breaks its data, and shows what catches each incident."""

import re
import subprocess
import sys
import tempfile
import textwrap
from collections import Counter
from pathlib import Path
from typing import NoReturn

from integration_tests.harness import PACKAGE
from integration_tests.harness.dbt_process import Run
from integration_tests.harness.engines import DuckDB
from integration_tests.harness.example import load_bronze, published_yield, set_up_example
from integration_tests.harness.project import Project

REPORT = PACKAGE / "target" / "demo-report.html"
NEW_TICKETS = """
    insert into bronze.tickets
    select * replace (ticket_id + 100000 as ticket_id, ticket_number + 100000 as ticket_number)
    from bronze.tickets
    where weighed_at >= '2024-03-11'
"""


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="tieout-demo-") as folder:
        run_demo(set_up_example(Project(Path(folder), DuckDB(Path(folder))), recipes=False), REPORT)


def run_demo(project: Project, report: Path) -> None:
    """Exits with an error at the first step that does not go as told."""
    true_yield = show_green_build(project)
    show_fanout_without_tieout(project, true_yield)
    show_fanout_with_tieout(project, true_yield)
    show_message(project)
    show_other_incidents(project)
    write_report(project, report)
    show_pull_request(project)
    print(f"\nEvery incident was caught. The report of these runs: {report}")


def show_green_build(project: Project) -> float:
    heading("1. A grain harvest: weigh tickets -> production per plot -> the published report")
    load_bronze(project)
    run = build(project)
    require(set(run.statuses.values()) == {"pass", "success"}, "the good data did not build cleanly", run)
    true_yield = published_yield(project)
    say(f"The report says {true_yield} sacks a hectare.")
    return true_yield


def show_fanout_without_tieout(project: Project, true_yield: float) -> None:
    heading("2. Some plots get a second fertiliser application, and a join doubles their tickets")
    load_bronze(project, "fanout")
    database = Path(project.warehouse.profile()["path"])
    before = database.read_bytes()
    say("With only dbt's unique, not_null and relationships:")
    run = build(project, "--exclude", "tag:tieout_exact", "tag:tieout_statistical")
    require(run.exit_code == 0, "dbt's own tests were expected to miss the incident", run)
    wrong_yield = published_yield(project)
    require(wrong_yield > true_yield, "the incident did not inflate the yield", run)
    say(f"All green, and the report says {wrong_yield} sacks a hectare ({wrong_yield / true_yield - 1:+.0%}).")
    database.write_bytes(before)  # The next step starts from the last good report again.


def show_fanout_with_tieout(project: Project, true_yield: float) -> None:
    heading("3. The same incident, with tieout")
    run = build(project)
    show_caught(run, "one_application_per_plot", "fail")
    show_caught(run, "production_matches_tickets", "fail")
    require(run.statuses["harvest_report"] == "skipped", "the build did not stop before the report", run)
    require(published_yield(project) == true_yield, "the published yield changed", run)
    say(f"\nThe build stopped before the report, which still says {true_yield}.")


def show_message(project: Project) -> None:
    say("\nIts owner gets one message for both failures. `tieout notify --dry-run` prints it:")
    notified = tieout(project, "notify", "--dry-run")
    if notified.returncode != 0 or "1 incident" not in notified.stdout:
        sys.exit(f"{notified.stdout}{notified.stderr}\nThe demo failed: the two failures were not one incident.")
    say(textwrap.indent("\n" + notified.stdout.partition("\n\n")[2].rstrip(), "    "))


def show_other_incidents(project: Project) -> None:
    heading("4. A lost day, a ticket sent twice and a half-loaded Monday")
    load_bronze(project, "lost_day", "doubled_ticket", "half_monday")
    run = build(project)
    show_caught(run, "tickets_arrive_every_day", "fail")
    show_caught(run, "each_ticket_arrives_once", "fail")
    show_caught(run, "usual_number_of_tickets", "warn")


def show_pull_request(project: Project) -> None:
    heading("5. A pull request tidies a filter, while new tickets keep arriving")
    load_bronze(project)
    run = project.dbt("run", "--target-path", "production")
    require(run.exit_code == 0, "production did not build", run)
    project.warehouse.execute(NEW_TICKETS)

    staging = project.folder / "models" / "staging" / "stg_tickets.sql"
    staging.write_text(staging.read_text().replace("not is_cancelled", "not (is_cancelled or moisture > 16.5)"))
    job = {**project.warehouse.profile(), "schema": "pull_request"}
    project.write("profiles.yml", {"consumer": {"target": "ci", "outputs": {"ci": job}}})
    selection = ("--select", "state:modified+", "--exclude", "tag:tieout_full_data")
    run = build(project, *selection, "--defer", "--state", "production")
    require(run.exit_code == 0, "the pull request's tests were expected to pass", run)

    say("All green. `tieout diff --state production` shows what it does to the data:")
    compared = tieout(project, "diff", "--state", "production", "--vars", "{tieout_show_keys: false}")
    if compared.returncode != 0 or "starting with stg_tickets" not in compared.stdout:
        sys.exit(f"{compared.stdout}{compared.stderr}\nThe demo failed: the diff missed the change.")
    say(textwrap.indent("\n" + compared.stdout.rstrip(), "    "))


def write_report(project: Project, report: Path) -> None:
    run = project.dbt("--quiet", "run-operation", "tieout.report", "--args", "{format: html}")
    require(run.exit_code == 0, "the report could not be written", run)
    report.parent.mkdir(exist_ok=True)
    report.write_text(run.output, encoding="utf-8")


def build(project: Project, *arguments: str) -> Run:
    run = project.dbt("build", *arguments)
    nodes = [result for result in run.results.values() if not result["unique_id"].startswith("operation.")]
    counts = Counter(result["status"] for result in nodes)
    words = {"success": "models built", "pass": "tests passed", "warn": "warned", "fail": "failed"}
    words |= {"error": "in error", "skipped": "skipped"}
    say("dbt build: " + ", ".join(f"{counts[status]} {word}" for status, word in words.items() if counts[status]))
    return run


def tieout(project: Project, *arguments: str) -> subprocess.CompletedProcess[str]:
    folders = ["--project-dir", str(project.folder), "--profiles-dir", str(project.folder)]
    command = [sys.executable, "-m", "tieout", *arguments, *folders]
    return subprocess.run(command, cwd=PACKAGE / "src", capture_output=True, text=True)


def show_caught(run: Run, test: str, status: str) -> None:
    """Prints what the `tieout.explain` hook said of the test."""
    explanation = re.search(rf"(FAIL|WARN) tieout\..*\n    {test}\n(    .*\n)+", run.output)
    if explanation is None or run.statuses[test] != status:
        give_up(f"{test} missed its incident", run)
    say(f"\n{explanation[0].rstrip()}")


def require(holds: bool, complaint: str, run: Run) -> None:
    if not holds:
        give_up(complaint, run)


def give_up(complaint: str, run: Run) -> NoReturn:
    sys.exit(f"{run.output}\nThe demo failed: {complaint}.")


def heading(text: str) -> None:
    print(f"\n{text}\n", flush=True)


def say(text: str) -> None:
    print(textwrap.indent(text, "   "), flush=True)


if __name__ == "__main__":
    main()
