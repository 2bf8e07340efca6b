"""Sets the example warehouse up in a throwaway project."""

import json
import shutil
from typing import Any

import yaml

from integration_tests.harness import PACKAGE
from integration_tests.harness.project import Project

EXAMPLE = PACKAGE / "integration_tests" / "example"


def set_up_example(project: Project, settings: dict[str, Any] | None = None, recipes: bool = True) -> Project:
    """Copy the example's files; `settings` replace those of its dbt_project.yml. Nothing is loaded or built."""
    left_out = None if recipes else shutil.ignore_patterns("recipes")
    for folder in ("macros", "models"):
        shutil.copytree(EXAMPLE / folder, project.folder / folder, ignore=left_out, dirs_exist_ok=True)
    own_settings = yaml.safe_load((EXAMPLE / "dbt_project.yml").read_bytes())
    del own_settings["profile"]
    project.configure({**own_settings, **(settings or {})})
    return project


def load_bronze(project: Project, *incidents: str) -> None:
    """Replace the source tables. On Postgres that also drops the staging views, until the next build."""
    run = project.dbt("run-operation", "load_bronze", "--args", json.dumps({"incidents": incidents}))
    if run.exit_code != 0:
        raise RuntimeError(run.output)


def published_yield(project: Project) -> float:
    """The sacks a hectare that a reader of the report sees."""
    return float(project.warehouse.query("select sacks_per_ha from main.harvest_report")[0]["sacks_per_ha"])
