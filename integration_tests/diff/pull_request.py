"""A project that is built for production, changed, and built again as a pull request's job builds it."""

import shutil
from dataclasses import dataclass
from typing import Any

from integration_tests.harness.project import Project
from integration_tests.review.running import Outcome, tieout


@dataclass
class PullRequest:
    project: Project

    def __post_init__(self) -> None:
        production = {**self.project.warehouse.profile(), "threads": 2}
        outputs = {"prod": production, "ci": {**production, "schema": "pr"}}
        self.project.write("profiles.yml", {"consumer": {"target": "ci", "outputs": outputs}})

    def write(self, files: dict[str, Any]) -> None:
        """None deletes a file."""
        for name, content in files.items():
            if content is None:
                (self.project.folder / name).unlink()
            else:
                self.project.write(name, content)

    def release(self) -> None:
        """Builds production. The folder `built` gets the manifest of that, and `parsed` one without compiled SQL."""
        run = self.project.dbt("build", "--target", "prod", "--exclude-resource-type", "test")
        assert run.exit_code == 0, run.output
        self._keep_manifest("built")
        assert self.project.dbt("parse", "--target", "prod").exit_code == 0
        self._keep_manifest("parsed")

    def build(self, *selected: str) -> dict[str, str]:
        selection = ("--select", "state:modified+", *selected, "--exclude-resource-type", "test")
        run = self.project.dbt("build", *selection, "--defer", "--state", "built")
        assert run.exit_code in (0, 1), run.output
        return run.statuses

    def diff(self, *arguments: str, state: str = "built") -> Outcome:
        return tieout(self.project.folder, "diff", "--state", state, *arguments)

    def models(self, *arguments: str, state: str = "built") -> dict[str, Any]:
        outcome = self.diff("--format", "json", *arguments, state=state)
        assert outcome.exit_code == 0, outcome.stdout + outcome.stderr
        return {model["model"]: model for model in outcome.report["models"]}

    def _keep_manifest(self, folder: str) -> None:
        (self.project.folder / folder).mkdir(exist_ok=True)
        shutil.copy(self.project.folder / "target" / "manifest.json", self.project.folder / folder)
