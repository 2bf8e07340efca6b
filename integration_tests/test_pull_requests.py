"""What docs/pull-requests.md claims, with the page's own selector and commands."""

import shlex
import shutil
import subprocess

import pytest
import yaml

from integration_tests.harness.docs import DOCS, code_blocks
from integration_tests.harness.engines import DuckDB
from integration_tests.harness.example import load_bronze, published_yield, set_up_example
from integration_tests.harness.project import Project, declared
from integration_tests.review.running import tieout

pytestmark = pytest.mark.slow

SELECTORS, WORKFLOW = code_blocks(DOCS / "pull-requests.md", "yaml")
STEPS = {step.get("name"): step.get("run") for step in yaml.safe_load(WORKFLOW)["jobs"]["build"]["steps"]}
SLIM_BUILD = ("build", "--target", "ci", "--select", "state:modified+", "--defer", "--state", "base/target")
WEEKS_LATER = ("--vars", "{tieout_as_of: 2024-04-01}")


def run_step(project, name, *more_arguments):
    command = STEPS[name].replace("../base", "base").split(">>")[0]
    return project.dbt(*shlex.split(command)[1:], *more_arguments)


def nodes(run, kind):
    return {name for name, result in run.results.items() if result["unique_id"].startswith(f"{kind}.")}


def edit(project, name, old, new):
    text = (project.folder / name).read_text()
    assert old in text
    project.write(name, text.replace(old, new))


@pytest.fixture(scope="module")
def production(new_project):
    project = set_up_example(new_project(), recipes=False)
    prod = project.warehouse.profile()
    outputs = {"prod": prod, "ci": {**prod, "schema": "pr_1"}}
    project.write("profiles.yml", {"consumer": {"target": "prod", "outputs": outputs}})
    project.write("selectors.yml", SELECTORS)
    load_bronze(project)
    assert project.dbt("run").exit_code == 0
    shutil.copytree(project.folder / "target", project.folder / "base" / "target")
    return project


@pytest.fixture
def pull_request(production):
    """The project as production has it, ready for a change."""
    return set_up_example(production, recipes=False)


def test_slim_ci_judges_the_changed_model_against_deferred_ones(pull_request):
    edit(pull_request, "models/marts/production_per_plot.sql", "tickets.season = applications.season and ", "")
    run = pull_request.dbt(*SLIM_BUILD)
    assert nodes(run, "model") == {"production_per_plot", "harvest_report"}
    assert run.statuses["production_matches_tickets"] == "fail"
    assert run.statuses["harvest_report"] == "skipped"
    assert '"main"."stg_input_applications"' in run.results["one_application_per_plot"]["compiled_code"]
    assert '"pr_1"."production_per_plot"' in run.results["one_application_per_plot"]["compiled_code"]
    assert "tickets_arrive_every_day" not in run.results
    assert published_yield(pull_request) == 41.8

    diff = STEPS["Compare with production"].replace("../base", "base").split(">>")[0]
    compared = tieout(pull_request.folder, *shlex.split(diff)[1:])
    assert compared.exit_code == 0
    assert compared.stdout.startswith("**This change alters production_per_plot: 30 rows changed")
    assert "harvest_report: dbt skipped it" in compared.stdout

    summary = run_step(pull_request, "Report")
    assert summary.exit_code == 0
    assert "production_matches_tickets" in summary.output.replace("\\", "")


def test_the_selector_leaves_out_only_the_tests_that_need_current_data(pull_request):
    edit(pull_request, "models/staging/stg_tickets.sql", "    truck_id,\n", "")
    everything = pull_request.dbt(*SLIM_BUILD, *WEEKS_LATER)
    assert everything.statuses["tickets_arrive_every_day"] == "fail"

    selected = run_step(pull_request, "Build what changed", *WEEKS_LATER)
    assert selected.exit_code == 0, selected.output
    assert nodes(selected, "model") == {"stg_tickets", "production_per_plot", "harvest_report"}
    left_out = {"tickets_arrive_every_day", "usual_number_of_tickets", "production_matches_tickets"}
    assert nodes(everything, "test") - nodes(selected, "test") == left_out


@pytest.fixture
def on_duckdb(tmp_path):
    """For what dbt decides before it asks a warehouse."""
    return set_up_example(Project(tmp_path, DuckDB(tmp_path)), recipes=False)


def test_the_workflow_fails_on_a_misspelt_ref_that_dbt_would_drop(on_duckdb):
    on_duckdb.write("profiles.yml", {"consumer": {"target": "ci", "outputs": {"ci": on_duckdb.warehouse.profile()}}})
    on_duckdb.write("selectors.yml", SELECTORS)
    edit(on_duckdb, "models/marts/schema.yml", "ref('stg_input_applications')", "ref('stg_input_aplications')")
    assert on_duckdb.dbt("parse", "--target-path", "base/target").exit_code == 0
    run = run_step(on_duckdb, "Build what changed")
    assert run.exit_code == 2
    assert "'stg_input_aplications'" in run.output


def test_a_test_between_two_inputs_stops_their_join_if_it_is_selected(on_duckdb):
    schema = yaml.safe_load((on_duckdb.folder / "models/staging/schema.yml").read_bytes())
    between = declared("no_fanout", "between_inputs", to="ref('stg_input_applications')", keys=["season", "plot_id"])
    schema["models"][0]["data_tests"].append(between)
    on_duckdb.write("models/staging/schema.yml", schema)
    on_duckdb.write("models/reads_one.sql", "select count(*) as n from {{ ref('stg_tickets') }}")
    load_bronze(on_duckdb, "fanout")

    statuses = on_duckdb.dbt("build", "--select", "+production_per_plot+", "reads_one").statuses
    assert statuses["between_inputs"] == "fail"
    assert statuses["reads_one"] == "success"
    assert statuses["production_per_plot"] == statuses["harvest_report"] == "skipped"

    statuses = on_duckdb.dbt("build", "--select", "production_per_plot+").statuses
    assert "between_inputs" not in statuses
    assert statuses["production_per_plot"] == "success"
    assert statuses["one_application_per_plot"] == statuses["production_matches_tickets"] == "fail"
    assert statuses["harvest_report"] == "skipped"


def test_actionlint_accepts_the_workflow():
    checked = subprocess.run(["actionlint", "-"], input=WORKFLOW, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout + checked.stderr
