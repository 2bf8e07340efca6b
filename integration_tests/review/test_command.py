"""What surrounds the analysis: selection, privacy, formats, exit codes, and leaving the user's files alone."""

import shutil

import pytest

from integration_tests.harness import PACKAGE
from integration_tests.harness.engines import DuckDB
from integration_tests.harness.project import Project
from integration_tests.review.running import review
from integration_tests.review.shop import set_up_shop
from tieout.review.output import markdown, terminal

SHOW_KEYS = ("--vars", "{tieout_show_keys: true}")
MODELS = {
    "stg_customers": {
        "sql": "select customer_id, email, name from @customers_bad",
        "columns": [{"name": "email", "config": {"meta": {"contains_pii": True}}}],
    },
    "renamed_customers": {
        "sql": "select customer_id, upper(email) as login from @stg_customers",
        "tests": [{"unique": {"column_name": "login"}}],
    },
    "by_id": {"sql": "select sum(o.total) as total from @orders o left join @stg_customers c using (customer_id)"},
    "by_login": {
        "sql": "select sum(o.total) as total from @orders o left join @renamed_customers c on upper(o.email) = c.login"
    },
    "sound": {"sql": "select o.order_id, c.name from @orders o left join @customers c using (customer_id)"},
}
UNBUILT = {
    "unbuilt": "select * from {{ ref('sound') }}",
    "garbled": "select from from where (",
    "uncompilable": "{% if execute %}{% do run_query('select * from no_such_table') %}{% endif %} select 1",
    "writes": "{% if execute %}{% do run_query('create table raw.written as select 1 as n') %}{% endif %} select 1",
    "chokes": "select * from {{ ref('sound') }} s left join {{ ref('stg_customers') }} c on s.order_id = c.email::int",
}


def build_shop(project):
    set_up_shop(project, MODELS)
    assert project.dbt("run").exit_code == 0
    shutil.copytree(project.folder / "target", project.folder / "state")
    shutil.rmtree(project.folder / "logs")
    return project


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shop")
    return build_shop(Project(folder, DuckDB(folder)))


@pytest.fixture
def add_model(shop):
    yield lambda sql: shop.write("models/added.sql", sql)
    (shop.folder / "models/added.sql").unlink()


def example_keys(report):
    return {one["model"]: one["example_keys"] for group in report["broken"] for one in (group, *group["also"])}


def contents(folder):
    return {
        path: path.is_file() and path.read_bytes() for path in folder.rglob("*") if "dbt_packages" not in path.parts
    }


def test_bad_models_are_listed_and_nothing_is_changed_or_disclosed(project):
    build_shop(project)
    for name, sql in UNBUILT.items():
        project.write(f"models/{name}.sql", sql)
    project.write("models/in_python.py", "def model(dbt, session):\n    return dbt.ref('sound')\n")
    before = contents(project.folder)

    outcome = review(project.folder, "--format=json")

    assert contents(project.folder) == before
    assert project.warehouse.query("select 1 from information_schema.tables where table_name = 'written'") == []
    assert outcome.exit_code == 1
    assert example_keys(outcome.report) == {"by_id": [], "by_login": [], "renamed_customers": []}
    assert "example.com" not in (outcome.stdout + outcome.stderr).lower()
    reasons = {}
    for finding in outcome.report["not_analysed"]:
        reasons[finding["model"]] = reasons.get(finding["model"], "") + finding["message"]
    assert "unbuilt is not built" in reasons["unbuilt"]
    assert "does not parse" in reasons["garbled"]
    assert "no_such_table" in reasons["uncompilable"]
    assert "could not compile" in reasons["writes"]
    assert "written in Python" in reasons["in_python"]
    assert "withheld" in reasons["chokes"]


def test_shown_keys_are_masked_if_they_come_from_personal_data(shop):
    outcome = review(shop.folder, "--format=json", *SHOW_KEYS)

    assert example_keys(outcome.report) == {
        "by_id": [{"customer_id": 1}],
        "by_login": [{"upper(email)": "***"}],
        "renamed_customers": [{"login": "***"}],
    }
    assert "example.com" not in outcome.stdout.lower()


def test_terminal_report(shop):
    outcome = review(shop.folder, "--select", "by_id", "sound")

    assert outcome.exit_code == 1
    assert outcome.stdout.startswith("BROKEN NOW (1)\nmodels/by_id.sql:1  [join can multiply rows]\n")
    assert "TRUE TODAY, BUT GUARDED BY NO TEST (1)" in outcome.stdout
    assert outcome.stdout.endswith("add --vars '{tieout_show_keys: true}'.\n")


def test_nothing_modified_is_no_error(shop):
    outcome = review(shop.folder, "--select", "state:modified", "--state", "state", "--format=markdown")

    assert outcome.exit_code == 0
    assert outcome.stdout.startswith("## tieout review\n\nReviewed 0 models")


def test_a_project_that_is_not_built_is_not_green(tmp_path):
    project = Project(tmp_path, DuckDB(tmp_path))
    set_up_shop(project, {name: MODELS[name] for name in ("stg_customers", "by_id")})

    outcome = review(project.folder, "--format=json")

    assert outcome.exit_code == 2
    assert "Nothing could be checked" in outcome.stderr
    assert {finding["model"] for finding in outcome.report["not_analysed"]} == {"stg_customers", "by_id"}


def test_a_review_that_checks_something_passes_despite_a_garbled_model(shop, add_model):
    add_model(UNBUILT["garbled"])

    outcome = review(shop.folder, "--format=json", "--select", "added", "sound")

    assert outcome.exit_code == 0
    assert [finding["model"] for finding in outcome.report["not_analysed"]] == ["added"]


def test_a_review_in_which_every_query_fails_is_not_green(tmp_path):
    project = Project(tmp_path, DuckDB(tmp_path))
    unreadable = "select cast(name as int) as customer_id, name from @customers"
    joined = """select o.* from @orders o left join @numbered using (customer_id)
        left join (select 1 as n limit 1) settled_by_the_sql on n = order_id"""
    set_up_shop(project, {"numbered": {"sql": f"{unreadable} where cast(name as int) > 0"}, "joined": {"sql": joined}})
    assert project.dbt("run").exit_code == 0

    outcome = review(project.folder)

    assert outcome.exit_code == 2
    assert "Nothing could be checked" in outcome.stderr


def test_models_of_an_installed_package_are_reviewed_when_selected(tmp_path):
    package = Project(tmp_path / "package", DuckDB(tmp_path), packages={})
    package.configure({"name": "shop"})
    set_up_shop(package, {name: MODELS[name] for name in ("stg_customers", "by_id")})
    project = Project(tmp_path, DuckDB(tmp_path), packages={"tieout": PACKAGE, "shop": package.folder})
    assert project.dbt("run").exit_code == 0

    unselected, selected = review(project.folder), review(project.folder, "--format=json", "-s", "package:shop")

    assert unselected.exit_code == 2
    assert "--select package:" in unselected.stderr
    (finding,) = selected.report["broken"]
    assert (finding["file"], finding["line"]) == ("dbt_packages/shop/models/by_id.sql", 1)
    assert "installed package" in finding["guard"]["first_step"]


def test_a_pull_request_reviews_its_own_models_against_deferred_parents(shop, add_model):
    add_model(
        "select o.* from {{ source('shop', 'orders') }} o left join {{ ref('stg_customers') }} using (customer_id)"
    )
    outputs = {"dev": shop.warehouse.profile(), "ci": {**shop.warehouse.profile(), "schema": "pull_request"}}
    shop.write("profiles.yml", {"consumer": {"target": "dev", "outputs": outputs}})

    report = review(shop.folder, "-s", "state:modified", "--state=state", "--defer", "-t", "ci", "--format=json").report

    assert report["summary"]["models"] == 1
    assert [finding["sql"] for finding in report["broken"]] == [
        "left join stg_customers on o.customer_id = stg_customers.customer_id"
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--select", "typo"], "--select typo matches no model"),
        (["--exclude", "fqn:*"], "no model of this project"),
        (["--target", "typo"], "does not have a target named 'typo'"),
        (["--project-dir", "no/such/folder"], "no/such/folder"),
        (["--select", "state:modified"], "no comparison manifest"),
        (["--defer"], "--state"),
        (["--format", "xml"], "invalid choice"),
    ],
)
def test_bad_input(shop, arguments, message):
    outcome = review(shop.folder, *arguments)

    assert (outcome.exit_code, outcome.stdout) == (2, "")
    assert message in outcome.stderr
    assert "Traceback" not in outcome.stderr


def test_says_how_to_add_the_dbt_package(tmp_path):
    Project(tmp_path, DuckDB(tmp_path), packages={})
    outcome = review(tmp_path)

    assert outcome.exit_code == 2
    assert "packages.yml" in outcome.stderr
    assert "dbt deps" in outcome.stderr


def test_a_missing_database_is_not_created(tmp_path):
    project = Project(tmp_path, DuckDB(tmp_path))
    outcome = review(tmp_path)

    assert outcome.exit_code == 2
    assert "Could not connect" in outcome.stderr
    assert not project.warehouse.path.exists()


def test_text_from_sql_and_data_stays_text():
    finding = {
        "kind": "fanout",
        "file": "models/a`b.sql",
        "line": 1,
        "sql": "left join b on b.x = '```'",
        "message": "sum(a * b) <script> [link](x) @someone",
        "keys_affected": 1,
        "example_keys": [{"name": "\x1b[2J`\n# heading"}],
        "downstream": [],
        "repeated_key": None,
        "also": [],
        "guard": None,
    }
    counts = (
        "models",
        "equality_joins",
        "resolved_joins",
        "broken",
        "unguarded",
        "not_analysed",
        "guarded",
        "undecided",
        "unproven",
        "harmless",
    )
    summary = {**dict.fromkeys(counts, 1), "keys_shown": True}
    data = {"summary": summary, "broken": [finding], "unguarded": [], "not_analysed": []}

    assert "name=\\x1b[2J`\\n# heading" in terminal.render(data, False)
    assert markdown.render(data, False).split("\n\n")[3:] == [
        "#### `` models/a`b.sql:1 ``: join can multiply rows",
        "````sql\nleft join b on b.x = '```'\n````",
        "sum(a \\* b) &lt;script&gt; \\[link\\](x) @\u200bsomeone",
        "- Example keys: `` name=\\x1b[2J`\\n# heading ``",
    ]
