"""A project outside the checkout installs the last commit with `dbt deps`, and catches the incident."""

import subprocess
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from integration_tests.harness import PACKAGE
from integration_tests.harness.engines import DuckDB
from integration_tests.harness.example import load_bronze, set_up_example
from integration_tests.harness.project import Project


@pytest.fixture
def git_url():
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=PACKAGE, text=True).strip()
    return {"git": PACKAGE.as_uri(), "revision": commit}


@pytest.fixture
def tarball(monkeypatch):
    subprocess.run(["make", "dist"], cwd=PACKAGE, check=True, capture_output=True)
    newest = max((PACKAGE / "dist").glob("tieout-*.tar.gz"), key=lambda file: file.stat().st_mtime)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=newest.parent)) as server:
        threading.Thread(target=server.serve_forever).start()
        yield {"tarball": f"http://127.0.0.1:{server.server_port}/{newest.name}", "name": "tieout"}
        server.shutdown()


@pytest.mark.slow
@pytest.mark.parametrize("origin", ["git_url", "tarball"])
def test_the_installed_package_catches_the_fanout(origin, request, tmp_path):
    project = set_up_example(Project(tmp_path, DuckDB(tmp_path), packages={}), recipes=False)
    project.write("packages.yml", {"packages": [request.getfixturevalue(origin)]})
    installed = project.dbt("deps")
    assert installed.exit_code == 0, installed.output
    assert not (tmp_path / "dbt_packages" / "tieout").is_symlink()

    load_bronze(project, "fanout")
    run = project.dbt("build")
    failed = {name for name, status in run.statuses.items() if status == "fail"}
    assert failed == {"one_application_per_plot", "production_matches_tickets"}, run.output
    assert run.statuses["harvest_report"] == "skipped"
    assert "P104" in run.output
