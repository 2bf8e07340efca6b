"""The command installs, and runs outside the checkout."""

import os
import shutil
import subprocess
import sys

import pytest

from integration_tests.harness import PACKAGE
from integration_tests.harness.engines import DuckDB
from integration_tests.harness.project import Project
from integration_tests.review.shop import set_up_shop

pytestmark = pytest.mark.slow


def run(*command, **options):
    subprocess.run([str(part) for part in command], check=True, **options)


def wheel(folder):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, PACKAGE)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the working tree, so that uncommitted changes are tested too."""
    for name in ("src", "docs"):
        shutil.copytree(PACKAGE / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "LICENSE"):
        shutil.copy(PACKAGE / name, folder)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.com")
    for command in (("init",), ("add", "."), (*author, "commit", "--message", "Test")):
        run("git", *command, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_installs_and_finds_a_fanout(source, tmp_path):
    site, folder = tmp_path / "site", tmp_path / "project"
    requirement = source(tmp_path / "source")
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--target", site, requirement)
    project = Project(folder, DuckDB(folder))
    sql = "select sum(o.total) as total from @orders o left join @customers_bad c using (customer_id)"
    set_up_shop(project, {"revenue": {"sql": sql}})
    options = {"cwd": folder, "env": {**os.environ, "PYTHONPATH": str(site)}, "capture_output": True, "text": True}

    imported = subprocess.run([sys.executable, "-c", "import tieout; print(tieout.__file__)"], **options)
    outcome = subprocess.run([site / "bin" / "tieout", "review"], **options)

    assert imported.stdout.startswith(str(site))
    assert outcome.returncode == 1, outcome.stderr
    assert "left join bad.customers as c" in outcome.stdout
